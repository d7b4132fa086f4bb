//! The native half of `boardref`. It converts arguments and results, and holds no rule.

mod archive;
mod chess;
mod chess960;
mod convert;
mod diagram;
mod env;
mod error;
mod go;
mod interrupt;
mod pgn;
mod records;
mod sgf;
mod theory;

use pyo3::prelude::*;

/// Fills a submodule.
type Register = fn(&Bound<'_, PyModule>) -> PyResult<()>;

#[pymodule(gil_used = true)]
fn _native(native: &Bound<'_, PyModule>) -> PyResult<()> {
    native.add("__version__", env!("CARGO_PKG_VERSION"))?;
    convert::add_class::<diagram::Diagram>(native)?;
    let submodules: &[(&str, Register)] = &[
        ("archive", archive::register),
        ("chess", chess::register),
        ("chess960", chess960::register),
        ("env", env::register),
        ("go", go::register),
        ("pgn", pgn::register),
        ("sgf", sgf::register),
        ("theory", theory::register),
    ];
    let imported = native.py().import("sys")?.getattr("modules")?;
    for (name, register) in submodules {
        let path = format!("boardref._native.{name}");
        let module = PyModule::new(native.py(), &path)?;
        register(&module)?;
        native.setattr(name, &module)?;
        // `import` finds the submodules of an extension only here.
        imported.set_item(path, module)?;
    }
    Ok(())
}
