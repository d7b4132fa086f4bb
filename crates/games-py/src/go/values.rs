//! Vertices, results and refusals, on their way to Python.

use go_rules::{
    Color, Estimate, Ladder, Move, MoveError, Outcome, Point, PointSet, Score, SetupError, Size,
};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::convert::instance;
use crate::error::{Class, Fault, Place};

pub(super) const MODULE: &str = "boardref.go";

pub(crate) fn vertex(point: Point, size: Size) -> String {
    Move::from(point).vertex(size)
}

pub(crate) fn vertices(set: &PointSet) -> Vec<String> {
    set.iter().map(|point| vertex(point, set.size())).collect()
}

/// A value for each point, by row from the top and then by column.
pub(crate) fn grid<T: Element>(
    py: Python<'_>,
    size: Size,
    value: impl FnMut(Point) -> T,
) -> PyResult<Bound<'_, PyArray2<T>>> {
    // The numpy crate panics if it has to find out by itself that NumPy is missing.
    py.import("numpy")?;
    PyArray1::from_iter(py, size.points().map(value)).reshape([size.height(), size.width()])
}

pub(crate) fn outcome(py: Python<'_>, outcome: Outcome) -> PyResult<Bound<'_, PyAny>> {
    let black_lead = match outcome {
        Outcome::Score { black_lead } => Some(black_lead.to_f64()),
        _ => None,
    };
    let winner = outcome.winner().map(Color::name);
    instance(py, MODULE, "Outcome", (outcome.name(), winner, outcome.to_string(), black_lead))
}

pub(crate) fn score<'py>(py: Python<'py>, score: &Score) -> PyResult<Bound<'py, PyAny>> {
    let fields = (
        outcome(py, score.outcome())?,
        score.points(Color::Black).to_f64(),
        score.points(Color::White).to_f64(),
        vertices(score.territory(Color::Black)),
        vertices(score.territory(Color::White)),
        vertices(score.dead_stones()),
        vertices(score.seki_stones()),
    );
    instance(py, MODULE, "Score", fields)
}

pub(crate) fn estimate<'py>(py: Python<'py>, estimate: &Estimate) -> PyResult<Bound<'py, PyAny>> {
    let fields = (
        vertices(estimate.dead_stones()),
        vertices(estimate.unsettled_stones()),
        vertices(estimate.seki_stones()),
        estimate.is_settled(),
        grid(py, estimate.dead_stones().size(), |point| estimate.ownership(point))?,
    );
    instance(py, MODULE, "Estimate", fields)
}

pub(super) fn ladder(py: Python<'_>, ladder: Ladder, size: Size) -> PyResult<Bound<'_, PyAny>> {
    let (answer, first) = match ladder {
        Ladder::Captured(first) => ("captured", first),
        Ladder::Escapes(first) => ("escapes", first),
        _ => ("unknown", None),
    };
    instance(py, MODULE, "Ladder", (answer, first.map(|point| vertex(point, size))))
}

#[cold]
pub(crate) fn move_error(why: &MoveError, size: Size, move_number: Option<usize>) -> PyErr {
    let points = why.point().iter().map(|&point| vertex(point, size)).collect();
    let place = Place { points, move_number, ..Place::default() };
    Fault::new(Class::Move, why.kind().name(), why).at(place).into()
}

/// `size` is None for a text that did not get as far as a board.
pub(crate) fn setup_error(why: &SetupError, size: Option<Size>) -> PyErr {
    let [line, column] = [why.line(), why.column()].map(|number| number.map(|it| it as u64));
    let points = why.point().zip(size).iter().map(|&(point, size)| vertex(point, size)).collect();
    let place = Place { line, column, points, ..Place::default() };
    Fault::new(Class::Position, why.kind().name(), why.message()).at(place).into()
}
