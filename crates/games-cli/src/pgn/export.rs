//! `games pgn export`.

use std::{fmt::Display, io::Write, ops::ControlFlow, path::PathBuf};

use chess_pgn::{Error, Move, Position, RawGame, Variation, Visitor};
use chess_rules::FenDialect;
use indicatif::HumanCount;
use serde::Serialize;

use super::batch::{self, Job, Printed};
use super::{check::fen, filter::Test};
use crate::shell::{Failure, Format, Output, Status, Threads, print_messages, push_json};

const EXAMPLES: &str = "\
Examples:
  games pgn export messy.pgn --to pgn > clean.pgn
  games pgn export lichess.pgn.zst --to uci --where 'WhiteElo>=2400' --where 'Event~Blitz'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    /// PGN files, plain or in gzip, zstd or bzip2 [default: standard input]
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,

    /// What to write
    #[arg(long, value_name = "FORMAT")]
    to: Target,

    /// Keep only games that pass: TAG=VALUE, or with != < <= > >= or ~ (contains)
    #[arg(long = "where", value_name = "TEST")]
    tests: Vec<Test>,

    /// Leave out variations
    #[arg(long)]
    main_line: bool,

    /// Leave out comments, and the clocks and evaluations in them
    #[arg(long)]
    no_comments: bool,

    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// PGN in export format
    Pgn,
    /// A line a game, as `games chess batch` reads it
    Uci,
    /// Every position of the main line
    Fen,
}

impl Export {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let job = Exporting { command: &self, format: out.format() };
        let tally = batch::for_each_game(&self.paths, self.threads, out, &job)?;
        if job.format == Format::Text {
            print_messages(&tally.summary(&format!("{} written", HumanCount(tally.written))));
        }
        Ok(tally.status)
    }
}

/// The fields that every line of JSON starts with, and then those of its format.
#[derive(Serialize)]
struct Line<'a, T> {
    file: &'a str,
    game: u64,
    #[serde(flatten)]
    fields: T,
    result: &'static str,
}

#[derive(Serialize)]
struct PgnFields {
    pgn: String,
}

#[derive(Serialize)]
struct UciFields {
    fen: String,
    moves: Vec<String>,
}

#[derive(Serialize)]
struct FenFields {
    ply: usize,
    fen: String,
    r#move: Option<String>,
}

/// Collects the main line, and has the variations checked for their warnings.
#[derive(Default)]
struct MainLine {
    start: Position,
    moves: Vec<Move>,
    depth: usize,
}

impl Visitor for MainLine {
    fn start(&mut self, position: &Position) {
        self.start = position.clone();
    }

    #[inline]
    fn play(&mut self, _: &Position, mv: Move, _: &Position) -> ControlFlow<()> {
        if self.depth == 0 {
            self.moves.push(mv);
        }
        ControlFlow::Continue(())
    }

    fn begin_variation(&mut self) -> Variation {
        self.depth += 1;
        Variation::Enter
    }

    fn end_variation(&mut self) {
        self.depth -= 1;
    }
}

impl MainLine {
    fn uci_moves(&self) -> impl Iterator<Item = impl Display> {
        let notation = self.start.castling_notation();
        self.moves.iter().map(move |mv| mv.uci(notation))
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start.clone()), move |position| {
            let mut next = position.clone();
            next.play_unchecked(*moves.next()?);
            Some(next)
        })
    }
}

fn push(results: &mut Vec<u8>, text: impl Display) {
    write!(results, "{text}").expect("memory takes every write");
}

struct Exporting<'a> {
    command: &'a Export,
    format: Format,
}

impl Exporting<'_> {
    fn write_pgn(&self, file: &str, game: RawGame<'_>, printed: &mut Printed) {
        let mut record = match game.to_record() {
            Ok(record) => record,
            Err(error) => return pass_on(file, Some(&error), game.check().warnings(), printed),
        };
        pass_on(file, None, record.warnings(), printed);
        if self.command.main_line {
            record.remove_variations();
        }
        if self.command.no_comments {
            record.remove_comments();
        }
        match self.format {
            Format::Text => push(&mut printed.results, format_args!("{record}\n")),
            Format::Json => {
                let (fields, result) =
                    (PgnFields { pgn: record.to_string() }, record.result().name());
                push_json(
                    &mut printed.results,
                    &Line { file, game: game.number(), fields, result },
                );
            }
        }
    }

    /// The main line and result of a game that has no error.
    fn main_line(
        file: &str,
        game: RawGame<'_>,
        printed: &mut Printed,
    ) -> Option<(MainLine, &'static str)> {
        let mut line = MainLine::default();
        let report = game.replay(&mut line);
        pass_on(file, report.error(), report.warnings(), printed);
        report.error().is_none().then(|| (line, report.result().name()))
    }

    fn write_uci(&self, file: &str, game: RawGame<'_>, printed: &mut Printed) {
        let Some((line, result)) = Self::main_line(file, game, printed) else { return };
        let results = &mut printed.results;
        if self.format == Format::Json {
            let moves = line.uci_moves().map(|mv| mv.to_string()).collect();
            let fields = UciFields { fen: fen(&line.start), moves };
            return push_json(results, &Line { file, game: game.number(), fields, result });
        }
        let clocks = (line.start.halfmove_clock(), line.start.fullmove_number());
        match line.start == Position::START && clocks == (0, 1) {
            true => push(results, "startpos"),
            false => push(results, line.start.fen(FenDialect::XFen)),
        }
        if !line.moves.is_empty() {
            push(results, " moves");
        }
        line.uci_moves().for_each(|mv| push(results, format_args!(" {mv}")));
        results.push(b'\n');
    }

    fn write_fens(&self, file: &str, game: RawGame<'_>, printed: &mut Printed) {
        let Some((line, result)) = Self::main_line(file, game, printed) else { return };
        let (results, mut moves) = (&mut printed.results, line.uci_moves());
        for (ply, position) in line.positions().enumerate() {
            match self.format {
                Format::Text => push(results, format_args!("{}\n", position.fen(FenDialect::XFen))),
                Format::Json => {
                    let r#move = moves.next().map(|mv| mv.to_string());
                    let fields = FenFields { ply, fen: fen(&position), r#move };
                    push_json(results, &Line { file, game: game.number(), fields, result });
                }
            }
        }
    }
}

/// Reports a game's faults, and counts it as written unless it has an error.
fn pass_on(file: &str, error: Option<&Error>, warnings: &[Error], printed: &mut Printed) {
    printed.tally.written += u64::from(error.is_none());
    printed.count(error, warnings);
    printed.tell(file, error, warnings);
}

impl Job for Exporting<'_> {
    fn game(&self, file: &str, game: RawGame<'_>, printed: &mut Printed) {
        if !self.command.tests.iter().all(|test| test.holds_for(game)) {
            return;
        }
        match self.command.to {
            Target::Pgn => self.write_pgn(file, game, printed),
            Target::Uci => self.write_uci(file, game, printed),
            Target::Fen => self.write_fens(file, game, printed),
        }
    }
}
