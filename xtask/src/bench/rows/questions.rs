//! Searches and tables, against the time to check the same file, and against pgn-extract.

use std::process::{Command, Stdio};

use anyhow::Result;

use super::{export::FILES, pgn, sgf};
use crate::bench::programs::Program::{Games, PgnExtract};
use crate::bench::programs::require;
use crate::bench::race::{Agreement, Case, Cases, Contestant, Inputs, NO_TARGET, Row, Sample};
use crate::bench::race::{summary_count, time};
use crate::bench::scratch;

/// A Queen's Gambit Declined, which games reach by many orders of moves.
const POSITION: &str = "rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/5N2/PP2PPPP/RNBQKB1R w KQkq - 0 4";
/// The 3-3 invasion, and a cross-cut.
const CORNER: &str = "?..../...../..O../..OX./?...?";
const PATTERN: &str = "..../.XO./.OX./....";
const MOVE_ROWS: [&str; 3] =
    ["--rows=moves", "--columns=fen,uci,clock,eval,WhiteElo", "--format=parquet"];

pub fn rows() -> Vec<Row> {
    let row = |format, cases: Cases| {
        move |name, title, target, flags: &[&'static str]| Row {
            name,
            title,
            unit: "games",
            target,
            cases,
            agreement: Agreement::Exact,
            ours: games("ours", [&[format, "table"], flags].concat(), "games"),
            peer: games("`check`", vec![format, "check"], "games"),
            further: Vec::new(),
        }
    };
    let pgn = row("pgn", |inputs| pgn_files(inputs, &FILES, 60));
    let clocks = row("pgn", |inputs| pgn_files(inputs, &FILES[1..], 100));
    let sgf = row("sgf", |inputs| sgf::one_file(inputs, sgf::COPIES_FOR_TWO_CORES));
    vec![
        pgn("ask-position", "`games pgn table --position`", 0.8, &["--position", POSITION]),
        Row {
            name: "ask-pgn-extract",
            title: "Finding the games that reach a position",
            unit: "matches",
            target: NO_TARGET,
            cases: |inputs| {
                require("pgn-extract").and_then(|()| pgn_files(inputs, &FILES[..1], 20))
            },
            agreement: Agreement::Exact,
            ours: games("ours", vec!["pgn", "table", "--position", POSITION], "written"),
            peer: pgn_extract(),
            further: Vec::new(),
        },
        pgn("ask-material", "`games pgn table --material`", 0.8, &["--material", "KRPvKR"]),
        pgn("ask-unique", "`games pgn table --unique`", 0.8, &["--unique"]),
        clocks("ask-parquet", "A row for each move, to Parquet", 0.2, &MOVE_ROWS),
        sgf("ask-corner", "`games sgf table --corner`", 0.67, &["--corner", CORNER]),
        sgf("ask-pattern", "`games sgf table --pattern`", 0.33, &["--pattern", PATTERN]),
    ]
}

fn pgn_files(inputs: &Inputs<'_>, names: &[&str], copies: usize) -> Result<Vec<Case>> {
    names.iter().map(|name| Ok(vec![pgn::copies(inputs, name, copies)?])).collect()
}

/// The whole process with its output thrown away. Its work is what its summary counts as `noun`.
fn games(label: &'static str, arguments: Vec<&'static str>, noun: &'static str) -> Contestant {
    Contestant::new(label, Games, move |games, case| {
        let mut command = Command::new(games);
        let (seconds, output) =
            time(command.args(&arguments).args(case).arg("--threads=1").stdout(Stdio::null()))?;
        Ok(Sample { seconds, work: summary_count(&output, noun)?, answer: String::new() })
    })
}

fn pgn_extract() -> Contestant {
    Contestant::new("pgn-extract", PgnExtract, |program, case| {
        let criteria = scratch::write("position.txt", format!("FEN \"{POSITION}\"\n").as_bytes())?;
        let (seconds, output) =
            time(Command::new(program).args(["-s", "-t", &criteria]).args(case))?;
        let found = String::from_utf8_lossy(&output.stdout).matches("[Event ").count();
        Ok(Sample { seconds, work: found as u64, answer: String::new() })
    })
}
