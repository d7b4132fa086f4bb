//! Calling a result: dead stones against GNU Go, and flag falls against a small perft.

use std::{fs, process::Command};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::bench::programs::Program::{Games, GnuGo, Ours};
use crate::bench::programs::require;
use crate::bench::race::{Agreement, Case, Contestant, Inputs, NO_TARGET, Row, Sample, time};
use crate::bench::scratch;

/// GNU Go takes seconds for each, so only one 19×19 game in so many is taken.
const GAME_STEP: usize = 60;

pub fn rows() -> Vec<Row> {
    vec![
        Row {
            name: "dead-stones",
            title: "Finding the dead stones, 19×19",
            unit: "games",
            target: 25.0,
            cases: finished_games,
            agreement: Agreement::Within(0.1),
            ours: ours(),
            peer: gnugo(),
            further: Vec::new(),
        },
        Row {
            name: "winnable",
            title: "Ruling on a real flag fall",
            unit: "positions",
            target: NO_TARGET,
            cases: flag_falls,
            agreement: Agreement::Exact,
            ours: Contestant::worker("ours", Ours, "flag-falls"),
            peer: Contestant::worker("our perft(3)", Ours, "flag-falls-perft"),
            further: Vec::new(),
        },
    ]
}

fn json_lines(inputs: &Inputs<'_>, name: &str) -> Result<Vec<Value>> {
    let path = inputs.corpus.join(name);
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path:?}"))?;
    text.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
}

/// One case, which is a file for each game.
fn finished_games(inputs: &Inputs<'_>) -> Result<Vec<Case>> {
    require("gnugo")?;
    let games = json_lines(inputs, "finished.jsonl")?;
    let large =
        games.iter().filter_map(|game| game["sgf"].as_str()).filter(|it| it.contains("SZ[19]"));
    let write = |(index, sgf): (usize, &str)| {
        scratch::write(&format!("finished/{index}.sgf"), sgf.as_bytes())
    };
    Ok(vec![large.step_by(GAME_STEP).enumerate().map(write).collect::<Result<_>>()?])
}

/// One case, which is a file with a line for each: who has time left, and the FEN.
fn flag_falls(inputs: &Inputs<'_>) -> Result<Vec<Case>> {
    let line = |case: &Value| {
        case["id"].as_str()?.strip_prefix("timeout")?;
        Some(format!("{} {}\n", case["expect"].as_object()?.keys().next()?, case["fen"].as_str()?))
    };
    let lines: String = json_lines(inputs, "winnable.jsonl")?.iter().filter_map(line).collect();
    Ok(vec![vec![scratch::write("flag-falls.txt", lines.as_bytes())?]])
}

/// Both sides answer with the number of dead stones.
fn ours() -> Contestant {
    Contestant::new("ours", Games, |games, files| {
        let flags = ["sgf", "score", "--dead=auto", "--json", "--threads=1"];
        let (seconds, output) = time(Command::new(games).args(flags).args(files))?;
        let mut dead = 0;
        for line in String::from_utf8(output.stdout)?.lines() {
            dead += serde_json::from_str::<Value>(line)?["dead"].as_array().map_or(0, Vec::len);
        }
        Ok(Sample { seconds, work: files.len() as u64, answer: dead.to_string() })
    })
}

fn gnugo() -> Contestant {
    Contestant::new("GNU Go", GnuGo, |gnugo, files| {
        let commands = files.iter().map(|file| format!("loadsgf {file}\nfinal_status_list dead\n"));
        let script = scratch::write("finished/ask.gtp", commands.collect::<String>().as_bytes())?;
        let (seconds, output) =
            time(Command::new(gnugo).args(["--mode=gtp", "--gtp-input", &script]))?;
        let is_vertex = |word: &&str| word.ends_with(|last: char| last.is_ascii_digit());
        let dead = String::from_utf8(output.stdout)?.split_whitespace().filter(is_vertex).count();
        Ok(Sample { seconds, work: files.len() as u64, answer: dead.to_string() })
    })
}
