//! `games chess winnable`.

use std::path::PathBuf;

use chess_rules::{Color, Move, NodeBudget, Position, Winnability};
use clap::Args;
use serde::Serialize;

use super::player;
use super::replay::{Reading, Replay, is_blank};
use crate::shell::{
    Diagnostic, Failure, Output, Severity, Status, ThreadsFlag, input, input_lines,
};

/// About 10 GB on each thread.
const MAX_NODES: i64 = 100_000_000;

#[derive(Args)]
#[command(after_help = "\
Each line is a FEN, an EPD record or `startpos`, and then perhaps `moves MOVE...`. For each player \
the answer is yes, with moves that end in that player's mate; no, which is proved; or unknown, if \
the nodes run out. The move counters and repetition do not count.

Example:
  echo '4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -' | games chess winnable")]
pub struct Winnable {
    /// A file with a position on each line [default: standard input]
    file: Option<PathBuf>,
    /// How many positions to search for each player; each takes about 100 bytes
    #[arg(
        long,
        value_name = "N",
        default_value_t = NodeBudget::DEFAULT.nodes(),
        value_parser = clap::value_parser!(u32).range(..=MAX_NODES)
    )]
    nodes: u32,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    threads: ThreadsFlag,
}

/// A line's last position, and whether White and Black can mate from it.
struct Verdicts(Position, [Winnability; 2]);

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    answer: Option<Answer>,
    error: Option<&'a Diagnostic>,
    warnings: &'a [Diagnostic],
}

#[derive(Serialize)]
struct Answer {
    fen: String,
    white: &'static str,
    black: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    white_line: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_line: Option<Vec<String>>,
}

impl Winnable {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let input = input(self.file.as_deref());
        let (name, mut status) = (input.name().to_owned(), Status::Done);
        self.threads.get().map_ordered(
            input_lines(input)?.filter(|line| !line.as_ref().is_ok_and(is_blank)),
            |line| {
                let replay = Replay::of_line(&line?, self.reading);
                Ok((self.judge(&replay), replay))
            },
            |judged: Result<_, Failure>| {
                let (verdicts, replay) = judged?;
                status = status.max(replay.status());
                if out.is_json() {
                    out.json(&Report::new(&replay, verdicts))?;
                } else {
                    replay.warnings.iter().for_each(|said| Severity::Warning.print(said, &name));
                    replay.error.iter().for_each(|said| Severity::Error.print(said, &name));
                    verdicts.iter().try_for_each(|verdicts| print(verdicts, out))?;
                }
                out.flush()
            },
        )?;
        Ok(status)
    }

    fn judge(&self, replay: &Replay) -> Option<Verdicts> {
        let position = replay.game.as_ref().filter(|_| replay.error.is_none())?.position();
        let budget = NodeBudget::new(self.nodes);
        Some(Verdicts(
            position.clone(),
            Color::ALL.map(|color| position.winnability(color, budget)),
        ))
    }
}

impl Report<'_> {
    fn new(replay: &Replay, verdicts: Option<Verdicts>) -> Report<'_> {
        let uci =
            |line: &[Move]| line.iter().map(|mv| mv.uci(replay.notation).to_string()).collect();
        let answer = verdicts.map(|Verdicts(position, [white, black])| Answer {
            fen: position.to_string(),
            white: white.name(),
            black: black.name(),
            white_line: white.line().map(uci),
            black_line: black.line().map(uci),
        });
        Report { answer, error: replay.error.as_ref(), warnings: &replay.warnings }
    }
}

fn print(Verdicts(position, verdicts): &Verdicts, out: &mut Output) -> Result<(), Failure> {
    writeln!(out, "{position}")?;
    for (player, verdict) in Color::ALL.map(player).into_iter().zip(verdicts) {
        match verdict {
            Winnability::Yes(line) if line.is_empty() => writeln!(out, "  {player} has mated")?,
            Winnability::Yes(line) => {
                writeln!(out, "  {player} can mate:{}", numbered(position.clone(), line))?;
            }
            Winnability::No => writeln!(out, "  {player} cannot mate")?,
            Winnability::Unknown => {
                writeln!(out, "  Whether {player} can mate is unknown; try more --nodes")?;
            }
        }
    }
    Ok(())
}

/// `line` as on a scoresheet, with a space before each word.
fn numbered(mut position: Position, line: &[Move]) -> String {
    let mut text = String::new();
    for &mv in line {
        let (number, san) = (position.fullmove_number(), position.san(mv));
        text += &match position.turn() {
            Color::White => format!(" {number}. {san}"),
            Color::Black if text.is_empty() => format!(" {number}... {san}"),
            Color::Black => format!(" {san}"),
        };
        position.play_unchecked(mv);
    }
    text
}
