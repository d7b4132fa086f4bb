//! From an offset in the text back to the input.

use std::collections::VecDeque;

use super::Form;

/// Where a place in a [`Transcoder`](crate::Transcoder)'s text came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub(super) offset: u64,
    pub(super) is_decoded: bool,
    pub(super) faults: u64,
}

impl Origin {
    /// The offset in the input. It is exact next to an ASCII character.
    pub fn offset(self) -> u64 {
        self.offset
    }

    /// Whether the text here was turned into UTF-8, and not passed on as it was.
    pub fn is_decoded(self) -> bool {
        self.is_decoded
    }

    /// Whether bytes between `earlier` and here were no character, and became U+FFFD.
    pub fn is_damaged_since(self, earlier: Origin) -> bool {
        self.faults > earlier.faults
    }
}

/// From `text` on, each byte of ASCII came from one unit of `form`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    pub text: u64,
    pub origin: Origin,
    pub form: Form,
}

/// An anchor after each run of other characters, and where the form changes.
#[derive(Debug, Default)]
pub(super) struct Anchors(VecDeque<Anchor>);

impl Anchors {
    pub fn push(&mut self, anchor: Anchor) {
        self.0.push_back(anchor);
    }

    /// Moves the newest anchor on, as its run grows.
    pub fn extend(&mut self, anchor: Anchor) {
        self.0.pop_back();
        self.0.push_back(anchor);
    }

    #[inline]
    pub fn before(&self, at: u64) -> Option<&Anchor> {
        self.0.get(self.0.partition_point(|anchor| anchor.text <= at).saturating_sub(1))
    }

    #[inline]
    pub fn origin(&self, at: u64) -> Origin {
        let Some(anchor) = self.before(at) else { return Origin::default() };
        let length = at.saturating_sub(anchor.text) * anchor.form.width() as u64;
        Origin { offset: anchor.origin.offset + length, ..anchor.origin }
    }

    pub fn forget(&mut self, at: u64) {
        while self.0.get(1).is_some_and(|next| next.text <= at) {
            self.0.pop_front();
        }
    }
}
