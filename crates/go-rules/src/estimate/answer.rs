//! Answering the last move as a player would. Without this, playouts lose what is plainly safe.

use super::{few::Few, playout::Playout, shapes};
use crate::board::chains::{BOTH, NOWHERE};
use crate::random::Random;

type Choices = Few<8>;

/// An atari is always answered. Any other kind of answer is heeded this many times in 256, so that
/// no mistake is made every time.
const HEEDED: u8 = 245;

impl<const SLOTS: usize> Playout<SLOTS> {
    /// The most urgent answer to the last move, if it needs one.
    pub fn answer(&self, own: usize, random: &mut Random) -> Option<usize> {
        if self.last == NOWHERE {
            return None;
        }
        let [races, eyes, shapes, ..] = random.next().to_le_bytes().map(|die| die < HEEDED);
        let mut choices = Choices::NONE;
        self.answer_ataris(own, &mut choices);
        if races && choices.is_empty() {
            self.answer_races(own, &mut choices);
        }
        if eyes && choices.is_empty() {
            self.answer_in_eye_spaces(own, random, &mut choices);
        }
        if shapes && choices.is_empty() {
            self.answer_by_shape(own, &mut choices);
        }
        (!choices.is_empty()).then(|| choices[random.below(choices.len())])
    }

    fn offer(&self, slot: usize, own: usize, choices: &mut Choices) {
        if self.is_safe(slot, own) && self.chains.eye_of(slot) != own {
            choices.add(slot);
        }
    }

    fn offer_capture(&self, chain: usize, own: usize, choices: &mut Choices) {
        if self.in_atari(chain) && self.is_legal(self.last_liberty(chain), own) {
            choices.add(self.last_liberty(chain));
        }
    }

    /// Captures the stone that was played, or saves what it put in atari.
    fn answer_ataris(&self, own: usize, choices: &mut Choices) {
        self.offer_capture(self.chains.cell(self.last), own, choices);
        for chain in self.chains.cells_around(self.last) {
            if chain & BOTH == own && self.in_atari(chain) {
                let before = choices.len();
                if !self.chains.ataris().of(own ^ BOTH).is_empty() {
                    self.weak_opponents(chain)
                        .iter()
                        .for_each(|&it| self.offer_capture(it, own, choices));
                }
                let liberty = self.last_liberty(chain);
                if choices.len() == before && self.is_safe(liberty, own) {
                    choices.add(liberty);
                }
            }
        }
    }

    /// Defends the chains that the last move left with two liberties: by attacking a neighbour, or
    /// by gaining a third.
    fn answer_races(&self, own: usize, choices: &mut Choices) {
        for &chain in &*self.chains_beside(self.last, own) {
            let Some(liberties) = self.two_liberties(chain) else { continue };
            for &opponent in &*self.weak_opponents(chain) {
                self.offer_capture(opponent, own, choices);
                self.attack(opponent, own, choices);
            }
            for slot in liberties {
                if self.liberties_after::<3>(slot, own).is_full() {
                    self.offer(slot, own, choices);
                }
            }
        }
    }

    /// Gives atari to a chain with two liberties, if running would not get it out.
    fn attack(&self, chain: usize, own: usize, choices: &mut Choices) {
        let Some([one, other]) = self.two_liberties(chain) else { return };
        for (atari, escape) in [(one, other), (other, one)] {
            let after = self.liberties_after::<3>(escape, own ^ BOTH);
            if after.len() - usize::from(after.has(atari)) < 2 {
                self.offer(atari, own, choices);
            }
        }
    }

    /// Takes the vital point of an eye space that the last move entered or made.
    fn answer_in_eye_spaces(&self, own: usize, random: &mut Random, choices: &mut Choices) {
        let mut take_vital_point = |start, owner| {
            let space = self.eye_space(start, owner);
            if let Some(slot) = space.and_then(|space| self.vital_move(&space, own, random)) {
                choices.add(slot);
            }
        };
        take_vital_point(self.last, own);
        for slot in self.chains.around(self.last) {
            if self.is_empty(slot) {
                take_vital_point(slot, own ^ BOTH);
            }
        }
    }

    fn answer_by_shape(&self, own: usize, choices: &mut Choices) {
        let ring = [self.chains.around(self.last), self.chains.diagonals(self.last)];
        for &slot in ring.as_flattened() {
            if self.is_empty(slot) && shapes::is_urgent(&self.chains, slot) {
                self.offer(slot, own, choices);
            }
        }
    }
}
