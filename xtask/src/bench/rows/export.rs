//! Exporting PGN, against the program pgn-extract.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::{Command, Stdio};

use anyhow::Result;

use super::pgn;
use crate::bench::programs::Program::{self, Games, PgnExtract};
use crate::bench::programs::require;
use crate::bench::race::{Agreement, Case, Contestant, Inputs, Row, Sample, time};

pub const FILES: [&str; 2] = ["twic1599.pgn", "lichess-db-clk-eval.pgn"];
/// Enough that starting a process is lost in the time.
const COPIES: usize = 10;

/// Picks out of an output one item for each unit of work, as both programs should write it.
type Items = fn(&str) -> Vec<String>;

pub fn rows() -> Vec<Row> {
    let row = |name, title, unit, target, to, flags: &[_], items| Row {
        name,
        title,
        unit,
        target,
        cases,
        agreement: Agreement::Exact,
        ours: command("ours", Games, &["pgn", "export", "--threads", "1", "--to", to], items),
        peer: command("pgn-extract", PgnExtract, flags, items),
        further: Vec::new(),
    };
    vec![
        row("export-pgn", "`games pgn export --to pgn`", "moves", 8.0, "pgn", &["-s"], moves),
        row(
            "export-fen",
            "`games pgn export --to fen`",
            "positions",
            10.0,
            "fen",
            &["-s", "-Wepd"],
            positions,
        ),
    ]
}

/// Each case is a file's copies, and one copy.
fn cases(inputs: &Inputs<'_>) -> Result<Vec<Case>> {
    require("pgn-extract")?;
    let case = |name| Ok(vec![pgn::copies(inputs, name, COPIES)?, pgn::copies(inputs, name, 1)?]);
    FILES.into_iter().map(case).collect()
}

/// Times the whole process with its output thrown away, and then reads its output for one copy.
fn command(
    label: &'static str,
    program: Program,
    arguments: &[&'static str],
    items: Items,
) -> Contestant {
    let arguments = arguments.to_vec();
    Contestant::new(label, program, move |path, case| {
        let run = |file, output| time(Command::new(path).args(&arguments).arg(file).stdout(output));
        let (seconds, _) = run(&case[0], Stdio::null())?;
        let items = items(&String::from_utf8_lossy(&run(&case[1], Stdio::piped())?.1.stdout));
        let mut hasher = DefaultHasher::new();
        items.hash(&mut hasher);
        let answer = format!("{:016x}", hasher.finish());
        Ok(Sample { seconds, work: (items.len() * COPIES) as u64, answer })
    })
}

/// Each move with all that follows it, but for white space, which the programs place differently.
fn moves(pgn: &str) -> Vec<String> {
    let is_tag = |line: &str| line.starts_with('[') && !line.starts_with("[%");
    let (mut moves, mut is_in_comment) = (Vec::<String>::new(), false);
    for word in pgn.lines().filter(|line| !is_tag(line)).flat_map(str::split_whitespace) {
        let is_move = !is_in_comment && word.starts_with(char::is_alphabetic);
        match moves.last_mut() {
            _ if is_move => moves.push(word.to_owned()),
            Some(last) => *last += word,
            None => {}
        }
        is_in_comment = (is_in_comment || word.contains('{')) && !word.contains('}');
    }
    moves
}

/// The board, turn and castling of each line. pgn-extract also names idle en passant squares.
fn positions(lines: &str) -> Vec<String> {
    let fields = |line: &str| line.split(' ').take(3).collect::<Vec<_>>().join(" ");
    lines.lines().filter(|line| !line.is_empty()).map(fields).collect()
}
