//! Bytes as characters. What is not valid UTF-8 is Windows-1252, so joined files need no label.

mod movemask;
pub(crate) mod place;
pub(crate) mod search;
pub(crate) mod source;

use std::borrow::Cow;

pub(crate) const BOM: &[u8] = "\u{feff}".as_bytes();
const CTRL_Z: char = '\x1a';

/// Where Windows-1252 differs from Latin-1: the bytes from 0x80 to 0x9f.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

fn legacy_char(byte: u8) -> char {
    match byte {
        0x80..0xa0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    }
}

pub(crate) fn chars(text: &[u8]) -> impl Iterator<Item = char> {
    text.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().chain(chunk.invalid().iter().map(|&b| legacy_char(b)))
    })
}

pub(crate) fn decode(text: &[u8]) -> Cow<'_, str> {
    str::from_utf8(text).map_or_else(|_| Cow::Owned(chars(text).collect()), Cow::Borrowed)
}

/// Where four letters in a row are first not UTF-8. A Western word has no such run of accents, but
/// most words in a Cyrillic, Greek or Chinese code page do.
#[inline]
pub(crate) fn foreign_word(text: &[u8]) -> Option<usize> {
    const LETTERS: usize = 4;
    if text.is_ascii() {
        return None;
    }
    let (mut at, mut run) = (0, 0);
    for chunk in text.utf8_chunks() {
        if !chunk.valid().is_empty() {
            (at, run) = (at + chunk.valid().len(), 0);
        }
        for &byte in chunk.invalid() {
            let is_letter = byte >= 0xc0 || legacy_char(byte).is_alphabetic();
            (at, run) = (at + 1, if is_letter { run + 1 } else { 0 });
            if run == LETTERS {
                return Some(at - LETTERS);
            }
        }
    }
    None
}

/// The character at `at`, and the offset after it.
#[inline]
pub(crate) fn char_at(text: &[u8], at: usize) -> Option<(char, usize)> {
    let &first = text.get(at)?;
    if first.is_ascii() {
        return Some((char::from(first), at + 1));
    }
    let encoded = text.get(at..at + first.leading_ones() as usize);
    Some(match encoded.and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next()) {
        Some(found) => (found, at + found.len_utf8()),
        None => (legacy_char(first), at + 1),
    })
}

/// White space, and the invisible marks and padding that editors and old systems leave.
#[inline]
pub(crate) fn is_space(found: char) -> bool {
    found.is_whitespace() || matches!(found, '\0' | CTRL_Z | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// A hyphen, or any of the dashes that typesetting puts in its place.
pub(crate) fn is_dash(found: char) -> bool {
    matches!(found, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

#[inline(always)]
pub(crate) fn is_line_break(byte: u8) -> bool {
    (byte == b'\n') | (byte == b'\r')
}

#[inline]
pub(crate) fn skip_while(text: &[u8], mut at: usize, wanted: impl Fn(char) -> bool) -> usize {
    while let Some((_, next)) = char_at(text, at).filter(|&(found, _)| wanted(found)) {
        at = next;
    }
    at
}

#[inline]
pub(crate) fn skip_space(text: &[u8], at: usize) -> usize {
    skip_while(text, at, is_space)
}

/// Skips white space, but stays on the line.
#[inline]
pub(crate) fn skip_blanks(text: &[u8], at: usize) -> usize {
    skip_while(text, at, |found| is_space(found) && found != '\n' && found != '\r')
}

/// The offset of the next line break, or the end of the text.
pub(crate) fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |found| at + found)
}

/// Whether only indentation comes before `at` on its line.
pub(crate) fn starts_line(text: &[u8], at: usize) -> bool {
    let mut before = &text[..at];
    loop {
        before = match before {
            [] | [.., b'\n' | b'\r'] => return true,
            _ if before.ends_with(BOM) => &before[..before.len() - BOM.len()],
            [rest @ .., 0xc2, 0xa0] | [rest @ .., b' ' | b'\t' | b'\0' | 0x1a | 0xa0] => rest,
            _ => return false,
        }
    }
}

/// Text from the input, short and safe to print in a message.
pub(crate) fn shown(text: &[u8]) -> String {
    const MOST_CHARACTERS: usize = 32;
    let mut shown = String::new();
    for (count, found) in chars(&text[..text.len().min(5 * MOST_CHARACTERS)]).enumerate() {
        match found {
            _ if count == MOST_CHARACTERS => return shown + "...",
            _ if found.is_control() => shown.extend(found.escape_default()),
            _ => shown.push(found),
        }
    }
    shown
}
