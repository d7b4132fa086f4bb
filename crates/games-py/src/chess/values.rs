//! Squares, pieces, outcomes and refusals, between Rust and Python.

use std::cell::RefCell;

use chess_rules::{
    Bitboard, Color, FenDialect, FenWriter, MoveError, Outcome, Piece, Position, PositionError,
    ReplayError, ReplayErrorKind, Role, Strictness,
};
use pyo3::{prelude::*, sync::PyOnceLock, types::PyString};

use crate::convert::instance;
use crate::error::{Class, Fault, Place};

pub(super) const MODULE: &str = "boardref.chess";

pub(crate) fn squares(set: Bitboard) -> Vec<String> {
    set.into_iter().map(|square| square.to_string()).collect()
}

pub(super) fn strictness(lenient: bool) -> Strictness {
    if lenient { Strictness::Lenient } else { Strictness::Strict }
}

pub(crate) fn fen<'py>(py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyString>> {
    thread_local! {
        static WRITER: RefCell<(FenWriter, Vec<u8>)> =
            RefCell::new((FenWriter::new(FenDialect::XFen), Vec::new()));
    }
    WRITER.with_borrow_mut(|(writer, text)| {
        text.clear();
        writer.write(text, position);
        PyString::from_bytes(py, text)
    })
}

pub(crate) fn piece(py: Python<'_>, piece: Piece) -> PyResult<Bound<'_, PyAny>> {
    const ROLES: usize = Role::ALL.len();
    static PIECES: [[PyOnceLock<Py<PyAny>>; ROLES]; Color::ALL.len()] =
        [const { [const { PyOnceLock::new() }; ROLES] }; _];
    let Piece { color, role } = piece;
    let make = || instance(py, MODULE, "Piece", (color.name(), role.name())).map(Bound::unbind);
    Ok(PIECES[color.index()][role.index()].get_or_try_init(py, make)?.bind(py).clone())
}

pub(crate) fn outcome(py: Python<'_>, outcome: Outcome) -> PyResult<Bound<'_, PyAny>> {
    let fields = (outcome.name(), outcome.winner().map(Color::name), outcome.to_string());
    instance(py, MODULE, "Outcome", fields)
}

#[cold]
pub(crate) fn move_error(why: MoveError) -> PyErr {
    let place = Place { points: squares(why.squares()), ..Place::default() };
    Fault::new(Class::Move, why.kind().name(), why).at(place).into()
}

#[cold]
pub(crate) fn position_error(why: PositionError) -> PyErr {
    let column = why.column().map(|column| column as u64);
    let place = Place { column, points: squares(why.squares()), ..Place::default() };
    Fault::new(Class::Position, why.kind().name(), why).at(place).into()
}

pub(super) fn replay_fault(why: &ReplayError) -> Fault {
    let (class, kind) = match why.kind() {
        ReplayErrorKind::Move(kind) => (Class::Move, kind.name()),
        kind => (Class::Position, kind.name()),
    };
    let (column, move_number) = (Some(why.column() as u64), why.move_number());
    Fault::new(class, kind, why).at(Place { column, move_number, ..Place::default() })
}
