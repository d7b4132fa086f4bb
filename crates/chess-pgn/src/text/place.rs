//! Lines and columns.

use memchr::{memchr, memchr_iter, memrchr2};

use super::{chars, is_line_break, line_end};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1 };

    /// The place after `text`, which must not start between a CR and its LF.
    pub(crate) fn after(self, text: &[u8]) -> Place {
        match memrchr2(b'\n', b'\r', text) {
            Some(last) => Place {
                line: self.line + line_breaks(text) as u64,
                column: 1 + visible(&text[last + 1..]).count() as u64,
            },
            None => Place { column: self.column + visible(text).count() as u64, ..self },
        }
    }
}

/// Editors give a BOM no column.
fn visible(text: &[u8]) -> impl Iterator<Item = char> {
    chars(text).filter(|&found| found != '\u{feff}')
}

/// Counts LF, CRLF and CR as one each.
pub(crate) fn line_breaks(text: &[u8]) -> usize {
    let feeds = memchr_iter(b'\n', text).count();
    if memchr(b'\r', text).is_none() {
        return feeds;
    }
    // Summed in bytes, a block at a time, which the compiler turns into vector code.
    const BLOCK: usize = 128;
    let lone_returns = |(block, next): (&[u8], &[u8])| {
        let lone = block.iter().zip(next).map(|(&a, &b)| u8::from((a == b'\r') & (b != b'\n')));
        usize::from(lone.fold(0, u8::wrapping_add))
    };
    let inner: usize = text.chunks(BLOCK).zip(text[1..].chunks(BLOCK)).map(lone_returns).sum();
    feeds + inner + usize::from(text.ends_with(b"\r"))
}

/// A piece of a line, and how many of its characters come before a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub(crate) text: String,
    pub(crate) spot: usize,
}

impl Excerpt {
    pub(crate) fn around(text: &[u8], at: usize) -> Option<Excerpt> {
        const CHARACTERS: usize = 38;
        // Enough that a character cut at the far edge is never shown.
        const BYTES: usize = 4 * (CHARACTERS + 1);
        let before = &text[at.saturating_sub(BYTES)..at];
        let before = before.rsplit(|&byte| is_line_break(byte)).next().unwrap_or_default();
        let after = &text[at..text.len().min(at + BYTES)];
        let after = &after[..line_end(after, 0)];

        let length = visible(before).count();
        let spot = length.min(CHARACTERS);
        let shown = visible(before).skip(length - spot).chain(visible(after).take(CHARACTERS));
        let text: String = shown.collect();
        (!text.is_empty()).then_some(Excerpt { text, spot })
    }
}
