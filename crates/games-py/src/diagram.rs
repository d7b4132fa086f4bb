use pyo3::prelude::*;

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
}
