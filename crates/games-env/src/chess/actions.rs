//! Moves as numbers: 73 kinds of move from each square.

use crate::{Color, Error, ErrorKind};
use chess_rules::{CastlingNotation, File, Move, Position, Rank, Role, Square};

const KINDS: usize = 73;
pub(super) const COUNT: usize = 64 * KINDS;

/// The first kinds: each of these ahead, to the right and to the left.
const UNDERPROMOTIONS: [Role; 3] = [Role::Rook, Role::Bishop, Role::Knight];
const FIRST_SLIDE: usize = 9;
const FIRST_JUMP: usize = 65;

/// The files to the right and the ranks ahead that a kind of move goes.
const fn offset(kind: usize) -> (isize, isize) {
    const PAWN_FILES: [isize; 3] = [0, 1, -1];
    const LINES: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
    const JUMPS: [(isize, isize); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (2, -1), (2, 1), (1, -2), (1, 2)];
    match kind {
        ..FIRST_SLIDE => (PAWN_FILES[kind % 3], 1),
        FIRST_JUMP.. => JUMPS[kind - FIRST_JUMP],
        _ => {
            // Each line has the distances from -7 to 7, without 0.
            let (line, place) = ((kind - FIRST_SLIDE) / 14, ((kind - FIRST_SLIDE) % 14) as isize);
            let distance = if place < 7 { place - 7 } else { place - 6 };
            (LINES[line].0 * distance, LINES[line].1 * distance)
        }
    }
}

/// The indices of the squares that an action of White's joins, unless it leaves the board.
const fn squares(action: usize) -> Option<(usize, usize)> {
    let (file, rank) = (action / KINDS / 8, action / KINDS % 8);
    let (right, ahead) = offset(action % KINDS);
    match (file.wrapping_add_signed(right), rank.wrapping_add_signed(ahead)) {
        (to_file @ ..8, to_rank @ ..8) => Some((rank * 8 + file, to_rank * 8 + to_file)),
        _ => None,
    }
}

/// White's actions by origin and target, without the underpromotions.
static BY_SQUARES: [[u16; 64]; 64] = {
    let (mut table, mut action) = ([[0; 64]; 64], 0);
    while action < COUNT {
        if let (FIRST_SLIDE.., Some((from, to))) = (action % KINDS, squares(action)) {
            table[from][to] = action as u16;
        }
        action += 1;
    }
    table
};

/// Mirrors the ranks for Black, so it also undoes itself.
#[inline]
pub(super) fn seen_by(player: Color, square: Square) -> Square {
    if player == Color::White { square } else { square.flip_vertical() }
}

/// The action of a legal move by `player`.
#[inline]
pub(super) fn of(mv: Move, player: Color) -> usize {
    if mv.castling_rook().is_some() || mv.promotion().is_some() {
        return of_any(mv, player);
    }
    BY_SQUARES[seen_by(player, mv.from()).index()][seen_by(player, mv.to()).index()].into()
}

/// The same, also for castling and promotions.
#[cold]
fn of_any(mv: Move, player: Color) -> usize {
    // In Chess960 a castling king may go one square or none, which would look like another move.
    let is_orthodox =
        |rook: Square| mv.from().file() == File::E && matches!(rook.file(), File::A | File::H);
    let target = mv.castling_rook().filter(|&rook| !is_orthodox(rook)).unwrap_or_else(|| mv.to());
    let (from, to) = (seen_by(player, mv.from()), seen_by(player, target));
    let plain = usize::from(BY_SQUARES[from.index()][to.index()]);
    let piece = mv.promotion().and_then(|role| UNDERPROMOTIONS.iter().position(|&it| it == role));
    piece.map_or(plain, |piece| {
        let direction = (3 + to.file().index() - from.file().index()) % 3;
        plain - plain % KINDS + piece * 3 + direction
    })
}

pub(super) fn to_move(position: &Position, action: usize) -> Result<Move, Error> {
    if action >= COUNT {
        return Err(Error::out_of_range(action, COUNT));
    }
    let no_move = |why: &str| Error::new(ErrorKind::NoSuchAction, format!("action {action} {why}"));
    let player = position.turn();
    let square = |index| seen_by(player, Square::from_index_wrapping(index));
    let (from, to) = squares(action).ok_or_else(|| no_move("leads off the board"))?;
    let (from, to) = (square(from), square(to));
    let is_promotion = seen_by(player, to).rank() == Rank::Eighth
        && position.board().by_role(Role::Pawn).contains(from);
    let underpromotion = UNDERPROMOTIONS.get(action % KINDS / 3).copied();
    let promotion = underpromotion.or(is_promotion.then_some(Role::Queen));
    let mv = position.find_move(from, to, promotion).map_err(|why| {
        let piece: String = promotion.map(Role::to_char).into_iter().collect();
        Error::illegal(format!("action {action} ({from}{to}{})", piece.to_lowercase()), why)
    })?;
    // `find_move` takes two spellings of castling, and the mask has only one.
    match of(mv, player) {
        wanted if wanted == action => Ok(mv),
        wanted => {
            let castling = mv.uci(CastlingNotation::KingTakesRook);
            Err(no_move(&format!("is no move here: the castling {castling} is action {wanted}")))
        }
    }
}

pub(super) fn write_mask(position: &Position, mask: &mut [bool]) {
    mask.fill(false);
    for &mv in &position.legal_moves() {
        mask[of(mv, position.turn())] = true;
    }
}
