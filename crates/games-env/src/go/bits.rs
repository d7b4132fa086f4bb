//! Observations and masks with one bit for each element, in the order in which they are written.

use crate::{Element, environment::pick};
use board_core::prefetch;
use go_rules::MoveSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bits(Box<[u64]>);

impl Bits {
    pub fn new(len: usize) -> Bits {
        Bits(vec![0; len.div_ceil(64)].into())
    }

    #[inline]
    pub fn prefetch(&self) {
        prefetch(&*self.0);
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
    #[inline(always)]
    pub fn shift_two_into(&mut self, places: &Bits) {
        let mut before = 0;
        for (word, places) in self.0.iter_mut().zip(&places.0) {
            let shifted = *word << 2 | before >> 62;
            before = *word;
            *word = shifted & places | *word & !places;
        }
    }

    /// Becomes the mask of `moves`.
    #[inline(always)]
    pub fn assign(&mut self, moves: &MoveSet) {
        let points = moves.points();
        let size = points.size();
        let (mut gathered, mut len, mut word) = (0, 0, 0);
        for row in (0..size.height()).map(|row| points.row(row)) {
            gathered |= row << len;
            len += size.width();
            if len >= 64 {
                // The end of the row may belong to the next word.
                (self.0[word], len, word) = (gathered, len - 64, word + 1);
                gathered = row >> (size.width() - len);
            }
        }
        let pass = 1 << len;
        self.0[word] = gathered | pass;
    }

    /// The index of the set bit that some random bits pick. There must be one.
    #[inline(always)]
    pub fn random_one(&self, bits: u64) -> usize {
        let ones = self.0.iter().map(|word| word.count_ones() as usize).sum();
        let (mut skipped, mut word) = (pick(bits, ones) as u32, 0);
        while let Some(rest) = skipped.checked_sub(self.0[word].count_ones()) {
            (skipped, word) = (rest, word + 1);
        }
        let mut bit = 0;
        for step in [32, 16, 8, 4, 2, 1] {
            let ones_below = (self.0[word] & ((1 << (bit + step)) - 1)).count_ones();
            bit += step * usize::from(ones_below <= skipped);
        }
        word * 64 + bit
    }

    /// Writes an element for each bit, eight at a time from a table.
    #[inline]
    pub fn write<T: Element>(&self, out: &mut [T]) {
        let (whole_words, rest) = out.as_chunks_mut::<64>();
        for (out, &word) in whole_words.iter_mut().zip(&self.0) {
            write_bytes(word, out.as_chunks_mut().0);
        }
        if let Some(&word) = self.0.get(whole_words.len()) {
            let (whole_bytes, rest) = rest.as_chunks_mut();
            write_bytes(word, whole_bytes);
            let last = word >> (8 * whole_bytes.len());
            rest.iter_mut().enumerate().for_each(|(bit, out)| *out = T::flag(last >> bit & 1 != 0));
        }
    }
}

#[inline(always)]
fn write_bytes<T: Element>(word: u64, out: &mut [[T; 8]]) {
    for (out, byte) in out.iter_mut().zip(word.to_le_bytes()) {
        *out = T::BYTES[usize::from(byte)];
    }
}
