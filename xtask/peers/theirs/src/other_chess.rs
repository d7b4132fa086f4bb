use std::hint::black_box;

use shakmaty::{CastlingMode, Chess, Position, fen::Fen};
use worker::{Workload, timed_search};

pub const WORKLOADS: &[Workload] = &[
    ("gigachess-perft", |arguments| {
        timed_search(arguments, read_gigachess, |board, depth| board.perft(depth.into()))
    }),
    ("gigachess-make", |arguments| timed_search(arguments, read_gigachess, gigachess_make)),
    ("chess-perft", |arguments| timed_search(arguments, |fen| fen.parse().unwrap(), chess_perft)),
    ("chess-make", |arguments| timed_search(arguments, |fen| fen.parse().unwrap(), chess_make)),
    ("shakmaty-make", |arguments| timed_search(arguments, read_shakmaty, shakmaty_make)),
];

fn read_gigachess(fen: &str) -> gigachess::Board {
    gigachess::fen::parse_fen(fen).unwrap()
}

fn gigachess_make(board: &gigachess::Board, depth: u8) -> u64 {
    let mut leaves = 0;
    for mv in board.legal_moves() {
        let mut next = *board;
        next.make_move_unchecked(mv);
        black_box(&next);
        leaves += if depth == 1 { 1 } else { gigachess_make(&next, depth - 1) };
    }
    leaves
}

fn chess_perft(board: &chess::Board, depth: u8) -> u64 {
    let moves = chess::MoveGen::new_legal(board);
    if depth == 1 {
        moves.len() as u64
    } else {
        moves.map(|mv| chess_perft(&board.make_move_new(mv), depth - 1)).sum()
    }
}

fn chess_make(board: &chess::Board, depth: u8) -> u64 {
    let mut leaves = 0;
    for mv in chess::MoveGen::new_legal(board) {
        let next = board.make_move_new(mv);
        black_box(&next);
        leaves += if depth == 1 { 1 } else { chess_make(&next, depth - 1) };
    }
    leaves
}

fn read_shakmaty(fen: &str) -> Chess {
    fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
}

/// A shakmaty position keeps no hash, and is not asked for one.
fn shakmaty_make(position: &Chess, depth: u8) -> u64 {
    let mut leaves = 0;
    for &mv in &position.legal_moves() {
        let mut next = position.clone();
        next.play_unchecked(mv);
        black_box(&next);
        leaves += if depth == 1 { 1 } else { shakmaty_make(&next, depth - 1) };
    }
    leaves
}
