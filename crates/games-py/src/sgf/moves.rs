//! Moves as Python sees them: `("black", "Q16")`.

use go_sgf::{Color, Game, Move, Size};
use pyo3::{
    prelude::*,
    pybacked::PyBackedStr,
    sync::PyOnceLock,
    types::{PyString, PyTuple},
};

use crate::{
    convert::{Parsed, wrong_type},
    go::values::move_error,
};

/// A pass, and then every vertex by its number and its column.
const NAMES: usize = 1 + Size::MAX_SIDE * Size::MAX_SIDE;

/// Each pair is made once, so a list of moves allocates nothing but the list.
static PAIRS: [[PyOnceLock<Py<PyTuple>>; NAMES]; 2] =
    [const { [const { PyOnceLock::new() }; NAMES] }; 2];

/// The pair for a move on a board of `size`.
pub(super) fn pair(
    py: Python<'_>,
    color: Color,
    mv: Move,
    size: Size,
) -> PyResult<&Bound<'_, PyTuple>> {
    let place = |row: usize, column: usize| (size.height() - 1 - row) * Size::MAX_SIDE + column;
    let name = mv.point().map_or(0, |point| 1 + place(point.row(), point.column()));
    let make = || (color.name(), mv.vertex(size)).into_pyobject(py).map(Bound::unbind);
    Ok(PAIRS[usize::from(color == Color::Black)][name].get_or_try_init(py, make)?.bind(py))
}

/// A move as an argument: a vertex or "pass", or a pair of a colour and that.
pub(super) struct Given {
    pub color: Option<Color>,
    vertex: PyBackedStr,
}

impl FromPyObject<'_, '_> for Given {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return Ok(Given { color: None, vertex: value.extract()? });
        }
        let not_a_move = |_| wrong_type(&value, "a vertex, or a pair of a colour and a vertex");
        let [color, vertex]: [Bound<'_, PyAny>; 2] = value.extract().map_err(not_a_move)?;
        Ok(Given { color: Some(color.extract::<Parsed<Color>>()?.0), vertex: vertex.extract()? })
    }
}

impl Given {
    pub fn on(&self, size: Size) -> PyResult<Move> {
        Move::from_vertex(&self.vertex, size).map_err(|why| move_error(&why, size, None))
    }

    pub fn play(&self, game: &mut Game) -> PyResult<(Color, Move)> {
        let (color, size, number) =
            (self.color.unwrap_or(game.turn()), game.size(), game.moves().len() + 1);
        let played = Move::from_vertex(&self.vertex, size)
            .and_then(|mv| game.play_as(color, mv).map(|()| mv));
        played.map(|mv| (color, mv)).map_err(|why| move_error(&why, size, Some(number)))
    }
}
