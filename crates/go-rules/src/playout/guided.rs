//! One playout under a [`Policy`], on a whole [`Position`] that the policy can ask about.
//!
//! As in [`single`](super::single), eyes that neither player may fill are parked, out of the draw.
//! Here the chains know nothing of that, so that the position stays an ordinary one.

use super::{Policy, move_limit};
use crate::board::chains::{BOTH, Chains, NOWHERE, color_bit};
use crate::board::{ataris::PLACE, slots::Slots, tracked::Tracked, with_chains};
use crate::random::Random;
use crate::{Board, Move, Position};
use alloc::{vec, vec::Vec};

/// Plays `position` to its end, and returns the slot of each move.
pub(super) fn play(
    position: &mut Position,
    policy: &mut (impl Policy + ?Sized),
    random: &mut Random,
) -> Vec<u16> {
    with_chains!(&position.board.chains, |chains| {
        let mut lists = Lists::new();
        Candidates::new(&mut lists, chains).play_out(position, policy, random)
    })
}

/// The place of an empty point that is parked.
const PARKED: u16 = u16::MAX;

struct Lists<const SLOTS: usize> {
    slots: Slots<u16, SLOTS>,
    /// For an empty point, where it is in `slots`.
    places: Slots<u16, SLOTS>,
    /// The colour bits of the players whose stone here may make a parked eye false.
    spoilers: Slots<u16, SLOTS>,
}

impl<const SLOTS: usize> Lists<SLOTS> {
    #[inline(always)]
    fn new() -> Self {
        Lists { slots: Slots::filled(0), places: Slots::filled(0), spoilers: Slots::filled(0) }
    }
}

/// The empty points that are not parked, in any order. The lists are borrowed so that the length
/// can stay in a register.
struct Candidates<'a, const SLOTS: usize> {
    lists: &'a mut Lists<SLOTS>,
    len: usize,
}

impl<'a, const SLOTS: usize> Candidates<'a, SLOTS> {
    #[inline(always)]
    fn new(lists: &'a mut Lists<SLOTS>, chains: &Chains<SLOTS>) -> Self {
        let mut candidates = Candidates { lists, len: 0 };
        for slot in 0..SLOTS {
            candidates.set(candidates.len, slot);
            candidates.len += usize::from(chains.cell(slot) & BOTH == 0);
        }
        candidates
    }

    #[inline(never)]
    fn play_out(
        mut self,
        position: &mut Position,
        policy: &mut (impl Policy + ?Sized),
        random: &mut Random,
    ) -> Vec<u16> {
        let mut log = vec![0; move_limit(position.size())];
        let (mut last, mut passed, mut moves) = (None, false, 0);
        let mut turn = position.turn;
        for entry in &mut log {
            moves += 1;
            // With these two in sight, an inlined policy neither loads the turn nor tests the size.
            position.turn = turn;
            _ = position.board.chains.get::<SLOTS>();
            let suggested = policy.suggest(position, last);
            let slot = match suggested.and_then(|mv| self.take(position, mv)) {
                Some(slot) => slot,
                None => self.draw(position, policy, random),
            };
            *entry = slot as u16;
            if slot != NOWHERE {
                (last, passed) = (Some(Chains::<SLOTS>::POINTS[slot]), false);
                self.play(position, slot);
            } else if passed {
                break;
            } else {
                (last, passed, position.ko) = (None, true, None);
            }
            turn = !turn;
        }
        position.turn = turn;
        log.truncate(moves);
        log
    }

    /// Takes a suggested move off the list, if it is legal.
    #[inline(always)]
    fn take(&mut self, position: &Position, mv: Move) -> Option<usize> {
        let Some(point) = mv.point() else { return Some(NOWHERE) };
        let chains: &Tracked<SLOTS> = position.board.chains.get();
        let slot = chains.find(point)?;
        if !chains.allows(slot, color_bit(position.turn)) || position.ko == Some(point) {
            return None;
        }
        self.unpark(slot);
        self.swap_remove(self.lists.places[slot].into());
        Some(slot)
    }

    /// Takes a uniformly drawn point that the policy accepts off the list, if there is one.
    #[inline(always)]
    fn draw(
        &mut self,
        position: &Position,
        policy: &mut (impl Policy + ?Sized),
        random: &mut Random,
    ) -> usize {
        let chains: &Tracked<SLOTS> = position.board.chains.get();
        let own = color_bit(position.turn);
        for &chain in chains.ataris().of(own ^ BOTH) {
            self.unpark(chains.liberties(chain.into()).mean());
        }
        let mut untried = self.len;
        while untried != 0 {
            let place = random.below(untried);
            let slot = self.lists.slots[place].into();
            let (mut players, mut eye, mut playable) = (BOTH, 0, true);
            if chains.is_surrounded(slot) {
                eye = chains.eye_of(slot);
                players = chains.status_around(slot) & BOTH & !eye;
                playable = players & own != 0 && position.ko != Some(chains.point(slot));
            }
            if playable && policy.accepts(position, chains.point(slot)) {
                self.swap_remove(place);
                return slot;
            }
            untried -= 1;
            self.set(place, self.lists.slots[untried].into());
            self.set(untried, slot);
            if players == 0 {
                self.swap_remove(untried);
                self.lists.places[slot] = PARKED;
                for diagonal in chains.diagonals(slot) {
                    self.lists.spoilers[diagonal] |= (eye ^ BOTH) as u16;
                }
            }
        }
        NOWHERE
    }

    /// Plays a legal move, and sets the ko.
    #[inline(always)]
    fn play(&mut self, position: &mut Position, slot: usize) {
        let (color, Board { stones, chains }) = (position.turn, &mut position.board);
        let chains: &mut Tracked<SLOTS> = chains.get_mut();
        let (point, own) = (chains.point(slot), color_bit(color));
        stones.add(color, point);
        position.ko = if chains.status_around(slot) & PLACE == 0 {
            chains.play_quiet(slot, own);
            None
        } else {
            chains.play(
                slot,
                color,
                #[inline(always)]
                |owner, stone| {
                    stones.remove(owner, Chains::<SLOTS>::POINTS[stone]);
                    self.push(stone);
                },
            )
        };
        if usize::from(self.lists.spoilers[slot]) & own != 0 {
            for diagonal in chains.diagonals(slot) {
                self.unpark(diagonal);
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, place: usize, slot: usize) {
        (self.lists.slots[place], self.lists.places[slot]) = (slot as u16, place as u16);
    }

    #[inline(always)]
    fn push(&mut self, slot: usize) {
        self.set(self.len, slot);
        self.len += 1;
    }

    #[inline(always)]
    fn swap_remove(&mut self, place: usize) {
        self.len -= 1;
        self.set(place, self.lists.slots[self.len].into());
    }

    /// Puts a point back in the draw, if it is parked.
    #[inline(always)]
    fn unpark(&mut self, slot: usize) {
        if self.lists.places[slot] == PARKED {
            self.push(slot);
        }
    }
}
