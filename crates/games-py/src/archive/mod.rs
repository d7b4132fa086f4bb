//! Whole files. `python/boardref/_archive` has the public signatures.
//!
//! A [`Query`] opens as an `Archive`, whose job runs on a thread of its own and never touches
//! Python. Whoever waits on the [`Job`] takes its results, reads the file objects for it, gives its
//! warnings and looks for Ctrl-C.

mod arrays;
mod check;
mod export;
mod failure;
mod foreign;
mod job;
mod log;
mod numpy;
mod output;
mod query;
mod read;
mod source;
mod spans;
mod stream;
mod table;
mod tree;

use pyo3::prelude::*;

pub(crate) use job::{Job, Outbox};
pub(crate) use log::{Faults, Log};
pub(crate) use query::Query;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Log>()?;
    module.add_class::<read::Reader>()?;
    module.add_class::<table::Table>()?;
    module.add_function(wrap_pyfunction!(arrays::arrays, module)?)?;
    module.add_function(wrap_pyfunction!(check::check, module)?)?;
    module.add_function(wrap_pyfunction!(export::export_pgn, module)?)?;
    module.add_function(wrap_pyfunction!(export::export_sgf, module)?)?;
    module.add_function(wrap_pyfunction!(export::export_sgf_to_dir, module)?)?;
    module.add_function(wrap_pyfunction!(tree::tree, module)?)?;
    spans::register(module)?;
    foreign::register(module)
}
