//! Where the bytes of an export or a table go.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use pyo3::{prelude::*, types::PyBytes};

use super::{Job, Outbox, failure::os_error};

#[derive(FromPyObject)]
pub(super) enum Output<'py> {
    /// A file, which appears only once it is whole.
    Path(PathBuf),
    /// A function that writes bytes, and whether its file takes only text.
    Stream { write: Bound<'py, PyAny>, is_text: bool },
}

impl Output<'_> {
    pub fn is_text(&self) -> bool {
        matches!(self, Output::Stream { is_text: true, .. })
    }

    /// Writes all that `job` gives.
    pub fn fill(self, py: Python<'_>, job: Job<Vec<u8>>) -> PyResult<()> {
        match self {
            Output::Stream { write, .. } => {
                job.for_each(py, |bytes| write.call1((PyBytes::new(py, &bytes),)).map(drop))
            }
            Output::Path(path) => {
                let (mut file, reading) =
                    (AtomicWriteFile::open(path).map_err(os_error)?, job.reading.clone());
                job.for_each(py, |bytes| py.detach(|| file.write_all(&bytes)).map_err(os_error))?;
                reading.require_input()?;
                py.detach(|| file.commit()).map_err(os_error)
            }
        }
    }
}

impl Write for &Outbox<Vec<u8>> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.send(bytes.to_vec())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
