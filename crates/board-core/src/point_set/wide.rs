//! Sets on any grid: a `u64` for each row.

use crate::Size;
use core::array::from_fn;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Wide(pub [u64; Size::MAX_SIDE]);

impl Wide {
    pub const EMPTY: Wide = Wide([0; Size::MAX_SIDE]);

    pub fn full(size: Size) -> Wide {
        Wide(from_fn(|row| if row < size.height() { (1 << size.width()) - 1 } else { 0 }))
    }

    /// A bit for each row that holds a point.
    pub fn occupied_rows(&self) -> u64 {
        self.0.iter().rev().fold(0, |rows, &row| rows << 1 | u64::from(row != 0))
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn combine(&self, other: &Wide, op: impl Fn(u64, u64) -> u64) -> Wide {
        Wide(from_fn(|row| op(self.0[row], other.0[row])))
    }

    fn beside(&self, row: usize) -> u64 {
        let at = |row: usize| self.0.get(row).copied().unwrap_or(0);
        at(row.wrapping_sub(1)) | at(row + 1) | at(row) << 1 | at(row) >> 1
    }

    /// The points of `within` that share a side with a point of this set.
    pub fn adjacent(&self, within: &Wide) -> Wide {
        Wide(from_fn(|row| self.beside(row) & within.0[row]))
    }

    /// This set, and all that it reaches through `within`. Only rows beside a change are visited.
    pub fn flood(&self, within: &Wide) -> Wide {
        let around = |rows: u64| (rows << 1 | rows >> 1) & ((1 << Size::MAX_SIDE) - 1);
        let mut reached = self.clone();
        let mut pending = self.occupied_rows() | around(self.occupied_rows());
        while pending != 0 {
            let row = pending.trailing_zeros() as usize;
            pending ^= 1 << row;
            let seeds = reached.beside(row) & within.0[row] & !reached.0[row];
            if seeds != 0 {
                reached.0[row] |= whole_runs(seeds, within.0[row]);
                pending |= around(1 << row);
            }
        }
        reached
    }
}

/// The runs of `within` that hold one of `seeds`.
fn whole_runs(seeds: u64, within: u64) -> u64 {
    // Adding a seed carries to the high end of its run; mirrored, it carries to the low end.
    let upwards = |seeds: u64, within: u64| seeds | within & !seeds.wrapping_add(within);
    upwards(seeds, within) | upwards(seeds.reverse_bits(), within.reverse_bits()).reverse_bits()
}
