//! Observations and masks with one bit for each element, in the order in which they are written.

use crate::{Element, element::Sealed};
use go_rules::MoveSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bits(Box<[u64]>);

impl Bits {
    pub fn new(len: usize) -> Bits {
        Bits(vec![0; len.div_ceil(64)].into())
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn toggle(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    /// Gives each bit of `places` the value of the bit two before it.
    #[inline]
    pub fn shift_two_into(&mut self, places: &Bits) {
        let mut before = 0;
        for (word, places) in self.0.iter_mut().zip(&places.0) {
            let shifted = *word << 2 | before >> 62;
            before = *word;
            *word = shifted & places | *word & !places;
        }
    }

    /// Becomes the mask of `moves`.
    #[inline]
    pub fn assign(&mut self, moves: &MoveSet) {
        let points = moves.points();
        let size = points.size();
        // A row may straddle two words, so rows gather in one of twice the width.
        let (mut gathered, mut len, mut word) = (0_u128, 0, 0);
        for row in 0..size.height() {
            gathered |= u128::from(points.row(row)) << len;
            len += size.width();
            if len >= 64 {
                self.0[word] = gathered as u64;
                (gathered, len, word) = (gathered >> 64, len - 64, word + 1);
            }
        }
        let pass = 1 << len;
        self.0[word] = gathered as u64 | pass;
    }

    #[inline]
    pub fn count_ones(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The index of the set bit that has `skipped` others before it. There must be one.
    #[inline]
    pub fn nth_one(&self, mut skipped: u32) -> usize {
        let mut word = 0;
        while let Some(rest) = skipped.checked_sub(self.0[word].count_ones()) {
            (skipped, word) = (rest, word + 1);
        }
        let ones_below = |bit: usize| (self.0[word] & ((1 << bit) - 1)).count_ones();
        let advance = |bit, by| bit + by * usize::from(ones_below(bit + by) <= skipped);
        word * 64 + [32, 16, 8, 4, 2, 1].into_iter().fold(0, advance)
    }

    /// Writes an element for each bit, eight at a time from a table.
    #[inline]
    pub fn write<T: Element>(&self, out: &mut [T]) {
        let (whole_words, rest) = out.as_chunks_mut::<64>();
        for (out, &word) in whole_words.iter_mut().zip(&self.0) {
            write_word(word, out);
        }
        if let Some(&word) = self.0.get(whole_words.len()) {
            let mut last = [<T as Sealed>::ZERO; 64];
            write_word(word, &mut last);
            rest.copy_from_slice(&last[..rest.len()]);
        }
    }
}

#[inline(always)]
fn write_word<T: Element>(word: u64, out: &mut [T; 64]) {
    for (out, byte) in out.as_chunks_mut::<8>().0.iter_mut().zip(word.to_le_bytes()) {
        *out = T::BYTES[usize::from(byte)];
    }
}
