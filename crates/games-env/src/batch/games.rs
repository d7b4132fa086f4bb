//! Taking single games out of a batch, and putting them in.

use super::{Batch, random::Seed, slot::Slot};
use crate::environment::Episode;
use crate::{Environment, Error, ErrorKind};

impl<E: Environment> Batch<E> {
    /// A copy of the game at `index`.
    ///
    /// # Panics
    ///
    /// If the batch has no such index.
    pub fn game(&self, index: usize) -> E::Game {
        self.slots[index].episode.to_game()
    }

    /// A copy of the last game that ended at `index` since the reset. It has its outcome, unless
    /// it was cut short.
    ///
    /// ```
    /// use games_env::{Batch, Environment, Go, Rules, Size};
    ///
    /// let go = Go::new(Size::square(9)?, Rules::CHINESE);
    /// let (mut observation, mut mask) = (vec![false; go.observation_len()], [false; 82]);
    /// let mut batch = Batch::new(go, 1, 0)?;
    /// for action in [40, 81, 81] {
    ///     batch.step(&[action], &mut observation, &mut mask)?;
    /// }
    /// assert_eq!(batch.finished_game(0).unwrap().outcome().unwrap().to_string(), "B+73.5");
    /// assert!(batch.game(0).moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the batch has no such index.
    pub fn finished_game(&self, index: usize) -> Option<E::Game> {
        let slot = &self.slots[index];
        let finished = slot.is_over().then_some(&slot.episode).or(slot.replaced.as_deref());
        finished.map(Episode::to_game)
    }

    /// Goes on from a copy of `game` at `index`, as for an opening, an endgame or a handicap. A
    /// game of Go keeps its own rules. The game after it starts as usual.
    ///
    /// ```
    /// use games_env::{Batch, Chess, Color};
    ///
    /// let mut batch = Batch::new(Chess::standard(), 4, 0)?;
    /// batch.set_game(2, &chess_rules::Game::new("4k3/8/8/8/8/8/8/R3K3 b - -".parse()?))?;
    /// assert_eq!(batch.statuses()[2].player(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game is over or at the limit of moves, or on a board of another size.
    ///
    /// # Panics
    ///
    /// If the batch has no such index.
    pub fn set_game(&mut self, index: usize, game: &E::Game) -> Result<(), Error> {
        let mut slot = self.slot_for(game)?;
        if slot.is_over() {
            let most = self.environment.max_moves();
            let message = match slot.episode.verdict() {
                Some(_) => "the game is over".into(),
                None => format!("the game has reached the limit of {most} moves"),
            };
            return Err(Error::new(ErrorKind::Finished, message));
        }
        let old = &mut self.slots[index];
        slot.replaced =
            if old.is_over() { Some(old.episode.clone().into()) } else { old.replaced.take() };
        (self.statuses[index], self.slots[index]) = (slot.status(), slot);
        Ok(())
    }

    fn slot_for(&self, game: &E::Game) -> Result<Slot<E>, Error> {
        Ok(Slot::new(&self.environment, E::Episode::resume(&self.environment, game)?))
    }
}

/// The Python package pickles a batch with these. They are promised to nobody else.
#[doc(hidden)]
impl<E: Environment> Batch<E> {
    pub fn seeds(&self) -> [u64; 2] {
        [self.starts.0, self.choices.0]
    }

    pub fn restore_seeds(&mut self, seeds: [u64; 2]) {
        [self.starts, self.choices] = seeds.map(Seed);
    }

    /// Takes what `game` and `finished_game` gave.
    pub fn restore_game(
        &mut self,
        index: usize,
        game: &E::Game,
        finished: Option<&E::Game>,
    ) -> Result<(), Error> {
        let mut slot = self.slot_for(game)?;
        slot.replaced =
            finished.map(|it| self.slot_for(it)).transpose()?.map(|it| it.episode.into());
        (self.statuses[index], self.slots[index]) = (slot.status(), slot);
        Ok(())
    }
}
