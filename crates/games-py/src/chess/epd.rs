use chess_rules as rules;
use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyMapping, PyString},
};

use super::values::{move_error, position_error, strictness};
use super::{Position, moves, position};
use crate::convert::{Reduced, Strings};

/// A position with operations, as test suites hold them. `str` gives its line.
///
/// `start` is a line of EPD or a position. `operations` adds operands by their opcodes.
#[pyclass(module = "boardref.chess", frozen, eq)]
#[derive(PartialEq)]
pub(super) struct Epd(rules::Epd);

#[pymethods]
impl Epd {
    #[new]
    #[pyo3(signature = (start, operations=None, *, lenient=false))]
    fn new(
        start: &Bound<'_, PyAny>,
        operations: Option<&Bound<'_, PyMapping>>,
        lenient: bool,
    ) -> PyResult<Epd> {
        let mut epd = match start.cast::<PyString>() {
            Ok(line) => rules::Epd::from_line(line.to_str()?, strictness(lenient))
                .map_err(position_error)?,
            Err(_) => rules::Epd::new(position::read(Some(start), lenient)?),
        };
        for item in operations.map(|it| it.items()).transpose()?.into_iter().flatten() {
            let (opcode, operands): (String, Strings) = item.extract()?;
            epd.set(&opcode, operands.0).map_err(position_error)?;
        }
        Ok(Epd(epd))
    }

    /// A copy of the position.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position().clone())
    }

    /// The operands of each opcode, as a new dict.
    #[getter]
    fn operations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        pyo3::types::IntoPyDict::into_py_dict(self.0.operations(), py)
    }

    /// The operands of an opcode such as "bm", read as moves.
    fn moves<'py>(&self, py: Python<'py>, opcode: &str) -> PyResult<Bound<'py, PyList>> {
        moves::list(py, &self.0.moves(opcode).map_err(move_error)?)
    }

    fn __hash__(&self) -> u64 {
        self.0.position().zobrist()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Epd({})", PyString::new(py, &self.__str__()).repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Epd>().into_any(), (self.__str__(),).into_pyobject(py)?))
    }
}
