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

    #[inline]
    pub fn for_game(self, index: usize) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.0.wrapping_add(index as u64))
    }
}
