//! Reading and setting the values of properties as plain text.

use games_archive::Diagnostic;
use go_sgf::{NodeId, Point, Property, Size, limits};
use pyo3::prelude::*;

use super::Record;
use crate::{
    error::{Class, Fault},
    records::{past_limit, require_short},
};

/// A record keeps the text that edits replace, and has room for four times this much.
const MOST_WRITTEN: usize = 512 << 20;

/// What a record spends on a value, beside its text.
const VALUE_BYTES: usize = 16;

/// The usual notes on a move, which have no bearing on a replay.
const NOTES: [&str; 12] = ["C", "N", "V", "BL", "WL", "OB", "OW", "LB", "TR", "SQ", "CR", "MA"];

/// Each value without its escapes. Repeated comments are joined.
pub(super) fn texts(property: Property<'_>) -> Vec<String> {
    if property.raw_values().len() == 1 || matches!(property.name(), "C" | "GC") {
        return vec![property.text()];
    }
    let joined = property.pairs().map(|(first, second)| match second {
        Some(second) => format!("{first}:{second}"),
        None => first.into_owned(),
    });
    joined.collect()
}

/// How SGF names the columns and the rows.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The point that the first half of a label names.
pub(super) fn label_point(place: &str, size: Size) -> Result<Point, Diagnostic> {
    let line = |letter| LETTERS.iter().position(|it| it == letter);
    let point = match place.trim().as_bytes() {
        [column, row] => line(column).zip(line(row)).and_then(|it| size.point(it.0, it.1)),
        _ => None,
    };
    point.ok_or_else(|| {
        Diagnostic::new("off_board", format!("a label in LB is on no point of the {size} board"))
    })
}

/// The raw value of a label.
pub(super) fn label(point: Point, text: &str) -> String {
    let [column, row] = [point.column(), point.row()].map(|line| char::from(LETTERS[line]));
    format!("{column}{row}:{}", text.replace('\\', r"\\").replace(':', r"\:"))
}

impl Record {
    /// Gives a property values that read back as `texts`, or removes it if there are none.
    pub(super) fn put_texts(
        &mut self,
        id: NodeId,
        name: &str,
        texts: &[impl AsRef<str>],
    ) -> PyResult<()> {
        require_short(texts.iter().map(|text| text.as_ref().len()).sum(), limits::GAME_BYTES)?;
        // `set_raw` escapes the brackets.
        let raw: Vec<String> = texts.iter().map(|it| it.as_ref().replace('\\', r"\\")).collect();
        self.put_raw(id, name, &raw)
    }

    pub(super) fn put_raw(
        &mut self,
        id: NodeId,
        name: &str,
        raw: &[impl AsRef<str>],
    ) -> PyResult<()> {
        let bytes = name.len() + raw.iter().map(|value| value.as_ref().len()).sum::<usize>();
        require_short(bytes, limits::GAME_BYTES)?;
        self.prepare_edit(id, name, raw.len(), 2 * bytes)?;
        self.inner.set_raw(id, name, raw).map_err(|why| refusal(name, why))
    }

    /// Makes room for so many `values` of the property `name`, with `bytes` in all.
    pub(super) fn prepare_edit(
        &mut self,
        id: NodeId,
        name: &str,
        values: usize,
        bytes: usize,
    ) -> PyResult<()> {
        if !NOTES.contains(&name) {
            self.cursor.reset();
        }
        // A node that grows is copied.
        let old: usize = self.inner.node(id).properties().map(|it| it.raw_values().len()).sum();
        let is_new =
            self.inner.node(id).property(name).is_none_or(|it| it.raw_values().len() < values);
        self.spend(bytes + if is_new { (old + values) * VALUE_BYTES } else { 0 })
    }

    pub(super) fn spend(&mut self, bytes: usize) -> PyResult<()> {
        if self.written + bytes > MOST_WRITTEN {
            let why = "the record's edits have taken 512 MiB; parse(str(record)) starts afresh";
            return Err(past_limit(why.into()));
        }
        self.written += bytes;
        Ok(())
    }

    pub(super) fn remove_property(&mut self, id: NodeId, name: &str) {
        self.cursor.reset();
        self.inner.remove_property(id, name);
    }
}

pub(super) fn refusal(name: &str, why: go_sgf::PropertyError) -> PyErr {
    Fault::new(Class::Record, "property", format!("cannot set {name:?}: {why}")).into()
}
