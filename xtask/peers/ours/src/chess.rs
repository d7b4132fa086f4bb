use std::{hint::black_box, ops::ControlFlow};

use chess_rules::{MoveFilter, Position};
use worker::{Workload, timed_search};

pub const WORKLOADS: &[Workload] = &[
    ("perft", |arguments| timed_search(arguments, read, Position::perft)),
    ("make-visitor", |arguments| timed_search(arguments, read, make_by_visitor)),
    ("make-list", |arguments| timed_search(arguments, read, make_by_list)),
];

fn read(fen: &str) -> Position {
    fen.parse().expect("a valid FEN")
}

fn make_by_visitor(position: &Position, depth: u8) -> u64 {
    let mut leaves = 0;
    let _ = position.visit_moves(
        MoveFilter::All,
        #[inline(always)]
        |mv| {
            let next = position.after_unchecked(mv);
            black_box(&next);
            leaves += if depth == 1 { 1 } else { make_by_visitor(&next, depth - 1) };
            ControlFlow::<()>::Continue(())
        },
    );
    leaves
}

fn make_by_list(position: &Position, depth: u8) -> u64 {
    let mut leaves = 0;
    for mv in position.legal_moves() {
        let next = position.after_unchecked(mv);
        black_box(&next);
        leaves += if depth == 1 { 1 } else { make_by_list(&next, depth - 1) };
    }
    leaves
}
