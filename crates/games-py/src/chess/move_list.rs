//! The moves of a position as a sequence, which makes a Python object only of a move that is read.

use chess_rules as rules;
use pyo3::{
    IntoPyObjectExt,
    exceptions::{PyIndexError, PyTypeError, PyValueError},
    prelude::*,
    types::{PyIterator, PyList, PySlice},
};
use smallvec::SmallVec;

use super::moves::{self, Move, Shared};
use crate::convert::Reduced;

/// The moves of a position, as a sequence that cannot change. It equals a list of the same moves.
///
/// `list` gives one that can be shuffled or sorted, and so do slices and copies.
#[pyclass(module = "boardref.chess", frozen, sequence)]
pub(crate) struct MoveList(SmallVec<[rules::Move; 64]>);

impl MoveList {
    #[inline]
    pub fn new(moves: &[rules::Move]) -> MoveList {
        MoveList(SmallVec::from_slice(moves))
    }

    fn to_list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::list(py, &self.0)
    }

    fn find(&self, value: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
        // Text would never be found, which would pass for a ruling that the move is illegal.
        let why = |_| PyTypeError::new_err("a MoveList holds Moves; to test a text, use is_legal");
        let mv = value.cast::<Move>().map_err(why)?.get().0;
        Ok(self.0.iter().position(|&it| it == mv))
    }
}

#[pymethods]
impl MoveList {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = index.py();
        if index.is_instance_of::<PySlice>() {
            return self.to_list(py)?.into_any().get_item(index);
        }
        let index: isize = index.extract()?;
        let at = if index < 0 { self.0.len().wrapping_add_signed(index) } else { index as usize };
        match self.0.get(at) {
            Some(&mv) => Shared(mv).into_bound_py_any(py),
            None => Err(PyIndexError::new_err(format!("no move {index} of {}", self.0.len()))),
        }
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.to_list(py)?.try_iter()
    }

    fn __contains__(&self, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.find(value)?.is_some())
    }

    /// Where a move stands in the list.
    #[pyo3(signature = (value, /))]
    fn index(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        self.find(value)?
            .ok_or_else(|| PyValueError::new_err(format!("{value} is not in the list")))
    }

    /// 1 for a move that is in the list, or else 0.
    #[pyo3(signature = (value, /))]
    fn count(&self, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        Ok(self.find(value)?.is_some().into())
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        match other.cast::<MoveList>() {
            Ok(other) => Ok(self.0 == other.get().0),
            Err(_) => self.to_list(other.py())?.eq(other),
        }
    }

    fn __repr__(&self) -> String {
        let moves: String = self.0.iter().map(|mv| format!(" {mv}")).collect();
        format!("<MoveList{moves}>")
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<PyList>().into_any(), (self.to_list(py)?,).into_pyobject(py)?))
    }
}
