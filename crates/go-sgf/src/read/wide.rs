//! UTF-16 and UTF-32, which are turned into UTF-8 before anything else looks at them.

use super::tokens::{UTF8_BOM, opens_root, skip_blanks};

/// An encoding whose units are wider than a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wide {
    Utf16Le,
    Utf16Be,
    Utf32Le,
    Utf32Be,
}

const BYTE_ORDER_MARK: u32 = 0xFEFF;
const HIGH_SURROGATES: std::ops::Range<u32> = 0xD800..0xDC00;

impl Wide {
    /// Tells the encoding from a byte-order mark, or from the zero bytes of ASCII text.
    pub fn sniff(bytes: &[u8]) -> Option<Wide> {
        let is_text = |unit: u32| matches!(unit, 0x09..=0x0D | 0x20..=0x7E);
        [Wide::Utf32Le, Wide::Utf32Be, Wide::Utf16Le, Wide::Utf16Be].into_iter().find(|wide| {
            let unit = |index: usize| wide.unit(bytes.get(index * wide.width()..)?);
            unit(0) == Some(BYTE_ORDER_MARK) || (0..3).all(|index| unit(index).is_some_and(is_text))
        })
    }

    fn width(self) -> usize {
        match self {
            Wide::Utf16Le | Wide::Utf16Be => 2,
            Wide::Utf32Le | Wide::Utf32Be => 4,
        }
    }

    fn unit(self, bytes: &[u8]) -> Option<u32> {
        Some(match self {
            Wide::Utf16Le => u16::from_le_bytes(*bytes.first_chunk()?).into(),
            Wide::Utf16Be => u16::from_be_bytes(*bytes.first_chunk()?).into(),
            Wide::Utf32Le => u32::from_le_bytes(*bytes.first_chunk()?),
            Wide::Utf32Be => u32::from_be_bytes(*bytes.first_chunk()?),
        })
    }

    /// The character that `bytes` start with, and its length in bytes.
    fn character(self, bytes: &[u8]) -> (char, usize) {
        let Some(unit) = self.unit(bytes) else {
            // Tools that know nothing of wide text append a line feed or a Ctrl-Z.
            let is_blank = skip_blanks(bytes).is_empty();
            return (if is_blank { ' ' } else { char::REPLACEMENT_CHARACTER }, bytes.len());
        };
        if self.width() == 2
            && HIGH_SURROGATES.contains(&unit)
            && let Some(low) = self.unit(&bytes[2..])
            && let Some(Ok(pair)) = char::decode_utf16([unit as u16, low as u16]).next()
        {
            return (pair, 4);
        }
        (char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER), self.width())
    }

    /// Whether `bytes` start a file of another encoding, joined on to this one.
    fn is_joint(self, bytes: &[u8]) -> bool {
        let swapped_mark = self.width() == 2 && self.unit(bytes) == Some(0xFFFE);
        let narrow = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes).trim_ascii_start();
        swapped_mark || narrow.starts_with(b"(;") && opens_root(narrow)
    }

    /// Appends `bytes` to `out` as UTF-8, up to the offset `until` or a joint. Returns the bytes
    /// used, and the encoding of those that follow.
    pub fn transcode(self, bytes: &[u8], until: usize, out: &mut Vec<u8>) -> (usize, Option<Wide>) {
        let mut at = 0;
        while at < until {
            let (character, length) = self.character(&bytes[at..]);
            if !character.is_ascii() && self.is_joint(&bytes[at..]) {
                return (at, Wide::sniff(&bytes[at..]).filter(|next| *next != self));
            }
            out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
            at += length;
        }
        (at, Some(self))
    }
}
