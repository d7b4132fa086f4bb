//! `games sgf check`.

use std::{borrow::Cow, path::PathBuf};

use go_sgf::{Color, Game, Points, Record, Rules};
use serde::Serialize;

use super::batch::{self, Job, Printed};
use super::files;
use super::messages::{diagnostic, rules_help};
use super::rows::Rows;
use crate::shell::{Diagnostic, Failure, Format, Output, Status, Threads};
use crate::shell::{print_messages, push_json};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games sgf check --rules chinese records/ final.sgf")]
pub struct Check {
    /// SGF files, or folders to search for them [default: standard input]
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,

    #[arg(long, value_name = "R", help = rules_help())]
    rules: Option<Rules>,

    /// Make warnings errors
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    threads: Threads,
}

#[derive(Default, Serialize)]
struct Report<'a> {
    file: &'a str,
    game: Option<u64>,
    size: Option<[usize; 2]>,
    black: Option<Cow<'a, str>>,
    white: Option<Cow<'a, str>>,
    komi: Option<f64>,
    moves: usize,
    board: Option<Rows>,
    error: Option<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let format = out.format();
        let files =
            files::find(&self.paths).map(|file| (file, Checking { command: &self, format }));
        let tally = batch::for_each_game(files, self.threads, out)?;
        if format == Format::Text {
            out.flush()?;
            print_messages(&(tally.summary() + "\n"));
        }
        Ok(tally.status)
    }
}

struct Checking<'a> {
    command: &'a Check,
    format: Format,
}

impl Checking<'_> {
    fn report<'a>(&self, file: &'a str, record: &'a Record) -> Report<'a> {
        let checked = record.check(self.command.rules.unwrap_or_else(|| record.rules()));
        let mut report = Report {
            file,
            moves: checked.game().map_or(0, |game| game.moves().len()),
            error: checked.error().map(diagnostic),
            warnings: checked.warnings().iter().map(diagnostic).collect(),
            ..Report::default()
        };
        if self.command.strict && report.error.is_none() && !report.warnings.is_empty() {
            report.error = Some(report.warnings.remove(0));
        }
        if self.format == Format::Json {
            report.game = Some(record.number());
            report.size = checked.game().map(Game::size).map(|size| [size.width(), size.height()]);
            (report.black, report.white) =
                (record.player(Color::Black), record.player(Color::White));
            report.komi = record.komi().map(Points::to_f64);
            report.board = checked.game().map(|game| Rows::new(|color| game.board().stones(color)));
        }
        report
    }
}

impl Job for Checking<'_> {
    fn game(&mut self, file: &str, game: Result<Record, Diagnostic>, printed: &mut Printed) {
        let report = match &game {
            Ok(record) => self.report(file, record),
            Err(error) => {
                Report { file, game: error.game, error: Some(error.clone()), ..Report::default() }
            }
        };
        printed.tally.moves += report.moves as u64;
        printed.count(report.error.as_ref(), &report.warnings);
        match self.format {
            Format::Json => push_json(&mut printed.results, &report),
            Format::Text => printed.tell(file, report.error.as_ref(), &report.warnings),
        }
    }
}
