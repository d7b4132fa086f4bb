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
/// the moves, such as "de". With `partial`, a fault in the moves ends the record there, and is
/// the last of its `warnings`.
#[pyfunction]
#[pyo3(signature = (text, *, encoding=None, language=None, partial=false))]
fn parse(
    py: Python<'_>,
    text: Source,
    encoding: Option<Parsed<Encoding>>,
    language: Option<Parsed<Language>>,
    partial: bool,
) -> PyResult<Record> {
    let (encoding, language) = (encoding.map(|it| it.0), language.map(|it| it.0));
    let (record, error) = text.parse(py, encoding, |bytes| {
        let reader = encoding.into_iter().fold(Reader::new(bytes), Reader::with_encoding);
        let mut reader = reader.with_language(language.unwrap_or_default());
        let fault = |error: Error| Diagnostic::from(&error);
        let game = reader.next_game().map_err(fault)?.expect("a reader has a game or an error");
        let first =
            if partial { game.to_partial_record() } else { game.to_record().map(|it| (it, None)) };
        let first = first.map_err(fault)?;
        Ok((first, reader.next_game().map_err(fault)?.is_some()))
    })?;
    let mut record = Record::new(record, None);
    if let Some(error) = &error {
        let faults = record.inner.warnings().iter().chain([error]);
        record.origin.set_warnings(faults.map(Diagnostic::from).collect());
    }
    Ok(record)
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<Record>(module)?;
    add_class::<node::Node>(module)?;
    module.add_function(wrap_pyfunction!(parse, module)?)
}
