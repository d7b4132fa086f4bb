//! The chains in atari, in a list for each colour.
//!
//! Each head has a *status*: the colour bits of the players who may play beside it, above its
//! place in the list, or 0 if it has none. A chain lets its owner play on its liberties, but in
//! atari it lets the opponent. An empty point lets both, and a hole neither. So one OR over four
//! neighbours tells whether a move is suicide, and whether it touches a chain in atari.

use super::chains::{BLACK, BOTH, COLOR_SHIFT, Chains, HEAD, NOWHERE, WHITE};
use super::slots::Slots;
use board_core::prefetch;
use core::hint::select_unpredictable as select;

/// The part of a status that is a place in the list.
pub(crate) const PLACE: usize = HEAD;

#[derive(Clone, Copy)]
pub(crate) struct Ataris<const SLOTS: usize> {
    /// By head.
    statuses: Slots<u16, SLOTS>,
    /// Cells. Each colour has half of the places, and no board has room for more of its chains.
    list: Slots<u16, SLOTS>,
    /// By [`side`].
    lens: [u16; 2],
}

/// 0 for a white cell and 1 for a black one.
#[inline(always)]
const fn side(cell: usize) -> usize {
    cell >> (COLOR_SHIFT + 1) & 1
}

impl<const SLOTS: usize> Ataris<SLOTS> {
    /// The first place for the colour of a cell.
    #[inline(always)]
    const fn start(cell: usize) -> usize {
        side(cell) * (SLOTS / 2) + 1
    }

    /// For an empty board.
    pub const fn new(chains: &Chains<SLOTS>) -> Self {
        let (mut statuses, mut slot) = (Slots::filled(0), 0);
        while slot < SLOTS {
            statuses.0[slot] = (!chains.cell(slot) & BOTH) as u16;
            slot += 1;
        }
        Ataris { statuses, list: Slots::filled(0), lens: [0; 2] }
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        prefetch(&self.statuses);
        prefetch(&self.lens);
        prefetch(&self.list[Self::start(WHITE)]);
        prefetch(&self.list[Self::start(BLACK)]);
    }

    #[inline(always)]
    pub fn status(&self, cell: usize) -> usize {
        self.statuses[cell].into()
    }

    #[inline(always)]
    pub fn contains(&self, cell: usize) -> bool {
        self.status(cell) & PLACE != 0
    }

    /// The cells of the chains in atari that have this colour bit.
    #[inline(always)]
    pub fn of(&self, color: usize) -> &[u16] {
        let half = &self.list.0[Self::start(color)..][..SLOTS / 2 - 1];
        &half[..usize::from(self.lens[side(color)]) % (SLOTS / 2)]
    }

    /// Says who may play beside a slot that is not in the list.
    #[inline(always)]
    pub fn set_players(&mut self, slot: usize, players: usize) {
        self.statuses[slot] = players as u16;
    }

    /// Adds a chain that is not in the list.
    #[inline(always)]
    pub fn insert(&mut self, chain: usize) {
        let place = Self::start(chain) + usize::from(self.lens[side(chain)]);
        self.lens[side(chain)] += 1;
        self.list[place] = chain as u16;
        self.statuses[chain] = (!chain & BOTH | place) as u16;
    }

    /// Takes out one of `cells` that is in the list, if any is.
    #[inline(always)]
    pub fn take(&mut self, cells: [usize; 4]) -> Option<usize> {
        let pick = |found, cell| select(self.contains(cell), cell, found);
        let chain = cells.into_iter().fold(NOWHERE, pick);
        if chain == NOWHERE {
            return None;
        }
        self.remove(chain);
        Some(chain)
    }

    /// Takes out all of `cells` that are in the list.
    #[inline(always)]
    pub fn remove_any<const N: usize>(&mut self, cells: [usize; N]) {
        for cell in cells {
            if self.contains(cell) {
                self.remove(cell);
            }
        }
    }

    #[inline(always)]
    fn remove(&mut self, chain: usize) {
        self.lens[side(chain)] -= 1;
        let last = self.list[Self::start(chain) + usize::from(self.lens[side(chain)])];
        let status = self.statuses[chain];
        self.list[status.into()] = last;
        self.statuses[last.into()] = status;
        self.statuses[chain] = (chain & BOTH) as u16;
    }
}
