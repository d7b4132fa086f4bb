//! One playout, on incremental chains: draw an empty point, and draw again if it is refused.
//!
//! Late in a game most empty points are eyes that neither player may fill. Such a point is
//! *parked*, out of the draw, until a chain beside it is in atari or a hostile stone lands on one
//! of its diagonals. Nothing else can make it playable.

use super::{move_limit, random::Random};
use crate::Position;
use crate::board::chains::{BLACK, BOTH, COLOR_SHIFT, Chains, WHITE, color_bit};
use crate::board::{liberties::Liberties, with_chains};
use alloc::vec::Vec;
use board_core::{Direction, Layout, Point, PointSet};
use core::hint::select_unpredictable as select;

/// Slot 0 is a hole, so it can stand for a pass, and for no ko.
const NOWHERE: usize = 0;
/// The mark on a parked point. Its diagonals are marked with the hostile colour's bit.
const PARKED: u16 = 1;

/// Plays to the end, appends the slot of each move to `log`, and returns the stones by colour.
#[inline(always)]
pub(super) fn play(start: &Position, random: &mut Random, log: &mut Vec<u16>) -> [PointSet; 2] {
    with_chains!(&start.board.chains, |chains| play_on(chains, start, random, log))
}

#[inline(never)]
fn play_on<const SLOTS: usize>(
    chains: &Chains<SLOTS>,
    start: &Position,
    random: &mut Random,
    log: &mut Vec<u16>,
) -> [PointSet; 2] {
    let layout = start.board.layout();
    let mut game = Scratch {
        chains: *chains,
        layout,
        candidates: Candidates { slots: [0; SLOTS], len: 0 },
        marks: [0; SLOTS],
    };
    for slot in 0..layout.slots() {
        game.candidates.slots[game.candidates.len] = slot as u16;
        game.candidates.len += usize::from(chains.cell(slot) & BOTH == 0);
    }
    let mut own = color_bit(start.turn);
    let mut ko = start.ko.map_or(NOWHERE, |point| layout.slot(point));
    let mut passed = false;
    for _ in 0..move_limit(layout.size()) {
        let slot = game.draw(own, ko, random);
        log.push(slot as u16);
        if slot != NOWHERE {
            (ko, passed) = (game.play(slot, own), false);
        } else if passed {
            break;
        } else {
            (ko, passed) = (NOWHERE, true);
        }
        own ^= BOTH;
    }
    [WHITE, BLACK].map(|color| game.stones(color))
}

/// The empty points that are not parked, in any order.
struct Candidates<const SLOTS: usize> {
    slots: [u16; SLOTS],
    len: usize,
}

impl<const SLOTS: usize> Candidates<SLOTS> {
    #[inline(always)]
    fn push(&mut self, slot: usize) {
        self.slots[self.len] = slot as u16;
        self.len += 1;
    }

    #[inline(always)]
    fn swap_remove(&mut self, index: usize) {
        self.len -= 1;
        self.slots[index] = self.slots[self.len];
    }
}

struct Scratch<const SLOTS: usize> {
    chains: Chains<SLOTS>,
    layout: Layout,
    candidates: Candidates<SLOTS>,
    marks: [u16; SLOTS],
}

impl<const SLOTS: usize> Scratch<SLOTS> {
    /// Takes a uniformly drawn playable point off the list, if there is one.
    #[inline(always)]
    fn draw(&mut self, own: usize, ko: usize, random: &mut Random) -> usize {
        let mut untried = self.candidates.len;
        while untried != 0 {
            let index = random.below(untried);
            let slot = self.candidates.slots[index].into();
            if self.chains.is_enclosed(slot) {
                let eye = self.eye_of(slot);
                let players = self.chains.playable_by(slot) & !eye;
                if (players & own == 0) | (slot == ko) {
                    untried -= 1;
                    self.candidates.slots.swap(index, untried);
                    if players == 0 {
                        self.candidates.swap_remove(untried);
                        self.park(slot, eye ^ BOTH);
                    }
                    continue;
                }
            }
            self.candidates.swap_remove(index);
            return slot;
        }
        NOWHERE
    }

    /// Plays a legal move, and returns the ko.
    #[inline(always)]
    fn play(&mut self, slot: usize, own: usize) -> usize {
        let placed = self.chains.place(slot, own);
        let mut ko = NOWHERE;
        if placed.starved {
            let before = self.candidates.len;
            self.chains.capture(slot, own, |stone| self.candidates.push(stone));
            let took_one = self.candidates.len == before + 1;
            ko = select(took_one & placed.walled_in, self.candidates.slots[before].into(), NOWHERE);
            for cell in self.chains.cells(self.chains.around(slot)) {
                self.wake(self.chains.liberties(cell).last());
            }
        }
        if usize::from(self.marks[slot]) & own != 0 {
            for diagonal in self.diagonals(slot) {
                self.wake(diagonal);
            }
        }
        ko
    }

    #[inline(always)]
    fn diagonals(&self, slot: usize) -> [usize; 4] {
        let step =
            |index: usize| slot.wrapping_add_signed(self.layout.offset(Direction::DIAGONAL[index]));
        [step(0), step(1), step(2), step(3)]
    }

    /// The colour bit of the player whose [eye](crate::Board::is_eye) an empty point is, if any.
    #[inline(always)]
    fn eye_of(&self, slot: usize) -> usize {
        /// One hostile diagonal uses this up, so that even a hole is then too much.
        const ALLOWANCE: u8 = 4;
        /// By the colour bits of the owner, and then of the diagonal.
        const COSTS: [[u8; 4]; 4] = [[0; 4], [0, 0, ALLOWANCE, 1], [0, ALLOWANCE, 0, 1], [0; 4]];
        let [a, b, c, d] = self.chains.cells(self.chains.around(slot));
        let owner = a & b & c & d & BOTH;
        let cost = |cell: usize| COSTS[owner >> COLOR_SHIFT][cell >> COLOR_SHIFT];
        let [a, b, c, d] = self.chains.cells(self.diagonals(slot));
        select(cost(a) + cost(b) + cost(c) + cost(d) <= ALLOWANCE, owner, 0)
    }

    #[inline(always)]
    fn park(&mut self, slot: usize, hostile: usize) {
        self.marks[slot] |= PARKED;
        for cell in self.chains.cells(self.chains.around(slot)) {
            *self.chains.liberties_mut(cell) -= Liberties::OPENNESS;
        }
        for diagonal in self.diagonals(slot) {
            self.marks[diagonal] |= hostile as u16;
        }
    }

    /// Puts a point back in the draw, if it is parked.
    #[inline(always)]
    fn wake(&mut self, slot: usize) {
        if self.marks[slot] & PARKED != 0 {
            self.marks[slot] &= !PARKED;
            for cell in self.chains.cells(self.chains.around(slot)) {
                *self.chains.liberties_mut(cell) += Liberties::OPENNESS;
            }
            self.candidates.push(slot);
        }
    }

    fn stones(&self, color: usize) -> PointSet {
        let size = self.layout.size();
        PointSet::from_rows(size, |row| {
            let first = self.layout.slot(Point::new(0, row));
            let is_stone = |slot| u64::from(self.chains.cell(slot) & color != 0);
            (first..first + size.width()).rev().fold(0, |bits, slot| bits << 1 | is_stone(slot))
        })
    }
}
