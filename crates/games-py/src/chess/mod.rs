//! `boardref.chess`.

pub(crate) mod diagram;
mod epd;
mod game;
mod move_list;
pub(crate) mod moves;
mod position;
mod questions;
mod search;
pub(crate) mod values;

use pyo3::prelude::*;

use crate::convert::add_class;
pub(crate) use game::Game;
pub(crate) use moves::Move;
pub(crate) use position::Position;
pub(crate) use values::position_error;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<epd::Epd>(module)?;
    add_class::<Game>(module)?;
    add_class::<Move>(module)?;
    add_class::<move_list::MoveList>(module)?;
    pyo3::types::PySequence::register::<move_list::MoveList>(module.py())?;
    add_class::<Position>(module)
}
