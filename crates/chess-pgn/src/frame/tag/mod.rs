//! One tag pair: `[Name "value"]`.

mod repair;

use std::{borrow::Cow, ops::Range};

use crate::text::{
    char_at, decode, is_line_break, is_space,
    search::{BLOCK, find, matches, window},
    skip_blanks, skip_space, skip_while,
};
pub(super) use repair::{UNCLOSED, lenient};

/// The seven tags that every game has, in their order, each with its value when unknown.
pub(crate) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// Longer names are odd ones, which bounds how far the framer looks ahead for the others.
pub(crate) const NAME_BYTES: usize = 64;
/// How far from its bracket a tag's value may start.
const OPENING_BYTES: usize = 96;

/// The offsets of a tag's name, and of its value without the quotes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tag {
    name: [u32; 2],
    value: [u32; 2],
}

impl Tag {
    #[inline(always)]
    fn new(name: Range<usize>, value: Range<usize>) -> Tag {
        // The limit on a game keeps every text far below 4 GiB.
        Tag {
            name: [name.start as u32, name.end as u32],
            value: [value.start as u32, value.end as u32],
        }
    }

    #[inline(always)]
    pub(crate) fn name_start(self) -> usize {
        self.name[0] as usize
    }

    #[inline(always)]
    pub(crate) fn name_length(self) -> usize {
        (self.name[1] - self.name[0]) as usize
    }

    pub(crate) fn value_start(self) -> usize {
        self.value[0] as usize
    }

    #[inline(always)]
    pub(crate) fn name(self, text: &[u8]) -> &[u8] {
        &text[self.name[0] as usize..self.name[1] as usize]
    }

    #[inline]
    pub(crate) fn raw_value(self, text: &[u8]) -> &[u8] {
        &text[self.value[0] as usize..self.value[1] as usize]
    }

    /// A backslash escapes only a quote or a backslash: `NLD\URS` is found in real files.
    pub(crate) fn value(self, text: &[u8]) -> Cow<'_, str> {
        let raw = decode(self.raw_value(text));
        if !raw.bytes().any(|byte| byte == b'\\' || is_line_break(byte)) {
            return raw;
        }
        let (mut value, mut chars) = (String::new(), raw.chars().peekable());
        while let Some(found) = chars.next() {
            value.push(match found {
                '\\' => chars.next_if(|next| matches!(next, '"' | '\\')).unwrap_or('\\'),
                '\r' | '\n' => {
                    while chars.next_if(|&next| is_space(next)).is_some() {}
                    ' '
                }
                _ => found,
            });
        }
        Cow::Owned(value)
    }

    /// Its name and value within `head`, the text from offset `start`, unless they need decoding.
    #[inline]
    pub(crate) fn plain(self, head: &str, start: usize) -> Option<(&str, &str)> {
        let part = |[from, to]: [u32; 2]| {
            head.get((from as usize).checked_sub(start)?..to as usize - start)
        };
        let (name, value) = (part(self.name)?, part(self.value)?);
        let is_special = |byte| (byte == b'\\') | is_line_break(byte);
        // With what follows it, even a short value fills a block.
        let rest = &head.as_bytes()[self.value[0] as usize - start..];
        let rest = &rest[..rest.len().min(value.len() + BLOCK)];
        (find(rest, 0, is_special) >= value.len()).then_some((name, value))
    }
}

/// A tag that was read.
pub(crate) struct Parsed {
    pub(super) tag: Tag,
    /// After its closing bracket.
    pub(super) end: usize,
    /// What was wrong with it.
    pub(super) quirk: Option<&'static str>,
}

#[inline(always)]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    // Without branches, so that a search for it is vector code. The sets are `A-Za-z`, `0-9:`
    // and the rest of what the standard allows in a symbol.
    let is_letter = (byte | 0x20).wrapping_sub(b'a') < 26;
    let is_sign = (byte == b'+') | (byte == b'#') | (byte == b'=') | (byte == b'-');
    is_letter | (byte.wrapping_sub(b'0') <= 10) | (byte == b'_') | is_sign
}

pub(crate) fn is_name(name: &[u8]) -> bool {
    let starts_well = name.first().is_some_and(u8::is_ascii_alphanumeric);
    let ends_well = name.last() != Some(&b':');
    starts_well
        && ends_well
        && name.len() <= NAME_BYTES
        && name.iter().all(|&byte| is_name_byte(byte))
}

fn is_quote(found: char) -> bool {
    matches!(found, '"' | '“' | '”' | '„')
}

/// Reads the tag whose bracket is at `at`, if it is exactly as programs write it.
#[inline(always)]
pub(super) fn plain(text: &[u8], at: usize) -> Option<Parsed> {
    // One block holds all of most tags, and the name of every one that is taken here.
    let block: &[u8; BLOCK + 2] = text.get(at + 1..)?.first_chunk()?;
    let not_letters = matches(|index| (block[index] | 0x20).wrapping_sub(b'a') >= 26);
    let length = not_letters.trailing_zeros() as usize;
    if length == 0 || block[length..length + 2] != *b" \"" {
        return None;
    }
    let ends_value = |byte| (byte == b'"') | (byte == b'\\') | (byte < b' ');
    let stops = matches(|index| ends_value(block[index]));
    let (name, value) = (at + 1..at + 1 + length, at + 3 + length);
    // The first stop is the opening quote.
    let close = match stops & stops.wrapping_sub(1) {
        0 => find(text, value, ends_value),
        later => at + 1 + later.trailing_zeros() as usize,
    };
    let tag = Tag::new(name, value..close);
    (window(text, close) == *b"\"]").then_some(Parsed { tag, end: close + 2, quirk: None })
}

/// The name after the bracket at `at`, and where its value starts.
fn opening(text: &[u8], at: usize) -> Option<(Range<usize>, usize)> {
    let text = &text[..text.len().min(at + OPENING_BYTES)];
    let start = skip_space(text, at + 1);
    let end = skip_while(text, start, |found| found.is_ascii() && is_name_byte(found as u8));
    // Wrapping a long line can part a name from its value.
    let beyond = skip_space(text, end);
    let value = if text.get(beyond) == Some(&b'"') { beyond } else { skip_blanks(text, end) };
    is_name(&text[start..end]).then_some((start..end, value))
}

/// Like [`opening`], for any name on the bracket's line: `White Elo`, `Événement` or `Event:`.
fn odd_opening(
    text: &[u8],
    at: usize,
    look_at: &mut impl FnMut(usize),
) -> Option<(Range<usize>, usize)> {
    let is_in_name = |found: char| {
        !is_quote(found) && !"[]\\".contains(found) && (found == '\t' || !found.is_control())
    };
    let start = skip_blanks(text, at + 1);
    let mut value = skip_while(text, start, is_in_name);
    look_at(value);
    if !is_quote(char_at(text, value)?.0) {
        let colon = start + text[start..value].iter().position(|&byte| byte == b':')?;
        value = is_name(&text[start..colon]).then(|| skip_blanks(text, colon + 1))?;
    }
    let last = text[start..value].iter().rposition(|byte| !b" \t:".contains(byte))?;
    (text[start] != b'%').then_some((start..start + last + 1, value))
}

/// The name of the tag at `at` and the offset after it, if its value is quoted as it should be.
pub(super) fn whole(
    text: &[u8],
    at: usize,
    mut look_at: impl FnMut(usize),
) -> Option<(Range<usize>, usize)> {
    look_at(at);
    let is_quoted = |&(_, value): &(_, usize)| text.get(value) == Some(&b'"');
    let (name, mut cursor) = opening(text, at)
        .filter(is_quoted)
        .or_else(|| odd_opening(text, at, &mut look_at).filter(is_quoted))?;
    loop {
        cursor = find(text, cursor + 1, |byte| matches!(byte, b'"' | b'\\') | is_line_break(byte));
        look_at(cursor);
        match text[cursor..] {
            [b'\\', b'"' | b'\\', ..] => cursor += 1,
            [b'\\', ..] => {}
            [b'"', ..] => break,
            _ => return None,
        }
    }
    let bracket = skip_space(text, cursor + 1);
    look_at(bracket);
    (text.get(bracket) == Some(&b']')).then_some((name, bracket + 1))
}

/// Whether the bracket at `at` opens a tag, and so a game if none is open.
#[inline]
pub(crate) fn begins(text: &[u8], at: usize) -> bool {
    matches!(text[at..], [_, b'E', b'v', b'e', b'n', b't', b' ' | b'\t', ..])
        || opening(text, at)
            .and_then(|(_, value)| char_at(text, value))
            .is_some_and(|(found, _)| is_quote(found))
}
