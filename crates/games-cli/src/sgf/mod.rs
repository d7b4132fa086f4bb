//! `games sgf`: check, show, score and export Go records.

mod check;
mod export;
mod games;
mod one_game;
mod score;
mod show;
mod table;
mod tree;

use clap::Subcommand;

use crate::go::RULES_HELP;
use crate::shell::{Failure, Output, Status};
use games::Games;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Sgf {
    /// Replay every game against the rules, and say where and why one breaks them
    Check(check::Check),
    /// Draw a game's board after any move
    Show(show::Show),
    /// Count the final position of a game, or of many
    Score(score::Score),
    /// Write games again as repaired SGF, version 4, in UTF-8
    Export(export::Export),
    /// Write a row for each game or move, as CSV, JSON Lines or Parquet
    Table(table::Table),
    /// Show what was played from a position, how often, and how it scored
    Tree(tree::Tree),
}

impl Sgf {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        match self {
            Sgf::Check(command) => command.run(out),
            Sgf::Show(command) => command.run(out),
            Sgf::Score(command) => command.run(out),
            Sgf::Export(command) => command.run(out),
            Sgf::Table(command) => command.run(out),
            Sgf::Tree(command) => command.run(out),
        }
    }
}

fn rules_help() -> String {
    format!("{RULES_HELP} [default: the record's RU, else japanese]")
}
