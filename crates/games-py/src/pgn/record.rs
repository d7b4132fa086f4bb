use std::sync::Arc;

use pyo3::prelude::*;

/// One game of PGN.
#[pyclass(module = "boardref.pgn")]
pub(crate) struct Record {
    pub inner: chess_pgn::Record,
    file: Option<Arc<str>>,
}

impl Record {
    /// A record that was read from `file`. It needs no GIL.
    pub(crate) fn new(inner: chess_pgn::Record, file: Option<Arc<str>>) -> Record {
        Record { inner, file }
    }
}

#[pymethods]
impl Record {
    /// The name of the file that it was read from, if any.
    #[getter]
    fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// Which game of its file it is, from 1.
    #[getter]
    fn game(&self) -> u64 {
        self.inner.number()
    }
}
