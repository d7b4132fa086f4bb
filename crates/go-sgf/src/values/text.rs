//! Escapes in Text and SimpleText.

use std::borrow::Cow;

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Drops escapes and soft line breaks. Each line break becomes `\n`, and other white space a space.
pub fn unescape(raw: &str) -> Cow<'_, str> {
    if !raw.contains(['\\', '\r', '\t', '\x0B', '\x0C']) {
        return Cow::Borrowed(raw);
    }
    let mut text = String::with_capacity(raw.len());
    let mut characters = raw.chars().peekable();
    while let Some(first) = characters.next() {
        let is_escaped = first == '\\';
        match if is_escaped { characters.next() } else { Some(first) } {
            Some(half @ ('\n' | '\r')) => {
                characters.next_if_eq(if half == '\n' { &'\r' } else { &'\n' });
                text.extend((!is_escaped).then_some('\n'));
            }
            Some('\t' | '\x0B' | '\x0C') => text.push(' '),
            other => text.extend(other),
        }
    }
    Cow::Owned(text)
}

pub fn unescape_line(raw: &str) -> Cow<'_, str> {
    let text = unescape(raw);
    if text.contains('\n') { Cow::Owned(text.replace('\n', " ")) } else { text }
}

/// Splits a raw value at its first colon that is not escaped.
pub fn split_pair(raw: &str) -> (&str, Option<&str>) {
    let mut is_escaped = false;
    for (at, byte) in raw.bytes().enumerate() {
        if byte == b':' && !is_escaped {
            return (&raw[..at], Some(&raw[at + 1..]));
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    (raw, None)
}

/// `text` with the full-width forms of East Asian keyboards as ASCII, in lower case and trimmed.
pub fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |character: char| match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    };
    text.trim().chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}
