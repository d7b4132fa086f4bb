//! NumPy arrays, borrowed to be filled.

use half::f16;
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::{convert::wrong_type, error::bad_argument};

/// An array that nothing else in Rust can touch meanwhile.
pub(super) struct Out<'py, T: Element>(PyReadwriteArrayDyn<'py, T>);

impl<'py, T: Element> Out<'py, T> {
    fn borrow(array: &Bound<'py, PyArrayDyn<T>>) -> PyResult<Self> {
        let refusal =
            "an array of out is read-only, overlaps another, or is in use by another call";
        array.try_readwrite().map(Out).map_err(|_| bad_argument(refusal))
    }

    /// The elements, of which there must be `len`.
    pub fn slice(&mut self, len: usize) -> PyResult<&mut [T]> {
        let fits = self.0.is_c_contiguous() && self.0.len() == len;
        let refusal =
            || bad_argument("the arrays of out must be aligned, C-contiguous and of full size");
        self.0.as_slice_mut().ok().filter(|_| fits).ok_or_else(refusal)
    }
}

impl<'py, T: Element> FromPyObject<'_, 'py> for Out<'py, T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Out::borrow(&*value.cast::<PyArrayDyn<T>>()?)
    }
}

/// An array for observations, in any of their types.
pub(super) enum Planes<'py> {
    Bool(Out<'py, bool>),
    F32(Out<'py, f32>),
    U8(Out<'py, u8>),
    I8(Out<'py, i8>),
    F16(Out<'py, f16>),
    F64(Out<'py, f64>),
}

impl<'py> FromPyObject<'_, 'py> for Planes<'py> {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        macro_rules! try_each {
            ($($variant:ident)*) => {$(
                if let Ok(array) = value.cast() {
                    return Out::borrow(&array).map(Planes::$variant);
                }
            )*};
        }
        try_each!(Bool F32 U8 I8 F16 F64);
        Err(wrong_type(&value, "an array for observations"))
    }
}

/// Evaluates `$body` with the [`Out`] that some [`Planes`] hold.
macro_rules! with_planes {
    ($planes:expr, |$out:ident| $body:expr) => {
        match $planes {
            Planes::Bool($out) => $body,
            Planes::F32($out) => $body,
            Planes::U8($out) => $body,
            Planes::I8($out) => $body,
            Planes::F16($out) => $body,
            Planes::F64($out) => $body,
        }
    };
}

pub(super) use with_planes;
