//! Positions as planes.

use super::{actions::seen_by, line::ChessLine};
use crate::{Color, Element};
use chess_rules::{CastlingSide, Position};

const ROLES: usize = 6;
const PIECES: usize = 2 * ROLES;
const PER_POSITION: usize = PIECES + 2;
const SCALARS: usize = 7;

/// The half-moves at which the plane of moves reaches 1.
pub(super) const LONG_GAME: usize = 512;
/// The same for the halfmove clock.
const LONG_CLOCK: f32 = 100.0;

pub(super) const fn count(history: usize) -> usize {
    history * PER_POSITION + SCALARS
}

/// Writes the observation after the first `moves` of `line`.
pub(super) fn write<T: Element>(
    line: &ChessLine,
    moves: usize,
    viewer: Color,
    history: usize,
    out: &mut [T],
) {
    // All planes but those of the pieces are alike on every square. So one empty square is
    // written, doubled until it fills the board, and the pieces are then put on.
    let planes = count(history);
    let (past, last) = out[..planes].split_at_mut(history * PER_POSITION);
    for (age, square) in past.as_chunks_mut::<PER_POSITION>().0.iter_mut().enumerate() {
        let is_repeated = moves.checked_sub(age).is_some_and(|at| line.is_repeated(at, moves));
        square.fill(T::ZERO);
        square[PIECES + usize::from(is_repeated)] = T::ONE;
    }
    last.copy_from_slice(&scalars(line.position(moves), moves, viewer));
    for squares in [1, 2, 4, 8, 16, 32] {
        out.copy_within(..squares * planes, squares * planes);
    }

    for age in 0..history.min(moves + 1) {
        for (square, piece) in line.position(moves - age).board().iter() {
            // Rows run towards the viewer, as the ranks of the opponent do.
            let place = seen_by(!viewer, square).index();
            let plane = piece.role.index() + ROLES * usize::from(piece.color != viewer);
            out[place * planes + age * PER_POSITION + plane] = T::ONE;
        }
    }
}

fn scalars<T: Element>(position: &Position, moves: usize, viewer: Color) -> [T; SCALARS] {
    let may_castle = |color, side| T::flag(position.castling_rook(color, side).is_some());
    let clock = position.halfmove_clock();
    [
        T::flag(viewer == Color::Black),
        T::counter(moves as f32 / LONG_GAME as f32, moves / 2),
        may_castle(viewer, CastlingSide::Queenside),
        may_castle(viewer, CastlingSide::Kingside),
        may_castle(!viewer, CastlingSide::Queenside),
        may_castle(!viewer, CastlingSide::Kingside),
        T::counter(clock as f32 / LONG_CLOCK, clock as usize),
    ]
}
