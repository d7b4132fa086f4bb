use go_rules::{self as rules, Board, Points, Rules};
use pyo3::{prelude::*, types::PyString};

use super::arguments::BoardSize;
use super::questions::with_questions;
use super::values::{move_error, setup_error};
use crate::convert::{Reduced, within};
use crate::error::bad_argument;

/// Enough to move: the stones, the turn and simple ko. It keeps no history, and forbids suicide.
///
/// `start` is the size of an empty board, as a side or as width and height, and 19 by default. Or
/// it is a text: rows of "X", "O" and "." or of digits, and then a line such as "white to play".
/// With `turn`, the text is the rows alone.
#[pyclass(module = "boardref.go")]
pub(crate) struct Position(pub Box<rules::Position>);

impl From<rules::Position> for Position {
    fn from(position: rules::Position) -> Position {
        Position(Box::new(position))
    }
}

impl Position {
    fn now(&self) -> &rules::Position {
        &self.0
    }

    fn picture(&self) -> rules::Diagram<'_> {
        self.0.board().diagram()
    }

    fn usual_komi(&self) -> Points {
        Rules::CHINESE.komi()
    }
}

fn board_of(array: &Bound<'_, PyAny>) -> PyResult<Board> {
    let array = array.py().import("numpy")?.call_method1("asarray", (array,))?;
    let shape = array.getattr("shape")?;
    let why = |_| bad_argument(format!("a board has rows and columns, not the shape {shape}"));
    let (height, width): (usize, usize) = shape.extract().map_err(why)?;
    let size = rules::Size::new(width, height).map_err(bad_argument)?;
    let mut text = String::new();
    for (row, cells) in array.call_method0("tolist")?.extract::<Vec<Vec<i64>>>()?.iter().enumerate()
    {
        for (column, &cell) in cells.iter().enumerate() {
            text.push(['.', 'X', 'O'][within(&format!("array[{row}, {column}]"), cell, 0..=2)?]);
        }
        text.push('\n');
    }
    text.parse().map_err(|why| setup_error(&why, Some(size)))
}

with_questions!(
    impl Position {
        #[new]
        #[pyo3(signature = (start=None, turn=None))]
        fn new(start: Option<&Bound<'_, PyAny>>, turn: Option<Parsed<Color>>) -> PyResult<Self> {
            let text = start.and_then(|start| start.cast::<PyString>().ok());
            let board = match (text.map(|text| text.to_str()).transpose()?, turn) {
                (Some(text), None) => {
                    return text.parse().map(Box::new).map(Position).map_err(|why| setup_error(&why, None));
                }
                (Some(rows), Some(_)) => rows.parse().map_err(|why| setup_error(&why, None))?,
                (None, _) => Board::new(BoardSize::or_19(start.map(|it| it.extract()).transpose()?)?),
            };
            Ok(rules::Position::from_board(board, turn.map_or(Color::Black, |it| it.0)).into())
        }

        /// The position of an array such as `to_numpy` gives.
        #[staticmethod]
        #[pyo3(
            signature = (array, turn=Parsed(Color::Black)),
            text_signature = "(array, turn='black')"
        )]
        fn from_numpy(array: &Bound<'_, PyAny>, turn: Parsed<Color>) -> PyResult<Position> {
            Ok(rules::Position::from_board(board_of(array)?, turn.0).into())
        }

        /// The player to move, "black" or "white".
        #[getter]
        fn turn(&self) -> &'static str {
            self.0.turn().name()
        }

        /// The position as the text that `Position` reads.
        #[getter]
        fn text(&self) -> String {
            self.0.to_string()
        }

        /// Plays a vertex or "pass", and returns the stones that it captures. A refusal changes
        /// nothing.
        fn play(&mut self, r#move: &str) -> PyResult<Vec<String>> {
            let size = self.0.size();
            let captured = Move::from_vertex(r#move, size).and_then(|mv| self.0.play(mv));
            let captured = captured.map_err(|why| move_error(&why, size, None))?;
            Ok(captured.iter().map(|&point| values::vertex(point, size)).collect())
        }

        /// The position after a legal move. This one does not change.
        fn after(&self, r#move: &str) -> PyResult<Position> {
            let mut next = self.copy();
            next.play(r#move).map(|_| next)
        }

        /// The position turned or mirrored, by a symmetry such as "rotate90".
        fn transform(&self, symmetry: &str) -> PyResult<Position> {
            Ok(self.0.transform(arguments::symmetry(symmetry)?).into())
        }

        fn __repr__(&self) -> String {
            format!("Position(\"\"\"\n{}\"\"\")", self.0)
        }

        fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
            Ok((py.get_type::<Position>().into_any(), (self.text(),).into_pyobject(py)?))
        }
    }
);
