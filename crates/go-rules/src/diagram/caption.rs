//! Measuring, wrapping and escaping text that may have come from a file.

use alloc::{string::String, vec::Vec};

/// Control characters, those that reorder the text around them, and those that XML forbids.
fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` with what a terminal or XML cannot take spelt out, as in `\u{1b}`.
pub(super) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// `text` as the content of an XML element.
pub(super) fn xml(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// About how many digits `text` is as wide as. The reader's font is unknown, so it errs high.
pub(super) fn width(text: &str) -> usize {
    text.chars().map(|c| if c < '\u{1100}' { 1 } else { 2 }).sum()
}

/// Cuts `text` into lines of at most this [`width`], after a space where there is one.
pub(super) fn wrap(text: &str, most: usize) -> Vec<&str> {
    let (mut lines, mut start, mut used, mut after_space) = (Vec::new(), 0, 0, None);
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        used += width(&text[at..end]);
        if used > most && at > start {
            let cut = after_space.take().unwrap_or(at);
            lines.push(&text[start..cut]);
            (start, used) = (cut, width(&text[cut..end]));
        }
        if c == ' ' {
            after_space = Some(end);
        }
    }
    lines.push(&text[start..]);
    lines
}
