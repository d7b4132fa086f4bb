//! The generator inside a playout. It is seeded from the caller's, which may be far slower.

/// The wyrand generator: a counter, mixed by one wide multiplication.
pub(crate) struct Random {
    counter: u64,
    /// Mixed a step ahead, so that a draw after a mispredicted branch need not wait for it.
    ready: u64,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        let mut random = Random { counter: seed, ready: 0 };
        random.next();
        random
    }

    #[cfg(feature = "rand_0_10")]
    pub fn seeded_from(rng: &mut (impl rand::Rng + ?Sized)) -> Random {
        Random::new(rng.next_u64())
    }

    #[inline(always)]
    pub fn next(&mut self) -> u64 {
        const STEP: u64 = 0xa076_1d64_78bd_642f;
        const MIX: u64 = 0xe703_7ed1_a0b4_28db;
        self.counter = self.counter.wrapping_add(STEP);
        let product = u128::from(self.counter) * u128::from(self.counter ^ MIX);
        core::mem::replace(&mut self.ready, (product >> 64) as u64 ^ product as u64)
    }

    /// A number below `bound`, each exactly as likely.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = (self.next() >> 32) * bound;
            if is_fair(product & u64::from(u32::MAX), bound, 32) {
                return (product >> 32) as usize;
            }
        }
    }
}

/// Lemire's test. A random number of so many `bits`, times `bound`, has a draw in its high half.
/// Some draws have one product too many, and this picks those out by their `low` half.
#[inline(always)]
pub(crate) fn is_fair(low: u64, bound: u64, bits: u32) -> bool {
    low >= bound || low >= (1 << bits) % bound
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_draw_has_as_many_fair_products() {
        for bound in 1..=256 {
            let mut products = [0; 256];
            for product in (0..1 << 16).map(|random| random * bound) {
                products[product as usize >> 16] += u64::from(is_fair(product & 0xffff, bound, 16));
            }
            assert!(products[..bound as usize].iter().all(|&count| count == (1 << 16) / bound));
        }
    }
}
