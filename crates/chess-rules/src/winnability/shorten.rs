//! Takes the detours out of a mating line.
//!
//! A search that hurries leaves moves that serve nothing. The players alternate, so each must give
//! up as many as the other, and a shorter line is kept only if it still replays to mate.

use crate::{Move, Position, Role};
use alloc::vec::Vec;
use board_core::Square;

/// How many moves may be tried in all, which bounds the time that a long line takes.
const EFFORT: usize = 400_000;

/// A move that may be made in other positions than its own.
#[derive(Clone, Copy)]
struct Step {
    from: Square,
    /// For castling, the rook's square.
    to: Square,
    promotion: Option<Role>,
}

pub(super) fn shorten(start: &Position, mut line: Vec<Move>) -> Vec<Move> {
    let mut effort = EFFORT;
    while let Some(shorter) = shorter(start, &line, &mut effort) {
        line = shorter;
    }
    line
}

fn shorter(start: &Position, line: &[Move], effort: &mut usize) -> Option<Vec<Move>> {
    // Listing the cuts costs about as much as replaying a few moves for each move.
    *effort = effort.checked_sub(line.len().saturating_mul(line.len()) / 8)?;
    let [firsts, seconds] = [0, 1].map(|player| {
        let steps: Vec<Step> = line.iter().skip(player).step_by(2).map(|&mv| step(mv)).collect();
        (0..steps.len()).rev().filter_map(|cut| without(&steps, cut)).collect::<Vec<_>>()
    });
    let mut played = Vec::with_capacity(line.len());
    for first in &firsts {
        for second in seconds.iter().filter(|second| first.len() == second.len() + line.len() % 2) {
            played.clear();
            if mates(start, [first, second], &mut played) {
                return Some(played);
            }
            *effort = effort.checked_sub(played.len() + 1)?;
        }
    }
    None
}

fn step(mv: Move) -> Step {
    Step { from: mv.from(), to: mv.castling_rook().unwrap_or(mv.to()), promotion: mv.promotion() }
}

/// One player's steps without the one at `cut`. That piece makes its next step from where it stood,
/// or not at all if it only came back.
fn without(steps: &[Step], cut: usize) -> Option<Vec<Step>> {
    let mut steps = steps.to_vec();
    let skipped = steps.remove(cut);
    if let Some(next) = (cut..steps.len()).find(|&next| steps[next].from == skipped.to) {
        steps[next].from = skipped.from;
        if steps[next].to == skipped.from {
            steps.remove(next);
        } else if !could_be_a_move(steps[next]) {
            return None;
        }
    }
    Some(steps)
}

fn could_be_a_move(step: Step) -> bool {
    let queen = crate::attacks::queen(step.from, board_core::Bitboard::EMPTY);
    (queen | crate::attacks::knight(step.from)).contains(step.to)
}

/// Plays the two players' steps in turn, as far as they are legal.
fn mates(start: &Position, steps: [&[Step]; 2], played: &mut Vec<Move>) -> bool {
    let mut position = start.clone();
    while let Some(step) = steps[played.len() % 2].get(played.len() / 2) {
        let Ok(mv) = position.find_move(step.from, step.to, step.promotion) else { return false };
        position.play_unchecked(mv);
        played.push(mv);
    }
    position.is_checkmate()
}
