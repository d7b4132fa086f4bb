use std::{fs, hint::black_box};

use chess_rules::{Color, NodeBudget, Position};
use worker::{Sample, Workload, timed};

pub const WORKLOADS: &[Workload] = &[
    ("flag-falls", |arguments| {
        each(arguments, |position, winner| position.winnability(winner, NodeBudget::DEFAULT))
    }),
    ("flag-falls-perft", |arguments| each(arguments, |position, _| position.perft(3))),
];

/// Asks about each line of a file: the player who has time left, and a FEN.
fn each<T>(arguments: &[String], ask: impl Fn(&Position, Color) -> T) -> Sample {
    let read = |line: &str| {
        let (winner, fen) = line.split_once(' ').expect("a player and a FEN");
        (fen.parse().expect("a FEN"), if winner == "white" { Color::White } else { Color::Black })
    };
    let text = fs::read_to_string(&arguments[0]).expect("a file");
    let questions: Vec<(Position, Color)> = text.lines().map(read).collect();
    timed(|| {
        questions.iter().for_each(|(position, winner)| drop(black_box(ask(position, *winner))));
        (questions.len() as u64, questions.len())
    })
}
