use cozy_chess::Board;
use worker::{Workload, timed_search};

pub const WORKLOADS: &[Workload] =
    &[("cozy-perft", |arguments| timed_search(arguments, |fen| fen.parse().unwrap(), perft))];

fn perft(board: &Board, depth: u8) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        board.generate_moves(|set| {
            leaves += set.len() as u64;
            false
        });
        return leaves;
    }
    board.generate_moves(|set| {
        for mv in set {
            let mut next = board.clone();
            next.play_unchecked(mv);
            leaves += perft(&next, depth - 1);
        }
        false
    });
    leaves
}
