//! The 3×3 shapes in which a move is urgent for either player: hanes, cuts and blocks.

use crate::board::chains::{COLOR_SHIFT, Chains};

/// The move is in the middle. `X` and `O` are stones of the two players, whichever is which; `x` is
/// anything but `X`, `o` anything but `O`, `?` anything, and `#` off the board.
const SHAPES: [[&[u8; 3]; 3]; 13] = [
    // Hanes.
    [b"XOX", b"...", b"???"],
    [b"XO.", b"...", b"?.?"],
    [b"XO?", b"X..", b"?.?"],
    [b"XOO", b"...", b"?.?"],
    // Cuts, and pushing through.
    [b"XO?", b"O.o", b"?o?"],
    [b"XO?", b"O.X", b"???"],
    [b"?X?", b"O.O", b"ooo"],
    [b"OX?", b"o.O", b"?o?"],
    // At the edge.
    [b"X.?", b"O.?", b"###"],
    [b"?X?", b"x.O", b"###"],
    [b"?XO", b"?.?", b"###"],
    [b"?XO", b"?.x", b"###"],
    [b"?OX", b"X.O", b"###"],
];

/// The rows and columns of the ring round a move, clockwise from the point above it.
const RING: [(usize, usize); 8] = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)];

/// A bit for each ring, which has two colour bits for each of its points.
static URGENT: [u64; 1 << 10] = {
    let (mut urgent, mut image) = ([0; 1 << 10], 0);
    while image < 16 * SHAPES.len() {
        let (turns, mirrored, swapped) = (image % 4, image / 4 % 2, image / 8 % 2);
        let (mut ring, mut at) = ([0; 8], 0);
        while at < 8 {
            let (row, column) = RING[(2 * turns + if mirrored == 1 { 8 - at } else { at }) % 8];
            let (x, o) = (2 << swapped, 4 >> swapped);
            ring[at] = match SHAPES[image / 16][row][column] {
                b'.' => 1,
                b'X' => x,
                b'O' => o,
                b'x' => 1 | o,
                b'o' => 1 | x,
                b'#' => 8,
                _ => 7,
            };
            at += 1;
        }
        mark(&mut urgent, &ring, 0);
        image += 1;
    }
    urgent
};

/// Marks each ring that starts with `code` and goes on with one of the `allowed` colours at each
/// point.
const fn mark(urgent: &mut [u64; 1 << 10], allowed: &[u8], code: usize) {
    let [colors, rest @ ..] = allowed else { return urgent[code / 64] |= 1 << (code % 64) };
    let mut color = 0;
    while color < 4 {
        if *colors >> color & 1 == 1 {
            mark(urgent, rest, code << 2 | color);
        }
        color += 1;
    }
}

#[inline(always)]
pub(super) fn is_urgent<const SLOTS: usize>(chains: &Chains<SLOTS>, slot: usize) -> bool {
    let ([n, w, e, s], [ne, se, sw, nw]) = (chains.cells_around(slot), chains.diagonal_cells(slot));
    let code = [n, ne, e, se, s, sw, w, nw]
        .into_iter()
        .fold(0, |code, cell| code << 2 | cell >> COLOR_SHIFT);
    URGENT[code / 64 % URGENT.len()] >> (code % 64) & 1 == 1
}
