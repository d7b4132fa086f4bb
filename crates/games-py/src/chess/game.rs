use chess_rules::{self as rules, Claim, NodeBudget, Outcome, Replay};
use pyo3::{prelude::*, types::PyType};

use super::moves;
use super::questions::with_questions;
use super::values::{move_error, replay_fault, strictness};
use super::{Position, position};
use crate::convert::{Reduced, warn};
use crate::error::bad_argument;
use crate::interrupt;

/// A position with its history: enough to take moves back, and to judge repetition and endings.
///
/// It takes the arguments of `Position`, and answers all its questions. An outcome is reported, and
/// blocks no move.
#[pyclass(module = "boardref.chess")]
pub(crate) struct Game(pub rules::Game);

type Ending<'py> = PyResult<Bound<'py, PyAny>>;
type MaybeEnding<'py> = PyResult<Option<Bound<'py, PyAny>>>;

fn maybe(py: Python<'_>, outcome: Option<Outcome>) -> MaybeEnding<'_> {
    outcome.map(|outcome| super::values::outcome(py, outcome)).transpose()
}

fn claim(name: &str) -> PyResult<Claim> {
    let claims = [Claim::ThreefoldRepetition, Claim::FiftyMoves].map(|claim| (claim.name(), claim));
    crate::convert::choose("claim", name, &claims)
}

impl Game {
    fn now(&self) -> &rules::Position {
        self.0.position()
    }

    /// Rules on a copy, so that a search that Ctrl-C cuts short decides nothing.
    fn rule<T: Send>(
        &mut self,
        py: Python<'_>,
        nodes: Option<i64>,
        ruling: impl FnOnce(&mut rules::Game, NodeBudget) -> T + Send,
    ) -> PyResult<T> {
        let (mut game, budget) = (self.0.clone(), super::search::budget(nodes)?);
        let outcome = interrupt::detach(py, || ruling(&mut game, budget))?;
        self.0 = game;
        Ok(outcome)
    }
}

with_questions!(
    impl Game {
        #[new]
        #[pyo3(signature = (start=None, *, lenient=false))]
        fn new(start: Option<&Bound<'_, PyAny>>, lenient: bool) -> PyResult<Game> {
            Ok(Game(position::read(start, lenient)?.into()))
        }

        /// The game of a line such as "position startpos moves e2e4 e5", as UCI engines are sent.
        #[staticmethod]
        #[pyo3(signature = (line, *, lenient=false))]
        fn from_line(py: Python<'_>, line: &str, lenient: bool) -> PyResult<Game> {
            let replay = py.detach(|| Replay::from_line(line, strictness(lenient)));
            replay.warnings().iter().try_for_each(|warning| warn(py, replay_fault(warning)))?;
            Ok(Game(replay.into_game().map_err(|why| replay_fault(&why))?))
        }

        /// A copy of the position now.
        #[getter]
        fn position(&self) -> Position {
            Position(self.now().clone())
        }

        /// A copy of the position that the game began with.
        #[getter]
        fn start(&self) -> Position {
            Position(self.0.start().clone())
        }

        /// The moves that were played, as a new list.
        #[getter]
        fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, pyo3::types::PyList>> {
            moves::list(py, self.0.moves())
        }

        /// Each move that was played, as a pair of the position before it and the move.
        fn history(&self) -> Vec<(Position, Shared)> {
            self.0.history().map(|(position, mv)| (Position(position), Shared(mv))).collect()
        }

        /// Plays a move, or its text in SAN or UCI, and returns it. A refusal changes nothing.
        fn play(&mut self, r#move: Given<'_>) -> PyResult<Shared> {
            let mv = r#move.read(self.now()).map_err(move_error)?;
            self.0.play(mv).map(|()| Shared(mv)).map_err(move_error)
        }

        /// Plays a move in SAN, as people type it, and returns it.
        fn play_san(&mut self, text: &str) -> PyResult<Shared> {
            self.0.play_san(text).map(Shared).map_err(move_error)
        }

        /// Plays a move in UCI, and returns it.
        fn play_uci(&mut self, text: &str) -> PyResult<Shared> {
            self.0.play_uci(text).map(Shared).map_err(move_error)
        }

        /// Passes the turn, as analysis sometimes does. It is refused in check.
        fn play_null(&mut self) -> PyResult<()> {
            self.0.play_null().map_err(move_error)
        }

        /// Takes the last move back and returns it, or None at the start.
        fn undo(&mut self) -> Option<Shared> {
            self.0.undo().map(Shared)
        }

        /// How often the position has stood, counting now.
        #[getter]
        fn repetitions(&self) -> u32 {
            self.0.repetitions()
        }

        /// How the game has ended, or None.
        #[getter]
        fn outcome<'py>(&self, py: Python<'py>) -> MaybeEnding<'py> {
            maybe(py, self.0.outcome())
        }

        /// The draws that the player to move can claim, at once or by declaring a move.
        #[getter]
        fn claims(&self) -> Vec<&'static str> {
            self.0.claims().map(Claim::name).collect()
        }

        /// Whether "threefold_repetition" or "fifty_moves" holds now, or would after `move`.
        #[pyo3(signature = (claim, r#move=None))]
        fn can_claim(&self, claim: &str, r#move: Option<Given<'_>>) -> PyResult<bool> {
            let claim = self::claim(claim)?;
            Ok(match r#move {
                Some(given) => self.0.can_claim_with(claim, given.legal_in(self.now())?),
                None => self.0.can_claim(claim),
            })
        }

        /// Ends the game in a draw if `claim` holds now, and returns the outcome after that.
        fn claim_draw<'py>(&mut self, py: Python<'py>, claim: &str) -> MaybeEnding<'py> {
            maybe(py, self.0.claim_draw(self::claim(claim)?))
        }

        /// The players agree to a draw. Like every ending, it leaves an earlier one standing.
        fn agree_draw<'py>(&mut self, py: Python<'py>) -> Ending<'py> {
            values::outcome(py, self.0.agree_draw())
        }

        /// `loser` resigns. It is a draw if the opponent lacks the material to mate.
        fn resign<'py>(&mut self, py: Python<'py>, loser: Parsed<Color>) -> Ending<'py> {
            values::outcome(py, self.0.resign(loser.0))
        }

        /// The flag of `loser` falls. It is a draw if the opponent lacks the material to mate.
        fn lose_on_time<'py>(&mut self, py: Python<'py>, loser: Parsed<Color>) -> Ending<'py> {
            values::outcome(py, self.0.lose_on_time(loser.0))
        }

        /// `loser` forfeits, by absence or by an arbiter's ruling.
        fn forfeit<'py>(&mut self, py: Python<'py>, loser: Parsed<Color>) -> Ending<'py> {
            values::outcome(py, self.0.forfeit(loser.0))
        }

        /// As `resign`, but it is also a draw if a search proves that the opponent can never mate.
        #[pyo3(signature = (loser, *, nodes=None))]
        fn rule_on_resignation<'py>(
            &mut self,
            py: Python<'py>,
            loser: Parsed<Color>,
            nodes: Option<i64>,
        ) -> Ending<'py> {
            let ruling = |game: &mut rules::Game, budget| game.rule_on_resignation(loser.0, budget);
            values::outcome(py, self.rule(py, nodes, ruling)?)
        }

        /// As `lose_on_time`, but it is also a draw if a search proves that the opponent can never
        /// mate.
        #[pyo3(signature = (loser, *, nodes=None))]
        fn rule_on_flag_fall<'py>(
            &mut self,
            py: Python<'py>,
            loser: Parsed<Color>,
            nodes: Option<i64>,
        ) -> Ending<'py> {
            let ruling = |game: &mut rules::Game, budget| game.rule_on_flag_fall(loser.0, budget);
            values::outcome(py, self.rule(py, nodes, ruling)?)
        }

        /// Ends the game if a search proves that neither player can mate, and returns the outcome.
        #[pyo3(signature = (*, nodes=None))]
        fn rule_on_dead_position<'py>(
            &mut self,
            py: Python<'py>,
            nodes: Option<i64>,
        ) -> MaybeEnding<'py> {
            maybe(py, self.rule(py, nodes, rules::Game::rule_on_dead_position)?)
        }

        fn __repr__(&self) -> String {
            let result = self.0.outcome().map(|it| format!(", {it}")).unwrap_or_default();
            format!("<chess.Game at '{}', ply {}{result}>", self.now(), self.0.moves().len())
        }

        fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
            let json = serde_json::to_string(&self.0).map_err(bad_argument)?;
            Ok((py.get_type::<Game>().getattr("_restore")?, (json,).into_pyobject(py)?))
        }

        #[classmethod]
        fn _restore(_: &Bound<'_, PyType>, json: &str) -> PyResult<Game> {
            serde_json::from_str(json).map(Game).map_err(bad_argument)
        }
    }
);
