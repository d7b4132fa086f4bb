//! The usual flood fill: a padded array of bytes and an explicit stack.

use worker::Workload;
use worker::flood::{Filled, SIDE, timed_fills};

pub const WORKLOADS: &[Workload] = &[
    ("stack-chain", |arguments| {
        let mut stack = [0; SLOTS];
        timed_fills(arguments, pad, |board| chain_and_liberties(board, &mut stack))
    }),
    ("stack-area", |arguments| {
        let mut stack = [0; SLOTS];
        timed_fills(arguments, pad, |board| area_score(&board.0, &mut stack))
    }),
];

const STRIDE: usize = SIDE + 1;
/// A power of two, so that a remainder replaces each bounds check.
const SLOTS: usize = 512;
const EMPTY: u8 = 0;
const BLACK: u8 = 1;
const WHITE: u8 = 2;
/// Also the border.
const SEEN: u8 = 3;

type Grid = [u8; SLOTS];
type Stack = [u16; SLOTS];

fn slot(index: usize) -> usize {
    (index / SIDE + 1) * STRIDE + index % SIDE + 1
}

fn pad(Filled { points, stone }: Filled) -> (Grid, usize) {
    let mut grid = [SEEN; SLOTS];
    points.into_iter().enumerate().for_each(|(index, point)| grid[slot(index)] = point);
    (grid, slot(stone))
}

/// Marks the region around `start` as seen, shows `beside` each other neighbour, and returns the
/// region's size.
fn fill(grid: &mut Grid, stack: &mut Stack, start: usize, mut beside: impl FnMut(&mut u8)) -> i64 {
    let (color, mut len, mut size) = (grid[start], 1, 0);
    (stack[0], grid[start]) = (start as u16, SEEN);
    while len > 0 {
        (len, size) = (len - 1, size + 1);
        let at = usize::from(stack[len % SLOTS]);
        for next in [at - STRIDE, at - 1, at + 1, at + STRIDE] {
            let point = &mut grid[next % SLOTS];
            if *point == color {
                (stack[len % SLOTS], *point, len) = (next as u16, SEEN, len + 1);
            } else {
                beside(point);
            }
        }
    }
    size
}

fn chain_and_liberties(&(mut grid, stone): &(Grid, usize), stack: &mut Stack) -> i64 {
    let mut liberties = 0;
    let stones = fill(&mut grid, stack, stone, |point| {
        if *point == EMPTY {
            (*point, liberties) = (SEEN, liberties + 1);
        }
    });
    1000 * stones + liberties
}

fn area_score(&(mut grid): &Grid, stack: &mut Stack) -> i64 {
    let stone = |&point: &u8| i32::from(point == BLACK) - i32::from(point == WHITE);
    let mut score = i64::from(grid.iter().map(stone).sum::<i32>());
    for at in slot(0)..=slot(SIDE * SIDE - 1) {
        if grid[at] == EMPTY {
            let mut colors = 0;
            let size = fill(&mut grid, stack, at, |point| colors |= 1 << *point);
            score += size * ((colors >> BLACK & 1) - (colors >> WHITE & 1));
        }
    }
    score
}
