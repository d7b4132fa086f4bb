mod record;

use pyo3::prelude::*;

pub(crate) use record::Record;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Record>()
}
