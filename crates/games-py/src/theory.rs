//! `boardref.chess.theory`.

use chess_rules::theory::{self, FactError, Facts};
use chess_rules::{Board, Color, Square};
use pyo3::{prelude::*, types::PyDict};

use crate::chess::{Position, position_error};
use crate::convert::{Parsed, Reduced, add_class, warn};
use crate::error::{Class, Fault, Place, bad_argument};

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<State>(module)?;
    add_class::<Op>(module)?;
    module.add_function(wrap_pyfunction!(parse, module)?)?;
    module.add_function(wrap_pyfunction!(number, module)?)?;
    module.add_function(wrap_pyfunction!(square, module)?)
}

fn fault(why: &FactError) -> Fault {
    let (line, column) = (Some(why.line() as u64), Some(why.column() as u64));
    let place = Place { line, column, ..Place::default() };
    Fault::new(Class::Position, why.kind().name(), why.message()).at(place)
}

fn numbered(number: i64) -> PyResult<Square> {
    let square = u8::try_from(number).ok().and_then(theory::square);
    let why = || format!("{number} is no square: they are 1 to 71, without the multiples of 9");
    square.ok_or_else(|| Fault::new(Class::Error, "square", why()).into())
}

/// The states that the `on/3` facts of a Prolog text describe, by name.
#[pyfunction]
fn parse<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyDict>> {
    let facts: Facts = py.detach(|| text.parse()).map_err(|why| fault(&why))?;
    facts.warnings().iter().try_for_each(|warning| warn(py, fault(warning)))?;
    let states = PyDict::new(py);
    facts.states().try_for_each(|(name, state)| states.set_item(name, State(state)))?;
    Ok(states)
}

/// The theory's number for a square: 1 for "a1", 8 for "h1" and 10 for "a2".
#[pyfunction]
fn number(square: Parsed<Square>) -> u8 {
    theory::number(square.0)
}

/// The square that has this number in the theory.
#[pyfunction]
fn square(number: i64) -> PyResult<String> {
    Ok(numbered(number)?.to_string())
}

/// A move of the theory. `str` writes it as Prolog does.
#[pyclass(module = "boardref.chess.theory", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
struct Op(theory::Op);

#[pymethods]
impl Op {
    #[new]
    fn new(from_square: i64, to_square: i64, moved: &str, taken: &str) -> PyResult<Op> {
        let piece = |name: &str| {
            let why = || Fault::new(Class::Error, "piece", format!("{name:?} is no piece"));
            theory::piece(name).ok_or_else(|| PyErr::from(why()))
        };
        let taken = (taken != theory::piece_name(None)).then(|| piece(taken)).transpose()?;
        let (from, to) = (numbered(from_square)?, numbered(to_square)?);
        Ok(Op(theory::Op { from, to, moved: piece(moved)?, taken }))
    }

    /// The number of the square that the piece leaves.
    #[getter(from_square)]
    fn origin(&self) -> u8 {
        theory::number(self.0.from)
    }

    /// The number of the square that it lands on.
    #[getter]
    fn to_square(&self) -> u8 {
        theory::number(self.0.to)
    }

    /// The piece that moves, such as "white_king".
    #[getter]
    fn moved(&self) -> &'static str {
        theory::piece_name(Some(self.0.moved))
    }

    /// The piece that is taken, or "empty".
    #[getter]
    fn taken(&self) -> &'static str {
        theory::piece_name(self.0.taken)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "Op({}, {}, '{}', '{}')",
            self.origin(),
            self.to_square(),
            self.moved(),
            self.taken()
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let fields = (self.origin(), self.to_square(), self.moved(), self.taken());
        Ok((py.get_type::<Op>().into_any(), fields.into_pyobject(py)?))
    }
}

/// Any placement of pieces, with or without kings, from the first field of a FEN.
#[pyclass(module = "boardref.chess.theory", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
struct State(theory::State);

#[pymethods]
impl State {
    #[new]
    fn new(placement: &str) -> PyResult<State> {
        Ok(State(placement.parse::<Board>().map_err(position_error)?.into()))
    }

    /// The pieces, as the first field of a FEN.
    #[getter]
    fn placement(&self) -> String {
        self.0.board().to_string()
    }

    /// The numbers of the squares that the piece on this one reaches, whatever stands there.
    fn move_pattern(&self, square: i64) -> PyResult<Vec<u32>> {
        let squares = self.0.move_pattern(numbered(square)?);
        Ok(squares.into_iter().map(|square| theory::number(square).into()).collect())
    }

    /// The moves of `side`, even those that leave its king in check.
    fn possible_moves(&self, side: Parsed<Color>) -> Vec<Op> {
        self.0.possible_moves(side.0).map(Op).collect()
    }

    /// The possible moves after which `side` is not in check.
    fn legal_moves(&self, side: Parsed<Color>) -> Vec<Op> {
        self.0.legal_moves(side.0).map(Op).collect()
    }

    /// Whether the opponent has a possible move that takes the king of `side`.
    fn in_check(&self, side: Parsed<Color>) -> bool {
        self.0.in_check(side.0)
    }

    /// The state after `op`.
    fn apply(&self, op: &Op) -> PyResult<State> {
        let why = || bad_argument(format!("{} does not fit this state", op.0));
        self.0.apply(op.0).map(State).ok_or_else(why)
    }

    /// The same pieces as a position of ordinary chess, with no right to castle.
    fn to_position(&self, turn: Parsed<Color>) -> PyResult<Position> {
        self.0.to_position(turn.0).map(Position).map_err(position_error)
    }

    /// The `on/3` facts of the state, under this name.
    fn to_facts(&self, name: &str) -> String {
        self.0.to_facts(name)
    }

    fn _repr_svg_(&self) -> String {
        self.0.board().diagram().svg()
    }

    fn __str__(&self) -> String {
        self.0.board().diagram().to_string()
    }

    fn __repr__(&self) -> String {
        format!("State('{}')", self.placement())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<State>().into_any(), (self.placement(),).into_pyobject(py)?))
    }
}
