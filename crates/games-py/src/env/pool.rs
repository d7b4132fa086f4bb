//! Examples that wait to be written.

use std::{collections::VecDeque, sync::Arc};

use games_env::{Chess, Element, Error, Example, Examples, Go, Rules, Size, Symmetry};
use pyo3::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::arrays::{Out, Planes, with_planes};
use super::bridge::{Bridge, Either, either, refusal};
use super::environment::Environment;
use crate::convert::{Parsed, seed_or_random};
use crate::error::bad_argument;
use crate::{go::arguments, interrupt};

/// The examples of some games, which are taken in order or at random.
#[pyclass(module = "boardref._native.env")]
pub(super) struct Pool(Either<Waiting<Chess>, Waiting<Go>>);

struct Waiting<E: Bridge> {
    environment: E,
    /// A game's positions are kept until its last example has been taken.
    entries: VecDeque<(Arc<Examples<E>>, usize, Symmetry)>,
    options: Options,
}

struct Options {
    /// They all give one shape.
    symmetries: Vec<Symmetry>,
    /// Whether a move comes under one of those, and not under each.
    draws_symmetry: bool,
    shuffles: bool,
    rules: Option<Rules>,
    rng: Xoshiro256PlusPlus,
}

/// The fields of an `Examples`.
#[derive(FromPyObject)]
struct Arrays<'py>(
    Planes<'py>,
    Out<'py, bool>,
    Out<'py, i64>,
    Out<'py, f32>,
    Out<'py, i8>,
    Out<'py, i32>,
);

#[pymethods]
impl Pool {
    #[new]
    fn new(
        py: Python<'_>,
        environment: &Environment,
        symmetry: &str,
        shuffles: bool,
        rules: Option<Parsed<Rules>>,
        seed: Option<u64>,
    ) -> PyResult<Pool> {
        let symmetries = match (symmetry, &environment.inner) {
            ("identity" | "random" | "all", Either::Chess(_)) => vec![Symmetry::Identity],
            (_, Either::Chess(_)) => {
                return Err(bad_argument("chess has no symmetry but the identity"));
            }
            ("random" | "all", Either::Go(go)) => {
                let size = size_of(go);
                Symmetry::ALL.into_iter().filter(|it| it.size(size) == size).collect()
            }
            (name, Either::Go(_)) => vec![arguments::symmetry(name)?],
        };
        let options = Options {
            symmetries,
            draws_symmetry: symmetry == "random",
            shuffles,
            rules: rules.map(|rules| rules.0),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed_or_random(py, seed)?),
        };
        Ok(Pool(match &environment.inner {
            Either::Chess(chess) => Either::Chess(Waiting::new(chess, options)),
            Either::Go(go) => Either::Go(Waiting::new(go, options)),
        }))
    }

    /// The rows, columns and planes of an observation under the symmetry.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        either!(&self.0, |waiting| waiting.observation_shape())
    }

    /// Adds a record or a game, and returns the numbers of the moves that give no example.
    fn add(&mut self, game: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        either!(&mut self.0, |waiting| waiting.add(game))
    }

    /// Takes `count` examples, to fill `out`.
    fn take(&mut self, py: Python<'_>, count: usize, out: Arrays<'_>) -> PyResult<()> {
        either!(&mut self.0, |waiting| waiting.take(py, count, out))
    }

    fn __len__(&self) -> usize {
        either!(&self.0, |waiting| waiting.entries.len())
    }
}

fn size_of(environment: &impl Bridge) -> Size {
    let [rows, columns, _] = environment.observation_shape();
    Size::new(columns, rows).expect("it is the size of a board")
}

impl<E: Bridge> Waiting<E> {
    fn new(environment: &E, options: Options) -> Waiting<E> {
        Waiting { environment: environment.clone(), entries: VecDeque::new(), options }
    }

    fn observation_shape(&self) -> (usize, usize, usize) {
        let size = self.options.symmetries[0].size(size_of(&self.environment));
        (size.height(), size.width(), self.environment.observation_shape()[2])
    }

    fn add(&mut self, game: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        let Options { symmetries, draws_symmetry, rules, rng, .. } = &mut self.options;
        let (examples, left_out) = self.environment.examples_of(game, *rules)?;
        let examples = Arc::new(examples);
        for index in 0..examples.len() {
            let chosen = match draws_symmetry {
                true => &symmetries[rng.random_range(0..symmetries.len())..][..1],
                false => symmetries,
            };
            self.entries.extend(chosen.iter().map(|&it| (Arc::clone(&examples), index, it)));
        }
        Ok(left_out)
    }

    fn take(&mut self, py: Python<'_>, count: usize, mut out: Arrays<'_>) -> PyResult<()> {
        if count > self.entries.len() {
            return Err(bad_argument("there are not that many examples"));
        }
        let masks = out.1.slice(count * self.environment.action_count())?;
        let (actions, results) = (out.2.slice(count)?, out.3.slice(count)?);
        let (players, move_numbers) = (out.4.slice(count)?, out.5.slice(count)?);
        let examples = with_planes!(&mut out.0, |observations| {
            let observations = observations.slice(count * self.environment.observation_len())?;
            interrupt::detach(py, || self.write(observations, masks))?
        });
        for (row, example) in examples.map_err(refusal)?.into_iter().enumerate() {
            actions[row] = example.action() as i64;
            results[row] = example.result().unwrap_or(f32::NAN);
            players[row] = E::player(example.player());
            move_numbers[row] = example.move_number() as i32;
        }
        Ok(())
    }

    fn write(
        &mut self,
        observations: &mut [impl Element],
        masks: &mut [bool],
    ) -> Result<Vec<Example>, Error> {
        let observations = observations.chunks_mut(self.environment.observation_len());
        let rows = observations.zip(masks.chunks_mut(self.environment.action_count()));
        let write = |(observation, mask)| {
            let Options { shuffles, rng, .. } = &mut self.options;
            let place = if *shuffles { rng.random_range(0..self.entries.len()) } else { 0 };
            let entry = self.entries.swap_remove_front(place);
            let (examples, index, symmetry) = entry.expect("they were counted");
            examples.write(index, symmetry, observation, mask)
        };
        rows.take_while(|_| !interrupt::is_pending()).map(write).collect()
    }
}
