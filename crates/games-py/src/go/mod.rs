//! `boardref.go`.

pub(crate) mod arguments;
pub(crate) mod diagram;
mod game;
mod gtp;
mod playouts;
mod position;
mod questions;
pub(crate) mod values;

use pyo3::prelude::*;

use crate::convert::add_class;
pub(crate) use game::Game;
pub(crate) use position::Position;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<Game>(module)?;
    add_class::<gtp::GtpEngine>(module)?;
    add_class::<Position>(module)
}
