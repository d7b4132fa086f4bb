//! The questions that take long: perft, and whether a player can still mate.

use chess_rules::{Color, NodeBudget, Position};
use pyo3::{prelude::*, types::PyTuple};

use super::{moves::Shared, values::MODULE};
use crate::convert::{instance, within};
use crate::interrupt;

const MAX_DEPTH: u8 = 20;
/// A search of so many takes 10 GB.
const MAX_NODES: u32 = 100_000_000;
/// A count to this depth takes milliseconds, and is not interrupted.
const SHORT_DEPTH: u8 = 4;

pub(super) fn budget(nodes: Option<i64>) -> PyResult<NodeBudget> {
    let nodes = nodes.map(|nodes| within("nodes", nodes, 0..=MAX_NODES)).transpose()?;
    Ok(nodes.map_or(NodeBudget::DEFAULT, NodeBudget::new).with_interrupt(interrupt::is_pending))
}

pub(super) fn winnability<'py>(
    py: Python<'py>,
    position: &Position,
    winner: Color,
    nodes: Option<i64>,
) -> PyResult<Bound<'py, PyAny>> {
    let budget = budget(nodes)?;
    let verdict = interrupt::detach(py, || position.winnability(winner, budget))?;
    let line = verdict.line().map(|line| PyTuple::new(py, line.iter().map(|&mv| Shared(mv))));
    instance(py, MODULE, "Winnability", (verdict.name(), line.transpose()?))
}

pub(super) fn perft(py: Python<'_>, position: &Position, depth: i64) -> PyResult<u64> {
    let depth = within("depth", depth, 0..=MAX_DEPTH)?;
    interrupt::detach(py, || leaves(position, depth))
}

fn leaves(position: &Position, depth: u8) -> u64 {
    if depth <= SHORT_DEPTH {
        return position.perft(depth);
    }
    let moves = position.legal_moves().into_iter().take_while(|_| !interrupt::is_pending());
    moves.map(|mv| leaves(&position.after_unchecked(mv), depth - 1)).sum()
}
