//! The inner loop: the move numbers, moves and comments that make up nearly all of any file.
//!
//! It stops in front of anything else, which `read_token` then takes. That reads these tokens
//! too, so this file changes only the speed.

use chess_rules::Strictness;

use super::{Replay, Stop};
use crate::{
    Comment, Visitor,
    text::search::{bytes_before, find, first_equal, outside, word},
};

/// The text of each move number up to its first dot, as `word` would load it.
static NUMBERS: [u32; 1000] = {
    let (mut numbers, mut number) = ([0; 1000], 1);
    while number < numbers.len() {
        let (mut text, mut rest) = (b'.' as u32, number as u32);
        while rest > 0 {
            (text, rest) = (text << 8 | (b'0' as u32 + rest % 10), rest / 10);
        }
        numbers[number] = text;
        number += 1;
    }
    numbers
};

#[inline(always)]
fn is_plain_space(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\r')
}

#[inline(always)]
fn byte_of(word: u64, index: usize) -> u8 {
    word.wrapping_shr(8 * index as u32) as u8
}

/// How many bytes `12.` or `12...` takes up at the start of `token`, if that is move `number`.
#[inline(always)]
fn number_length(token: u64, number: u32) -> Option<usize> {
    let expected = *NUMBERS.get(number as usize)?;
    let length = 4 - expected.leading_zeros() as usize / 8;
    let has_three_dots = (token >> (8 * length)) as u16 == u16::from_le_bytes(*b"..");
    let is_expected = (token ^ u64::from(expected)).trailing_zeros() as usize >= 8 * length;
    is_expected.then_some(length + 2 * usize::from(has_three_dots))
}

impl<V: Visitor> Replay<'_, V> {
    #[inline(always)]
    pub(super) fn read_ordinary(&mut self) -> Result<(), Stop> {
        let (text, mut at) = (self.text, self.at);
        let (mut position, mut moves_left) = (self.line.position.clone(), self.moves_left);
        let mut stop = Ok(());
        loop {
            let token = word(text, at);
            match token as u8 {
                b'A'..=b'z' if moves_left > 0 => {
                    let length =
                        bytes_before(outside(token, b'-', b'z') | first_equal(token, b'?'));
                    let next = byte_of(token, length);
                    let has_mark = (next == b'+') | (next == b'#');
                    let end = length + usize::from(has_mark);
                    let after = byte_of(token, end);
                    if !is_plain_space(after) | (end >= 8) {
                        break;
                    }
                    let Ok(mv) = position.parse_san(&text[at..at + length], Strictness::Strict)
                    else {
                        break;
                    };
                    self.line.previous = position.clone();
                    position.play_unchecked(mv);
                    (at, moves_left) = (at + end + 1, moves_left - 1);
                    if self.visitor.play(&self.line.previous, mv, &position).is_break() {
                        stop = Err(Stop::Asked);
                        break;
                    }
                }
                b'1'..=b'9' => {
                    let Some(length) = number_length(token, position.fullmove_number()) else {
                        break;
                    };
                    at += length + usize::from(is_plain_space(byte_of(token, length)));
                }
                b'{' => {
                    let close = find(text, at, |byte| byte == b'}');
                    let Some(&after) = text.get(close + 1) else { break };
                    self.visitor.comment(Comment(&text[at + 1..close]));
                    at = close + 1 + usize::from(is_plain_space(after));
                }
                b' ' | b'\n' | b'\r' => at += 1,
                _ => break,
            }
        }
        self.line.plies += self.moves_left - moves_left;
        (self.at, self.line.position, self.moves_left) = (at, position, moves_left);
        stop
    }
}
