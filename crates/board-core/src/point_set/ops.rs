//! The set operators.

use super::PointSet;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

/// Implements an operator for every mix of owned and borrowed sets.
macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $rows:expr) => {
        set_operator!($op $method, $assign $assign_method, $rows, PointSet);
        set_operator!($op $method, $assign $assign_method, $rows, &PointSet);
    };
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $rows:expr, $other:ty) => {
        impl $op<$other> for &PointSet {
            type Output = PointSet;

            #[inline(always)]
            fn $method(self, other: $other) -> PointSet {
                self.combine(&other, $rows)
            }
        }

        impl $op<$other> for PointSet {
            type Output = PointSet;

            #[inline(always)]
            fn $method(self, other: $other) -> PointSet {
                self.combine(&other, $rows)
            }
        }

        impl $assign<$other> for PointSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: $other) {
                *self = self.combine(&other, $rows);
            }
        }
    };
}

#[inline(always)]
fn difference(row: u64, other: u64) -> u64 {
    row & !other
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, difference);

impl Not for &PointSet {
    type Output = PointSet;

    #[inline(always)]
    fn not(self) -> PointSet {
        PointSet::full(self.size) - self
    }
}

impl Not for PointSet {
    type Output = PointSet;

    #[inline(always)]
    fn not(self) -> PointSet {
        !&self
    }
}
