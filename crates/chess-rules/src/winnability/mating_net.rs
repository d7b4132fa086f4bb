//! Whether the pieces, each kept to its range, could be set up as a mate.

use super::reach::{Range, Reach};
use super::walk::{king_steps, steps};
use crate::{Position, Role, attacks};
use board_core::{Bitboard, Color, Square};

/// Whether the ranges prove that `winner` never mates after `position`.
pub(super) fn is_hopeless(position: &Position, winner: Color) -> bool {
    Reach::new(position, winner).is_some_and(|reach| mating_squares(&reach).next().is_none())
}

/// The squares where the loser's king might be mated.
pub(super) fn mating_squares(reach: &Reach) -> impl Iterator<Item = Square> {
    let (mut king, mut checks, mut cover) = (Bitboard::EMPTY, Bitboard::EMPTY, reach.walls);
    for range in &reach.ranges {
        match (range.piece.color == reach.winner, range.piece.role) {
            (true, role) => {
                cover |= steps(range.piece, range.squares);
                if role != Role::King {
                    checks |= steps(range.piece, range.checking_squares());
                }
            }
            (false, Role::King) => king = range.squares,
            (false, _) => cover |= range.anywhere(),
        }
    }
    // This lets a piece be everywhere at once, which is quick and rules out most squares.
    let candidates = (king & checks) - king_steps(!cover);
    candidates.into_iter().filter(|&king| can_close_net(reach, king))
}

/// Whether the pieces, each in one place, can check `king` and close all its flights.
fn can_close_net(reach: &Reach, king: Square) -> bool {
    let flights = attacks::king(king) - reach.walls - reach.guarded[reach.winner.index()];
    let needed = flights | king;
    // What the pieces so far may leave open. A piece may be absent, so nothing is ever taken out.
    let mut open = Subsets::of(near(king, needed));
    for range in reach.ranges.iter().filter(|range| !range.is_fixed()) {
        let (before, mut tried) = (open, Subsets::of(0));
        for closed in contributions(reach, range, king) {
            let closed = near(king, closed & needed);
            if tried.insert(closed) {
                before.iter().for_each(|left| _ = open.insert(left & !closed));
            }
        }
        if open.contains(0) {
            return true;
        }
    }
    false
}

/// For each place of one piece, the squares that it attacks for the winner or fills for the loser.
fn contributions(reach: &Reach, range: &Range, king: Square) -> impl Iterator<Item = Bitboard> {
    let is_winners = range.piece.color == reach.winner;
    let places = match (is_winners, range.piece.role) {
        (true, Role::King) => {
            match reach.kings.as_ref().filter(|kings| kings.caged != reach.winner) {
                Some(kings) => kings.after_check(king, screens(reach, king)),
                None => range.squares - attacks::king(king),
            }
        }
        (true, _) => range.squares,
        (false, Role::King) => Bitboard::EMPTY,
        (false, _) => range.anywhere() & attacks::king(king),
    };
    (places - king).into_iter().map(move |place| {
        if !is_winners {
            return place.into();
        }
        let attacked = attacks::of(range.piece, place, reach.walls - king);
        if range.checking_squares().contains(place) { attacked } else { attacked - king }
    })
}

/// The squares that may lie between `king` and a slider that checks it.
fn screens(reach: &Reach, king: Square) -> Bitboard {
    let pieces = reach.ranges.iter().filter(|range| range.piece.color == reach.winner);
    pieces
        .filter(|range| matches!(range.piece.role, Role::Bishop | Role::Rook | Role::Queen))
        .flat_map(|range| attacks::of(range.piece, king, reach.walls) & range.squares)
        .fold(Bitboard::EMPTY, |all, checker| all | attacks::between(king, checker))
}

/// The squares of the 3×3 box around `king`, as nine bits.
fn near(king: Square, squares: Bitboard) -> usize {
    let from_corner = squares.bits().rotate_left(9).rotate_right(king.index() as u32) as usize;
    from_corner & 0o7 | from_corner >> 5 & 0o70 | from_corner >> 10 & 0o700
}

/// A set of subsets of that box.
#[derive(Clone, Copy, Default)]
struct Subsets([u64; 8]);

impl Subsets {
    fn of(subset: usize) -> Subsets {
        let mut set = Subsets::default();
        set.insert(subset);
        set
    }

    fn contains(&self, subset: usize) -> bool {
        self.0[subset / 64] >> (subset % 64) & 1 != 0
    }

    /// Whether it is new.
    fn insert(&mut self, subset: usize) -> bool {
        let is_new = !self.contains(subset);
        self.0[subset / 64] |= 1 << (subset % 64);
        is_new
    }

    fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(word, &bits)| {
            Bitboard::from_bits(bits).into_iter().map(move |bit| 64 * word + bit.index())
        })
    }
}
