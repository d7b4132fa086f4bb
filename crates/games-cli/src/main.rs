//! The `games` command: it parses arguments, calls a crate and prints.
#![forbid(unsafe_code)]
#![allow(clippy::result_large_err, reason = "a `Diagnostic` is returned once, to be printed")]

mod chess;
mod chess960;
mod go;
mod pgn;
mod sgf;
mod shell;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::shell::{Failure, Format, Output, Status};

/// A referee for chess, Chess960 and Go.
#[derive(Parser)]
#[command(name = "games", bin_name = "games", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Print JSON Lines
    #[arg(long, global = true)]
    json: bool,
}

const AFTER_HELP: &str = "\
Examples:
  games chess960
  games chess play e4 e5 Nf3
  games pgn check games.pgn.zst
  games go play --size 9 E5 C3

Exit status:
  0  done
  1  a move, position or game in the input is illegal or malformed
  2  wrong usage, or input that cannot be read";

// Each group defers its commands' flags, as describing them all would take much of a short run.
#[derive(Subcommand)]
enum Command {
    /// Draw, look up or list Chess960 start positions
    Chess960(chess960::Chess960),
    /// List, play and count chess moves
    #[command(subcommand)]
    Chess(chess::Chess),
    /// Check, show and convert chess games in PGN
    #[command(subcommand)]
    Pgn(pgn::Pgn),
    /// Play, referee and sample games of Go
    #[command(subcommand)]
    Go(go::Go),
    /// Check, show, score and export Go records in SGF
    #[command(subcommand)]
    Sgf(sgf::Sgf),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(games completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self, out: &mut Output) -> Result<Status, Failure> {
        match self {
            Command::Chess960(command) => command.run(out),
            Command::Chess(command) => command.run(out),
            Command::Pgn(command) => command.run(out),
            Command::Go(command) => command.run(out),
            Command::Sgf(command) => command.run(out),
            Command::Completions { shell } => print_completions(shell, out),
        }
    }
}

fn print_completions(shell: clap_complete::Shell, out: &mut Output) -> Result<Status, Failure> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "games", &mut script);
    out.bytes(&script)?;
    Ok(Status::Done)
}

fn run() -> Result<Status, Failure> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => return shell::print_usage(&usage),
    };
    let mut out = Output::new(if cli.json { Format::Json } else { Format::Text });
    let status = cli.command.run(&mut out);
    out.flush().and(status)
}

fn main() -> ExitCode {
    run().unwrap_or_else(Failure::report).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A doc comment on deferred flags would take the place of their command's.
    #[test]
    fn commands_keep_their_descriptions() {
        let descriptions = |cli: &clap::Command| {
            let groups = cli.get_subcommands().filter(|group| group.get_name() != "help");
            let commands = groups.flat_map(clap::Command::get_subcommands);
            let own = commands.filter(|command| command.get_name() != "help");
            own.map(|command| command.get_about().unwrap().to_string()).collect::<Vec<_>>()
        };
        let mut built = Cli::command();
        built.build();
        assert_eq!(descriptions(&built), descriptions(&Cli::command()));
    }
}
