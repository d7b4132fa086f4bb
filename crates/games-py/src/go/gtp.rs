use go_rules::{GtpCommand, Rules};
use pyo3::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Game, arguments, playouts};
use crate::convert::{Parsed, choose};
use crate::interrupt;

/// A referee that speaks GTP 2. It knows every command of `games go gtp` but `loadsgf`, for which
/// a caller can set `game`.
///
/// With `dead="auto"`, `final_score` estimates the dead stones, in at most `effort` playouts.
#[pyclass(module = "boardref.go")]
pub(super) struct GtpEngine(Box<go_rules::GtpEngine>, Xoshiro256PlusPlus);

#[pymethods]
impl GtpEngine {
    #[new]
    #[pyo3(signature = (rules=None, *, dead=None, effort=None, seed=None))]
    fn new(
        py: Python<'_>,
        rules: Option<Parsed<Rules>>,
        dead: Option<&str>,
        effort: Option<i64>,
        #[pyo3(from_py_with = crate::convert::seed)] seed: Option<u64>,
    ) -> PyResult<Self> {
        let mut engine = go_rules::GtpEngine::new(arguments::rules(rules, None))
            .with_estimate_options(arguments::estimate_options(effort, seed.unwrap_or(0))?);
        if let Some(dead) = dead {
            choose("dead", dead, &[("auto", ())])?;
            engine = engine.with_estimated_score();
        }
        Ok(GtpEngine(Box::new(engine), playouts::generator(py, seed)?))
    }

    /// A copy of the game so far. It can be set.
    #[getter]
    fn game(&self) -> Game {
        self.0.game().clone().into()
    }

    #[setter]
    fn set_game(&mut self, game: &Game) {
        self.0.game_mut().clone_from(&game.0);
    }

    /// Runs one line, and returns the response to send. It is empty if the line has no command.
    fn execute(&mut self, py: Python<'_>, line: &str) -> PyResult<String> {
        let respond =
            |command: GtpCommand| command.response(&self.0.execute(&command, &mut self.1));
        interrupt::detach(py, || GtpCommand::parse(line).map(respond).unwrap_or_default())
    }

    fn __repr__(&self) -> String {
        format!("<GtpEngine on {}, {}>", self.0.game().size(), self.0.game().rules())
    }
}
