//! The moves of a piece from a whole set of squares at once.

use crate::{Piece, Role, attacks};
use board_core::{Bitboard, Color, Direction, Square};

/// What `piece` attacks from any of `squares` with no square between. A slide is a series of such
/// steps.
#[inline]
pub(super) fn steps(piece: Piece, squares: Bitboard) -> Bitboard {
    let beside = sideways(squares);
    match piece.role {
        Role::Pawn => attacks::all_pawns(piece.color, squares),
        Role::Knight => {
            let twice = |set: Bitboard, direction| set.step(direction).step(direction);
            lengthways(twice(squares, Direction::West) | twice(squares, Direction::East))
                | twice(beside, Direction::North)
                | twice(beside, Direction::South)
        }
        Role::Bishop => lengthways(beside),
        Role::Rook => beside | lengthways(squares),
        Role::Queen | Role::King => king_steps(squares),
    }
}

/// `squares`, and all that `piece` can walk to from them without touching `closed`.
pub(super) fn flood(piece: Piece, mut squares: Bitboard, closed: Bitboard) -> Bitboard {
    loop {
        let new = steps(piece, squares) - closed - squares;
        if new.is_empty() {
            return squares;
        }
        squares |= new;
    }
}

#[inline]
pub(super) const fn king_steps(squares: Bitboard) -> Bitboard {
    let beside = sideways(squares);
    union(beside, lengthways(union(beside, squares)))
}

/// The squares in front of a pawn.
#[inline]
pub(super) fn ahead(color: Color, pawn: Square) -> Bitboard {
    const ABOVE_A1: u64 = 0x0101_0101_0101_0100;
    const BELOW_H8: u64 = ABOVE_A1.reverse_bits();
    Bitboard::from_bits(match color {
        Color::White => ABOVE_A1 << pawn.index(),
        Color::Black => BELOW_H8 >> (63 - pawn.index()),
    })
}

#[inline]
const fn sideways(squares: Bitboard) -> Bitboard {
    union(squares.step(Direction::West), squares.step(Direction::East))
}

#[inline]
const fn lengthways(squares: Bitboard) -> Bitboard {
    union(squares.step(Direction::North), squares.step(Direction::South))
}

#[inline]
const fn union(one: Bitboard, other: Bitboard) -> Bitboard {
    Bitboard::from_bits(one.bits() | other.bits())
}
