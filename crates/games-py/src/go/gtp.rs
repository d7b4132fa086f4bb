use go_rules::{GtpCommand, Rules};
use pyo3::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Game, arguments, playouts};
use crate::convert::Parsed;

/// A referee that speaks GTP 2. It knows every command of `games go gtp` but `loadsgf`.
#[pyclass(module = "boardref.go")]
pub(super) struct GtpEngine(Box<go_rules::GtpEngine>, Xoshiro256PlusPlus);

#[pymethods]
impl GtpEngine {
    #[new]
    #[pyo3(signature = (rules=None, *, seed=None))]
    fn new(py: Python<'_>, rules: Option<Parsed<Rules>>, seed: Option<u64>) -> PyResult<Self> {
        let engine = go_rules::GtpEngine::new(arguments::rules(rules, None));
        Ok(GtpEngine(Box::new(engine), playouts::generator(py, seed)?))
    }

    /// A copy of the game so far.
    #[getter]
    fn game(&self) -> Game {
        self.0.game().clone().into()
    }

    /// Runs one line, and returns the response to send. It is empty if the line has no command.
    fn execute(&mut self, py: Python<'_>, line: &str) -> String {
        let respond =
            |command: GtpCommand| command.response(&self.0.execute(&command, &mut self.1));
        py.detach(|| GtpCommand::parse(line).map(respond).unwrap_or_default())
    }

    fn __repr__(&self) -> String {
        format!("<GtpEngine on {}, {}>", self.0.game().size(), self.0.game().rules())
    }
}
