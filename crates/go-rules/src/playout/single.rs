//! One playout, on incremental chains: draw an empty point, and draw again if it is refused.
//!
//! Late in a game most empty points are eyes that neither player may fill. Such a point is
//! *parked*, out of the draw, until a chain beside it is in atari or an opposing stone lands on one
//! of its diagonals. Nothing else can make it playable. The playout has a copy of the chains alone,
//! and keeps no list of ataris.

use super::move_limit;
use crate::Position;
use crate::board::chains::{BLACK, BOTH, COLOR_SHIFT, Chains, NOWHERE, WHITE, color_bit};
use crate::board::{liberties::Liberties, slots::Slots, with_chains};
use crate::random::Random;
use alloc::vec;
use board_core::{Point, PointSet, Size};
use core::hint::select_unpredictable as select;

/// The mark on a parked point. Its diagonals are marked with the opposing colour's bit.
const PARKED: u16 = 1;

/// Plays `count` playouts, and reports the slot of each move and the stones by colour.
pub(super) fn play(
    start: &Position,
    count: u64,
    random: &mut Random,
    done: &mut dyn FnMut(&[u16], [PointSet; 2]),
) {
    with_chains!(&start.board.chains, |chains| play_on(chains, start, count, random, done));
}

#[inline(never)]
fn play_on<const SLOTS: usize>(
    chains: &Chains<SLOTS>,
    start: &Position,
    count: u64,
    random: &mut Random,
    done: &mut dyn FnMut(&[u16], [PointSet; 2]),
) {
    let size = start.size();
    let (mut empty, mut len) = (Slots::filled(0), 0);
    for slot in 0..SLOTS {
        empty[len] = slot as u16;
        len += usize::from(chains.cell(slot) & BOTH == 0);
    }
    let ko = start.ko.map_or(NOWHERE, |point| chains.slot(point));
    let mut log = vec![0; move_limit(size)];
    for _ in 0..count {
        let mut game = PlayoutBoard { chains: *chains, marks: Slots::filled(0) };
        let mut slots = empty;
        let candidates = Candidates { slots: &mut slots, len };
        let moves = game.run(candidates, color_bit(start.turn), ko, random, &mut log);
        done(&log[..moves], [game.stones(size, WHITE), game.stones(size, BLACK)]);
    }
}

/// The empty points that are not parked, in any order. The slots are borrowed so that the length
/// can stay in a register.
struct Candidates<'a, const SLOTS: usize> {
    slots: &'a mut Slots<u16, SLOTS>,
    len: usize,
}

impl<const SLOTS: usize> Candidates<'_, SLOTS> {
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

struct PlayoutBoard<const SLOTS: usize> {
    chains: Chains<SLOTS>,
    marks: Slots<u16, SLOTS>,
}

impl<const SLOTS: usize> PlayoutBoard<SLOTS> {
    /// Plays until both pass or `log` is full, and returns the number of moves.
    #[inline(always)]
    fn run(
        &mut self,
        mut candidates: Candidates<'_, SLOTS>,
        mut own: usize,
        mut ko: usize,
        random: &mut Random,
        log: &mut [u16],
    ) -> usize {
        for number in 0..log.len() {
            let slot = self.draw(&mut candidates, own, ko, random);
            log[number] = slot as u16;
            if slot != NOWHERE {
                ko = self.play(&mut candidates, slot, own);
            } else if log[..number].last() == Some(&(NOWHERE as u16)) {
                return number + 1;
            } else {
                ko = NOWHERE;
            }
            own ^= BOTH;
        }
        log.len()
    }

    /// Takes a uniformly drawn playable point off the list, if there is one.
    #[inline(always)]
    fn draw(
        &mut self,
        candidates: &mut Candidates<'_, SLOTS>,
        own: usize,
        ko: usize,
        random: &mut Random,
    ) -> usize {
        let mut untried = candidates.len;
        while untried != 0 {
            let index = random.below(untried);
            let slot = candidates.slots[index].into();
            if self.chains.is_surrounded(slot) {
                let eye = self.chains.eye_of(slot);
                let players = self.playable_by(slot) & !eye;
                if (players & own == 0) | (slot == ko) {
                    untried -= 1;
                    candidates.slots.swap(index, untried);
                    if players == 0 {
                        candidates.swap_remove(untried);
                        self.park(slot, eye ^ BOTH);
                    }
                    continue;
                }
            }
            candidates.swap_remove(index);
            return slot;
        }
        NOWHERE
    }

    /// Plays a legal move, and returns the ko.
    #[inline(always)]
    fn play(&mut self, candidates: &mut Candidates<'_, SLOTS>, slot: usize, own: usize) -> usize {
        let placed = self.chains.place(slot, own);
        let mut ko = NOWHERE;
        if placed.out_of_liberties {
            let before = candidates.len;
            self.chains.capture(slot, own, |stone| candidates.push(stone));
            let took_one = candidates.len == before + 1;
            ko = select(took_one & placed.may_make_ko, candidates.slots[before].into(), NOWHERE);
            for cell in self.chains.cells_around(slot) {
                self.unpark(candidates, self.chains.liberties(cell).last());
            }
        }
        if usize::from(self.marks[slot]) & own != 0 {
            for diagonal in self.chains.diagonals(slot) {
                self.unpark(candidates, diagonal);
            }
        }
        ko
    }

    /// The colour bits of the players for whom a surrounded point is not suicide.
    #[inline(always)]
    fn playable_by(&self, slot: usize) -> usize {
        let mut players = 0;
        for cell in self.chains.cells_around(slot) {
            // A chain lets its owner play, but in atari its bits flip and let the opponent. A hole
            // has both bits, and flips to neither.
            let colors = cell >> COLOR_SHIFT;
            let in_atari = self.chains.liberties(cell).is_only(slot);
            players |= colors ^ (usize::from(in_atari) | colors & colors >> 1).wrapping_neg();
        }
        players << COLOR_SHIFT & BOTH
    }

    #[inline(always)]
    fn park(&mut self, slot: usize, opposing: usize) {
        self.marks[slot] |= PARKED;
        for cell in self.chains.cells_around(slot) {
            *self.chains.liberties_mut(cell) -= Liberties::OPENNESS;
        }
        for diagonal in self.chains.diagonals(slot) {
            self.marks[diagonal] |= opposing as u16;
        }
    }

    /// Puts a point back in the draw, if it is parked.
    #[inline(always)]
    fn unpark(&mut self, candidates: &mut Candidates<'_, SLOTS>, slot: usize) {
        if self.marks[slot] & PARKED != 0 {
            self.marks[slot] &= !PARKED;
            for cell in self.chains.cells_around(slot) {
                *self.chains.liberties_mut(cell) += Liberties::OPENNESS;
            }
            candidates.push(slot);
        }
    }

    #[inline(always)]
    fn stones(&self, size: Size, color: usize) -> PointSet {
        PointSet::from_rows(size, |row| {
            self.chains.row(self.chains.slot(Point::new(0, row)), size.width(), color)
        })
    }
}
