use std::fmt;

use chess_rules::{Board, Color};

use super::{
    Picture, PictureOptions, Record,
    build::build,
    picture::{Usual, draw},
};
use crate::{
    Error, ErrorKind, RawGame,
    replay::{Kings, setup::KeyTags},
};

/// A diagram that lacks a king, with its tags and comments and no moves, as courses and books
/// use to show a pawn structure. It comes from [`RawGame::lesson`].
///
/// No game can be played from it, so it is not a [`Record`]. It displays as export format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson(Record);

impl Lesson {
    #[cold]
    pub(crate) fn read(game: RawGame<'_>) -> Option<Lesson> {
        let fen = KeyTags::find(game).kingless_fen(game.text())?;
        let mut record = build(game, Kings::Optional).ok()?;
        // A variation that follows no move is skipped, and it may hold moves.
        let has_skipped = record.warnings.iter().any(|found| found.kind() == ErrorKind::Syntax);
        record.tags.set_fen(fen);
        (record.nodes.len() == 1 && !has_skipped).then_some(Lesson(record))
    }

    pub(crate) fn record(&self) -> &Record {
        &self.0
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.0.tag(name)
    }

    /// The player's name, unless it is unknown.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.0.player(color)
    }

    /// The diagram, as its `FEN` tag is written.
    pub fn fen(&self) -> &str {
        self.0.tag("FEN").expect("a lesson has a FEN")
    }

    /// The diagram as a picture, with its comment and marks.
    ///
    /// # Errors
    ///
    /// As [`Record::picture`]: the options name a move, and a lesson has none.
    pub fn picture(&self, options: &PictureOptions) -> Result<Picture, Error> {
        let board = self.fen().split(' ').next().and_then(|pieces| pieces.parse::<Board>().ok());
        let board = board.expect("a lesson has a board");
        draw(self.0.node(self.0.root()), Usual::End, options, |_| board.diagram())
    }

    /// What was repaired or skipped when it was read. One warning is for the missing king.
    pub fn warnings(&self) -> &[Error] {
        self.0.warnings()
    }

    /// Removes every comment. Glyphs stay.
    pub fn remove_comments(&mut self) {
        self.0.remove_comments();
    }
}

/// Export format, ending in one line feed.
impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
