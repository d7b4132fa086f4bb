//! Decoding one game of a legacy encoding, and finding its end again among the bytes.

use super::tokens::{first_property, is_move_name, leading_property, skip_blanks};
use crate::limits::GAME_BYTES;
use encoding_rs::{Decoder, Encoding, ISO_2022_JP};
use memchr::{memchr_iter, memchr2_iter};

/// Whether the `]` at `at` follows a high byte and is surely SGF's own, by what comes after it.
///
/// Servers cut names to a number of bytes, and half a character must not swallow the bracket.
pub fn is_sure_closer(bytes: &[u8], at: usize) -> bool {
    if bytes[at] != b']' || at == 0 || bytes[at - 1].is_ascii() {
        return false;
    }
    let mut rest = skip_blanks(&bytes[at + 1..]);
    if let Some(node) = rest.strip_prefix(b";") {
        return leading_property(node).is_some_and(is_move_name);
    }
    if let Some(name) = leading_property(rest) {
        return name.len() == 2 && name.iter().all(u8::is_ascii_uppercase);
    }
    let closes_tree = rest.starts_with(b")");
    while let Some(outside) = rest.strip_prefix(b")") {
        rest = skip_blanks(outside);
    }
    first_property(rest).is_some() || closes_tree && rest.is_empty()
}

/// Feeds a decoder piece by piece.
struct Decoding<'a> {
    bytes: &'a [u8],
    decoder: Decoder,
    used: usize,
    /// The text so far, if it is wanted.
    text: Option<String>,
    length: usize,
    is_damaged: bool,
}

impl<'a> Decoding<'a> {
    fn new(bytes: &'a [u8], encoding: &'static Encoding) -> Decoding<'a> {
        let decoder = encoding.new_decoder_without_bom_handling();
        Decoding { bytes, decoder, used: 0, text: None, length: 0, is_damaged: false }
    }

    fn run_to(&mut self, end: usize) {
        let encoding = self.decoder.encoding();
        let start = self.used;
        for at in memchr_iter(b']', &self.bytes[start..end]).map(|at| start + at) {
            if encoding != ISO_2022_JP && is_sure_closer(self.bytes, at) {
                self.feed(at, true);
                self.decoder = encoding.new_decoder_without_bom_handling();
            }
        }
        self.feed(end, false);
    }

    fn feed(&mut self, end: usize, is_last: bool) {
        // Through a small buffer, as the decoder touches every page of the room it is offered.
        let mut piece = String::with_capacity(256);
        loop {
            let rest = &self.bytes[self.used..end];
            let (result, read, replaced) = self.decoder.decode_to_string(rest, &mut piece, is_last);
            self.used += read;
            self.is_damaged |= replaced;
            self.length += piece.len();
            // What lies past the limit will not be parsed.
            if let Some(text) = self.text.as_mut().filter(|text| text.len() <= GAME_BYTES) {
                text.push_str(&piece);
            }
            piece.clear();
            if result == encoding_rs::CoderResult::InputEmpty {
                return;
            }
        }
    }
}

/// The text of `bytes`, less any half character at their end, and whether some were no character.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> (String, bool) {
    let mut decoding = Decoding { text: Some(String::new()), ..Decoding::new(bytes, encoding) };
    decoding.run_to(bytes.len());
    (decoding.text.unwrap_or_default(), decoding.is_damaged)
}

/// How many of `bytes` make the first `length` bytes of their text, and whether some of those
/// were no character. A game ends after a `)`, before a `(`, or with the input.
pub fn undecoded_length(bytes: &[u8], encoding: &'static Encoding, length: usize) -> (usize, bool) {
    let mut decoding = Decoding::new(bytes, encoding);
    for at in memchr2_iter(b'(', b')', bytes) {
        decoding.run_to(at + 1);
        match bytes[at] {
            b')' if decoding.length == length => return (at + 1, decoding.is_damaged),
            b'(' if decoding.length > length => return (at, decoding.is_damaged),
            _ => {}
        }
    }
    decoding.run_to(bytes.len());
    (bytes.len(), decoding.is_damaged)
}
