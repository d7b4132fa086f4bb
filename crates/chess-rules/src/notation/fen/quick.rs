//! Reads the placement of a well-formed FEN with no branch on its letters.

use crate::Board;
use crate::board::piece_bits::PieceBits;

/// Each rank is laid out in eight cells, and a ninth that its slash must fill.
const STRIDE: usize = 9;
const CELLS: usize = 8 * STRIDE - 1;
const SLASH: u8 = 0x80;

/// For each byte, what it puts in its first cell and how many cells it covers.
static SYMBOLS: [(u8, u8); 256] = {
    let (mut symbols, mut index) = ([(0, 0); 256], 0);
    while index < PieceBits::COUNT {
        if let Some(piece) = PieceBits::from_bits(index as u32).piece() {
            symbols[piece.to_char() as usize] =
                (PieceBits::new(piece.color, piece.role).bits() as u8, 1);
        }
        index += 1;
    }
    let mut empty = 1;
    while empty <= 8 {
        symbols[(b'0' + empty) as usize] = (0, empty);
        empty += 1;
    }
    symbols[b'/' as usize] = (SLASH, 1);
    symbols
};

/// The board that `text` begins with, and its length. `None` leaves it to the general reader.
pub(super) fn board(text: &[u8]) -> Option<(Board, usize)> {
    let (mut cells, mut cell, mut length) = ([0; CELLS], 0, 0);
    while cell < CELLS {
        let (content, width) = SYMBOLS[usize::from(*text.get(length)?)];
        if width == 0 {
            return None;
        }
        cells[cell] = content;
        cell += usize::from(width);
        length += 1;
    }
    let (mut planes, mut misplaced) = ([0; 4], 0);
    for row in cells.chunks(STRIDE) {
        let squares = u64::from_le_bytes(*row.first_chunk()?);
        misplaced |= squares & u64::from_le_bytes([SLASH; 8]);
        misplaced |= u64::from(row.get(8).is_some_and(|&end| end != SLASH));
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane = *plane << 8 | gather(squares >> bit);
        }
    }
    let is_whole = cell == CELLS && matches!(text.get(length), None | Some(b' '));
    (is_whole && misplaced == 0).then_some((Board::from_planes(planes), length))
}

/// The lowest bit of each byte, as eight bits. The product shifts that of byte `i` to bit `56 + i`.
fn gather(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
