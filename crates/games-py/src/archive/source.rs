//! Paths and file objects, as the inputs of an archive.

use std::{
    io::{self, Cursor, Read},
    path::PathBuf,
};

use games_archive::Input;
use pyo3::prelude::*;

use super::{job::Plan, spans::Span};

/// An item of `Query.sources`.
#[derive(FromPyObject)]
pub(super) enum Source {
    Path(PathBuf),
    Span(Span),
    /// `read` takes a token that stands for one reading, and gives the next bytes.
    Stream {
        name: String,
        read: Py<PyAny>,
    },
}

impl Source {
    pub fn into_input<T: Send + 'static>(self, plan: &mut Plan<T>) -> PyResult<Input> {
        Ok(match self {
            Source::Path(path) => path.into(),
            Source::Span(span) => games_archive::Span::try_from(span)?.into(),
            Source::Stream { name, read } => {
                Input::stream(name, Feed { ask: plan.add_file(read), bytes: Cursor::default() })
            }
        })
    }
}

/// A file object, as the job's threads see it.
struct Feed<A> {
    ask: A,
    bytes: Cursor<Vec<u8>>,
}

impl<A: FnMut() -> Option<Vec<u8>>> Read for Feed<A> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes.position() == self.bytes.get_ref().len() as u64 {
            self.bytes = Cursor::new((self.ask)().ok_or_else(|| io::Error::other("stopped"))?);
        }
        self.bytes.read(buffer)
    }
}
