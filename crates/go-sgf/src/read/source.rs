//! A window on the input that grows to hold one game.

use super::tokens::LOOKAHEAD;
use super::wide::Wide;
use crate::place::Place;
use encoding_rs::Encoding;
use std::io::{self, Read};

/// The least that is asked of the input at a time.
const CHUNK: usize = 64 << 10;

pub struct Source<R> {
    input: R,
    /// Bytes of an encoding that leaves ASCII as it is. Those before `start` are used up.
    buffer: Vec<u8>,
    start: usize,
    /// The bytes from `start` to here are known to be UTF-8.
    checked: usize,
    /// The encoding of `pending`, while that is UTF-16 or UTF-32.
    wide: Option<Wide>,
    pending: Vec<u8>,
    input_ended: bool,
    /// What ended the input. It is reported after the games that came before it.
    failure: Option<io::Error>,
    place: Place,
    offset: u64,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Source<R> {
        Source {
            input,
            buffer: Vec::new(),
            start: 0,
            checked: 0,
            wide: None,
            pending: Vec::new(),
            input_ended: false,
            failure: None,
            place: Place::START,
            offset: 0,
        }
    }

    /// The bytes at hand.
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    /// Whether no more bytes will follow those at hand.
    pub fn is_complete(&self) -> bool {
        self.input_ended && self.pending.is_empty()
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// How many bytes are used up.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    pub fn is_wide(&self) -> bool {
        self.wide.is_some()
    }

    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    /// How many of the bytes at hand are UTF-8, short of any shift into ISO-2022-JP.
    pub fn plain_length(&mut self) -> usize {
        self.checked = self.checked.max(self.start);
        // A stretch at a time, so that text full of shifts is not validated over and over.
        loop {
            let rest = &self.buffer[self.checked..];
            let stretch = &rest[..rest.len().min(CHUNK / 16)];
            let valid = Encoding::utf8_valid_up_to(stretch);
            let is_shift = |at: &usize| rest.get(at + 1).is_none_or(|&next| next == b'$');
            let plain = memchr::memchr_iter(0x1B, &rest[..valid]).find(is_shift).unwrap_or(valid);
            if plain == 0 {
                return self.checked - self.start;
            }
            self.checked += plain;
        }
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

    /// Has at least `wanted` bytes at hand, or else all that are left.
    #[inline]
    pub fn fill(&mut self, wanted: usize) {
        while self.bytes().len() < wanted && !self.is_complete() {
            self.read_more(wanted);
        }
    }

    fn read_more(&mut self, wanted: usize) {
        self.buffer.drain(..self.start);
        self.checked = self.checked.saturating_sub(self.start);
        self.start = 0;
        let Some(wide) = self.wide else {
            self.buffer.append(&mut self.pending);
            return self.read_input(wanted.saturating_sub(self.buffer.len()).max(CHUNK));
        };
        if self.pending.len() < CHUNK {
            self.read_input(CHUNK);
        }
        let held_back = if self.input_ended { 0 } else { LOOKAHEAD };
        let until = self.pending.len().saturating_sub(held_back);
        let used;
        (used, self.wide) = wide.transcode(&self.pending, until, &mut self.buffer);
        self.pending.drain(..used);
    }

    fn read_input(&mut self, length: usize) {
        if self.input_ended {
            return;
        }
        let out = if self.wide.is_some() { &mut self.pending } else { &mut self.buffer };
        out.reserve_exact(length);
        match self.input.by_ref().take(length as u64).read_to_end(out) {
            Ok(read) => self.input_ended = read < length,
            Err(failure) => (self.input_ended, self.failure) = (true, Some(failure)),
        }
    }

    /// Goes over to UTF-16 or UTF-32 if the bytes at hand start like one of them.
    pub fn widen(&mut self) -> bool {
        let could_be_wide = |byte: &u8| matches!(byte, 0 | 0xFE | 0xFF);
        if self.wide.is_some() || !self.bytes().iter().take(2).any(could_be_wide) {
            return false;
        }
        self.wide = Wide::sniff(self.bytes());
        if self.wide.is_some() {
            self.pending.splice(..0, self.buffer.drain(self.start..));
            self.checked = self.start;
        }
        self.wide.is_some()
    }
}
