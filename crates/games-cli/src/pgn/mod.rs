//! `games pgn`.

mod check;
mod export;
mod games;
mod show;
mod table;
mod tree;

use crate::shell::{Failure, Output, Status};
use games::Games;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Pgn {
    /// Replay every game, and say where and why any is wrong
    Check(check::Check),
    /// Draw a position of a game, with its comment, arrows and coloured squares
    Show(show::Show),
    /// Convert games to clean PGN, to UCI moves or to positions
    Export(export::Export),
    /// Write a row for each game or move, as CSV, JSON Lines or Parquet
    Table(table::Table),
    /// Show what was played from a position, how often, and how it scored
    Tree(tree::Tree),
}

impl Pgn {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        match self {
            Pgn::Check(command) => command.run(out),
            Pgn::Show(command) => command.run(out),
            Pgn::Export(command) => command.run(out),
            Pgn::Table(command) => command.run(out),
            Pgn::Tree(command) => command.run(out),
        }
    }
}
