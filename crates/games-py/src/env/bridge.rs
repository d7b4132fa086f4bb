//! What differs between chess and Go on the way to and from Python.

use std::error::Error as _;

use chess_pgn::GameResult;
use games_env::{Chess, Color, Environment, Error, ErrorKind, Examples, Go, Rules};
use pyo3::{IntoPyObjectExt, prelude::*};

use crate::convert::wrong_type;
use crate::error::{Class, Fault, Place, bad_argument};
use crate::{chess, go, pgn, sgf};

/// A thing of chess, or its like of Go.
#[derive(Clone)]
pub(super) enum Either<C, G> {
    Chess(C),
    Go(G),
}

/// Evaluates `$body` with what an [`Either`] holds.
macro_rules! either {
    ($either:expr, |$it:ident| $body:expr) => {
        match $either {
            Either::Chess($it) => $body,
            Either::Go($it) => $body,
        }
    };
}

pub(super) use either;

pub(super) trait Bridge: Environment<Game: Send + Sync> {
    /// The player whose colour plane is 0.
    const FIRST: Color;

    /// A copy of a game, or a game that starts from a position under the environment's rules.
    fn game_of(&self, value: &Bound<'_, PyAny>) -> PyResult<Self::Game>;

    fn to_python(game: Self::Game, py: Python<'_>) -> PyResult<Py<PyAny>>;

    /// The examples of a record or game, and the numbers of the moves that give none. `rules`
    /// overrule a Go record's.
    fn examples_of(
        &self,
        value: &Bound<'_, PyAny>,
        rules: Option<Rules>,
    ) -> PyResult<(Examples<Self>, Vec<usize>)>;

    /// The number of a player, as in the colour plane.
    fn player(color: Color) -> i8 {
        (color != Self::FIRST).into()
    }
}

impl Bridge for Chess {
    const FIRST: Color = Color::White;

    fn game_of(&self, value: &Bound<'_, PyAny>) -> PyResult<chess_rules::Game> {
        if let Ok(game) = value.cast::<chess::Game>() {
            Ok(game.try_borrow()?.0.clone())
        } else if let Ok(position) = value.cast::<chess::Position>() {
            Ok(position.try_borrow()?.0.clone().into())
        } else {
            Err(wrong_type(value, "a game of chess"))
        }
    }

    fn to_python(game: chess_rules::Game, py: Python<'_>) -> PyResult<Py<PyAny>> {
        chess::Game(game).into_py_any(py)
    }

    fn examples_of(
        &self,
        value: &Bound<'_, PyAny>,
        _: Option<Rules>,
    ) -> PyResult<(Examples<Chess>, Vec<usize>)> {
        let (game, result) = match value.cast::<pgn::Record>() {
            Ok(record) => record.try_borrow().map(|it| (it.inner.to_game(), it.inner.result()))?,
            Err(_) => (self.game_of(value)?, GameResult::Unknown),
        };
        let mut examples = value.py().detach(|| Examples::new(self, &game)).map_err(refusal)?;
        if result != GameResult::Unknown {
            examples = examples.with_winner(result.winner());
        }
        let nulls = (1..).zip(game.moves()).filter(|it| *it.1 == chess_rules::Move::NULL);
        Ok((examples, nulls.map(|(number, _)| number).collect()))
    }
}

impl Bridge for Go {
    const FIRST: Color = Color::Black;

    fn game_of(&self, value: &Bound<'_, PyAny>) -> PyResult<go_rules::Game> {
        if let Ok(game) = value.cast::<go::Game>() {
            Ok((*game.try_borrow()?.0).clone())
        } else if let Ok(position) = value.cast::<go::Position>() {
            Ok(go_rules::Game::from_position((*position.try_borrow()?.0).clone(), self.rules()))
        } else {
            Err(wrong_type(value, "a game of Go"))
        }
    }

    fn to_python(game: go_rules::Game, py: Python<'_>) -> PyResult<Py<PyAny>> {
        go::Game(game.into()).into_py_any(py)
    }

    fn examples_of(
        &self,
        value: &Bound<'_, PyAny>,
        rules: Option<Rules>,
    ) -> PyResult<(Examples<Go>, Vec<usize>)> {
        let (game, winner) = match value.cast::<sgf::Record>() {
            Ok(record) => {
                let record = &record.try_borrow()?.inner;
                let game = record.to_game(rules.unwrap_or_else(|| record.rules()));
                let winner = record.winner().map(Some).or(record.is_draw().then_some(None));
                (game.map_err(|why| Fault::of_record(&(&why).into(), None))?, winner)
            }
            Err(_) => (self.game_of(value)?, None),
        };
        let mut examples = value.py().detach(|| Examples::new(self, &game)).map_err(refusal)?;
        if let Some(winner) = winner {
            examples = examples.with_winner(winner);
        }
        Ok((examples, Vec::new()))
    }
}

/// The exception for an error that is about no Go move.
pub(super) fn refusal(error: Error) -> PyErr {
    fault(&error, None)
}

/// The exception for an error of `environment`.
pub(super) fn refusal_of(environment: &impl Environment, error: &Error) -> PyErr {
    let [rows, columns, _] = environment.observation_shape();
    fault(error, games_env::Size::new(columns, rows).ok())
}

fn fault(error: &Error, size: Option<games_env::Size>) -> PyErr {
    let (mut kind, mut points) = (error.kind().name(), Vec::new());
    if let Some(why) = error.source().and_then(|it| it.downcast_ref::<chess_rules::MoveError>()) {
        (kind, points) = (why.kind().name(), chess::values::squares(why.squares()));
    }
    if let Some(why) = error.source().and_then(|it| it.downcast_ref::<go_rules::MoveError>()) {
        kind = why.kind().name();
        points.extend(why.point().zip(size).map(|(point, size)| go::values::vertex(point, size)));
    }
    let class = match error.kind() {
        ErrorKind::IllegalMove | ErrorKind::NoSuchAction => Class::Move,
        ErrorKind::Limit | ErrorKind::Symmetry => return bad_argument(error),
        _ => Class::Error,
    };
    let place = Place { points, game: error.game().map(|it| it as u64), ..Place::default() };
    Fault::new(class, kind, error.message()).at(place).into()
}
