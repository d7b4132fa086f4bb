//! One place in a batch, and the games that follow one another there.

use crate::environment::Episode;
use crate::{Color, Element, Environment, Error};
use rand::rngs::Xoshiro256PlusPlus;
use std::{fmt::Display, mem};

/// What a [`Batch`](crate::Batch) does with a game that has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Restart {
    /// It starts another in the same step. The [`Status`] tells how the old game ended, while the
    /// observation, the mask and the player belong to the new one.
    #[default]
    AtOnce,
    /// It keeps the game until a reset. Its mask allows every action, which is then ignored. It
    /// stays terminated or truncated, with no further reward.
    Never,
}

/// What a step did to one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    reward: f32,
    end: Option<End>,
    player: Color,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Terminated,
    Truncated,
}

impl Status {
    /// The reward of **the player who has just moved**: 1 if that move ended the game in a win for
    /// them, -1 if in a loss, and otherwise 0. The opponent's is its negative.
    #[inline]
    pub fn reward(self) -> f32 {
        self.reward
    }

    /// Whether the game ended by its rules.
    #[inline]
    pub fn is_terminated(self) -> bool {
        self.end == Some(End::Terminated)
    }

    /// Whether the game was cut short, undecided, at [`Environment::max_moves`].
    #[inline]
    pub fn is_truncated(self) -> bool {
        self.end == Some(End::Truncated)
    }

    /// The player to move, from whose side the observation is.
    #[inline]
    pub fn player(self) -> Color {
        self.player
    }
}

#[derive(Clone)]
pub(super) struct Slot<E: Environment> {
    pub episode: E::Episode,
    /// Of `episode`, so it is `None` again after a restart.
    end: Option<End>,
    /// The move that has passed its check, unless the game is over.
    chosen: Option<E::Move>,
    /// The game that the last restart replaced.
    pub replaced: Option<Box<E::Episode>>,
}

impl<E: Environment> Slot<E> {
    pub fn new(environment: &E, episode: E::Episode) -> Slot<E> {
        Slot { end: end_of(environment, &episode), episode, chosen: None, replaced: None }
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    /// The status when no move has been made.
    pub fn status(&self) -> Status {
        Status { reward: 0.0, end: self.end, player: self.episode.turn() }
    }

    pub fn choose(
        &mut self,
        environment: &E,
        action: impl TryInto<usize> + Display + Copy,
    ) -> Result<(), Error> {
        self.chosen = match action.try_into() {
            _ if self.is_over() => None,
            Ok(action) => Some(self.episode.to_move(action)?),
            Err(_) => return Err(Error::out_of_range(action, environment.action_count())),
        };
        Ok(())
    }

    /// Starts to fetch what lies outside the slot, and will be needed for the chosen move.
    #[inline]
    pub fn prefetch(&self) {
        if let Some(mv) = self.chosen {
            self.episode.prefetch(mv);
        }
    }

    /// Plays the chosen move.
    pub fn play(&mut self, environment: &E) -> Status {
        let Some(mv) = self.chosen else { return self.status() };
        let player = self.episode.turn();
        self.episode.play(environment, mv);
        self.end = end_of(environment, &self.episode);
        let reward = self.episode.verdict().map_or(0.0, |verdict| verdict.value_for(player));
        Status { reward, ..self.status() }
    }

    /// Starts another game, and gives `status` its player.
    pub fn restart(&mut self, environment: &E, mut rng: Xoshiro256PlusPlus, status: &mut Status) {
        let next = E::Episode::start(environment, &mut rng);
        (self.end, status.player) = (None, next.turn());
        self.replaced = Some(Box::new(mem::replace(&mut self.episode, next)));
    }

    pub fn write<T: Element>(&self, environment: &E, observation: &mut [T], mask: &mut [bool]) {
        self.episode.write(environment, observation, mask);
        if self.is_over() {
            // A softmax over no action at all would give NaN.
            mask.fill(true);
        }
    }
}

fn end_of<E: Environment>(environment: &E, episode: &E::Episode) -> Option<End> {
    if episode.verdict().is_some() {
        Some(End::Terminated)
    } else {
        (episode.moves() >= environment.max_moves()).then_some(End::Truncated)
    }
}
