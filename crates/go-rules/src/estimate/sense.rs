//! The moves that no player would make: filling an eye, or giving up stones for nothing.

use super::playout::Playout;
use crate::board::chains::BOTH;
use crate::random::Random;

/// Whether the opponent has run out of moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Fighting,
    CleaningUp,
}

impl<const SLOTS: usize> Playout<SLOTS> {
    /// Whether a move is legal, and neither fills an eye nor is a pointless self-atari.
    #[inline]
    pub fn is_sensible(&self, slot: usize, own: usize) -> bool {
        self.is_legal(slot, own)
            && (self.empty_neighbors(slot) >= 2
                || !self.fills_eye(slot, own)
                    && (!self.is_self_atari(slot, own) || self.is_sacrifice(slot, own)))
    }

    /// Whether a move is legal, and no self-atari.
    #[inline]
    pub fn is_safe(&self, slot: usize, own: usize) -> bool {
        self.is_legal(slot, own) && !self.is_self_atari(slot, own)
    }

    #[inline]
    fn is_self_atari(&self, slot: usize, own: usize) -> bool {
        self.empty_neighbors(slot) < 2
            && !self.captures(slot, own)
            && !self.liberties_after::<2>(slot, own).is_full()
    }

    /// A move that connects at a false eye, or saves stones from atari, fills no eye.
    #[inline]
    fn fills_eye(&self, slot: usize, own: usize) -> bool {
        let [a, b, c, d] = self.chains.cells_around(slot);
        if a & b & c & d & own == 0 || self.touches_atari(slot) {
            return false;
        } else if self.chains.eye_of(slot) != 0 || self.chains_beside(slot, own).len() < 2 {
            return true;
        }
        // A stone that is shut in another eye of the player's does not make this one false.
        let cuts = |&at: &usize| self.color(at) == own ^ BOTH && self.eye_space(at, own).is_none();
        let diagonals = self.chains.diagonals(slot);
        let at_edge = diagonals.iter().any(|&at| self.color(at) == BOTH);
        diagonals.into_iter().filter(cuts).count() + usize::from(at_edge) < 2
            && !self.has_other_eyes(slot, own)
    }

    /// Whether the chain that a move makes would be alive without the point that it fills.
    fn has_other_eyes(&self, slot: usize, own: usize) -> bool {
        let liberties = self.liberties_after::<8>(slot, own);
        liberties.iter().any(|&at| self.is_proved(at))
            || liberties.iter().filter(|&&at| self.chains.eye_of(at) == own).count() >= 2
    }

    /// Whether a self-atari may kill: it is a throw-in, or it fills an eye with a dead shape.
    /// Any other would break a seki.
    fn is_sacrifice(&self, slot: usize, own: usize) -> bool {
        let joined = self.chains_beside(slot, own);
        let size = 1 + joined.iter().map(|&chain| self.chains.size(chain)).sum::<usize>();
        if size == 1 {
            return true;
        } else if !self.makes_dead_shape(slot, own) {
            return false;
        }
        let liberty = self.liberties_after::<2>(slot, own)[0];
        // If the stones can connect or run there, they should.
        if self.liberties_after::<2>(liberty, own).is_full() {
            return false;
        }
        let is_put_in_atari = |&chain: &usize| {
            self.two_liberties(chain).is_some_and(|left| size == 2 || left.contains(&liberty))
        };
        // Stones that also touch a chain with liberties to spare are not inside an eye.
        let is_strong = |at: usize| {
            self.color(at) == own ^ BOTH
                && self.has_two_other_liberties(self.chains.cell(at), [slot, liberty])
        };
        let stones = joined.iter().flat_map(|&chain| self.chains.stones(chain)).chain([slot]);
        self.chains_beside(slot, own ^ BOTH).iter().any(is_put_in_atari)
            && !stones.flat_map(|stone| self.chains.around(stone)).any(is_strong)
    }

    /// What to play instead of a sensible move that was drawn at random. In a small eye space, that
    /// is the vital point. If there is none, the owner leaves the space alone for as long as the
    /// opponent has moves: filling it might turn a seki into a dead shape.
    pub fn refine(
        &self,
        slot: usize,
        own: usize,
        stage: Stage,
        random: &mut Random,
    ) -> Option<usize> {
        if let Some(space) = self.eye_space(slot, own) {
            let can_wait = stage == Stage::Fighting && space.len() > 1 && !self.touches_atari(slot);
            return self.vital_move(&space, own, random).or((!can_wait).then_some(slot));
        }
        let space = self.eye_space(slot, own ^ BOTH);
        space.and_then(|space| self.vital_move(&space, own, random)).or(Some(slot))
    }
}
