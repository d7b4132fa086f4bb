//! A game's settings, and the planes and actions of a single game.

use games_env::{Chess, Color, Draws, Environment as _, Error, Go, Rules};
use pyo3::{IntoPyObjectExt, prelude::*};

use super::arrays::{Out, Planes, with_planes};
use super::bridge::{Bridge, Either, either, refusal, refusal_of};
use crate::chess::moves::{Given, Shared};
use crate::convert::Parsed;
use crate::go::arguments::{self, BoardSize, Komi};
use crate::go::values::move_error;

/// Chess, Chess960 or Go, with its settings.
#[pyclass(module = "boardref._native.env", frozen)]
pub(super) struct Environment {
    pub inner: Either<Chess, Go>,
    /// The rules of Go with their komi, as text.
    #[pyo3(get)]
    rules: Option<String>,
}

#[pymethods]
impl Environment {
    /// Chess, or Chess960.
    #[staticmethod]
    fn chess(
        chess960: bool,
        claim_draws: bool,
        history: usize,
        max_moves: Option<usize>,
    ) -> PyResult<Environment> {
        let chess = if chess960 { Chess::chess960() } else { Chess::standard() };
        let chess = chess.with_draws(if claim_draws { Draws::Claimed } else { Draws::Automatic });
        let max_moves = max_moves.unwrap_or(chess.max_moves());
        let chess = chess.with_history(history).and_then(|it| it.with_max_moves(max_moves));
        Ok(Environment { inner: Either::Chess(chess.map_err(refusal)?), rules: None })
    }

    /// Go.
    #[staticmethod]
    fn go(
        size: Option<BoardSize>,
        rules: Option<Parsed<Rules>>,
        komi: Option<Komi>,
        history: usize,
        max_moves: Option<usize>,
    ) -> PyResult<Environment> {
        let rules = arguments::rules(rules.or(Some(Parsed(Rules::CHINESE_OGS))), komi);
        let go = Go::new(BoardSize::or_19(size)?, rules);
        let max_moves = max_moves.unwrap_or(go.max_moves());
        let go = go.with_history(history).and_then(|it| it.with_max_moves(max_moves));
        Ok(Environment { inner: Either::Go(go.map_err(refusal)?), rules: Some(rules.to_string()) })
    }

    /// The rows, columns and planes of an observation.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        either!(&self.inner, |it| it.observation_shape()).into()
    }

    /// The length of a mask.
    #[getter]
    fn action_count(&self) -> usize {
        either!(&self.inner, |it| it.action_count())
    }

    /// The moves after which a game is cut short.
    #[getter]
    fn max_moves(&self) -> usize {
        either!(&self.inner, |it| it.max_moves())
    }

    /// Fills `out` with the planes of `game`.
    fn write_observation(
        &self,
        game: &Bound<'_, PyAny>,
        viewer: Parsed<Color>,
        mut out: Planes<'_>,
    ) -> PyResult<()> {
        either!(&self.inner, |it| {
            let (game, len) = (it.game_of(game)?, it.observation_len());
            with_planes!(&mut out, |out| it.write_observation(&game, viewer.0, out.slice(len)?))
        })
        .map_err(refusal)
    }

    /// Fills `out` with the mask of `game`.
    fn write_mask(&self, game: &Bound<'_, PyAny>, mut out: Out<'_, bool>) -> PyResult<()> {
        either!(&self.inner, |it| it.write_mask(&it.game_of(game)?, out.slice(it.action_count())?))
            .map_err(refusal)
    }

    /// The action of a legal move.
    fn to_action(&self, game: &Bound<'_, PyAny>, mv: &Bound<'_, PyAny>) -> PyResult<usize> {
        match &self.inner {
            Either::Chess(chess) => {
                let game = chess.game_of(game)?;
                let mv = mv.extract::<Given<'_>>()?.legal_in(game.position())?;
                chess.to_action(&game, mv).map_err(refusal)
            }
            Either::Go(go) => {
                let game = go.game_of(game)?;
                let played = game.clone().play_vertex(mv.extract()?);
                let mv = played.map_err(|why| move_error(&why, game.size(), None))?;
                go.to_action(&game, mv).map_err(refusal)
            }
        }
    }

    /// The move of a legal action.
    fn to_move(&self, game: &Bound<'_, PyAny>, action: usize) -> PyResult<Py<PyAny>> {
        let refused = |error: Error| either!(&self.inner, |it| refusal_of(it, &error));
        match &self.inner {
            Either::Chess(chess) => {
                let mv = chess.to_move(&chess.game_of(game)?, action).map_err(refused)?;
                Shared(mv).into_py_any(game.py())
            }
            Either::Go(go) => {
                let (py, game) = (game.py(), go.game_of(game)?);
                go.to_move(&game, action).map_err(refused)?.vertex(game.size()).into_py_any(py)
            }
        }
    }
}
