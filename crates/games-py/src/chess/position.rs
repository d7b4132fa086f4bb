use chess_rules::{self as rules, Board, Piece, Setup, Strictness};
use pyo3::{
    prelude::*,
    types::{PyMapping, PyString},
};

use super::questions::with_questions;
use super::values::{move_error, position_error, strictness};
use crate::chess960::Start;
use crate::convert::{Reduced, Strings, wrong_type};
use crate::error::bad_argument;

/// Enough to move: the pieces, the turn, castling, en passant and the clocks. It keeps no history.
///
/// `start` is a FEN, a `chess960.Start` or another position, and by default the start of ordinary
/// chess. With `lenient`, an impossible right to castle or to capture en passant is dropped.
/// Positions are equal when the repetition rule says so, whatever their clocks.
#[pyclass(module = "boardref.chess")]
pub(crate) struct Position(pub rules::Position);

/// The position that a constructor's `start` names.
#[inline]
pub(super) fn read(start: Option<&Bound<'_, PyAny>>, lenient: bool) -> PyResult<rules::Position> {
    let Some(start) = start else { return Ok(rules::Position::START) };
    if let Ok(fen) = start.cast_exact::<PyString>().or_else(|_| start.cast()) {
        rules::Position::from_fen(fen.to_str()?, strictness(lenient)).map_err(position_error)
    } else if let Ok(position) = start.cast::<Position>() {
        Ok(position.try_borrow()?.0.clone())
    } else if let Ok(start) = start.cast::<Start>() {
        Ok(start.get().0.into())
    } else {
        Err(wrong_type(start, "a FEN, a Position or a chess960.Start"))
    }
}

impl Position {
    fn now(&self) -> &rules::Position {
        &self.0
    }
}

with_questions!(
    impl Position {
        #[new]
        #[pyo3(signature = (start=None, *, lenient=false))]
        fn new(start: Option<&Bound<'_, PyAny>>, lenient: bool) -> PyResult<Position> {
            read(start, lenient).map(Position)
        }

        /// A position from its pieces by their squares. A piece may be its letter in a FEN.
        #[staticmethod]
        #[pyo3(
            signature = (pieces, turn=Parsed(Color::White), *, castling_rooks=Strings(Vec::new()), en_passant=None),
            text_signature = "(pieces, turn='white', *, castling_rooks=(), en_passant=None)"
        )]
        fn from_pieces(
            pieces: &Bound<'_, PyMapping>,
            turn: Parsed<Color>,
            castling_rooks: Strings,
            en_passant: Option<Parsed<Square>>,
        ) -> PyResult<Position> {
            let mut setup = Setup::new(Board::EMPTY, turn.0);
            for item in pieces.items()? {
                let (square, piece): (Parsed<Square>, Bound<'_, PyAny>) = item.extract()?;
                setup.board.set_piece(square.0, Some(piece.str()?.extract::<Parsed<Piece>>()?.0));
            }
            let rooks = castling_rooks.0.iter().map(|square| square.parse::<Square>());
            setup.castling_rooks = rooks.collect::<Result<_, _>>().map_err(bad_argument)?;
            setup.en_passant = en_passant.map(|square| square.0);
            setup.validate(Strictness::Strict).map(Position).map_err(position_error)
        }

        /// The position that `pack` wrote, from any buffer of its 32 bytes.
        #[staticmethod]
        fn unpack(data: &Bound<'_, PyAny>) -> PyResult<Position> {
            let data = pyo3::types::PyMemoryView::from(data)?.call_method0("tobytes")?;
            let data: &[u8] = data.extract()?;
            let why = |_| bad_argument(format!("a packed position has 32 bytes, not {}", data.len()));
            let position = rules::Position::unpack(data.try_into().map_err(why)?);
            position.map(Position).map_err(position_error)
        }

        /// Plays a move, or its text in SAN or UCI, and returns it. A refusal changes nothing.
        fn play(&mut self, r#move: Given<'_>) -> PyResult<Shared> {
            let mv = r#move.read(&self.0).map_err(move_error)?;
            self.0.play(mv).map(|()| Shared(mv)).map_err(move_error)
        }

        /// Plays a move in SAN, as people type it, and returns it.
        fn play_san(&mut self, text: &str) -> PyResult<Shared> {
            self.0.play_san(text, Strictness::Lenient).map(Shared).map_err(move_error)
        }

        /// Plays a move in UCI, and returns it.
        fn play_uci(&mut self, text: &str) -> PyResult<Shared> {
            self.0.play_uci(text).map(Shared).map_err(move_error)
        }

        /// Passes the turn, as analysis sometimes does. It is refused in check.
        fn play_null(&mut self) -> PyResult<()> {
            self.0.play_null().map_err(move_error)
        }

        fn __repr__(&self) -> String {
            format!("Position('{}')", self.0)
        }

        fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
            Ok((py.get_type::<Position>().into_any(), (self.fen(py)?,).into_pyobject(py)?))
        }
    }
);
