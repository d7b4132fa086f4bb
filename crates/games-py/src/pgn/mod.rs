//! `boardref.pgn`: one chess record at a time.

mod diagram;
mod node;
mod notes;
mod record;
mod tags;

use chess_pgn::{Encoding, Error, Language, Reader};
use games_archive::Diagnostic;
use pyo3::prelude::*;

use crate::{
    convert::{Parsed, add_class},
    records::Source,
};
pub(crate) use record::Record;

/// Reads the one game of a text. Every move is checked, and a fault raises `RecordError`.
///
/// Bytes are decoded as `encoding`, or else as `read` would. `language` names the piece letters of
/// the moves, such as "de".
#[pyfunction]
#[pyo3(signature = (text, *, encoding=None, language=None))]
fn parse(
    py: Python<'_>,
    text: Source,
    encoding: Option<Parsed<Encoding>>,
    language: Option<Parsed<Language>>,
) -> PyResult<Record> {
    let (encoding, language) = (encoding.map(|it| it.0), language.map(|it| it.0));
    let record = text.parse(py, encoding, |bytes| {
        let reader = encoding.into_iter().fold(Reader::new(bytes), Reader::with_encoding);
        let mut reader = reader.with_language(language.unwrap_or_default());
        let fault = |error: Error| Diagnostic::from(&error);
        let first = reader.next().expect("a reader yields a game or an error").map_err(fault)?;
        Ok((first, reader.next_game().map_err(fault)?.is_some()))
    })?;
    Ok(Record::new(record, None))
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<Record>(module)?;
    add_class::<node::Node>(module)?;
    module.add_function(wrap_pyfunction!(parse, module)?)
}
