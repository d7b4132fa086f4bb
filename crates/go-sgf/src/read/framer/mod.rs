//! Finds one game after another. This alone decides where they begin and end, so an input holds
//! the same games however it is shared between threads.

mod resume;
mod skim;
mod skip;
#[cfg(test)]
mod tests;

use super::encoding::Known;
use super::game::{self, Context, next_window};
use super::parsed::End;
use super::window::{Supply, Window};
use crate::error::warn;
use crate::{Error, ErrorKind, Record};
use record_text::Encoding;
use skim::Doubt;
use skip::no_game;
use std::io::Read;

/// A game that has been found.
#[derive(Clone)]
pub struct Frame {
    body: Body,
    /// The warnings for text before and after it.
    strays: [Option<Error>; 2],
    /// Its bytes in the input.
    pub length: usize,
}

#[derive(Clone)]
enum Body {
    Unparsed(Vec<u8>, Context),
    /// It had to be parsed to find its end.
    Parsed(Result<Record, Error>),
}

impl Frame {
    pub fn into_record(self) -> Result<Record, Error> {
        let mut record = match self.body {
            Body::Parsed(record) => record,
            Body::Unparsed(bytes, context) => {
                let reading = game::read_whole(bytes, context.known);
                debug_assert!(
                    reading.length == self.length
                        && matches!(reading.parsed.end, End::At(end) if end == reading.text.len()),
                    "the parser agrees with the skim"
                );
                reading.into_record(context)
            }
        }?;
        for stray in self.strays.into_iter().flatten() {
            warn(&mut record.warnings, || stray);
        }
        record.warnings.sort_by_key(|warning| {
            (warning.kind() == ErrorKind::Limit, warning.line(), warning.column())
        });
        Ok(record)
    }
}

/// Whether the columns after the game that ends at `end` are known without decoding it.
fn has_known_columns(bytes: &[u8], end: usize) -> bool {
    let last_line = &bytes[memchr::memrchr2(b'\n', b'\r', &bytes[..end]).unwrap_or(0)..end];
    matches!(bytes[end..], [] | [b'\n' | b'\r', ..]) || last_line.is_ascii()
}

/// An `Err` is the last item: the input could not be read, or holds no game.
pub struct Framer<R> {
    window: Window<R>,
    /// The games met so far.
    games: u64,
    named: Option<Encoding>,
    /// Whether the next game is marked as Unicode.
    is_unicode: bool,
    /// See [`game::read`].
    unclosed_until: u64,
    /// Tests turn this off, to hold the skim equal to the parser.
    skims: bool,
}

impl<R: Read> Framer<R> {
    pub fn new(input: R) -> Framer<R> {
        let window = Window::new(input);
        Framer { window, games: 0, named: None, is_unicode: false, unclosed_until: 0, skims: true }
    }

    pub fn with_encoding(self, encoding: Encoding) -> Framer<R> {
        // The others are decoded a game at a time, which keeps half a character from its bracket.
        match encoding.is_utf16() {
            true => Framer { window: self.window.decoded_from(encoding), ..self },
            false => Framer { named: Some(encoding), ..self },
        }
    }

    fn skip_gap(&mut self) -> Option<Error> {
        let gap = self.window.skip_gap(self.games.max(1));
        self.is_unicode = gap.is_unicode;
        // A mark at the start speaks for the whole input.
        if gap.is_unicode && self.games == 0 {
            self.named = self.named.map(|_| Encoding::UTF_8);
        }
        gap.stray
    }

    fn skim(&mut self) -> Option<usize> {
        while self.skims {
            let bytes = self.window.bytes();
            match skim::game_length(bytes, self.window.is_complete()) {
                Err(Doubt::Unseen) => self.window.fill(next_window(bytes.len())),
                length => return length.ok().filter(|&end| has_known_columns(bytes, end)),
            }
        }
        None
    }

    /// Takes the game at hand, and gives its length too.
    fn take_game(&mut self) -> Result<(Body, usize), Error> {
        let known = match self.named {
            _ if self.is_unicode => Known::Unicode,
            named => named.map_or(Known::Nothing, Known::Named),
        };
        let context = Context { number: self.games, start: self.window.place(), known };
        if let Some(length) = self.skim() {
            let bytes = self.window.bytes()[..length].to_vec();
            self.window.advance(length);
            return Ok((Body::Unparsed(bytes, context), length));
        }
        let reading = game::read(&mut self.window, known, &mut self.unclosed_until);
        let length = reading.length;
        let is_cut = reading.parsed.is_open && length == self.window.bytes().len();
        match reading.parsed.end {
            End::PastLimit(_) => self.window.skip_game(length),
            _ => self.window.jump(length, context.start.after(reading.text.as_bytes())),
        }
        match is_cut.then(|| self.failure()).flatten() {
            Some(failure) => Err(failure),
            None => Ok((Body::Parsed(reading.into_record(context)), length)),
        }
    }

    fn failure(&mut self) -> Option<Error> {
        let failure = self.window.take_failure()?;
        let error = self.window.error_here(ErrorKind::Io, failure.to_string(), self.games);
        Some(error.with_io_kind(failure.kind()))
    }
}

impl<R> Framer<R> {
    pub fn games(&self) -> u64 {
        self.games
    }
}

impl<R: Read> Iterator for Framer<R> {
    type Item = Result<Frame, Error>;

    fn next(&mut self) -> Option<Result<Frame, Error>> {
        let is_first = self.games == 0;
        let before = if is_first { self.skip_gap() } else { None };
        self.games += 1;
        if self.window.bytes().is_empty() {
            return self.failure().or_else(|| is_first.then(|| no_game(before))).map(Err);
        }
        let game = self.take_game();
        Some(game.map(|(body, length)| Frame { body, strays: [before, self.skip_gap()], length }))
    }
}
