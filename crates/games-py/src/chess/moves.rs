//! Moves as Python objects, of which each is made only once.

use std::{
    hash::{Hash, Hasher},
    sync::{LazyLock, OnceLock},
};

use chess_rules::{
    self as rules, Board, CastlingNotation, CastlingSide, Piece, Role, Setup, Square, Strictness,
};
use pyo3::{
    prelude::*,
    types::{PyList, PyString, PyType},
};

use super::values::{self, move_error};
use crate::convert::{Parsed, Reduced, wrong_type};
use crate::error::bad_argument;

/// A move, with the piece that makes it and the piece that it takes. `str` gives its UCI.
///
/// Moves come from a position, through `legal_moves`, `parse_san` or `parse_uci`.
#[pyclass(module = "boardref.chess", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Move(pub rules::Move);

#[pymethods]
impl Move {
    /// The square that the piece leaves. For castling it is the king's.
    #[getter(from_square)]
    fn origin(&self) -> String {
        self.0.from().to_string()
    }

    /// The square that the piece lands on. For castling it is the king's, on the c- or g-file.
    #[getter]
    fn to_square(&self) -> String {
        self.0.to().to_string()
    }

    /// The piece that moves. Only the null move has none.
    #[getter]
    fn piece<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.piece().map(|piece| values::piece(py, piece)).transpose()
    }

    /// The role of what is captured, en passant too, or None.
    #[getter]
    fn captured(&self) -> Option<&'static str> {
        self.0.captured().map(Role::name)
    }

    /// The role that the pawn takes on, or None.
    #[getter]
    fn promotion(&self) -> Option<&'static str> {
        self.0.promotion().map(Role::name)
    }

    /// Whether the move captures, en passant too.
    #[getter]
    fn is_capture(&self) -> bool {
        self.0.is_capture()
    }

    /// Whether the move captures en passant.
    #[getter]
    fn is_en_passant(&self) -> bool {
        self.0.is_en_passant()
    }

    /// "kingside" or "queenside" if the move castles, or else None.
    #[getter]
    fn castling_side(&self) -> Option<&'static str> {
        self.0.castling_side().map(CastlingSide::name)
    }

    /// The move in UCI. Castling is "e1g1", unless only Chess960 has it.
    #[getter]
    fn uci(&self) -> String {
        self.0.to_string()
    }

    /// The move in UCI as under `UCI_Chess960`, where a king castles by taking its rook.
    #[getter]
    fn chess960_uci(&self) -> String {
        self.0.uci(CastlingNotation::KingTakesRook).to_string()
    }

    /// The move in Polyglot's 16 bits, which `Position.decode` reads. It never changes.
    #[getter]
    fn code(&self) -> u16 {
        self.0.code()
    }

    fn __str__(&self) -> String {
        self.uci()
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let special = match self.0.castling_side() {
            Some(_) => "castling",
            None if self.0.is_en_passant() => "en_passant",
            None => "",
        };
        let piece = self.0.piece().map(Piece::to_char);
        let fields = (self.chess960_uci(), piece, self.captured(), special);
        Ok((py.get_type::<Move>().getattr("_restore")?, fields.into_pyobject(py)?))
    }

    #[classmethod]
    fn _restore(
        _: &Bound<'_, PyType>,
        uci: &str,
        piece: Option<Parsed<Piece>>,
        captured: Option<Parsed<Role>>,
        special: &str,
    ) -> PyResult<Shared> {
        let mv = match piece {
            Some(piece) => find(uci, piece.0, captured.map(|role| role.0), special),
            None => Some(rules::Move::NULL),
        };
        mv.map(Shared).ok_or_else(|| bad_argument("the pickle holds no move"))
    }
}

/// Only a position makes moves, so this sets one up in which the move is legal.
fn find(uci: &str, piece: Piece, captured: Option<Role>, special: &str) -> Option<rules::Move> {
    let (from, to): (Square, Square) = (uci.get(..2)?.parse().ok()?, uci.get(2..4)?.parse().ok()?);
    let mut setup = Setup::new(Board::EMPTY, piece.color);
    let victim = captured.map(|role| Piece::new(!piece.color, role));
    match special {
        "castling" => {
            setup.board.set_piece(to, Some(Piece::new(piece.color, Role::Rook)));
            setup.castling_rooks = to.into();
        }
        "en_passant" => {
            setup.board.set_piece(Square::new(to.file(), from.rank()), victim);
            setup.en_passant = Some(to);
        }
        _ => setup.board.set_piece(to, victim),
    }
    setup.board.set_piece(from, Some(piece));
    let with_king = |setup: Setup, color| {
        (!setup.board.occupied()).into_iter().map(move |square| {
            let mut setup = setup;
            if setup.board.by_piece(Piece::new(color, Role::King)).is_empty() {
                setup.board.set_piece(square, Some(Piece::new(color, Role::King)));
            }
            setup
        })
    };
    let setups = with_king(setup, piece.color).flat_map(|setup| with_king(setup, !piece.color));
    let positions = setups.filter_map(|setup| setup.validate(Strictness::Strict).ok());
    positions.filter_map(|it| it.parse_uci(uci).ok()).find(|mv| mv.captured() == captured)
}

/// A move on its way to Python, where it becomes the one object that all its uses share. A list of
/// legal moves then costs no allocation for each.
#[derive(Clone, Copy)]
pub(crate) struct Shared(pub rules::Move);

/// Chess has fewer than 50,000 different moves, and play sees a few thousand.
const SLOT_BITS: u32 = 15;
const PROBES: usize = 8;

static OBJECTS: LazyLock<Vec<OnceLock<Py<Move>>>> =
    LazyLock::new(|| (0..(1 << SLOT_BITS) + PROBES).map(|_| OnceLock::new()).collect());

impl<'py> IntoPyObject<'py> for Shared {
    type Target = Move;
    type Output = Bound<'py, Move>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, Move>> {
        let mut hasher = Fibonacci(0);
        self.0.hash(&mut hasher);
        let first = (hasher.finish() >> (u64::BITS - SLOT_BITS)) as usize;
        for slot in &OBJECTS[first..first + PROBES] {
            match slot.get() {
                Some(object) if object.get().0 == self.0 => return Ok(object.bind(py).clone()),
                Some(_) => {}
                None => {
                    let object = Bound::new(py, Move(self.0))?;
                    slot.get_or_init(|| object.clone().unbind());
                    return Ok(object);
                }
            }
        }
        Bound::new(py, Move(self.0))
    }
}

/// Spreads a move over the high bits with one multiplication.
struct Fibonacci(u64);

impl Hasher for Fibonacci {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, word: u32) {
        self.0 = (self.0 ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(crate) fn list<'py>(py: Python<'py>, moves: &[rules::Move]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, moves.iter().map(|&mv| Shared(mv)))
}

/// A move as an argument: the object, or its text in SAN or UCI.
pub(crate) enum Given<'a> {
    Move(rules::Move),
    Text(&'a str),
}

impl<'a> FromPyObject<'a, '_> for Given<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<'a, '_, PyAny>) -> PyResult<Self> {
        if let Ok(mv) = value.cast_exact::<Move>() {
            Ok(Given::Move(mv.get().0))
        } else if value.is_instance_of::<PyString>() {
            value.extract().map(Given::Text)
        } else {
            Err(wrong_type(&value, "a Move, or its text in SAN or UCI"))
        }
    }
}

impl Given<'_> {
    /// The move, which may be another position's if it came as an object.
    #[inline]
    pub fn read(&self, position: &rules::Position) -> Result<rules::Move, rules::MoveError> {
        match *self {
            Given::Move(mv) => Ok(mv),
            Given::Text(text) => position.parse_san(text, Strictness::Lenient),
        }
    }

    /// The move, if it is legal in `position`.
    pub fn legal_in(&self, position: &rules::Position) -> PyResult<rules::Move> {
        self.read(position)
            .and_then(|mv| position.clone().play(mv).map(|()| mv))
            .map_err(move_error)
    }
}
