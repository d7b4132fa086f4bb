//! Reads a valid FEN as programs write it, in one pass. All else is left to the general reader,
//! which can say what is wrong.

use super::read::castling_rook;
use crate::board::{piece_bits::PieceBits, placement::Placement};
use crate::position::zobrist;
use crate::{Board, Position, Setup, Strictness};
use board_core::{Color, File, Rank, Square, vector::dispatch};

/// What a byte of the first field does.
#[derive(Clone, Copy)]
struct Symbol {
    /// Its piece on a8, where a FEN begins, as the index of a [`Placement`].
    placement: u16,
    /// How many squares it covers.
    squares: u8,
    /// The same, but a slash goes back by a whole rank. Zero for a byte that ends the field.
    files: i8,
}

static SYMBOLS: [Symbol; 256] = {
    const fn symbol(piece: PieceBits, squares: u8, files: i8) -> Symbol {
        Symbol { placement: Placement::new(piece, Square::A8).index() as u16, squares, files }
    }
    let (mut symbols, mut bits) = ([symbol(PieceBits::EMPTY, 0, 0); 256], 0);
    while bits < PieceBits::COUNT as u32 {
        if let Some(piece) = PieceBits::from_bits(bits).piece() {
            let letter = piece.to_char() as usize;
            symbols[letter] = symbol(PieceBits::new(piece.color, piece.role), 1, 1);
        }
        bits += 1;
    }
    let mut empty = 1;
    while empty <= 8 {
        symbols[(b'0' + empty) as usize] = symbol(PieceBits::EMPTY, empty, empty as i8);
        empty += 1;
    }
    symbols[b'/' as usize] = symbol(PieceBits::EMPTY, 0, -8);
    symbols
};

pub(super) fn position(fen: &str) -> Option<Position> {
    dispatch(
        #[inline(always)]
        || read(fen),
    )
}

#[inline(always)]
fn read(fen: &str) -> Option<Position> {
    let (board, hash, rest) = board(fen.as_bytes())?;
    let (turn, rest) = match rest {
        [b' ', b'w', b' ', rest @ ..] => (Color::White, rest),
        [b' ', b'b', b' ', rest @ ..] => (Color::Black, rest),
        _ => return None,
    };
    let mut setup = Setup::new(board, turn);
    let rest = castling(&mut setup, rest)?;
    let rest = en_passant(&mut setup, rest)?;
    if !rest.is_empty() {
        let (halfmove_clock, rest) = clock(rest)?;
        let (fullmove_number, []) = clock(rest)? else { return None };
        (setup.halfmove_clock, setup.fullmove_number) = (halfmove_clock, fullmove_number);
    }
    setup.validate_hashed(hash, Strictness::Strict).ok()
}

/// The board that `text` begins with, its hash, and the rest. No branch depends on which letter
/// comes: a digit or a slash places an empty piece, which changes nothing.
#[inline(always)]
fn board(text: &[u8]) -> Option<(Board, u64, &[u8])> {
    let (mut board, mut hash) = (Board::EMPTY, 0);
    let (mut squares, mut files) = (0_u32, 0_i8);
    for (index, &byte) in text.iter().enumerate() {
        let symbol = SYMBOLS[usize::from(byte)];
        if symbol.files == 0 {
            return (squares == 64 && files == 8).then_some((board, hash, &text[index..]));
        }
        // The ranks come from the eighth down, so the count flips the bits of a8's rank.
        let placement = Placement::from_bits(u32::from(symbol.placement) ^ squares);
        board.toggle(placement);
        hash ^= zobrist::of_piece(placement);
        squares += u32::from(symbol.squares);
        files += symbol.files;
        if !(0..=8).contains(&files) || squares > 64 {
            return None;
        }
    }
    None
}

#[inline(always)]
fn castling<'a>(setup: &mut Setup, mut text: &'a [u8]) -> Option<&'a [u8]> {
    if let [b'-', rest @ ..] = text {
        return Some(rest);
    }
    while let [letter @ (b'K' | b'Q' | b'k' | b'q' | b'A'..=b'H' | b'a'..=b'h'), rest @ ..] = text {
        setup.castling_rooks |= castling_rook(&setup.board, char::from(*letter)).ok()?;
        text = rest;
    }
    (!setup.castling_rooks.is_empty()).then_some(text)
}

#[inline(always)]
fn en_passant<'a>(setup: &mut Setup, text: &'a [u8]) -> Option<&'a [u8]> {
    match text {
        [b' ', b'-', rest @ ..] => Some(rest),
        [b' ', file @ b'a'..=b'h', rank, rest @ ..] => {
            let (file, rank) = (File::from_char((*file).into())?, Rank::from_char((*rank).into())?);
            setup.en_passant = Some(Square::new(file, rank));
            Some(rest)
        }
        _ => None,
    }
}

/// A space and a number, and the rest.
#[inline(always)]
fn clock(text: &[u8]) -> Option<(u32, &[u8])> {
    let [b' ', first @ b'0'..=b'9', rest @ ..] = text else { return None };
    let (mut value, mut rest) = (u32::from(first - b'0'), rest);
    while let [digit @ b'0'..=b'9', later @ ..] = rest {
        value = value.checked_mul(10)?.checked_add((digit - b'0').into())?;
        rest = later;
    }
    Some((value, rest))
}

#[cfg(test)]
mod tests {
    use crate::notation::fen::read::any_position;
    use crate::{Setup, Strictness};
    use alloc::string::String;

    #[test]
    fn what_it_reads_is_what_the_general_reader_would() {
        let fens = [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/8/2N2Q1p/PPPBBPPP/R3K3 w Qkq - 12 34",
            "1r2k1r1/8/8/8/3pP3/8/8/RR2K2R b HBg e3 0 429496729",
            "7k/8/8/8/8/8/8/K6Q b - -",
        ];
        let edits =
            ["", "/", "//", "/1", "/8", "0", "1", "2", "8", "9", "K", "q", "B", "E", "e", "x"];
        for fen in fens {
            let (mut accepted, mut refused) = (0, 0);
            for (at, removed) in (0..=fen.len()).flat_map(|at| [(at, 0), (at, 1), (at, 2)]) {
                for added in edits.into_iter().chain([" ", " 1", "-", ";", "é"]) {
                    let mut text = String::from(fen);
                    text.replace_range(at..fen.len().min(at + removed), added);
                    let Some(quick) = super::position(&text) else {
                        refused += 1;
                        continue;
                    };
                    accepted += 1;
                    let general = any_position(&text, Strictness::Strict).expect(&text);
                    assert_eq!(Setup::from(&quick), Setup::from(&general), "{text}");
                    assert_eq!((quick.zobrist(), &quick), (general.zobrist(), &general), "{text}");
                }
            }
            assert!(accepted > 20 && refused > 100, "{fen}");
        }
    }
}
