//! The input of the flood-fill races.

use std::{fs, hint::black_box};

use crate::{Sample, timed};

pub const SIDE: usize = 19;

/// A board in reading order (0 empty, 1 black, 2 white), and the index of one of its stones.
pub struct Filled {
    pub points: Vec<u8>,
    pub stone: usize,
}

/// Times `fill` on each board of a file, whose arguments are its path and a number of passes.
/// Boards are converted beforehand. The answer is a checksum of all the results.
pub fn timed_fills<B>(
    arguments: &[String],
    convert: fn(Filled) -> B,
    mut fill: impl FnMut(&B) -> i64,
) -> Sample {
    let read = |line: &str| {
        let (digits, stone) = line.split_once(' ').expect("a board and a stone");
        let points = digits.bytes().map(|digit| digit - b'0').collect();
        convert(Filled { points, stone: stone.parse().expect("an index") })
    };
    let text = fs::read_to_string(&arguments[0]).expect("a file of boards");
    let boards: Vec<B> = text.lines().map(read).collect();
    let passes: u64 = arguments[1].parse().expect("a number of passes");
    timed(|| {
        let mut checksum = 0_i64;
        for _ in 0..passes {
            for board in black_box(&boards) {
                checksum = checksum.wrapping_mul(31).wrapping_add(fill(board));
            }
        }
        (passes * boards.len() as u64, checksum)
    })
}
