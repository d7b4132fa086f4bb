//! One reading of a table.

use arrow_array::{RecordBatch, ffi_stream::FFI_ArrowArrayStream};
use arrow_schema::{SchemaRef, ffi::FFI_ArrowSchema};
use games_archive::{TableFormat, TableRows, pgn::Pgn, sgf::Sgf};
use pyo3::{
    prelude::*,
    types::{PyCapsule, PyDict},
};

use super::query::{Format, refused};
use super::{Job, Log, Query, job::Plan, numpy, output::Output, stream::Stream};
use crate::{convert::choose, error::bad_argument};

/// The rows and columns of a query. Each method reads the files anew.
#[pyclass(frozen, module = "boardref._native.archive")]
pub(super) struct Table {
    query: Py<PyAny>,
    log: Py<Log>,
    rows: TableRows,
    columns: Vec<String>,
}

type Opened<F, T> = (games_archive::Table<F>, Plan<T>);

#[pymethods]
impl Table {
    #[new]
    fn new(query: Py<PyAny>, log: Py<Log>, rows: &str, columns: Vec<String>) -> PyResult<Table> {
        let rows =
            choose("rows", rows, &[("games", TableRows::Games), ("moves", TableRows::Moves)])?;
        // Arrow passes names as C strings.
        if columns.iter().any(|name| name.contains('\0')) {
            return Err(bad_argument("columns: a name cannot hold a null character"));
        }
        Ok(Table { query, log, rows, columns })
    }

    /// The names of the columns. It refuses whatever is wrong with the query.
    fn columns(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        Ok(self.batches(py)?.0.fields().iter().map(|field| field.name().clone()).collect())
    }

    /// The capsule of `__arrow_c_schema__`.
    fn schema<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        let schema = FFI_ArrowSchema::try_from(&*self.batches(py)?.0).map_err(bad_argument)?;
        PyCapsule::new_with_value(py, schema, c"arrow_schema")
    }

    /// The capsule of `__arrow_c_stream__`.
    fn stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        let (schema, job) = self.batches(py)?;
        let stream = FFI_ArrowArrayStream::new(Box::new(Stream::new(schema, job)));
        PyCapsule::new_with_value(py, stream, c"arrow_array_stream")
    }

    /// An array for each column.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (schema, job) = self.batches(py)?;
        numpy::collect(py, &schema, job)
    }

    /// Writes the table.
    fn save(&self, py: Python<'_>, out: Output<'_>, format: &str) -> PyResult<()> {
        let formats = [
            ("csv", TableFormat::Csv),
            ("jsonl", TableFormat::JsonLines),
            ("parquet", TableFormat::Parquet),
        ];
        let format = choose("format", format, &formats)?;
        match self.query(py)?.is_pgn()? {
            true => save(py, self.open::<Pgn, _>(py)?, out, format),
            false => save(py, self.open::<Sgf, _>(py)?, out, format),
        }
    }
}

impl Table {
    fn query<'py>(&self, py: Python<'py>) -> PyResult<Query<'py>> {
        self.query.bind(py).extract()
    }

    fn open<F: Format, T: Send + 'static>(&self, py: Python<'_>) -> PyResult<Opened<F, T>> {
        let (archive, plan) = self.query(py)?.open(self.log.bind(py))?;
        let columns: Vec<_> = self.columns.iter().map(String::as_str).collect();
        Ok((archive.table(self.rows, &columns).map_err(refused("columns"))?, plan))
    }

    fn batches(&self, py: Python<'_>) -> PyResult<(SchemaRef, Job<RecordBatch>)> {
        Ok(match self.query(py)?.is_pgn()? {
            true => batches(self.open::<Pgn, _>(py)?),
            false => batches(self.open::<Sgf, _>(py)?),
        })
    }
}

fn batches((table, plan): Opened<impl Format, RecordBatch>) -> (SchemaRef, Job<RecordBatch>) {
    let schema = table.schema();
    (schema, plan.job(|outbox| Ok(table.record_batches(|it| outbox.send(it), outbox.teller())?)))
}

fn save(
    py: Python<'_>,
    (table, plan): Opened<impl Format, Vec<u8>>,
    out: Output<'_>,
    format: TableFormat,
) -> PyResult<()> {
    let Output::Path(path) = out else {
        let job = plan.job(move |outbox| table.write(format, outbox, outbox.teller()));
        return out.fill(py, job);
    };
    let job = plan.job(move |outbox| table.save(path, format, outbox.teller()));
    let reading = job.reading.clone();
    job.for_each(py, |_| Ok(()))?;
    Ok(reading.require_input()?)
}
