//! Gathers the top bits of 32 bytes: the one step of a vector search that no compiler infers.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn top_bits(bytes: [u8; 32]) -> u32 {
    use std::arch::x86_64::{__m128i, _mm_movemask_epi8};
    // SAFETY: any 32 bytes are two vectors, and every x86-64 CPU has SSE2.
    let [low, high] = unsafe {
        let [low, high] = std::mem::transmute::<[u8; 32], [__m128i; 2]>(bytes);
        [_mm_movemask_epi8(low), _mm_movemask_epi8(high)]
    };
    low as u32 | (high as u32) << 16
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) use portable_top_bits as top_bits;

#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline(always)]
pub(super) fn portable_top_bits(bytes: [u8; 32]) -> u32 {
    const TOP_BITS: u64 = 0x8080_8080_8080_8080;
    /// A one at every seventh bit: the product has each byte's top bit in its own top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let gather =
        |word: &[u8; 8]| ((u64::from_le_bytes(*word) & TOP_BITS).wrapping_mul(GATHER) >> 56) as u32;
    bytes.as_chunks().0.iter().rev().fold(0, |bits, word| bits << 8 | gather(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_gather_the_same_bits() {
        for bits in (0..=u32::MAX).step_by(65_537 * 3 + 2) {
            let bytes =
                std::array::from_fn(|index| ((bits >> index) as u8) << 7 | (3 * index as u8));
            assert_eq!((top_bits(bytes), portable_top_bits(bytes)), (bits, bits));
        }
    }
}
