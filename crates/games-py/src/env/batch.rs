//! Batches.

use games_env::{self as env, Chess, Go, Restart};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::{exceptions::PyIndexError, prelude::*};

use super::arrays::{Out, Planes, with_planes};
use super::bridge::{Bridge, Either, either, refusal, refusal_of};
use super::environment::Environment;
use crate::{convert::seed_or_random, error::bad_argument};

/// The games of a `boardref.env.Batch`.
#[pyclass(module = "boardref._native.env")]
pub(super) struct Batch(Either<env::Batch<Chess>, env::Batch<Go>>);

/// The fields of a `Step`.
struct Step<'py>(
    Planes<'py>,
    Out<'py, bool>,
    Out<'py, f32>,
    Out<'py, bool>,
    Out<'py, bool>,
    Out<'py, i8>,
);

// The derived one would hide why a field was refused.
impl<'py> FromPyObject<'_, 'py> for Step<'py> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (planes, mask, reward, terminated, truncated, player) = value.extract()?;
        Ok(Step(planes, mask, reward, terminated, truncated, player))
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        py: Python<'_>,
        environment: &Environment,
        count: usize,
        seed: Option<u64>,
        restart: bool,
        threads: Option<usize>,
    ) -> PyResult<Batch> {
        let restart = if restart { Restart::AtOnce } else { Restart::Never };
        let settings = (count, seed_or_random(py, seed)?, restart, threads);
        py.detach(|| match &environment.inner {
            Either::Chess(chess) => make(chess, settings).map(Either::Chess),
            Either::Go(go) => make(go, settings).map(Either::Go),
        })
        .map(Batch)
        .map_err(refusal)
    }

    /// Starts every game afresh, and fills `out`.
    fn reset(&mut self, py: Python<'_>, seed: Option<u64>, out: Step<'_>) -> PyResult<()> {
        either!(&mut self.0, |batch| advance(py, batch, Change::Reset(seed), out))
    }

    /// Fills `out`.
    fn observe(&mut self, py: Python<'_>, out: Step<'_>) -> PyResult<()> {
        either!(&mut self.0, |batch| advance(py, batch, Change::None, out))
    }

    /// Plays the actions, and fills `out`. Unsigned actions come as the same bits in `i64`.
    fn step(
        &mut self,
        actions: &Bound<'_, PyArray1<i64>>,
        are_unsigned: bool,
        out: Step<'_>,
    ) -> PyResult<()> {
        let widen = |&it: &i64| if are_unsigned { i128::from(it as u64) } else { it.into() };
        let copied = actions.to_vec()?.iter().map(widen).collect();
        either!(&mut self.0, |batch| advance(actions.py(), batch, Change::Step(copied), out))
    }

    /// A legal action for each game.
    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let actions = py.detach(|| either!(&mut self.0, |batch| batch.random_actions()));
        PyArray1::from_iter(py, actions.into_iter().map(|action| action as i64))
    }

    /// A copy of a game.
    fn game(&self, py: Python<'_>, index: isize) -> PyResult<Py<PyAny>> {
        let index = self.index(index)?;
        match &self.0 {
            Either::Chess(batch) => Chess::to_python(batch.game(index), py),
            Either::Go(batch) => Go::to_python(batch.game(index), py),
        }
    }

    /// A copy of the last game that ended at `index`.
    fn finished_game(&self, py: Python<'_>, index: isize) -> PyResult<Option<Py<PyAny>>> {
        let index = self.index(index)?;
        match &self.0 {
            Either::Chess(batch) => batch.finished_game(index).map(|it| Chess::to_python(it, py)),
            Either::Go(batch) => batch.finished_game(index).map(|it| Go::to_python(it, py)),
        }
        .transpose()
    }

    /// Goes on from a copy of `game`.
    fn set_game(&mut self, index: isize, game: &Bound<'_, PyAny>) -> PyResult<()> {
        let index = self.index(index)?;
        either!(&mut self.0, |batch| batch.set_game(index, &batch.environment().game_of(game)?))
            .map_err(refusal)
    }

    /// Takes what `game` and `finished_game` gave.
    fn restore_game(
        &mut self,
        index: isize,
        game: &Bound<'_, PyAny>,
        finished: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let index = self.index(index)?;
        either!(&mut self.0, |batch| {
            let read = |game| batch.environment().game_of(game);
            let (game, finished) = (read(game)?, finished.map(read).transpose()?);
            batch.restore_game(index, &game, finished.as_ref())
        })
        .map_err(refusal)
    }

    /// The state of the random numbers.
    #[getter]
    fn seeds(&self) -> [u64; 2] {
        either!(&self.0, |batch| batch.seeds())
    }

    #[setter]
    fn set_seeds(&mut self, seeds: [u64; 2]) {
        either!(&mut self.0, |batch| batch.restore_seeds(seeds));
    }

    /// A batch that goes on by itself.
    fn copy(&self, py: Python<'_>) -> Batch {
        py.detach(|| Batch(self.0.clone()))
    }
}

impl Batch {
    /// A negative index counts from the end.
    fn index(&self, index: isize) -> PyResult<usize> {
        let count = either!(&self.0, |batch| batch.count());
        let found = usize::try_from(index).ok().or(count.checked_add_signed(index));
        found.filter(|&found| found < count).ok_or_else(|| {
            PyIndexError::new_err(format!("there is no game {index} in a batch of {count}"))
        })
    }
}

fn make<E: Bridge>(
    environment: &E,
    (count, seed, restart, threads): (usize, u64, Restart, Option<usize>),
) -> Result<env::Batch<E>, env::Error> {
    let batch = env::Batch::new(environment.clone(), count, seed)?.with_restart(restart);
    match threads {
        Some(threads) => batch.with_threads(threads),
        None => Ok(batch),
    }
}

enum Change {
    None,
    Reset(Option<u64>),
    /// Wide enough for any of NumPy's integers, so that a refusal quotes the right number.
    Step(Vec<i128>),
}

/// Every array is checked before any game changes.
fn advance<E: Bridge>(
    py: Python<'_>,
    batch: &mut env::Batch<E>,
    change: Change,
    mut out: Step<'_>,
) -> PyResult<()> {
    let (count, environment) = (batch.count(), batch.environment());
    if matches!(&change, Change::Step(actions) if actions.len() != count) {
        return Err(bad_argument(format!("there must be {count} actions")));
    }
    let elements = count * environment.observation_len();
    let masks = out.1.slice(count * environment.action_count())?;
    let (rewards, players) = (out.2.slice(count)?, out.5.slice(count)?);
    let (terminated, truncated) = (out.3.slice(count)?, out.4.slice(count)?);
    let done = with_planes!(&mut out.0, |observations| {
        let observations = observations.slice(elements)?;
        py.detach(|| apply(batch, &change, observations, masks))
    });
    done.map_err(|error| refusal_of(batch.environment(), &error))?;
    for (game, status) in batch.statuses().iter().enumerate() {
        (rewards[game], players[game]) = (status.reward(), E::player(status.player()));
        (terminated[game], truncated[game]) = (status.is_terminated(), status.is_truncated());
    }
    Ok(())
}

fn apply<E: Bridge>(
    batch: &mut env::Batch<E>,
    change: &Change,
    observations: &mut [impl env::Element],
    masks: &mut [bool],
) -> Result<(), env::Error> {
    match change {
        Change::Step(actions) => return batch.step(actions, observations, masks).map(drop),
        Change::Reset(seed) => {
            if let Some(seed) = seed {
                batch.reseed(*seed);
            }
            batch.reset();
        }
        Change::None => {}
    }
    batch.observe(observations, masks);
    Ok(())
}
