use std::{fs, process::Command};

use anyhow::{Context, Result};

use super::cores;
use crate::bench::programs::Program::*;
use crate::bench::race::summary_count;
use crate::bench::race::{Agreement, Case, Cases, Contestant, Inputs, Row, Sample, time};
use crate::bench::scratch;
use crate::bench::table::WITHOUT_LTO;

const GAMES: &str = "sgf/engines-alphago";

/// Enough copies of the games that starting a process is lost in the time.
const COPIES_FOR_ONE_CORE: usize = 20;
pub const COPIES_FOR_TWO_CORES: usize = 100;

pub fn rows() -> Vec<Row> {
    vec![Row {
        name: "sgf-check",
        title: "`games sgf check`",
        unit: "moves",
        target: 10.0,
        cases: |inputs| one_file(inputs, COPIES_FOR_ONE_CORE),
        agreement: Agreement::Exact,
        ours: check("ours", "1"),
        peer: Contestant::worker("sgf-parse", Theirs, "sgf-parse"),
        further: vec![Contestant::worker(WITHOUT_LTO, OursWithoutLto, "sgf-check")],
    }]
}

pub fn core_rows() -> Vec<Row> {
    let row = |name, title, cases: Cases| cores::row(name, title, "moves", cases, check);
    vec![
        row("cores-sgf", "`games sgf check` of many files on two cores", many_files),
        Row {
            // One thread must find where the games end before the others can start on them.
            target: 1.6,
            ..row("cores-sgf-file", "`games sgf check` of one large file on two cores", |inputs| {
                one_file(inputs, COPIES_FOR_TWO_CORES)
            })
        },
    ]
}

fn games(inputs: &Inputs<'_>) -> Result<Vec<Vec<u8>>> {
    let folder = inputs.corpus.join(GAMES);
    let entries = fs::read_dir(&folder).with_context(|| format!("cannot read {folder:?}"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    paths.iter().map(|path| Ok(fs::read(path)?)).collect()
}

pub fn one_file(inputs: &Inputs<'_>, copies: usize) -> Result<Vec<Case>> {
    let collection = games(inputs)?.concat().repeat(copies);
    Ok(vec![vec![scratch::write(&format!("{copies}-copies.sgf"), &collection)?]])
}

fn many_files(inputs: &Inputs<'_>) -> Result<Vec<Case>> {
    let games = games(inputs)?;
    // The count in the name keeps out the files of a larger corpus.
    let top = format!("{}-sgf-games", games.len());
    for copy in 0..COPIES_FOR_TWO_CORES {
        for (number, game) in games.iter().enumerate() {
            scratch::write(&format!("{top}/{copy}/{number}.sgf"), game)?;
        }
    }
    Ok(vec![vec![scratch::path(&top)]])
}

/// The whole command. Its answer is the number of games, and its work their main lines' moves.
fn check(label: &'static str, threads: &'static str) -> Contestant {
    Contestant::new(label, Games, move |games, case| {
        let (seconds, output) =
            time(Command::new(games).args(["sgf", "check", "--threads", threads]).args(case))?;
        let count = |noun| summary_count(&output, noun);
        Ok(Sample { seconds, work: count("moves")?, answer: count("games")?.to_string() })
    })
}
