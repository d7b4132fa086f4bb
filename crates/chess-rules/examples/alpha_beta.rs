//! A small alpha-beta search with a quiescence search and a table of best moves.
//!
//! `cargo run --release -p chess-rules --example alpha_beta -- [FEN]`

use std::{cmp::Reverse, collections::HashMap, env, error::Error};

use chess_rules::{Move, MoveFilter, MoveList, Piece, Position, Role};

const MATE: i32 = 100_000;
const VALUES: [i32; 6] = [100, 300, 320, 500, 900, 0];

/// The material balance, for the player to move.
fn evaluate(position: &Position) -> i32 {
    let count = |piece: Piece| position.board().by_piece(piece).len() as i32;
    let lead = |role: Role| {
        count(Piece::new(position.turn(), role)) - count(Piece::new(!position.turn(), role))
    };
    Role::ALL.into_iter().map(|role| VALUES[role.index()] * lead(role)).sum()
}

#[derive(Default)]
struct Search {
    /// The code of the best move found so far in each position.
    best: HashMap<u64, u16>,
}

impl Search {
    fn best_move(&self, position: &Position) -> Option<Move> {
        position.decode(*self.best.get(&position.zobrist())?)
    }

    /// The remembered move first, then the most valuable victims.
    fn ordered_moves(&self, position: &Position, filter: MoveFilter) -> MoveList {
        let (remembered, mut moves) = (self.best_move(position), position.filtered_moves(filter));
        moves.sort_unstable_by_key(|&mv| Reverse((Some(mv) == remembered, mv.captured())));
        moves
    }

    fn score(&mut self, position: &Position, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if !position.has_moves() {
            return if position.is_check() { -MATE - depth } else { 0 };
        }
        let mut filter = MoveFilter::All;
        if depth <= 0 {
            (alpha, filter) = (alpha.max(evaluate(position)), MoveFilter::Captures);
        }
        for mv in self.ordered_moves(position, filter) {
            if alpha >= beta {
                break;
            }
            let score = -self.score(&position.after_unchecked(mv), depth - 1, -beta, -alpha);
            if score > alpha {
                alpha = score;
                self.best.insert(position.zobrist(), mv.code());
            }
        }
        alpha
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mate_in_two = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 10";
    let position: Position = env::args().nth(1).as_deref().unwrap_or(mate_in_two).parse()?;
    let mut search = Search::default();
    for depth in 1..=4 {
        let score = search.score(&position, depth, -2 * MATE, 2 * MATE);
        let mv = search.best_move(&position).ok_or("the game is over")?;
        println!("depth {depth}: {} ({score:+})", position.san(mv));
    }
    Ok(())
}

#[test]
fn finds_a_mate_in_two() {
    let position: Position = "kbK5/pp6/1P6/8/8/8/8/R7 w - -".parse().unwrap();
    let mut search = Search::default();
    assert!(search.score(&position, 3, -2 * MATE, 2 * MATE) >= MATE);
    assert_eq!(position.san(search.best_move(&position).unwrap()).as_str(), "Ra6");
}
