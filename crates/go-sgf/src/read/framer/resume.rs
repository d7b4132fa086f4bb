//! What the framer carries from one game to the next, so that another can go on from there.

use super::Framer;
use crate::read::tokens::LOOKAHEAD;
use crate::read::window::Supply;
use record_text::{Bookmark, Encoding};
use std::io::Read;

const IS_UNICODE: u64 = 1;
/// A byte-order mark at the start may have overruled the encoding that was named.
const NAMES_UTF8: u64 = 2;
/// Above these bits, a bookmark's state says how far ahead `unclosed_until` is.
const FLAG_BITS: u32 = 2;

impl<R: Read> Framer<R> {
    /// Where the next game starts in the input, as it is stored.
    pub fn stored_offset(&self) -> u64 {
        self.window.stored_offset()
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        let mut bookmark = self.window.bookmark()?;
        bookmark.games = self.games;
        bookmark.state = self.unclosed_until.saturating_sub(self.window.offset()) << FLAG_BITS
            | (IS_UNICODE * u64::from(self.is_unicode))
            | (NAMES_UTF8 * u64::from(self.named == Some(Encoding::UTF_8)));
        Some(bookmark)
    }

    pub fn resume(&mut self, bookmark: Bookmark) {
        self.window.resume(bookmark);
        self.games = bookmark.games;
        self.unclosed_until = bookmark.state >> FLAG_BITS;
        self.is_unicode = bookmark.state & IS_UNICODE != 0;
        if bookmark.state & NAMES_UTF8 != 0 {
            self.named = Some(Encoding::UTF_8);
        }
        if self.games > 0 {
            self.window.fill(LOOKAHEAD);
        }
    }
}
