//! Searches that are over in a step or two, where a call to `memchr` would cost more than they do.

use board_core::vector::{Baseline, Level, Vector};

pub(crate) const BLOCK: usize = 32;
/// A one in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// The `N` bytes from `at`, padded with zeros.
#[inline(always)]
pub(crate) fn window<const N: usize>(text: &[u8], at: usize) -> [u8; N] {
    #[cold]
    #[inline(never)]
    fn padded<const N: usize>(text: &[u8], at: usize) -> [u8; N] {
        std::array::from_fn(|index| text.get(at + index).copied().unwrap_or(0))
    }
    match text.get(at..).and_then(<[u8]>::first_chunk) {
        Some(&bytes) => bytes,
        None => padded(text, at),
    }
}

/// The eight bytes from `at`, with the first one lowest.
#[inline(always)]
pub(crate) fn word(text: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(window(text, at))
}

/// How many bytes of `word` come before its first space or control character.
#[inline(always)]
pub(crate) fn bytes_before_space(word: u64) -> usize {
    // Only a byte below the one subtracted borrows without having had its top bit set.
    let marks = word.wrapping_sub(ONES * u64::from(b' ' + 1)) & !word & (ONES * 0x80);
    marks.trailing_zeros() as usize / 8
}

/// A bit for each of a block's indices that is `wanted`.
#[inline(always)]
pub(crate) fn matches(wanted: impl Fn(usize) -> bool) -> u32 {
    // The compiler turns this into vector comparisons, if `wanted` has no branch in it.
    let mut flags = [0; BLOCK];
    for (index, flag) in flags.iter_mut().enumerate() {
        *flag = u8::from(wanted(index)).wrapping_neg();
    }
    // This is the one step that it does not infer.
    <Baseline as Level>::Vector::load(Baseline, &flags).bitmask_u8() as u32
}

/// The offset of the first `wanted` byte from `at` on, or else the end of the text.
#[inline(always)]
pub(crate) fn find(text: &[u8], mut at: usize, wanted: impl Fn(u8) -> bool) -> usize {
    while let Some(block) = text.get(at..).and_then(<[u8]>::first_chunk::<BLOCK>) {
        match matches(|index| wanted(block[index])) {
            0 => at += BLOCK,
            bits => return at + bits.trailing_zeros() as usize,
        }
    }
    (at..text.len()).find(|&at| wanted(text[at])).unwrap_or(text.len())
}

/// Like [`find`], a word at a time, for a text that is often shorter than a block. `wanted` is not 0.
#[inline(always)]
pub(crate) fn find_in_short(text: &[u8], mut at: usize, wanted: u8) -> usize {
    // Subtracting one sets the top bit of the first byte that is zero, and of none before it.
    let offset = |word: u64| {
        let others = word ^ (ONES * u64::from(wanted));
        (others.wrapping_sub(ONES) & !others & (ONES << 7)).trailing_zeros() as usize / 8
    };
    while let Some(&bytes) = text[at..].first_chunk() {
        match offset(u64::from_le_bytes(bytes)) {
            8 => at += 8,
            found => return at + found,
        }
    }
    match (text.last_chunk(), text.len() - at) {
        (Some(&bytes), left @ 1..) => {
            at + offset(u64::from_le_bytes(bytes) >> (64 - 8 * left)).min(left)
        }
        _ => (at..text.len()).find(|&at| text[at] == wanted).unwrap_or(text.len()),
    }
}

/// Like [`find`], for a test that also sees the next byte, which is zero after the last.
#[inline(always)]
pub(crate) fn find_pair(text: &[u8], mut at: usize, wanted: impl Fn(u8, u8) -> bool) -> usize {
    while let Some(block) = text.get(at..).and_then(<[u8]>::first_chunk::<{ BLOCK + 1 }>) {
        match matches(|index| wanted(block[index], block[index + 1])) {
            0 => at += BLOCK,
            bits => return at + bits.trailing_zeros() as usize,
        }
    }
    let next = |at: usize| text.get(at + 1).copied().unwrap_or(0);
    (at..text.len()).find(|&at| wanted(text[at], next(at))).unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_search_agrees_with_a_long_one() {
        for length in 0..BLOCK {
            for (spot, at) in (0..=length).flat_map(|spot| (0..=length).map(move |at| (spot, at))) {
                for other in [0, b'[' - 1, b'[' + 1, b'[' | 0x80, u8::MAX] {
                    let byte = |index| if index == spot { b'[' } else { other };
                    let text: Vec<u8> = (0..length).map(byte).collect();
                    assert_eq!(find_in_short(&text, at, b'['), find(&text, at, |it| it == b'['));
                }
            }
        }
    }

    #[test]
    fn word_tests_agree_with_byte_tests() {
        for byte in 0..=u8::MAX {
            for index in 0..8 {
                let mut bytes = [b'a'; 8];
                bytes[index] = byte;
                let word = u64::from_le_bytes(bytes);
                assert_eq!(bytes_before_space(word), if byte <= b' ' { index } else { 8 });
            }
        }
    }

    #[test]
    fn block_searches_find_every_offset() {
        for offset in 0..99 {
            let mut text = [b' '; 100];
            text[offset..offset + 2].copy_from_slice(b"ab");
            for from in 0..=100 {
                let expected = if from <= offset { offset } else { 100 };
                assert_eq!(find(&text, from, |byte| byte == b'a'), expected);
                assert_eq!(find_pair(&text, from, |a, b| [a, b] == *b"ab"), expected);
            }
        }
    }
}
