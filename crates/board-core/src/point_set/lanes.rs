//! Eight rows side by side: the few vector operations that a flood fill needs.
#![allow(unsafe_code)]

use core::array::from_fn;

pub(super) const LANES: usize = 8;

/// A way to compute on eight `u32` at once. Holding a value proves that the CPU can.
pub(super) trait Lanes: Copy {
    type Vector: Copy;

    fn load(self, rows: &[u32; LANES]) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> [u32; LANES];
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a & !b`.
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn wrapping_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a >> 1`: every point moves a column to the left.
    fn halve(self, a: Self::Vector) -> Self::Vector;
    /// Lane `i` gets lane `i + BY`, wrapping round.
    fn rotate<const BY: usize>(self, a: Self::Vector) -> Self::Vector;
    fn is_zero(self, a: Self::Vector) -> bool;
}

/// Plain arrays, which the compiler vectorises with whatever the target promises.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    type Vector = [u32; LANES];

    #[inline(always)]
    fn load(self, rows: &[u32; LANES]) -> Self::Vector {
        *rows
    }
    #[inline(always)]
    fn store(self, vector: Self::Vector) -> [u32; LANES] {
        vector
    }
    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] & b[lane])
    }
    #[inline(always)]
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] | b[lane])
    }
    #[inline(always)]
    fn without(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] & !b[lane])
    }
    #[inline(always)]
    fn wrapping_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }
    #[inline(always)]
    fn halve(self, a: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[lane] >> 1)
    }
    #[inline(always)]
    fn rotate<const BY: usize>(self, a: Self::Vector) -> Self::Vector {
        from_fn(|lane| a[(lane + BY) % LANES])
    }
    #[inline(always)]
    fn is_zero(self, a: Self::Vector) -> bool {
        a.iter().fold(0, |any, row| any | row) == 0
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use super::{LANES, Lanes, from_fn};
    use core::{arch::x86_64::*, mem::transmute};

    /// Defines methods whose bodies are AVX2 instructions.
    macro_rules! instructions {
        ($(fn $name:ident$(<$by:ident>)?($($arg:ident: $type:ty),*) -> $output:ty = $body:expr;)*) => {$(
            #[inline(always)]
            fn $name$(<const $by: usize>)?(self, $($arg: $type),*) -> $output {
                // SAFETY: `self` proves that the CPU has AVX2. No pointer is used, and any 256
                // bits are a valid vector and a valid array.
                unsafe { $body }
            }
        )*};
    }

    impl Lanes for crate::Avx2 {
        type Vector = __m256i;

        instructions! {
            fn load(rows: &[u32; LANES]) -> __m256i = transmute::<[u32; LANES], __m256i>(*rows);
            fn store(a: __m256i) -> [u32; LANES] = transmute::<__m256i, [u32; LANES]>(a);
            fn and(a: __m256i, b: __m256i) -> __m256i = _mm256_and_si256(a, b);
            fn or(a: __m256i, b: __m256i) -> __m256i = _mm256_or_si256(a, b);
            fn without(a: __m256i, b: __m256i) -> __m256i = _mm256_andnot_si256(b, a);
            fn wrapping_add(a: __m256i, b: __m256i) -> __m256i = _mm256_add_epi32(a, b);
            fn halve(a: __m256i) -> __m256i = _mm256_srli_epi32::<1>(a);
            fn rotate<BY>(a: __m256i) -> __m256i = _mm256_permutevar8x32_epi32(
                a,
                transmute::<[u32; LANES], __m256i>(from_fn(|lane| (lane + BY) as u32)),
            );
            fn is_zero(a: __m256i) -> bool = _mm256_testz_si256(a, a) != 0;
        }
    }
}
