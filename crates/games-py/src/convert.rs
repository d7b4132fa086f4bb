//! Values that Python knows as plain strings and numbers.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use pyo3::{
    PyClass,
    call::PyCallArgs,
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    types::{PyString, PyTuple},
};

use crate::error::{Fault, bad_argument};

/// An argument that is given as its text, such as a colour.
#[derive(Clone, Copy)]
pub(crate) struct Parsed<T>(pub T);

impl<T: FromStr<Err: Display>> FromPyObject<'_, '_> for Parsed<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        value.extract::<&str>()?.parse().map(Parsed).map_err(bad_argument)
    }
}

/// The choice that the argument `name` makes with `text`.
pub(crate) fn choose<T: Copy>(name: &str, text: &str, choices: &[(&str, T)]) -> PyResult<T> {
    let found = choices.iter().find(|(choice, _)| *choice == text);
    found.map(|(_, value)| *value).ok_or_else(|| {
        let text = record_text::quote(text.as_bytes(), 40);
        let choices: Vec<String> = choices.iter().map(|(it, _)| format!("{it:?}")).collect();
        bad_argument(format!("{name} must be one of {}, not \"{text}\"", choices.join(", ")))
    })
}

/// The argument `name`, if it lies in `range`.
pub(crate) fn within<T>(name: &str, value: i64, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    T::try_from(value).ok().filter(|it| range.contains(it)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        bad_argument(format!("{name} must be from {least} to {most}, not {value}"))
    })
}

/// What `__reduce__` returns: a callable, and the arguments with which it makes the object again.
pub(crate) type Reduced<'py> = (Bound<'py, PyAny>, Bound<'py, PyTuple>);

/// Refuses an argument of the wrong type.
#[cold]
pub(crate) fn wrong_type(value: &Bound<'_, PyAny>, wanted: &str) -> PyErr {
    value.get_type().name().map_or_else(
        |error| error,
        |name| PyTypeError::new_err(format!("expected {wanted}, not {name}")),
    )
}

/// The strings of any iterable, or one string alone.
pub(crate) struct Strings(pub Vec<String>);

impl FromPyObject<'_, '_> for Strings {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return Ok(Strings(vec![value.extract()?]));
        }
        let read = |item: PyResult<Bound<'_, PyAny>>| {
            value.py().check_signals()?;
            item?.extract()
        };
        value.try_iter()?.map(read).collect::<PyResult<_>>().map(Strings)
    }
}

/// An instance of a class that is written in Python, such as a dataclass of results.
pub(crate) fn instance<'py>(
    py: Python<'py>,
    module: &str,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(module)?.getattr(class)?.call1(fields)
}

/// Reads the argument `seed`.
pub(crate) fn seed(value: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    value.extract().map_err(|error: PyErr| {
        if error.is_instance_of::<PyOverflowError>(value.py()) {
            bad_argument(format!("seed must be from 0 to {}", u64::MAX))
        } else {
            error
        }
    })
}

/// The caller's seed, or one from the operating system.
pub(crate) fn seed_or_random(py: Python<'_>, seed: Option<u64>) -> PyResult<u64> {
    seed.map_or_else(|| py.import("secrets")?.call_method1("randbits", (64,))?.extract(), Ok)
}

/// Tells of something that was repaired, through Python's `warnings`.
pub(crate) fn warn(py: Python<'_>, fault: Fault) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (fault.into_value(py)?.str()?,)).map(drop)
}

/// Adds a class, in place of `add_class`. Python aligns its objects less than a Go board or a set
/// of points needs, and PyO3 does not check that, so a class must keep those in a `Box`.
pub(crate) fn add_class<T: PyClass>(module: &Bound<'_, PyModule>) -> PyResult<()> {
    const { assert!(align_of::<T>() <= 2 * size_of::<usize>(), "box the fields of this class") };
    module.add_class::<T>()
}
