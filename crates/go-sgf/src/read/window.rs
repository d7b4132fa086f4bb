//! A window on the input that grows to hold one game.

use super::tokens::{UTF8_BOM, opens_root};
use record_text::{Bookmark, Encoding, Place, Transcoder};
use std::io::{self, Read};

const ESCAPE: u8 = 0x1B;

/// Bytes that start with a game, and of which more may be had.
pub trait Supply {
    /// The bytes at hand, in an encoding that leaves ASCII as it is.
    fn bytes(&self) -> &[u8];

    /// Whether no more bytes will follow those at hand.
    fn is_complete(&self) -> bool {
        true
    }

    /// Has at least `wanted` bytes at hand, or else all that are left.
    fn fill(&mut self, _wanted: usize) {}

    /// How many bytes came before these.
    fn offset(&self) -> u64 {
        0
    }

    /// How many of the bytes at hand are UTF-8, short of any shift into ISO-2022-JP.
    fn plain_length(&mut self) -> usize {
        plain_length(self.bytes())
    }
}

/// Exactly one game.
impl Supply for &[u8] {
    fn bytes(&self) -> &[u8] {
        self
    }
}

fn plain_length(bytes: &[u8]) -> usize {
    // A stretch at a time, so that text full of shifts is not validated over and over.
    const STRETCH: usize = 4 << 10;
    let mut length = 0;
    loop {
        let rest = &bytes[length..];
        let stretch = &rest[..rest.len().min(STRETCH)];
        let valid = str::from_utf8(stretch).map_or_else(|fault| fault.valid_up_to(), str::len);
        let is_shift = |at: &usize| rest.get(at + 1).is_none_or(|&next| next == b'$');
        match memchr::memchr_iter(ESCAPE, &rest[..valid]).find(is_shift).unwrap_or(valid) {
            0 => return length,
            plain => length += plain,
        }
    }
}

pub struct Window<R> {
    input: Transcoder<R>,
    /// The bytes before `start` are used up.
    buffer: Vec<u8>,
    start: usize,
    /// The bytes from `start` to here are known to be UTF-8.
    checked: usize,
    place: Place,
    offset: u64,
}

/// Whether a file that is not in UTF-16 or UTF-32 starts here.
fn starts_file(head: &[u8]) -> bool {
    let game = head.strip_prefix(UTF8_BOM).unwrap_or(head).trim_ascii_start();
    game.starts_with(b"(;") && opens_root(game)
}

impl<R: Read> Window<R> {
    pub fn new(input: R) -> Window<R> {
        let input = Transcoder::new(input).with_file_start(starts_file);
        Window { input, buffer: Vec::new(), start: 0, checked: 0, place: Place::START, offset: 0 }
    }

    pub fn decoded_from(self, encoding: Encoding) -> Window<R> {
        Window { input: self.input.with_encoding(encoding), ..self }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// The offset of the bytes at hand in the input, as it is stored.
    pub fn stored_offset(&self) -> u64 {
        self.input.origin(self.offset).offset()
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        let mut bookmark = self.input.bookmark(self.offset, *self.bytes().first()?)?;
        bookmark.place = self.place;
        Some(bookmark)
    }

    pub fn resume(&mut self, bookmark: Bookmark) {
        self.input.resume(bookmark);
        self.place = bookmark.place;
    }

    /// Whether the bytes at hand were UTF-16 or UTF-32, and are now UTF-8.
    pub fn is_decoded(&self) -> bool {
        self.input.origin(self.offset).is_decoded()
    }

    /// What ended the input. It is reported after the games that came before it.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.input.take_failure()
    }

    /// Uses up `length` bytes, after which the input is at `place`.
    pub fn jump(&mut self, length: usize, place: Place) {
        self.start += length;
        self.offset += length as u64;
        self.place = place;
    }

    /// Uses up `length` bytes.
    pub fn advance(&mut self, length: usize) {
        self.jump(length, self.place.after(&self.bytes()[..length]));
    }

    fn read_more(&mut self) {
        self.buffer.drain(..self.start);
        self.checked = self.checked.saturating_sub(self.start);
        self.start = 0;
        self.input.forget(self.offset);
        self.input.read_into(&mut self.buffer);
    }
}

impl<R: Read> Supply for Window<R> {
    fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    fn is_complete(&self) -> bool {
        self.input.has_ended()
    }

    #[inline]
    fn fill(&mut self, wanted: usize) {
        while self.bytes().len() < wanted && !self.is_complete() {
            self.read_more();
        }
    }

    fn offset(&self) -> u64 {
        self.offset
    }

    fn plain_length(&mut self) -> usize {
        self.checked = self.checked.max(self.start);
        self.checked += plain_length(&self.buffer[self.checked..]);
        self.checked - self.start
    }
}
