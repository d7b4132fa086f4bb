//! The liberties of chains, before a move and after it.

use super::{few::Few, playout::Playout};
use crate::board::ataris::PLACE;
use crate::board::chains::{BOTH, NOWHERE};

impl<const SLOTS: usize> Playout<SLOTS> {
    #[inline(always)]
    pub fn in_atari(&self, cell: usize) -> bool {
        self.chains.ataris().contains(cell)
    }

    /// The liberty of a chain in atari.
    #[inline(always)]
    pub fn last_liberty(&self, chain: usize) -> usize {
        self.chains.liberties(chain).mean()
    }

    #[inline(always)]
    pub fn empty_neighbors(&self, empty: usize) -> usize {
        self.chains.liberties(empty).count() as usize
    }

    /// The chains of one colour beside a point.
    #[inline(always)]
    pub fn chains_beside(&self, slot: usize, color: usize) -> Few<4> {
        let mut found = Few::NONE;
        for cell in self.chains.cells_around(slot) {
            if cell & BOTH == color {
                found.add(cell);
            }
        }
        found
    }

    /// The liberties of a chain, if it has exactly two.
    #[inline]
    pub fn two_liberties(&self, chain: usize) -> Option<[usize; 2]> {
        let mut found = Few::<3>::NONE;
        if self.may_be_weak(chain) {
            self.add_liberties(chain, NOWHERE, &mut found);
        }
        (*found).try_into().ok()
    }

    pub fn has_two_other_liberties(&self, chain: usize, but: [usize; 2]) -> bool {
        let mut found = Few::<4>::NONE;
        self.add_liberties(chain, NOWHERE, &mut found);
        found.iter().filter(|slot| !but.contains(slot)).count() >= 2
    }

    /// False only if a chain has over two liberties, since each touches at most four of its stones.
    #[inline(always)]
    fn may_be_weak(&self, chain: usize) -> bool {
        self.chains.liberties(chain).count() <= 8
    }

    #[inline(always)]
    fn add_liberties<const N: usize>(&self, chain: usize, but: usize, found: &mut Few<N>) {
        let mut left = self.chains.liberties(chain).count();
        for stone in self.chains.stones(chain) {
            for slot in self.chains.around(stone) {
                if self.is_empty(slot) {
                    left -= 1;
                    if slot != but {
                        found.add(slot);
                    }
                }
            }
            if left == 0 || found.is_full() {
                return;
            }
        }
    }

    /// Up to `N` liberties of the chain that a move would make. Of the stones that it would
    /// capture, only those beside it are counted.
    #[inline]
    pub fn liberties_after<const N: usize>(&self, slot: usize, own: usize) -> Few<N> {
        let mut found = Few::NONE;
        for beside in self.chains.around(slot) {
            let cell = self.chains.cell(beside);
            if cell & BOTH == 0 || cell & own == 0 && self.in_atari(cell) {
                found.add(beside);
            }
        }
        for &chain in &*self.chains_beside(slot, own) {
            if !found.is_full() && !self.in_atari(chain) {
                self.add_liberties(chain, slot, &mut found);
            }
        }
        found
    }

    #[inline]
    pub fn captures(&self, slot: usize, own: usize) -> bool {
        self.chains
            .cells_around(slot)
            .into_iter()
            .any(|cell| cell & own == 0 && self.in_atari(cell))
    }

    /// Whether an empty point is the last liberty of a chain.
    #[inline]
    pub fn touches_atari(&self, slot: usize) -> bool {
        self.chains.status_around(slot) & PLACE != 0
    }

    /// The first few opposing chains beside a chain that may have two liberties or fewer.
    pub fn weak_opponents(&self, chain: usize) -> Few<8> {
        let mut found = Few::NONE;
        for stone in self.chains.stones(chain) {
            for cell in self.chains.cells_around(stone) {
                if cell & BOTH == !chain & BOTH && self.may_be_weak(cell) {
                    found.add(cell);
                }
            }
        }
        found
    }
}
