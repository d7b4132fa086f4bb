//! Lines, columns and excerpts, for messages.

use memchr::{memchr_iter, memchr2, memrchr2};

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub column: u64,
    /// Whether a line feed here would only complete a CRLF.
    after_return: bool,
}

impl Place {
    pub const START: Place = Place { line: 1, column: 1, after_return: false };

    /// The place just past `text`, which is UTF-8 and begins here. LF, CRLF and CR each end a line.
    pub fn after(self, text: &[u8]) -> Place {
        let Some(&last) = text.last() else { return self };
        let after_return = last == b'\r';
        let Some(last_break) = memrchr2(b'\n', b'\r', text) else {
            return Place { column: self.column + characters(text), after_return, ..self };
        };
        let lone_returns = memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n'));
        let counted_already = usize::from(self.after_return && text[0] == b'\n');
        let breaks = memchr_iter(b'\n', text).count() + lone_returns.count() - counted_already;
        let column = 1 + characters(&text[last_break + 1..]);
        Place { line: self.line + breaks as u64, column, after_return }
    }
}

fn continues_character(byte: u8) -> bool {
    byte & 0b1100_0000 == 0b1000_0000
}

fn characters(text: &[u8]) -> u64 {
    if text.is_ascii() {
        return text.len() as u64;
    }
    text.iter().filter(|&&byte| !continues_character(byte)).count() as u64
}

/// A piece of one line, and the number of its characters before a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub text: String,
    pub spot: usize,
}

impl Excerpt {
    /// Characters kept on each side of the spot.
    const REACH: usize = 36;

    pub fn around(text: &[u8], offset: usize) -> Option<Excerpt> {
        let most_bytes = 4 * Excerpt::REACH + 4;
        let before = &text[offset.saturating_sub(most_bytes)..offset];
        let before = &before[memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1)..];
        let after = &text[offset..text.len().min(offset + most_bytes)];
        let after = &after[..memchr2(b'\n', b'\r', after).unwrap_or(after.len())];
        let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));

        let length = before.chars().count();
        let spot = length.min(Excerpt::REACH);
        let text: String =
            before.chars().skip(length - spot).chain(after.chars().take(Excerpt::REACH)).collect();
        (!text.is_empty()).then_some(Excerpt { text, spot })
    }
}
