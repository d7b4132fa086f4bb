//! `games pgn`.

mod batch;
mod check;
mod export;
mod filter;

use crate::shell::{Failure, Output, Status};

#[derive(clap::Subcommand)]
pub enum Pgn {
    /// Replay every game, and say where and why any is wrong
    Check(check::Check),
    /// Convert games to clean PGN, to UCI moves or to positions
    Export(export::Export),
}

impl Pgn {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        match self {
            Pgn::Check(command) => command.run(out),
            Pgn::Export(command) => command.run(out),
        }
    }
}
