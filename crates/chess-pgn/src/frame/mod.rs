//! Finds where each game's tags and moves lie, without playing any.
//!
//! This alone decides where one game ends and the next begins, so a file holds the same games
//! however it is shared between threads.

pub(crate) mod between;
mod header;
pub(crate) mod movetext;
mod seam;
pub(crate) mod tag;

use std::ops::Range;

use crate::error::Fault;
use movetext::Ending;
use tag::Tag;

/// How far past an offset that it has noted in `horizon` the framer may look.
const LOOKAHEAD: usize = 128;

/// The offsets of one game.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) start: usize,
    /// After the last tag.
    pub(crate) body: usize,
    /// After the result.
    pub(crate) end: usize,
    /// The start of the next game, or else the end of the text.
    pub(crate) next: usize,
    pub(crate) has_result: bool,
    /// The next game starts in the middle of one of its lines.
    pub(crate) is_cut: bool,
    /// Indices into the tags of all the frames of one text.
    pub(crate) tags: Range<usize>,
    /// The tag names that are not UTF-8, each after its offset, so that they too can be lent.
    pub(crate) decoded_names: Vec<(usize, String)>,
    pub(crate) warnings: Vec<Fault>,
    pub(crate) error: Option<Fault>,
}

pub(crate) struct Framer<'a> {
    text: &'a [u8],
    /// The furthest offset on which a decision has rested.
    horizon: usize,
    /// Text that was searched for a brace in vain, and need not be again.
    without_braces: Range<usize>,
}

impl<'a> Framer<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Framer<'a> {
        Framer { text, horizon: 0, without_braces: 0..0 }
    }

    /// Whether everything found so far would stand, whatever text came next.
    pub(crate) fn is_sure(&self) -> bool {
        self.horizon + LOOKAHEAD <= self.text.len()
    }

    #[inline(always)]
    fn look_at(&mut self, at: usize) {
        self.horizon = self.horizon.max(at);
    }

    /// Frames the game that starts at `start`, and appends its tags to `tags`.
    #[inline(always)]
    pub(crate) fn frame(&mut self, start: usize, tags: &mut Vec<Tag>) -> Frame {
        let mut frame = Frame {
            start,
            body: start,
            end: start,
            next: start,
            has_result: false,
            is_cut: false,
            tags: tags.len()..tags.len(),
            decoded_names: Vec::new(),
            warnings: Vec::new(),
            error: None,
        };
        let ending = match self.header(&mut frame, tags) {
            Some(next) => Ending::NextGame(next),
            None if frame.body == start => self.movetext::<true>(start),
            None => self.movetext::<false>(frame.body),
        };
        frame.tags.end = tags.len();
        (frame.end, frame.next) = match ending {
            Ending::Result(end) => {
                frame.has_result = true;
                (end, self.next_game(end))
            }
            Ending::NextGame(next) => {
                frame.is_cut = self.breaks_in(next);
                (end_of_words(self.text, frame.body, next), next)
            }
        };
        self.look_at(frame.next);
        frame
    }
}

/// Where `text[from..to]` ends without the white space and byte-order marks after it.
pub(crate) fn end_of_words(text: &[u8], from: usize, to: usize) -> usize {
    let mut text = &text[from..to];
    while let [rest @ .., ..=b' '] | [rest @ .., 0xef, 0xbb, 0xbf] = text {
        text = rest;
    }
    from + text.len()
}
