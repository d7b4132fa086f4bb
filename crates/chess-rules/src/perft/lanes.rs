//! Four bitboards in one AVX2 vector.
#![allow(unsafe_code)]

use crate::attacks::offset;
use board_core::{Avx2, Bitboard, Direction};
use core::arch::x86_64::*;
use core::mem::transmute;
use core::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// Four bitboards. Making one takes an [`Avx2`], so holding one proves that the CPU has it.
/// The operators are a bitboard's, and take a bitboard on the right for all four lanes.
#[derive(Clone, Copy)]
pub(super) struct Lanes(__m256i);

/// A count for each rank of each lane. None passes 255, for no rank is the target of more moves.
#[derive(Clone, Copy)]
pub(super) struct Counts(Lanes);

/// Calls AVX2 intrinsics in a method of `Lanes`.
macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: a `Lanes` exists, so the CPU has AVX2, and the call touches no memory.
        Lanes(unsafe { $call })
    };
}

impl Lanes {
    #[inline(always)]
    pub(super) fn new(_: Avx2, sets: [u64; 4]) -> Lanes {
        // SAFETY: both types are 32 plain bytes.
        Lanes(unsafe { transmute::<[u64; 4], __m256i>(sets) })
    }

    /// `set` in every lane.
    #[inline(always)]
    pub(super) fn all(self, set: impl Into<Bitboard>) -> Lanes {
        self.splat(set.into().bits())
    }

    #[inline(always)]
    fn splat(self, bits: u64) -> Lanes {
        avx2!(_mm256_set1_epi64x(bits as i64))
    }

    /// Full in the lanes that are empty, and empty in the others.
    #[inline(always)]
    pub(super) fn where_empty(self) -> Lanes {
        avx2!(_mm256_cmpeq_epi64(self.0, self.splat(0).0))
    }

    /// Full in the lanes that hold at most one square.
    #[inline(always)]
    pub(super) fn where_at_most_one(self) -> Lanes {
        (self & self.borrow(self.splat(1))).where_empty()
    }

    /// Subtracts as numbers: the borrow runs up from `other` to the next square of `self`.
    #[inline(always)]
    pub(super) fn borrow(self, other: Lanes) -> Lanes {
        avx2!(_mm256_sub_epi64(self.0, other.0))
    }

    /// As [`Lanes::borrow`], within each rank.
    #[inline(always)]
    pub(super) fn borrow_in_rank(self, other: Lanes) -> Lanes {
        avx2!(_mm256_sub_epi8(self.0, other.0))
    }

    /// Adds `by` to the index of every square, wrapping from rank to rank.
    #[inline(always)]
    pub(super) fn shift(self, by: isize) -> Lanes {
        let bits = self.splat(by.unsigned_abs() as u64).0;
        if by > 0 {
            avx2!(_mm256_sllv_epi64(self.0, bits))
        } else {
            avx2!(_mm256_srlv_epi64(self.0, bits))
        }
    }

    /// As [`Bitboard::step`].
    #[inline(always)]
    pub(super) fn step(self, direction: Direction) -> Lanes {
        match direction {
            Direction::East => avx2!(_mm256_add_epi8(self.0, self.0)),
            _ => self.shift(offset(direction)) & landing(direction),
        }
    }

    /// As [`Bitboard::flip_vertical`].
    #[inline(always)]
    pub(super) fn flip_vertical(self) -> Lanes {
        self.pick_bytes(self.table([7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8]))
    }

    /// The number of squares on each rank, looked up for each half of it.
    #[inline(always)]
    pub(super) fn counts(self) -> Counts {
        let ones = self.table([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        let half = self.splat(u64::from_le_bytes([0x0f; 8]));
        Counts(ones.pick_bytes(self & half)) + Counts(ones.pick_bytes(self.shift(-4) & half))
    }

    /// A count of one in each full lane.
    #[inline(always)]
    pub(super) fn count_lanes(self) -> Counts {
        Counts(self & self.splat(1))
    }

    #[inline(always)]
    fn table(self, bytes: [u8; 16]) -> Lanes {
        // SAFETY: both types are 32 plain bytes.
        Lanes(unsafe { transmute::<[[u8; 16]; 2], __m256i>([bytes; 2]) })
    }

    #[inline(always)]
    fn pick_bytes(self, indices: Lanes) -> Lanes {
        avx2!(_mm256_shuffle_epi8(self.0, indices.0))
    }

    /// Adds the lanes as numbers.
    #[inline(always)]
    pub(super) fn plus(self, other: Lanes) -> Lanes {
        avx2!(_mm256_add_epi64(self.0, other.0))
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> [u64; 4] {
        // SAFETY: both types are 32 plain bytes.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }
}

/// The squares where a shift in `direction` lands without having wrapped to another rank.
#[inline(always)]
pub(super) const fn landing(direction: Direction) -> Bitboard {
    match direction.delta().0 {
        1 => Bitboard::FULL.step(Direction::East),
        -1 => Bitboard::FULL.step(Direction::West),
        _ => Bitboard::FULL,
    }
}

impl Counts {
    /// The total of each lane, as a number.
    #[inline(always)]
    pub(super) fn totals(self) -> Lanes {
        avx2!(_mm256_sad_epu8(self.0.0, self.0.splat(0).0))
    }
}

impl Add for Counts {
    type Output = Counts;

    #[inline(always)]
    fn add(self, other: Counts) -> Counts {
        Counts(avx2!(_mm256_add_epi8(self.0.0, other.0.0)))
    }
}

macro_rules! operator {
    ($op:ident $method:ident, |$left:ident, $right:ident| $call:expr) => {
        impl $op for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                let ($left, $right) = (self.0, other.0);
                avx2!($call)
            }
        }

        impl $op<Bitboard> for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Bitboard) -> Lanes {
                self.$method(self.all(other))
            }
        }
    };
}

operator!(BitAnd bitand, |left, right| _mm256_and_si256(left, right));
operator!(BitOr bitor, |left, right| _mm256_or_si256(left, right));
operator!(BitXor bitxor, |left, right| _mm256_xor_si256(left, right));
operator!(Sub sub, |left, right| _mm256_andnot_si256(right, left));
