//! Setting tags, those that give the start position included.

use chess_pgn::{Error, TagError, TagErrorKind, limits};
use pyo3::prelude::*;

use super::Record;
use crate::{
    error::{Class, Fault, bad_argument},
    records::require_short,
};

const SETUP_TAGS: [&str; 3] = ["FEN", "SetUp", "Variant"];

pub(super) fn refusal(name: &str, why: TagError) -> PyErr {
    let hint = match why.kind() {
        TagErrorKind::Setup => ", so set them before the first move is added",
        _ => "",
    };
    Fault::new(Class::Record, "tag", format!("cannot change the tag {name:?}: {why}{hint}")).into()
}

pub(super) fn set(record: &mut Record, name: &str, value: &str) -> PyResult<()> {
    require_short(name.len() + value.len(), limits::GAME_BYTES)?;
    if record.inner.tag(name) == Some(value) {
        return Ok(());
    }
    // A new tree would reuse the ids of the nodes that the old one ever had.
    let has_had_moves = record.inner.moves().next().is_some() || record.census.has_removals();
    if SETUP_TAGS.contains(&name) && !has_had_moves {
        record.inner = restarted(&record.inner, name, value)?;
        return Ok(());
    }
    record.inner.set_tag(name, value).map_err(|why| refusal(name, why))
}

/// A record without moves, with one of its setup tags changed. The reader says what that means.
fn restarted(old: &chess_pgn::Record, name: &str, value: &str) -> PyResult<chess_pgn::Record> {
    if value.contains(|it: char| it.is_control() || matches!(it, '"' | '\\')) {
        return Err(bad_argument(format!("{value:?} is no value of the tag {name}")));
    }
    if name == "SetUp" {
        // It only says whether there is a FEN, which may be set next.
        return Ok(old.clone());
    }
    let line = |tag| Some((tag, if tag == name { value } else { old.tag(tag)? }));
    let lines = ["FEN", "Variant"].into_iter().filter_map(line);
    let header: String = lines.map(|(tag, value)| format!("[{tag} \"{value}\"]\n")).collect();
    let refuse = |why: Error| Fault::new(Class::Position, why.kind().name(), why.message());
    let mut new: chess_pgn::Record = (header + "\n*").parse().map_err(refuse)?;
    for (name, value) in old.tags().filter(|(name, _)| !SETUP_TAGS.contains(name)) {
        new.set_tag(name, value).map_err(|why| refusal(name, why))?;
    }
    let root = old.node(old.root());
    root.nags().iter().for_each(|&nag| new.add_nag(new.root(), nag));
    root.comments().for_each(|comment| new.add_comment(new.root(), &comment.text()));
    Ok(new)
}
