//! `games chess`.

mod batch;
mod perft;
mod play;
mod replay;
mod report;
mod theory;
mod winnable;

use chess_rules::Color;
pub use replay::Replay;
pub use report::Named;

use clap::Subcommand;

use crate::shell::{Failure, Output, Status};

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Chess {
    /// List the legal moves
    Moves(play::Moves),
    /// Play moves, then show the diagram, FEN and status
    Play(play::Play),
    /// Read a position a line, and answer each with a line of JSON
    Batch(batch::Batch),
    /// Say whether each player can still mate, for a position a line
    Winnable(winnable::Winnable),
    /// Count the lines of play to a depth
    Perft(perft::Perft),
    /// List the moves of the chess domain theory for Prolog facts
    Theory(theory::Theory),
}

impl Chess {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        match self {
            Chess::Moves(command) => command.run(out),
            Chess::Play(command) => command.run(out),
            Chess::Batch(command) => command.run(out),
            Chess::Winnable(command) => command.run(out),
            Chess::Perft(command) => command.run(out),
            Chess::Theory(command) => command.run(out),
        }
    }
}

fn player(color: Color) -> &'static str {
    ["White", "Black"][color.index()]
}
