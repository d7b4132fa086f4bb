//! A quick way to see that a board has never stood, which is true of nearly all that superko asks
//! about.

use alloc::{boxed::Box, vec};
use board_core::{Size, prefetch};

/// A Bloom filter of hashes, each as three bits of one word. Nothing is ever taken out, so a
/// board that was undone only costs an exact search.
#[derive(Clone)]
pub(super) struct BoardFilter(Box<[u64]>);

impl BoardFilter {
    /// After two moves for each point, about one new board in a hundred looks old.
    pub fn new(size: Size) -> BoardFilter {
        BoardFilter(vec![0; size.area().div_ceil(3).next_power_of_two()].into())
    }

    #[inline(always)]
    pub fn insert(&mut self, hash: u64) {
        let (word, bits) = self.place(hash);
        self.0[word] |= bits;
    }

    #[inline(always)]
    pub fn may_contain(&self, hash: u64) -> bool {
        let (word, bits) = self.place(hash);
        self.0[word] & bits == bits
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(&*self.0);
    }

    #[inline(always)]
    fn place(&self, hash: u64) -> (usize, u64) {
        let bit = |field: u32| 1 << (hash >> (6 * field) & 63);
        ((hash >> 32) as usize & (self.0.len() - 1), bit(0) | bit(1) | bit(2))
    }
}
