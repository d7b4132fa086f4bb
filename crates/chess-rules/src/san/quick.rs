//! The moves that make up nearly all of a game file, resolved backwards from their target.
//!
//! Whatever this accepts is strict SAN. Anything rare, and every fault, is left to the full reader.

use super::write::Hint;
use crate::attacks::{self, between};
use crate::{CastlingSide, Move, Position, Role, piece::Code, rights::BACK_RANKS};
use board_core::{Bitboard, Color, Square};
use core::hint::select_unpredictable as select;

/// The white piece that a move's first byte stands for.
static PIECES: [Code; 256] = {
    let (mut pieces, mut index) = ([Code::new(Color::White, Role::Pawn); 256], 1);
    while index < Role::ALL.len() {
        pieces[Role::ALL[index].to_char() as usize] = Code::new(Color::White, Role::ALL[index]);
        index += 1;
    }
    pieces
};

/// The file that a byte names, or no square.
static FILES: [Bitboard; 256] = {
    let (mut files, mut file) = ([Bitboard::EMPTY; 256], 0);
    while file < 8 {
        files[b'a' as usize + file] = Bitboard::from_bits(0x0101_0101_0101_0101 << file);
        file += 1;
    }
    files
};

#[inline(always)]
pub(super) fn resolve(position: &Position, text: &[u8]) -> Option<Move> {
    let &[.., file, rank] = text else { return None };
    let (file, rank) = (file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'));
    if file | rank > 7 {
        return castling(position.clone(), text);
    }
    let (board, color) = (position.board(), position.turn());
    let to = Square::from_index_wrapping(usize::from(8 * rank + file));
    let (piece, taken) = (PIECES[usize::from(text[0])].colored(color), board.code(to));
    let (is_pawn, takes) = (piece.is(Role::Pawn), text[text.len().saturating_sub(3)] == b'x');

    // The kinds of move come in no order that a CPU could predict, so they are told apart by
    // selection, and all the tests share one branch.
    let capturers = attacks::pawn(!color, to) & FILES[usize::from(text[0])];
    let origins =
        select(is_pawn & takes, capturers, attacks::origins(piece, to)) & board.by_code(piece);
    let fits = (takes == (taken != Code::EMPTY))
        & !board.by_color(color).contains(to)
        & !(is_pawn & BACK_RANKS.contains(to));
    let unhinted_len = 2 + usize::from(takes) + usize::from(takes | !is_pawn);
    let others = origins.bits() & origins.bits().wrapping_sub(1);
    let mut from = Square::from_index_wrapping(origins.bits().trailing_zeros() as usize);
    let clear = (between(from, to) & board.occupied()).is_empty();
    if !(fits & clear & (text.len() == unhinted_len) & !origins.is_empty() & (others == 0)) {
        if !fits || text.len() < unhinted_len || (is_pawn && text.len() > unhinted_len) {
            return None;
        }
        let hint = &text[1..1 + text.len() - unhinted_len];
        from = choose(origins, to, board.occupied(), hint)?;
        // A hint is needed only if its rivals could move legally.
        if !hint.is_empty() && !(position.pinned(color) & origins).is_empty() {
            return None;
        }
    }
    position.checkers_after(from, to).is_empty().then_some(Move::between(piece, from, to, taken))
}

/// The one of `origins` with a clear path that needs exactly this `hint`.
#[inline(always)]
fn choose(origins: Bitboard, to: Square, occupied: Bitboard, hint: &[u8]) -> Option<Square> {
    let mut clear = Bitboard::EMPTY;
    for from in origins {
        clear |= select((between(from, to) & occupied).is_empty(), from.into(), Bitboard::EMPTY);
    }
    let &[letter] = hint else { return clear.single().filter(|_| hint.is_empty()) };
    let (named, needed) = match board_core::Rank::from_char(letter.into()) {
        Some(rank) => (rank.into(), Hint::Rank),
        None => (FILES[usize::from(letter)], Hint::File),
    };
    (clear & named).single().filter(|&from| Hint::needed(from, clear) == needed)
}

#[inline(never)]
fn castling(position: Position, text: &[u8]) -> Option<Move> {
    match text {
        b"O-O" => position.castle(CastlingSide::Kingside).ok(),
        b"O-O-O" => position.castle(CastlingSide::Queenside).ok(),
        _ => None,
    }
}
