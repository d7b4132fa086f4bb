use std::{borrow::Cow, fmt, ops::Range};

use crate::{
    Error, Record, Report, Run, Variation, Visitor,
    error::Fault,
    frame::{Frame, tag::Tag},
    record, replay,
};

/// A game that has been found and whose tags have been read, but whose moves have not.
///
/// To skip it, do nothing with it.
#[derive(Clone, Copy)]
pub struct RawGame<'a> {
    run: &'a Run,
    index: usize,
}

impl<'a> RawGame<'a> {
    pub(crate) fn new(run: &'a Run, index: usize) -> RawGame<'a> {
        RawGame { run, index }
    }

    /// Which game of the input it is, from 1.
    pub fn number(self) -> u64 {
        self.run.first_game + self.index as u64
    }

    /// Where it lies in the input, from its first tag to the end of its result.
    pub fn byte_range(self) -> Range<u64> {
        self.run.ranges[self.index].clone()
    }

    /// The names and values of its tags, in the order of the input. A value is copied only if it
    /// has escapes or is not UTF-8.
    pub fn tags(self) -> impl ExactSizeIterator<Item = (&'a str, Cow<'a, str>)> + Clone {
        let text = self.text();
        let name = |tag: &Tag| str::from_utf8(tag.name(text)).expect("a tag's name is ASCII");
        self.raw_tags().iter().map(move |tag| (name(tag), tag.value(text)))
    }

    /// The value of the tag with exactly this name.
    pub fn tag(self, name: &str) -> Option<Cow<'a, str>> {
        let text = self.text();
        let found = self.raw_tags().iter().find(|tag| tag.name(text) == name.as_bytes());
        found.map(|tag| tag.value(text))
    }

    /// Plays every move, in the variations too, against the rules.
    pub fn check(self) -> Report {
        struct Everything;
        impl Visitor for Everything {
            fn begin_variation(&mut self) -> Variation {
                Variation::Enter
            }
        }
        self.replay(&mut Everything)
    }

    /// Plays the moves against the rules, and lends each to `visitor`.
    ///
    /// Nothing is allocated for a main line without faults.
    pub fn replay(self, visitor: &mut impl Visitor) -> Report {
        replay::replay(self, visitor)
    }

    /// Builds the game's tree, or gives its error. The record holds the warnings.
    pub fn to_record(self) -> Result<Record, Error> {
        record::build(self)
    }

    /// The text of the run, up to where the next game starts.
    #[inline]
    pub(crate) fn text(self) -> &'a [u8] {
        &self.run.text[..self.frame().next]
    }

    #[inline]
    pub(crate) fn frame(self) -> &'a Frame {
        &self.run.frames[self.index]
    }

    #[inline]
    pub(crate) fn raw_tags(self) -> &'a [Tag] {
        &self.run.tags[self.frame().tags.clone()]
    }

    pub(crate) fn is_last(self) -> bool {
        self.run.is_last && self.index + 1 == self.run.frames.len()
    }

    pub(crate) fn preamble(self) -> Option<&'a Error> {
        self.run.preamble.as_ref().filter(|_| self.index == 0)
    }

    pub(crate) fn locate(self, fault: Fault) -> Error {
        self.run.locate(self.index, fault)
    }
}

impl fmt::Debug for RawGame<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("RawGame");
        game.field("number", &self.number()).field("byte_range", &self.byte_range()).finish()
    }
}
