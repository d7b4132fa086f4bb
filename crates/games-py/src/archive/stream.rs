//! A table's batches as an Arrow C stream, which any thread may read, with or without the GIL.

use arrow_array::{RecordBatch, RecordBatchReader};
use arrow_schema::{ArrowError, SchemaRef};
use pyo3::{exceptions::PyKeyboardInterrupt, prelude::*};

use super::{Job, failure::Failure, foreign};

pub(super) struct Stream {
    schema: SchemaRef,
    /// After a failure, its message: a consumer that asks again must not think the table whole.
    job: Result<Job<RecordBatch>, String>,
}

impl Stream {
    pub fn new(schema: SchemaRef, job: Job<RecordBatch>) -> Stream {
        Stream { schema, job: Ok(job) }
    }
}

fn next_batch(job: &mut Job<RecordBatch>) -> Result<Option<RecordBatch>, Failure> {
    let with_python = |py: Python<'_>| {
        job.next_on(Some(py)).inspect_err(|failure| {
            // The stream carries only text, which an `except Exception` would swallow.
            if let Failure::Python(error, _) = failure
                && error.is_instance_of::<PyKeyboardInterrupt>(py)
            {
                foreign::interrupt_again(py);
            }
        })
    };
    let result = foreign::is_python_thread().then(|| Python::try_attach(with_python));
    result.flatten().unwrap_or_else(|| job.next_on(None))
}

/// A message may quote a file. It must neither steer a terminal nor end a C string.
fn printable(failure: &Failure) -> String {
    let escape = |c: char| match c {
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    failure.to_string().chars().map(escape).collect()
}

impl Iterator for Stream {
    type Item = Result<RecordBatch, ArrowError>;

    fn next(&mut self) -> Option<Self::Item> {
        let why = match self.job.as_mut().map(next_batch) {
            Ok(Ok(batch)) => return batch.map(Ok),
            Ok(Err(failure)) => printable(&failure),
            Err(why) => why.clone(),
        };
        self.job = Err(why.clone());
        Some(Err(ArrowError::ExternalError(why.into())))
    }
}

impl RecordBatchReader for Stream {
    fn schema(&self) -> SchemaRef {
        self.schema.clone()
    }
}
