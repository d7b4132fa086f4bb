//! Random games.

use go_rules::{Color, Points, Position, Tally};
use pyo3::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::values::MODULE;
use crate::convert::{instance, seed_or_random, within};
use crate::interrupt;

/// So many points, summed over the boards, are a few milliseconds of playouts.
const BATCH_POINTS: usize = 100_000;

pub(super) fn generator(py: Python<'_>, seed: Option<u64>) -> PyResult<Xoshiro256PlusPlus> {
    seed_or_random(py, seed).map(Xoshiro256PlusPlus::seed_from_u64)
}

pub(super) fn tally<'py>(
    py: Python<'py>,
    position: &Position,
    count: i64,
    komi: Points,
    seed: Option<u64>,
) -> PyResult<Bound<'py, PyAny>> {
    let count = within("count", count, 0..=u64::from(u32::MAX))?;
    let (mut generator, batch) = (generator(py, seed)?, BATCH_POINTS / position.size().area());
    let tally: Tally = interrupt::detach(py, || {
        let starts = (0..count).step_by(batch).take_while(|_| !interrupt::is_pending());
        let counts = starts.map(|done| (count - done).min(batch as u64));
        counts.map(|count| position.playouts(count, komi, &mut generator)).sum()
    })?;
    let [white_wins, black_wins] = Color::ALL.map(|color| tally.wins(color));
    instance(py, MODULE, "Tally", (tally.playouts(), tally.moves(), black_wins, white_wins))
}
