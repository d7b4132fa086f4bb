//! A table as NumPy arrays.

use std::{collections::HashMap, io};

use arrow_array::types::{Float64Type, Int64Type};
use arrow_array::{Array, RecordBatch, cast::AsArray};
use arrow_schema::{DataType, Field, Schema};
use numpy::PyArray1;
use pyo3::types::{PyDict, PyList, PyString};
use pyo3::{IntoPyObjectExt, prelude::*};

use super::Job;

/// The columns of integers that are never null. The others need floats, for their NaN.
const COUNTS: [&str; 5] = ["game", "ply", "plies", "moves", "handicap"];
/// So many different texts of a batch's column share one string each. Moves repeat; FENs do not.
const MOST_SHARED: usize = 4096;

/// The `numpy` crate would panic if NumPy were missing, or its import were interrupted.
pub(super) fn import(py: Python<'_>) -> PyResult<()> {
    py.import("numpy").map(drop)
}

/// `Vec::reserve` for what grows with a whole archive, and so may not fit.
pub(super) fn reserve<T>(all: &mut Vec<T>, more: usize) -> io::Result<()> {
    let refusal = |_| io::Error::new(io::ErrorKind::OutOfMemory, "the arrays do not fit in memory");
    all.try_reserve(more).map_err(refusal)
}

pub(super) fn extend<T>(
    all: &mut Vec<T>,
    more: impl ExactSizeIterator<Item = T>,
) -> io::Result<()> {
    reserve(all, more.len()).map(|()| all.extend(more))
}

enum Column {
    Integers(Vec<i64>),
    Floats(Vec<f64>),
    Objects(Vec<Py<PyAny>>),
}

impl Column {
    fn new(field: &Field) -> Column {
        match field.data_type() {
            DataType::Int64 if COUNTS.contains(&field.name().as_str()) => Column::Integers(vec![]),
            DataType::Int64 | DataType::Float64 => Column::Floats(vec![]),
            _ => Column::Objects(vec![]),
        }
    }

    fn extend(&mut self, py: Python<'_>, array: &dyn Array) -> PyResult<()> {
        let integers = || array.as_primitive::<Int64Type>();
        match self {
            Column::Integers(all) => extend(all, integers().values().iter().copied()),
            Column::Floats(all) => match array.as_primitive_opt::<Float64Type>() {
                Some(floats) => extend(all, floats.iter().map(|it| it.unwrap_or(f64::NAN))),
                None => extend(all, integers().iter().map(|it| it.map_or(f64::NAN, |n| n as f64))),
            },
            Column::Objects(all) => extend(all, objects(py, array)?.into_iter()),
        }?;
        Ok(())
    }

    fn into_array(self, py: Python<'_>) -> Bound<'_, PyAny> {
        match self {
            Column::Integers(all) => PyArray1::from_vec(py, all).into_any(),
            Column::Floats(all) => PyArray1::from_vec(py, all).into_any(),
            Column::Objects(all) => PyArray1::from_vec(py, all).into_any(),
        }
    }
}

/// Each value as a number, string, list or `None`.
fn objects(py: Python<'_>, array: &dyn Array) -> PyResult<Vec<Py<PyAny>>> {
    if let Some(integers) = array.as_primitive_opt::<Int64Type>() {
        return integers.iter().map(|it| it.into_py_any(py)).collect();
    } else if let Some(floats) = array.as_primitive_opt::<Float64Type>() {
        return floats.iter().map(|it| it.into_py_any(py)).collect();
    } else if let Some(lists) = array.as_list_opt::<i32>() {
        let (items, offsets) = (objects(py, lists.values())?, lists.value_offsets());
        let list =
            |row: usize| PyList::new(py, &items[offsets[row] as usize..offsets[row + 1] as usize]);
        let cell = |row| lists.is_valid(row).then(|| list(row)).transpose()?.into_py_any(py);
        return (0..lists.len()).map(cell).collect();
    }
    let mut shared = HashMap::new();
    let mut string = |text| {
        if shared.len() < MOST_SHARED {
            return shared.entry(text).or_insert_with(|| PyString::new(py, text)).clone();
        }
        shared.get(text).cloned().unwrap_or_else(|| PyString::new(py, text))
    };
    array.as_string::<i32>().iter().map(|text| text.map(&mut string).into_py_any(py)).collect()
}

pub(super) fn collect<'py>(
    py: Python<'py>,
    schema: &Schema,
    job: Job<RecordBatch>,
) -> PyResult<Bound<'py, PyDict>> {
    import(py)?;
    let mut columns: Vec<_> = schema.fields().iter().map(|field| Column::new(field)).collect();
    job.for_each(py, |batch| {
        columns.iter_mut().zip(batch.columns()).try_for_each(|(all, more)| all.extend(py, more))
    })?;
    let arrays = PyDict::new(py);
    for (field, column) in schema.fields().iter().zip(columns) {
        arrays.set_item(field.name(), column.into_array(py))?;
    }
    Ok(arrays)
}
