//! Why a job gave no result, in a form that a thread without the GIL can hold and print.

use std::{fmt, io, sync::Arc};

use games_archive::Diagnostic;
use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::error::{Fault, bad_argument};

pub(crate) enum Failure {
    /// An error in this file, under `errors="raise"`.
    Record(Arc<str>, Diagnostic),
    Io(io::Error),
    /// The job cannot go on, for this reason.
    Unable(&'static str),
    /// An exception, and what it prints as.
    Python(PyErr, String),
}

/// Only for a thread that holds the GIL.
impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Failure {
        let text = error.to_string();
        Failure::Python(error, text.trim_end_matches(": ").into())
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> PyErr {
        match failure {
            Failure::Record(file, error) => Fault::of_record(&error, Some(&file)).into(),
            Failure::Io(error) => os_error(error),
            Failure::Unable(why) => PyRuntimeError::new_err(why),
            Failure::Python(error, _) => error,
        }
    }
}

/// As Python raises it, with its `errno`. An output that the library refuses is a bad argument.
pub(super) fn os_error(error: io::Error) -> PyErr {
    match error.raw_os_error() {
        Some(code) if cfg!(unix) => {
            let why = error.to_string().replace(&format!(" (os error {code})"), "");
            pyo3::exceptions::PyOSError::new_err((code, why))
        }
        None if error.kind() == io::ErrorKind::InvalidInput => {
            bad_argument(format_args!("cannot write the file: {error}"))
        }
        _ => error.into(),
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Record(file, error) => {
                let space = if error.line().is_some() { "" } else { " " };
                write!(f, "boardref.RecordError: {file}:{space}{error}")
            }
            Failure::Io(error) => error.fmt(f),
            Failure::Unable(why) => f.write_str(why),
            Failure::Python(_, text) => f.write_str(text),
        }
    }
}
