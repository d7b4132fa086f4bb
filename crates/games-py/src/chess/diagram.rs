//! Pictures of chess positions, and the arrows and coloured squares on them.

use std::fmt::Display;

use chess_rules::{Arrow, Color, ColoredSquare, MarkColor, Square};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyList, PyMapping, PyString, PyTuple},
};

use super::moves::Move;
use crate::{convert::Parsed, diagram::Diagram, error::bad_argument};

/// Far more than the 4,096 different arrows. It ends an endless iterator.
const MOST_MARKS: usize = 100_000;

pub(crate) fn bottom(flip: bool) -> Color {
    if flip { Color::Black } else { Color::White }
}

pub(crate) fn draw(
    diagram: chess_rules::Diagram,
    flip: bool,
    arrows: Option<Arrows>,
    squares: Option<Squares>,
    title: Option<&str>,
) -> Diagram {
    let diagram = diagram
        .seen_from(bottom(flip))
        .arrows(arrows.unwrap_or_default().0)
        .squares(squares.unwrap_or_default().0);
    let svg = title.map_or_else(|| diagram.svg(), |title| diagram.svg_with_text(title, ""));
    Diagram { text: diagram.to_string(), svg }
}

/// The argument `arrows`.
#[derive(Default)]
pub(crate) struct Arrows(pub Vec<Arrow>);

impl FromPyObject<'_, '_> for Arrows {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        each("arrows", &value, arrow).map(Arrows)
    }
}

/// The argument `squares`: a list, or a mapping from squares to colours.
#[derive(Default)]
pub(crate) struct Squares(pub Vec<ColoredSquare>);

impl FromPyObject<'_, '_> for Squares {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let is_mapping = value.is_instance_of::<PyMapping>();
        let items = if is_mapping { value.call_method0("items")? } else { value.to_owned() };
        each("squares", &items, square).map(Squares)
    }
}

fn each<T>(
    name: &str,
    list: &Bound<'_, PyAny>,
    read: fn(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if list.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!("{name} must be a list, not one str")));
    }
    let marks = list.try_iter()?.take(MOST_MARKS + 1).map(|item| read(&item?));
    let marks = marks.collect::<PyResult<Vec<T>>>()?;
    if marks.len() > MOST_MARKS {
        return Err(bad_argument(format!("{name} may have at most {MOST_MARKS} items")));
    }
    Ok(marks)
}

fn arrow(item: &Bound<'_, PyAny>) -> PyResult<Arrow> {
    if let Ok(mv) = item.cast::<Move>() {
        return Ok(Arrow::new(mv.get().0.from(), mv.get().0.to(), MarkColor::default()));
    }
    if item.is_instance_of::<PyString>() {
        return spelt(item.extract()?);
    }
    let ([from, to], color) = parts(item, "an arrow is a Move, a str, or (from, to[, color])")?;
    Ok(Arrow::new(from, to, color))
}

fn square(item: &Bound<'_, PyAny>) -> PyResult<ColoredSquare> {
    if item.is_instance_of::<PyString>() {
        return spelt(item.extract()?);
    }
    let ([square], color) = parts(item, "a coloured square is a str, or (square, color)")?;
    Ok(ColoredSquare::new(square, color))
}

/// A mark as PGN spells it, or a green one without its initial.
fn spelt<T: std::str::FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    let initial = if text.starts_with(|first: char| first.is_ascii_uppercase()) { "" } else { "G" };
    let mark = [initial, text].concat().parse();
    mark.map_err(|why| bad_argument(format!("{text:?} cannot be drawn: {why}")))
}

/// A tuple or list of `N` squares, and perhaps a colour. `form` is the error for anything else.
fn parts<const N: usize>(
    item: &Bound<'_, PyAny>,
    form: &'static str,
) -> PyResult<([Square; N], MarkColor)> {
    let is_sequence = item.is_instance_of::<PyTuple>() || item.is_instance_of::<PyList>();
    if !is_sequence || !(N..=N + 1).contains(&item.len()?) {
        return Err(PyTypeError::new_err(form));
    }
    let mut squares = [Square::A1; N];
    for (index, square) in squares.iter_mut().enumerate() {
        *square = item.get_item(index)?.extract::<Parsed<Square>>()?.0;
    }
    let color = match item.len()? > N {
        true => item.get_item(N)?.extract::<Parsed<MarkColor>>()?.0,
        false => MarkColor::default(),
    };
    Ok((squares, color))
}
