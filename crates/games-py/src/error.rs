//! Refusals, as the exceptions of `_errors.py`.

use std::fmt::Display;

use games_archive::Diagnostic;
use pyo3::{prelude::*, types::PyDict};

/// Which exception to raise.
#[derive(Clone, Copy)]
pub(crate) enum Class {
    Error,
    Move,
    Position,
    Record,
}

/// An exception that is yet to be made, so it needs no GIL.
pub(crate) struct Fault {
    class: Class,
    kind: &'static str,
    message: String,
    place: Place,
}

/// As much of a fault's place as is known.
#[derive(Default, IntoPyObject)]
pub(crate) struct Place {
    pub file: Option<String>,
    pub line: Option<u64>,
    pub column: Option<u64>,
    pub game: Option<u64>,
    pub move_number: Option<usize>,
    /// Squares or vertices.
    pub points: Vec<String>,
}

impl Fault {
    pub fn new(class: Class, kind: &'static str, message: impl Display) -> Fault {
        Fault { class, kind, message: message.to_string(), place: Place::default() }
    }

    /// A fault in a record of `file`.
    pub fn of_record(fault: &Diagnostic, file: Option<&str>) -> Fault {
        Fault::new(Class::Record, fault.kind(), fault.message()).at(Place {
            file: file.map(str::to_owned),
            line: fault.line(),
            column: fault.column(),
            game: fault.game(),
            move_number: fault.move_number(),
            points: Vec::new(),
        })
    }

    pub fn at(self, place: Place) -> Fault {
        Fault { place, ..self }
    }

    /// The exception as a value, for a list of warnings.
    pub fn into_value(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let class = match self.class {
            Class::Error => "Error",
            Class::Move => "MoveError",
            Class::Position => "PositionError",
            Class::Record => "RecordError",
        };
        let place: Bound<'_, PyDict> = self.place.into_pyobject(py)?;
        py.import("boardref._errors")?.getattr(class)?.call((self.kind, self.message), Some(&place))
    }
}

impl From<Fault> for PyErr {
    #[cold]
    fn from(fault: Fault) -> PyErr {
        Python::attach(|py| fault.into_value(py).map_or_else(|error| error, PyErr::from_value))
    }
}

/// Refuses an argument that has the right type and a wrong value.
pub(crate) fn bad_argument(message: impl Display) -> PyErr {
    Fault::new(Class::Error, "argument", message).into()
}
