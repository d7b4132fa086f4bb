//! `boardref.sgf`: one Go record at a time.

mod count;
mod diagram;
mod moves;
mod node;
mod properties;
mod record;
mod replay;
mod tags;

use std::io::Read;

use games_archive::Diagnostic;
use go_sgf::{Encoding, Error, Reader};
use pyo3::prelude::*;

use crate::{
    convert::{Parsed, add_class},
    records::Source,
};
pub(crate) use record::Record;

/// Reads the one game of a text. Malformed SGF raises `RecordError`.
///
/// The moves are not played until they are needed, so a record with an illegal move can be read
/// and mended; `Record.check` plays them all. Bytes are decoded as `encoding`, or else as `read`
/// would. In a str, `CA` plays no part.
#[pyfunction]
#[pyo3(signature = (text, *, encoding=None))]
fn parse(py: Python<'_>, text: Source, encoding: Option<Parsed<Encoding>>) -> PyResult<Record> {
    let encoding = encoding.map(|it| it.0);
    // A byte-order mark overrules `CA`.
    let mark = if matches!(text, Source::Text(_)) { "\u{FEFF}" } else { "" };
    let record = text.parse(py, encoding, |bytes| {
        let reader = Reader::new(mark.as_bytes().chain(bytes));
        let mut reader = encoding.into_iter().fold(reader, Reader::with_encoding);
        let fault = |error: Error| Diagnostic::from(&error);
        let first = reader.next().expect("a reader yields a game or an error").map_err(fault)?;
        Ok((first, reader.next().transpose().map_err(fault)?.is_some()))
    })?;
    Ok(Record::new(record, None))
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<node::Node>(module)?;
    add_class::<Record>(module)?;
    module.add_function(wrap_pyfunction!(parse, module)?)
}
