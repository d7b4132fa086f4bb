//! `games go`.

mod dead_flags;
mod gtp;
mod load_sgf;
mod one_move;
mod play;
mod playouts;
mod save;

pub use dead_flags::{Dead, DeadFlags, EffortFlag};

use clap::Subcommand;
use go_rules::{Color, Move, Point, PointSet, Size};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::shell::{Failure, Output, Status};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Go {
    /// Read a board and a move in digits, and print the new board
    Move(one_move::OneMove),
    /// Play moves, then show the diagram and status
    Play(play::Play),
    /// Speak the Go Text Protocol on standard input and output
    Gtp(gtp::Gtp),
    /// Play random games, and count Black's wins
    Playouts(playouts::Playouts),
}

impl Go {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        match self {
            Go::Move(command) => command.run(out),
            Go::Play(command) => command.run(out),
            Go::Gtp(command) => command.run(out),
            Go::Playouts(command) => command.run(out),
        }
    }
}

pub const RULES_HELP: &str = "tromp-taylor, chinese, chinese-ogs, japanese, korean, aga, \
    aga-territory, aga-button, new-zealand or stone-scoring. Changes may follow, as in \
    chinese,ko=positional,suicide=allowed";

/// The vertices of some points, row by row from the top left.
pub fn vertices(points: &PointSet) -> Vec<String> {
    points.iter().map(|point| Move::from(point).vertex(points.size())).collect()
}

/// A board as JSON has it: rows from the top, in which 0 is nobody, 1 is Black and 2 is White.
pub fn digit_rows(size: Size, owner: impl Fn(Point) -> Option<Color>) -> Vec<String> {
    let digit = |column, row| match owner(Point::new(column, row)) {
        None => '0',
        Some(Color::Black) => '1',
        Some(Color::White) => '2',
    };
    (0..size.height())
        .map(|row| (0..size.width()).map(|column| digit(column, row)).collect())
        .collect()
}

/// A generator that gives the same numbers on every platform.
fn generator(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
