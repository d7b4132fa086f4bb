//! A board on which the rest of a game is played out.

use super::sense::Stage;
use crate::board::chains::{BLACK, BOTH, NOWHERE, WHITE};
use crate::board::{slots::Slots, tracked::Tracked};
use crate::random::Random;
use board_core::{Color, PointSet};

/// Players are colour bits here, and points are slots. [`NOWHERE`] is a pass.
#[derive(Clone, Copy)]
pub(super) struct Playout<const SLOTS: usize> {
    pub chains: Tracked<SLOTS>,
    /// The empty points that may be played on, in no order.
    empty: Slots<u16, SLOTS>,
    empty_count: usize,
    /// By slot: its place in `empty`, or [`CLOSED`].
    places: Slots<u16, SLOTS>,
    pub ko: usize,
    /// The last move.
    pub last: usize,
    /// Simple ko allows endless games.
    move_limit: usize,
}

const CLOSED: u16 = u16::MAX;

/// The moves and passes after which a double or triple ko repeats.
const KO_CYCLE: usize = 6;

impl<const SLOTS: usize> Playout<SLOTS> {
    /// No move is made on an empty point that is not in `empty`.
    pub fn new(chains: &Tracked<SLOTS>, empty: &PointSet) -> Self {
        let mut playout = Playout {
            chains: *chains,
            empty: Slots::filled(0),
            empty_count: empty.len(),
            places: Slots::filled(CLOSED),
            ko: NOWHERE,
            last: NOWHERE,
            move_limit: 3 * empty.size().area() + 20,
        };
        for (place, point) in empty.iter().enumerate() {
            playout.list(place, chains.slot(point));
        }
        playout
    }

    #[inline(always)]
    fn list(&mut self, place: usize, slot: usize) {
        (self.empty[place], self.places[slot]) = (slot as u16, place as u16);
    }

    /// The colour bits of a slot.
    #[inline(always)]
    pub fn color(&self, slot: usize) -> usize {
        self.chains.cell(slot) & BOTH
    }

    #[inline(always)]
    pub fn is_empty(&self, slot: usize) -> bool {
        self.color(slot) == 0
    }

    /// Whether an empty point is pass-alive territory, on which nobody plays.
    #[inline(always)]
    pub fn is_proved(&self, empty: usize) -> bool {
        self.places[empty] == CLOSED
    }

    #[inline(always)]
    pub fn is_legal(&self, slot: usize, own: usize) -> bool {
        self.chains.allows(slot, own) & (slot != self.ko) & !self.is_proved(slot)
    }

    /// Plays a legal move.
    fn play(&mut self, slot: usize, own: usize) {
        (self.last, self.ko) = (slot, NOWHERE);
        if slot == NOWHERE {
            return;
        }
        self.empty_count -= 1;
        self.list(self.places[slot].into(), self.empty[self.empty_count].into());
        if self.chains.is_quiet(slot, own) {
            return self.chains.play_quiet(slot, own);
        }
        let color = if own == WHITE { Color::White } else { Color::Black };
        let ko = self.chains.play(slot, color, |_, stone| {
            self.empty[self.empty_count] = stone as u16;
            self.places[stone] = self.empty_count as u16;
            self.empty_count += 1;
        });
        self.ko = ko.map_or(NOWHERE, |point| self.chains.slot(point));
    }

    /// Plays on until neither player has anything to clean up, which takes three passes.
    pub fn finish(&mut self, mut own: usize, random: &mut Random) {
        // A double ko goes round for ever, and is stopped at a random point of its cycle.
        let longest_ko_fight = 2 * KO_CYCLE + random.below(KO_CYCLE);
        let (mut passes, mut ko_fight) = (0, 0);
        for _ in 0..self.move_limit {
            let stage = if passes == 0 { Stage::Fighting } else { Stage::CleaningUp };
            let slot = self.answer(own, random).unwrap_or_else(|| self.draw(own, stage, random));
            passes = if slot == NOWHERE && self.ko == NOWHERE { passes + 1 } else { 0 };
            if passes == 3 || ko_fight == longest_ko_fight {
                return;
            }
            self.play(slot, own);
            ko_fight = if slot == NOWHERE || self.ko != NOWHERE { ko_fight + 1 } else { 0 };
            own ^= BOTH;
        }
    }

    /// Any sensible move, or else a pass.
    fn draw(&mut self, own: usize, stage: Stage, random: &mut Random) -> usize {
        for left in (1..=self.empty_count).rev() {
            let place = random.below(left);
            let slot = usize::from(self.empty[place]);
            if self.is_sensible(slot, own)
                && let Some(refined) = self.refine(slot, own, stage, random)
            {
                return refined;
            }
            self.list(place, self.empty[left - 1].into());
            self.list(left - 1, slot);
        }
        NOWHERE
    }

    /// 1 for Black's point and −1 for White's. An empty point goes by the stones beside it, so a
    /// liberty that neither player dared to fill gives 0.
    #[inline(always)]
    pub fn lead_at(&self, slot: usize) -> i64 {
        let stone = |cell: usize| if cell & BOTH == BOTH { 0 } else { cell & BOTH };
        let owners = match self.color(slot) {
            0 => self.chains.cells_around(slot).into_iter().fold(0, |all, cell| all | stone(cell)),
            color => color,
        };
        i64::from(owners & BLACK != 0) - i64::from(owners & WHITE != 0)
    }
}
