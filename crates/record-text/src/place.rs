//! Lines, columns and excerpts, for messages.

use memchr::{memchr, memchr_iter, memchr2, memrchr2};

use crate::chars;

/// A line, and a column in characters. LF, CRLF and CR each end a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    /// Whether a line feed here would only complete a CRLF.
    pub(crate) after_return: bool,
}

impl Place {
    /// The first column of the first line.
    pub const START: Place = Place { line: 1, column: 1, after_return: false };

    /// The line, from 1.
    pub const fn line(self) -> u64 {
        self.line
    }

    /// The column, from 1. As in an editor, a byte-order mark takes none.
    pub const fn column(self) -> u64 {
        self.column
    }

    /// The place just past `text`, which begins here.
    ///
    /// ```
    /// let place = record_text::Place::START.after(b"a\r").after("\n碁".as_bytes());
    /// assert_eq!((place.line(), place.column()), (2, 2));
    /// ```
    #[must_use]
    pub fn after(self, text: &[u8]) -> Place {
        let Some(&last) = text.last() else { return self };
        let after_return = last == b'\r';
        let Some(last_break) = memrchr2(b'\n', b'\r', text) else {
            return Place { column: self.column + columns(text), after_return, ..self };
        };
        let counted_already = usize::from(self.after_return && text[0] == b'\n');
        let line = self.line + (line_breaks(text) - counted_already) as u64;
        Place { line, column: 1 + columns(&text[last_break + 1..]), after_return }
    }
}

fn visible(text: &[u8]) -> impl Iterator<Item = char> {
    chars(text).filter(|&found| found != '\u{feff}')
}

fn columns(text: &[u8]) -> u64 {
    (if text.is_ascii() { text.len() } else { visible(text).count() }) as u64
}

fn line_breaks(text: &[u8]) -> usize {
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

/// A piece of the line that a fault is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    text: String,
    spot: usize,
}

impl Excerpt {
    /// Up to `reach` characters on each side of offset `at`, unless its line is empty.
    ///
    /// ```
    /// let excerpt = record_text::Excerpt::around(b"1. e4\n2. Nf3 Nc6", 13, 4).unwrap();
    /// assert_eq!((excerpt.text(), excerpt.spot()), ("Nf3 Nc6", 4));
    /// ```
    pub fn around(text: &[u8], at: usize, reach: usize) -> Option<Excerpt> {
        // Enough that a character cut at the far edge is never shown.
        let bytes = reach.saturating_add(1).saturating_mul(char::MAX.len_utf8());
        let (before, after) = text.split_at(at.min(text.len()));
        let before = &before[before.len().saturating_sub(bytes)..];
        let before = &before[memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1)..];
        let after = &after[..after.len().min(bytes)];
        let after = &after[..memchr2(b'\n', b'\r', after).unwrap_or(after.len())];

        let length = visible(before).count();
        let spot = length.min(reach);
        let shown = visible(before).skip(length - spot).chain(visible(after).take(reach));
        let text: String = shown.collect();
        (!text.is_empty()).then_some(Excerpt { text, spot })
    }

    /// The piece, as it was read. It may hold control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many of its characters come before the fault.
    pub fn spot(&self) -> usize {
        self.spot
    }
}
