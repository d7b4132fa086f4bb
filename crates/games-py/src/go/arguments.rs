//! Sizes, komi, rules, vertices and symmetries, as Python gives them.

use go_rules::{Board, EstimateOptions, Point, PointSet, Points, Rules, Size, Symmetry};
use pyo3::{prelude::*, types::PyString};

use super::values::move_error;
use crate::convert::{Parsed, Strings, choose, within};
use crate::error::bad_argument;
use crate::interrupt;

const MAX_EFFORT: u32 = 1_000_000;

/// A side, a pair of width and height, or a text such as "19x9".
#[derive(Clone, Copy)]
pub(crate) struct BoardSize(pub Size);

impl FromPyObject<'_, '_> for BoardSize {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return value.extract().map(|Parsed(size)| BoardSize(size));
        }
        let [width, height] = match value.extract() {
            Ok(sides) => sides,
            Err(_) => [value.extract()?; 2],
        };
        let side = |side| within("a side of the board", side, 1..=Size::MAX_SIDE);
        Size::new(side(width)?, side(height)?).map(BoardSize).map_err(bad_argument)
    }
}

impl BoardSize {
    pub fn or_19(size: Option<BoardSize>) -> PyResult<Size> {
        size.map_or_else(|| Size::square(19).map_err(bad_argument), |size| Ok(size.0))
    }
}

/// A number of points, such as a komi.
#[derive(Clone, Copy)]
pub(crate) struct Komi(pub Points);

impl FromPyObject<'_, '_> for Komi {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        value.extract::<f64>()?.to_string().parse().map(Komi).map_err(bad_argument)
    }
}

/// The rules that a call names, Chinese by default, with any other komi.
pub(crate) fn rules(rules: Option<Parsed<Rules>>, komi: Option<Komi>) -> Rules {
    let rules = rules.map_or(Rules::CHINESE, |rules| rules.0);
    komi.map_or(rules, |komi| rules.with_komi(komi.0))
}

pub(crate) fn point(board: &Board, vertex: &str) -> PyResult<Point> {
    board.vertex(vertex).map_err(|why| move_error(&why, board.size(), None))
}

pub(crate) fn points(board: &Board, vertices: &Strings) -> PyResult<Vec<Point>> {
    vertices.0.iter().map(|vertex| point(board, vertex)).collect()
}

/// The points of `vertices`, each of which must hold a stone.
pub(crate) fn stones(board: &Board, vertices: &Strings) -> PyResult<PointSet> {
    let points = points(board, vertices)?;
    match points.iter().position(|&point| board.stone_at(point).is_none()) {
        Some(index) => Err(bad_argument(format!("there is no stone at {}", vertices.0[index]))),
        None => Ok(PointSet::from_points(board.size(), points)),
    }
}

pub(crate) fn symmetry(name: &str) -> PyResult<Symmetry> {
    let symmetries = [
        ("identity", Symmetry::Identity),
        ("rotate90", Symmetry::Rotate90),
        ("rotate180", Symmetry::Rotate180),
        ("rotate270", Symmetry::Rotate270),
        ("flip_horizontal", Symmetry::FlipHorizontal),
        ("flip_vertical", Symmetry::FlipVertical),
        ("transpose", Symmetry::Transpose),
        ("anti_transpose", Symmetry::AntiTranspose),
    ];
    choose("symmetry", name, &symmetries)
}

/// The options of an estimate that stops on Ctrl-C, if it runs in [`interrupt::detach`].
pub(crate) fn estimate_options(effort: Option<i64>, seed: u64) -> PyResult<EstimateOptions> {
    let options = EstimateOptions::default().with_seed(seed).with_interrupt(interrupt::is_pending);
    let effort = effort.map(|effort| within("effort", effort, 2..=MAX_EFFORT)).transpose()?;
    Ok(effort.map_or(options, |effort| options.with_effort(effort)))
}
