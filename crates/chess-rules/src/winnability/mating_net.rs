//! Whether the pieces, each kept to its range, could be set up as a mate.

use super::reach::{Range, Reach, steps};
use crate::{Piece, Position, Role, attacks};
use board_core::{Bitboard, Color, Square};

/// Whether the material or the ranges prove that `winner` never mates after `position`.
pub(super) fn is_hopeless(position: &Position, winner: Color) -> bool {
    position.board().cannot_mate(winner)
        || Reach::new(position, winner)
            .is_some_and(|reach| mating_squares(&reach, winner).next().is_none())
}

/// The squares where the loser's king might be mated.
pub(super) fn mating_squares(reach: &Reach, winner: Color) -> impl Iterator<Item = Square> {
    let mut checks = Bitboard::EMPTY;
    let (mut cover, mut king) = (reach.guarded[winner.index()] | reach.walls, Bitboard::EMPTY);
    for range in &reach.ranges {
        match (range.piece.color == winner, range.piece.role) {
            (true, Role::King) => cover |= steps(range.piece, range.squares),
            (true, _) if range.is_fixed() => {}
            (true, _) => checks |= steps(range.piece, range.squares),
            (false, Role::King) => king = range.squares,
            (false, _) => cover |= range.anywhere(),
        }
    }
    let holes = !(cover | checks);
    let candidates = (king & checks) - steps(Piece::new(winner, Role::King), holes);
    candidates.into_iter().filter(move |&king| can_close_net(reach, winner, king))
}

fn can_close_net(reach: &Reach, winner: Color, king: Square) -> bool {
    let needed = (attacks::king(king) - reach.walls - reach.guarded[winner.index()]) | king;
    let mut open = Subsets::of(near(king, needed));
    for range in reach.ranges.iter().filter(|range| !range.is_fixed()) {
        let before = open;
        let mut tried = Subsets::default();
        for closed in contributions(reach, range, winner, king) {
            let closed = near(king, closed & needed);
            if closed != 0 && tried.insert(closed) {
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
fn contributions(
    reach: &Reach,
    range: &Range,
    winner: Color,
    king: Square,
) -> impl Iterator<Item = Bitboard> {
    let (piece, walls) = (range.piece, reach.walls - king);
    let places = match (piece.color == winner, piece.role) {
        (true, Role::King) => match &reach.kings {
            Some(kings) => kings.after_check(winner, king, screens(reach, winner, king)),
            None => range.squares - attacks::king(king),
        },
        (true, _) => range.squares,
        (false, Role::King) => Bitboard::EMPTY,
        (false, _) => range.anywhere() & attacks::king(king),
    };
    (places - king).into_iter().map(move |place| {
        if piece.color == winner { attacks::of(piece, place, walls) } else { place.into() }
    })
}

/// The squares that may lie between `king` and a slider of `winner` that checks it.
fn screens(reach: &Reach, winner: Color, king: Square) -> Bitboard {
    let pieces = reach.ranges.iter().filter(|range| range.piece.color == winner);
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
