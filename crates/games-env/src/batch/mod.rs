//! Many games, stepped together.

mod games;
mod random;
mod slot;
mod workers;

pub use slot::{Restart, Status};

use crate::environment::{Episode, assert_len};
use crate::{Element, Environment, Error, error::within};
use board_core::prefetch;
use random::Seed;
use slot::Slot;
use std::{fmt, fmt::Display, num::NonZero, sync::Mutex, thread};
use workers::Workers;

/// The games that a thread takes at a time, to play and observe.
const STEP_JOB: usize = 32;
/// The same to draw or check actions, which is quicker.
const ACTION_JOB: usize = 256;

/// A bound on the points of all boards, since a game's memory goes by its points.
const MOST_POINTS: usize = 1 << 24;
/// A game on a smaller board takes no less memory.
const LEAST_POINTS: usize = 64;
/// A bound on the elements of all observations.
const MOST_ELEMENTS: usize = 1 << 31;

/// Games that each make one move in every step, on all cores.
///
/// The observations of all games lie one after another in one buffer, and so do the masks. The
/// same seed and actions give the same games on any number of threads. What a seed draws may
/// change between versions.
///
/// ```
/// use games_env::{Batch, Chess, Environment};
///
/// let chess = Chess::chess960().with_history(1)?;
/// let mut observations = vec![0.0_f32; 16 * chess.observation_len()];
/// let mut masks = vec![false; 16 * chess.action_count()];
/// let mut batch = Batch::new(chess, 16, 1)?;
/// batch.observe(&mut observations, &mut masks);
///
/// let actions = batch.random_actions();
/// let statuses = batch.step(&actions, &mut observations, &mut masks)?;
/// assert!(statuses.iter().all(|status| status.reward() == 0.0 && !status.is_terminated()));
/// # Ok::<(), games_env::Error>(())
/// ```
#[derive(Clone)]
pub struct Batch<E: Environment> {
    environment: E,
    slots: Vec<Slot<E>>,
    statuses: Vec<Status>,
    restart: Restart,
    /// Apart from `choices`, so that drawing actions changes no start.
    starts: Seed,
    choices: Seed,
    workers: Workers,
}

impl<E: Environment> Batch<E> {
    /// `count` new games. `seed` decides the starts of Chess960, and the random actions.
    ///
    /// # Errors
    ///
    /// If `count` is 0 or too great. All boards together may have 2²⁴ points, each counting as at
    /// least 64, and all observations 2³¹ elements. So chess has room for 262,144 games.
    pub fn new(environment: E, count: usize, seed: u64) -> Result<Batch<E>, Error> {
        let [rows, columns, _] = environment.observation_shape();
        let most = MOST_POINTS / LEAST_POINTS.max(rows * columns);
        within("count", count, 1..=most.min(MOST_ELEMENTS / environment.observation_len()))?;
        let [starts, choices] = Seed(seed).split();
        // The first reset gives these starts again, so that a user may begin with one or not.
        let slots = new_slots(&environment, count, starts.clone().take());
        let statuses = slots.iter().map(Slot::status).collect();
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let (restart, workers) = (Restart::default(), Workers::new(cores, count / STEP_JOB));
        Ok(Batch { environment, slots, statuses, restart, starts, choices, workers })
    }

    /// Uses at most so many threads, the caller's included, and not one for each core. A batch
    /// gives each thread at least 64 games.
    ///
    /// # Errors
    ///
    /// Unless `threads` is from 1 to 1,024.
    pub fn with_threads(self, threads: usize) -> Result<Batch<E>, Error> {
        let workers = Workers::new(within("threads", threads, 1..=1024)?, self.count() / STEP_JOB);
        Ok(Batch { workers, ..self })
    }

    /// Chooses what follows the end of a game.
    pub fn with_restart(self, restart: Restart) -> Batch<E> {
        Batch { restart, ..self }
    }

    /// The game that is played, with the shapes of its buffers.
    pub fn environment(&self) -> &E {
        &self.environment
    }

    /// The number of games.
    pub fn count(&self) -> usize {
        self.slots.len()
    }

    /// What the last step or observation returned, for when that borrow has ended.
    pub fn statuses(&self) -> &[Status] {
        &self.statuses
    }

    /// Draws as a new batch with this seed would. It changes no game until a [reset](Batch::reset).
    pub fn reseed(&mut self, seed: u64) {
        [self.starts, self.choices] = Seed(seed).split();
    }

    /// Starts every game afresh.
    pub fn reset(&mut self) {
        self.slots = new_slots(&self.environment, self.count(), self.starts.take());
        self.statuses = self.slots.iter().map(Slot::status).collect();
    }

    /// A legal action for each game, each as likely as any other. A game that is over gets 0.
    pub fn random_actions(&mut self) -> Vec<usize> {
        let (seed, mut actions) = (self.choices.take(), vec![0; self.count()]);
        let jobs = self.slots.chunks(ACTION_JOB).zip(actions.chunks_mut(ACTION_JOB));
        self.workers.run(jobs.enumerate(), |(job, (slots, actions))| {
            for ((index, slot), action) in (job * ACTION_JOB..).zip(slots).zip(actions) {
                if !slot.is_over() {
                    *action = slot.episode.random_action(seed.bits_for_game(index));
                }
            }
        });
        actions
    }

    /// Writes every game's planes, from the side of its player to move, and its legal actions. No
    /// move is made, so the statuses have no reward.
    ///
    /// # Panics
    ///
    /// Unless each buffer has exactly the room for all games.
    pub fn observe<T: Element>(&mut self, observations: &mut [T], masks: &mut [bool]) -> &[Status] {
        self.assert_room(observations, masks);
        self.observe_after(observations, masks, |_, _, slot, status| *status = slot.status());
        &self.statuses
    }

    /// Plays one action in each game, and then [observes](Batch::observe). The actions may be of
    /// any integer type.
    ///
    /// ```
    /// use games_env::{Batch, Environment, Go, Rules, Size};
    ///
    /// let go = Go::new(Size::square(9)?, Rules::CHINESE);
    /// let (mut observations, mut masks) = (vec![0_u8; 2 * go.observation_len()], [false; 2 * 82]);
    /// let mut batch = Batch::new(go, 2, 0)?;
    /// batch.step(&[0, 40], &mut observations, &mut masks)?;
    /// let why = batch.step(&[40, 40], &mut observations, &mut masks).unwrap_err();
    /// assert_eq!(why.to_string(), "game 1: action 40 is illegal: E5 is occupied by a black stone");
    /// assert_eq!(batch.game(0).moves().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// For the first game whose action is illegal or stands for no move. No game and no buffer
    /// has then changed.
    ///
    /// # Panics
    ///
    /// Unless there is one action for each game, and each buffer has exactly the room for all.
    pub fn step<T: Element>(
        &mut self,
        actions: &[impl TryInto<usize> + Display + Copy + Sync],
        observations: &mut [T],
        masks: &mut [bool],
    ) -> Result<&[Status], Error> {
        assert_len("the actions", actions, self.count());
        self.assert_room(observations, masks);
        self.choose(actions)?;
        let (seed, restart) = (self.starts.take(), self.restart);
        self.observe_after(observations, masks, |environment, index, slot, status| {
            *status = slot.play(environment);
            if slot.is_over() && restart == Restart::AtOnce {
                slot.restart(environment, seed.for_game(index), status);
            }
        });
        Ok(&self.statuses)
    }

    fn assert_room<T>(&self, observations: &[T], masks: &[bool]) {
        let (count, environment) = (self.count(), &self.environment);
        assert_len("the observations", observations, count * environment.observation_len());
        assert_len("the masks", masks, count * environment.action_count());
    }

    fn choose(
        &mut self,
        actions: &[impl TryInto<usize> + Display + Copy + Sync],
    ) -> Result<(), Error> {
        let (environment, refusals) = (&self.environment, Mutex::new(Vec::new()));
        let jobs = self.slots.chunks_mut(ACTION_JOB).zip(actions.chunks(ACTION_JOB));
        self.workers.run(jobs.enumerate(), |(job, (slots, actions))| {
            for ((index, slot), &action) in (job * ACTION_JOB..).zip(slots).zip(actions) {
                if let Err(error) = slot.choose(environment, action) {
                    return refusals
                        .lock()
                        .expect("a push cannot panic")
                        .push(error.in_game(index));
                }
            }
        });
        let refusals = refusals.into_inner().expect("a push cannot panic");
        refusals.into_iter().min_by_key(Error::game).map_or(Ok(()), Err)
    }

    /// Observes a few games right after their `change`, while they are still in the cache.
    fn observe_after<T: Element>(
        &mut self,
        observations: &mut [T],
        masks: &mut [bool],
        change: impl Fn(&E, usize, &mut Slot<E>, &mut Status) + Sync,
    ) {
        let environment = &self.environment;
        let (observation_len, mask_len) =
            (environment.observation_len(), environment.action_count());
        let games = self.slots.chunks_mut(STEP_JOB).zip(self.statuses.chunks_mut(STEP_JOB));
        let observations = observations.chunks_mut(STEP_JOB * observation_len);
        let jobs = games.zip(observations.zip(masks.chunks_mut(STEP_JOB * mask_len)));
        self.workers.run(jobs.enumerate(), |(job, ((slots, statuses), (observations, masks)))| {
            for (place, status) in statuses.iter_mut().enumerate() {
                // A thousand games do not fit in the cache. A slot comes first, then what it holds.
                slots.get(place + 2).inspect(|&slot| prefetch(slot));
                slots.get(place + 1).inspect(|slot| slot.prefetch());
                change(environment, job * STEP_JOB + place, &mut slots[place], status);
            }
            let buffers = observations.chunks_mut(observation_len).zip(masks.chunks_mut(mask_len));
            for (slot, (observation, mask)) in slots.iter().zip(buffers) {
                slot.write(environment, observation, mask);
            }
        });
    }
}

fn new_slots<E: Environment>(environment: &E, count: usize, seed: Seed) -> Vec<Slot<E>> {
    let start = |index| E::Episode::start(environment, &mut seed.for_game(index));
    (0..count).map(|index| Slot::new(environment, start(index))).collect()
}

impl<E: Environment> fmt::Debug for Batch<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("environment", &self.environment)
            .field("count", &self.count())
            .field("restart", &self.restart)
            .finish_non_exhaustive()
    }
}
