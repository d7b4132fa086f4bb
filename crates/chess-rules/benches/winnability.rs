//! Whether White can still mate, beside perft(3) of the same position as a yardstick.
#![allow(missing_docs)]

use std::hint::black_box;

use chess_rules::{Color, NodeBudget, Position};
use criterion::{Criterion, criterion_group, criterion_main};

/// A name, a FEN and the verdict.
const POSITIONS: [(&str, &str, &str); 7] = [
    ("opening", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "yes"),
    ("middlegame", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", "yes"),
    ("last pawn", "8/5pk1/6p1/3r4/8/8/1P4K1/8 b - -", "yes"),
    ("bishop against knight", "8/8/3k4/3n4/8/8/2B5/K7 w - -", "yes"),
    ("wall", "3k4/4b3/8/p1p1p1p1/P1P1P1P1/8/4B3/3K4 b - -", "no"),
    ("caged king", "8/8/6p1/5pP1/5P1k/5P1p/7P/2K5 w - -", "no"),
    ("forced capture", "6Qk/7p/8/8/8/8/8/K7 b - -", "no"),
];

fn winnability(criterion: &mut Criterion) {
    for (name, fen, verdict) in POSITIONS {
        let position: Position = fen.parse().unwrap();
        let ask = || black_box(&position).winnability(Color::White, NodeBudget::DEFAULT);
        let mut group = criterion.benchmark_group(name);
        group.bench_function("winnability", |timer| {
            timer.iter(|| assert_eq!(ask().name(), verdict));
        });
        group.bench_function("perft 3", |timer| timer.iter(|| black_box(&position).perft(3)));
    }
}

criterion_group!(benches, winnability);
criterion_main!(benches);
