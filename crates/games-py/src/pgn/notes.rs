//! A move's comments, glyphs and times, as Python gives them.

use std::time::Duration;

use chess_pgn::{Comment, Nag, NodeId, Record, limits};
use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyString};

use crate::{
    convert::within,
    error::bad_argument,
    records::{require_short, texts},
};

/// A glyph, given as its number or its symbol.
pub(super) struct Glyph(pub Nag);

impl FromPyObject<'_, '_> for Glyph {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if !value.is_instance_of::<PyString>() {
            return Ok(Glyph(Nag::new(within("a glyph", value.extract()?, 0..=u8::MAX)?)));
        }
        let symbol: &str = value.extract()?;
        let numbered = || symbol.strip_prefix('$')?.parse().ok().map(Nag::new);
        let unknown = || bad_argument(format!("{symbol:?} is no glyph, such as \"!?\" or \"$14\""));
        Nag::from_symbol(symbol).or_else(numbered).map(Glyph).ok_or_else(unknown)
    }
}

/// A time, given in seconds. It is kept to the microsecond, so 0.1 is written as that.
pub(super) struct Seconds(pub Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let seconds: f64 = value.extract()?;
        if !(0.0..=1e9).contains(&seconds) {
            return Err(bad_argument(format!("a time is from 0 to 1e9 seconds, not {seconds:?}")));
        }
        Ok(Seconds(Duration::from_micros((seconds * 1e6).round() as u64)))
    }
}

/// The nearest float. `as_secs_f64` rounds twice, and may miss it.
pub(super) fn seconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e9
}

pub(super) fn owned<'a>(comments: impl Iterator<Item = Comment<'a>>) -> Vec<String> {
    comments.map(|comment| comment.text().into_owned()).collect()
}

pub(super) fn comment_list(name: &str, list: &Bound<'_, PyAny>) -> PyResult<Vec<PyBackedStr>> {
    let comments = texts(name, list, limits::MOVES)?;
    require_short(comments.iter().map(|text| text.len()).sum(), limits::GAME_BYTES)?;
    Ok(comments)
}

/// Replaces the comments before and after a move.
pub(super) fn set_comments(
    record: &mut Record,
    id: NodeId,
    before: &[impl AsRef<str>],
    after: &[impl AsRef<str>],
) {
    record.clear_comments(id);
    before.iter().for_each(|text| record.add_introduction(id, text.as_ref()));
    after.iter().for_each(|text| record.add_comment(id, text.as_ref()));
}

/// Takes every `[%name value]` out of the comments after a move.
pub(super) fn remove_command(record: &mut Record, id: NodeId, name: &str) {
    let is_named = |command: &str| command.strip_prefix(name).is_some_and(|it| it.starts_with(' '));
    let without = |comment: &String| {
        let mut pieces = comment.split("[%");
        let mut kept = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once(']').filter(|(command, _)| is_named(command)) {
                Some((_, rest)) => kept += rest,
                None => kept.extend(["[%", piece]),
            }
        }
        kept
    };
    let after: Vec<String> = owned(record.node(id).comments()).iter().map(without).collect();
    set_comments(record, id, &owned(record.node(id).introductions()), &after);
}
