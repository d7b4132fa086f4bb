//! Sets on grids of up to 32 columns and 23 rows: a row in each lane of three vectors.
//!
//! Row `r` is lane `r / 3` of vector `r % 3`, so two vertical steps in three stay in their lane
//! and need no shuffle. Row 23 is always empty: it is the hole that stops a step wrapping round.

use super::lanes::{LANES, Lanes};
use crate::{Point, Size};
use core::hint::select_unpredictable as select;

const VECTORS: usize = 3;
const ROWS: usize = VECTORS * LANES;

/// The row in each word.
const ROW_OF: [u32; ROWS] = {
    let (mut rows, mut row) = ([0; ROWS], 0);
    while row < ROWS {
        rows[word_of(row)] = row as u32;
        row += 1;
    }
    rows
};

#[inline(always)]
const fn word_of(row: usize) -> usize {
    row % VECTORS * LANES + row / VECTORS
}

type Vectors<L> = [<L as Lanes>::Vector; VECTORS];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(super) struct Narrow([[u32; LANES]; VECTORS]);

impl Narrow {
    pub const EMPTY: Narrow = Narrow([[0; LANES]; VECTORS]);

    #[inline(always)]
    pub const fn fits(size: Size) -> bool {
        size.width() <= u32::BITS as usize && size.height() < ROWS
    }

    #[inline(always)]
    fn from_words(mut word: impl FnMut(usize) -> u32) -> Narrow {
        let mut set = Narrow::EMPTY;
        for (index, slot) in set.0.as_flattened_mut().iter_mut().enumerate() {
            *slot = word(index);
        }
        set
    }

    #[inline(always)]
    fn words(&self) -> &[u32] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub fn full(size: Size) -> Narrow {
        let row = u32::MAX >> (u32::BITS as usize - size.width());
        Narrow::from_words(|word| if ROW_OF[word] < size.height() as u32 { row } else { 0 })
    }

    /// Compares every lane where a single store would stall the vector load that follows it.
    #[inline(always)]
    pub fn single(point: Point) -> Narrow {
        let bit = 1 << point.column();
        Narrow::from_words(|word| if ROW_OF[word] == point.row() as u32 { bit } else { 0 })
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> u32 {
        self.words()[word_of(row)]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut u32 {
        &mut self.0.as_flattened_mut()[word_of(row)]
    }

    /// A bit for each row that holds a point.
    #[inline(always)]
    pub fn occupied_rows(&self) -> u32 {
        self.mark_words(|word| ROW_OF[word])
    }

    /// Sets the bit at `place(index)` for each word that holds a point.
    #[inline(always)]
    fn mark_words(&self, place: impl Fn(usize) -> u32) -> u32 {
        let bits =
            Narrow::from_words(|word| if self.words()[word] != 0 { 1 << place(word) } else { 0 });
        bits.words().iter().fold(0, |all, bit| all | bit)
    }

    /// Visits the points with no branch but the last: the step to the next row is a select.
    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(Point) -> bool) {
        const HOLE: usize = word_of(ROWS - 1);
        let before = *self;
        let mut waiting = self.mark_words(|word| word as u32);
        let (mut word, mut columns) = (0, 0);
        while waiting | columns != 0 {
            let next = (waiting | 1 << HOLE).trailing_zeros() as usize;
            let exhausted = columns == 0;
            word = select(exhausted, next, word);
            waiting &= waiting.wrapping_sub(exhausted.into());
            columns |= before.words()[select(exhausted, next, HOLE)];
            let column = columns.trailing_zeros() % u32::BITS;
            columns &= columns.wrapping_sub(1);
            let kept = keep(Point::new(column as usize, ROW_OF[word] as usize));
            self.0.as_flattened_mut()[word] ^= u32::from(!kept) << column;
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        let pair = |two: &[u32]| (u64::from(two[0]) | u64::from(two[1]) << 32).count_ones();
        self.words().chunks_exact(2).map(pair).sum::<u32>() as usize
    }

    #[inline(always)]
    pub fn combine(&self, other: &Narrow, op: impl Fn(u64, u64) -> u64) -> Narrow {
        Narrow::from_words(|word| op(self.words()[word].into(), other.words()[word].into()) as u32)
    }

    #[inline(always)]
    fn load<L: Lanes>(&self, cpu: L) -> Vectors<L> {
        [cpu.load(&self.0[0]), cpu.load(&self.0[1]), cpu.load(&self.0[2])]
    }

    #[inline(always)]
    fn store<L: Lanes>(cpu: L, [a, b, c]: Vectors<L>) -> Narrow {
        Narrow([cpu.store(a), cpu.store(b), cpu.store(c)])
    }

    /// The points of `within` that share a side with a point of this set.
    #[inline(always)]
    pub fn adjacent<L: Lanes>(&self, cpu: L, within: &Narrow) -> Narrow {
        Narrow::store(cpu, adjacent(cpu, self.load(cpu), within.load(cpu)))
    }

    /// This set, and all that it reaches through `within`.
    #[inline(always)]
    pub fn flood<L: Lanes>(&self, cpu: L, within: &Narrow) -> Narrow {
        let within @ [in_a, in_b, in_c] = within.load(cpu);
        let [mut a, mut b, mut c] = self.load(cpu);
        // One step before the first test, for the many fills that need no more.
        let [near_a, near_b, near_c] = adjacent(cpu, [a, b, c], within);
        (a, b, c) = (cpu.or(a, near_a), cpu.or(b, near_b), cpu.or(c, near_c));
        loop {
            let [near_a, near_b, near_c] = adjacent(cpu, [a, b, c], within);
            let new = cpu.or(cpu.without(near_a, a), cpu.without(near_b, b));
            if cpu.is_zero(cpu.or(new, cpu.without(near_c, c))) {
                return Narrow::store(cpu, [a, b, c]);
            }
            a = cpu.or(a, run_right(cpu, near_a, in_a));
            b = cpu.or(b, run_right(cpu, near_b, in_b));
            c = cpu.or(c, run_right(cpu, near_c, in_c));
            // The steps that need no shuffle are cheap, so take them again: left, and in a lane.
            b = cpu.or(b, cpu.and(cpu.or(cpu.or(a, c), cpu.halve(b)), in_b));
            a = cpu.or(a, cpu.and(cpu.or(b, cpu.halve(a)), in_a));
            c = cpu.or(c, cpu.and(cpu.or(b, cpu.halve(c)), in_c));
        }
    }
}

#[inline(always)]
fn adjacent<L: Lanes>(cpu: L, [a, b, c]: Vectors<L>, within: Vectors<L>) -> Vectors<L> {
    let (above_a, below_c) = (cpu.rotate::<{ LANES - 1 }>(c), cpu.rotate::<1>(a));
    [
        cpu.and(cpu.or(cpu.or(sideways(cpu, a), b), above_a), within[0]),
        cpu.and(cpu.or(cpu.or(sideways(cpu, b), a), c), within[1]),
        cpu.and(cpu.or(cpu.or(sideways(cpu, c), b), below_c), within[2]),
    ]
}

#[inline(always)]
fn sideways<L: Lanes>(cpu: L, rows: L::Vector) -> L::Vector {
    cpu.or(cpu.wrapping_add(rows, rows), cpu.halve(rows))
}

/// Extends a subset of `within` to the right end of each run: adding it carries along the run.
#[inline(always)]
fn run_right<L: Lanes>(cpu: L, seeds: L::Vector, within: L::Vector) -> L::Vector {
    cpu.or(seeds, cpu.without(within, cpu.wrapping_add(seeds, within)))
}
