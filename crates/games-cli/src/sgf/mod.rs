//! `games sgf`: check, show, score and export Go records.

mod batch;
mod check;
mod export;
mod files;
mod messages;
mod one_game;
mod out_dir;
mod rows;
mod score;
mod show;

use clap::Subcommand;

use crate::shell::{Failure, Output, Status};

#[derive(Subcommand)]
pub enum Sgf {
    /// Replay every game against the rules, and say where and why one breaks them
    Check(check::Check),
    /// Draw a game's board after any move
    Show(show::Show),
    /// Count a game's final position
    Score(score::Score),
    /// Write games again as repaired SGF, version 4, in UTF-8
    Export(export::Export),
}

impl Sgf {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        match self {
            Sgf::Check(command) => command.run(out),
            Sgf::Show(command) => command.run(out),
            Sgf::Score(command) => command.run(out),
            Sgf::Export(command) => command.run(out),
        }
    }
}
