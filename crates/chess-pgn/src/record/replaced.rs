//! The characters that export format cannot hold, and the warning that one was replaced.

use crate::{ErrorKind, error::Fault, text::char_at, text::is_space};

/// PGN has no place for control characters, and a terminal would obey them.
fn printable(found: char) -> char {
    if found.is_control() { char::REPLACEMENT_CHARACTER } else { found }
}

/// What a tag's value holds in place of `found`.
pub(super) fn in_tag(found: char) -> char {
    if found.is_ascii_whitespace() { ' ' } else { printable(found) }
}

/// What a comment holds in place of `found`. No-break spaces and joiners are the writer's text.
pub(super) fn in_comment(found: char) -> char {
    match found {
        '}' => '｝',
        _ if found.is_control() && is_space(found) => ' ',
        _ => printable(found),
    }
}

/// The first of a game's characters that is replaced, and how many more are.
#[derive(Default)]
pub(super) struct Replaced(Option<(Fault, usize)>);

impl Replaced {
    /// Looks through `piece`, which starts at offset `start`. White space stays white space.
    pub(super) fn note(&mut self, piece: &[u8], start: usize, written: fn(char) -> char) {
        if piece.iter().all(|byte| (b' '..b'}').contains(byte)) {
            return;
        }
        let mut at = 0;
        while let Some((found, next)) = char_at(piece, at) {
            match (written(found), &mut self.0) {
                (kept, _) if kept == found || kept == ' ' => {}
                (_, Some((_, more))) => *more += 1,
                (stand_in, first) => {
                    let why = format!("PGN cannot hold {found:?} here, so it becomes {stand_in:?}");
                    *first = Some((Fault::new(ErrorKind::Replaced, start + at, why), 0));
                }
            }
            at = next;
        }
    }

    pub(super) fn into_warning(self) -> Option<Fault> {
        let (mut fault, more) = self.0?;
        if more > 0 {
            fault.message += &format!("; the game has {more} more like it");
        }
        Some(fault)
    }
}
