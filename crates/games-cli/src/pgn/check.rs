//! `games pgn check`.

use std::path::PathBuf;

use chess_pgn::{Position, RawGame};
use chess_rules::FenDialect;
use serde::{Serialize, Serializer};

use super::batch::{self, Job, Printed, diagnostic};
use crate::shell::{Diagnostic, Failure, Format, Output, Severity, Status, Threads};
use crate::shell::{counted, print_messages, push_json};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games pgn check --strict club.pgn lichess.pgn.zst")]
pub struct Check {
    /// PGN files, plain or in gzip, zstd or bzip2 [default: standard input]
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,

    /// Make warnings errors
    #[arg(long)]
    strict: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let job = Checking { is_strict: self.strict, format: out.format() };
        let tally = batch::for_each_game(&self.paths, self.threads, out, &job)?;
        if job.format == Format::Text {
            print_messages(&tally.summary(&counted(tally.plies, "half-move")));
        }
        Ok(tally.status)
    }
}

#[derive(Default, Serialize)]
struct Report<'a> {
    file: &'a str,
    game: Option<u64>,
    tags: Tags<'a>,
    plies: usize,
    fen: Option<String>,
    result: Option<&'static str>,
    error: Option<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

#[derive(Default)]
struct Tags<'a>(Option<RawGame<'a>>);

impl Serialize for Tags<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.into_iter().flat_map(RawGame::tags))
    }
}

pub(super) fn fen(position: &Position) -> String {
    position.fen(FenDialect::XFen).to_string()
}

struct Checking {
    is_strict: bool,
    format: Format,
}

impl Job for Checking {
    fn game(&self, file: &str, game: RawGame<'_>, printed: &mut Printed) {
        let checked = game.check();
        let (error, warnings) = match (checked.error(), checked.warnings()) {
            (None, [first, rest @ ..]) if self.is_strict => (Some(first), rest),
            found => found,
        };
        printed.tally.plies += checked.plies() as u64;
        printed.count(error, warnings);
        if self.format == Format::Text {
            return printed.tell(file, error, warnings);
        }
        let report = Report {
            file,
            game: Some(game.number()),
            tags: Tags(Some(game)),
            plies: checked.plies(),
            fen: checked.position().map(fen),
            result: Some(checked.result().name()),
            error: error.map(diagnostic),
            warnings: warnings.iter().map(diagnostic).collect(),
        };
        push_json(&mut printed.results, &report);
    }

    fn fault(&self, file: &str, fault: Diagnostic, printed: &mut Printed) {
        fault.render(Severity::Error, file, &mut printed.messages);
        if self.format == Format::Json {
            let report = Report { file, error: Some(fault), ..Report::default() };
            push_json(&mut printed.results, &report);
        }
    }
}
