//! Random numbers that do not depend on which thread draws them.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A seed for each call in turn, from which each game gets a generator of its own.
#[derive(Clone, Copy)]
pub(super) struct Seed(pub u64);

impl Seed {
    /// Two seeds that have nothing to do with each other.
    pub fn split(self) -> [Seed; 2] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.0);
        [Seed(rng.next_u64()), Seed(rng.next_u64())]
    }

    /// The seed for this call. It leaves the next in its place.
    pub fn take(&mut self) -> Seed {
        let taken;
        [taken, *self] = self.split();
        taken
    }

    /// Random bits for one game, by SplitMix64. That is quicker than seeding a generator.
    #[inline]
    pub fn bits_for_game(self, index: usize) -> u64 {
        let state = self.0.wrapping_add((index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        state ^ state >> 31
    }

    #[inline]
    pub fn for_game(self, index: usize) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0.wrapping_add(index as u64))
    }
}
