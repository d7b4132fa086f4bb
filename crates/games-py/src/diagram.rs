use pyo3::{prelude::*, types::PyType};

use crate::convert::Reduced;

/// A picture of a board. `str` draws it as text, and a notebook shows its `svg`.
#[pyclass(module = "boardref", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Diagram {
    pub text: String,
    /// The picture as an SVG document that needs no other file.
    #[pyo3(get)]
    pub svg: String,
}

#[pymethods]
impl Diagram {
    fn __repr__(&self) -> &str {
        &self.text
    }

    fn _repr_svg_(&self) -> &str {
        &self.svg
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let fields = (&self.text, &self.svg).into_pyobject(py)?;
        Ok((py.get_type::<Diagram>().getattr("_restore")?, fields))
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, text: String, svg: String) -> Diagram {
        Diagram { text, svg }
    }
}
