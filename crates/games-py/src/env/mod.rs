//! `boardref.env`. Its Python half checks the arguments and makes the arrays, and this fills them.

mod arrays;
mod batch;
mod bridge;
mod environment;
mod pool;

use pyo3::prelude::*;

use crate::convert::add_class;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<batch::Batch>(module)?;
    add_class::<environment::Environment>(module)?;
    add_class::<pool::Pool>(module)
}
