//! Keeps users' text from steering the terminal.

use std::{
    borrow::Cow,
    fmt::{self, Display, Write},
};

/// Control characters, and those that reorder the text around them.
pub(super) fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Displays text on one line, with control characters spelt out, as in `\u{1b}`.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match steers_terminal(c) {
            true => c.escape_default().fmt(f),
            false => f.write_char(c),
        })
    }
}

/// Like [`Escaped`], for a whole document: line feeds and tabs stay.
pub fn defuse(text: &str) -> Cow<'_, str> {
    spell_out(text, |safe, c| safe.extend(c.escape_default()))
}

/// Escapes the control characters that JSON lets through, in a string or in whole lines.
pub(super) fn defuse_json(text: &str) -> Cow<'_, str> {
    spell_out(text, |safe, c| *safe += &format!("\\u{:04x}", u32::from(c)))
}

fn spell_out(text: &str, spell: impl Fn(&mut String, char)) -> Cow<'_, str> {
    let is_unsafe = |c| steers_terminal(c) && !matches!(c, '\n' | '\t');
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match is_unsafe(c) {
            true => spell(&mut safe, c),
            false => safe.push(c),
        }
    }
    Cow::Owned(safe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_spelt_out() {
        let text = "é\x1b[2J\u{9b}\u{202e}\r\n";
        assert_eq!(Escaped(text).to_string(), r"é\u{1b}[2J\u{9b}\u{202e}\r\n");
        assert_eq!(defuse(text), "é\\u{1b}[2J\\u{9b}\\u{202e}\\r\n");
    }
}
