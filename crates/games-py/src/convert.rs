//! Values that Python knows as plain strings and numbers.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use pyo3::{prelude::*, types::PyTuple};

use crate::error::bad_argument;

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
        let choices: Vec<String> = choices.iter().map(|(it, _)| format!("{it:?}")).collect();
        bad_argument(format!("{name} must be one of {}, not {text:?}", choices.join(", ")))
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
