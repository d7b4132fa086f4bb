use std::{borrow::Cow, fmt, ops::Range};

use record_text::Place;

use crate::{
    Error, Language, Lesson, NodeBudget, Record, Report, Run, Variation, Visitor, WriteOptions,
    damage,
    error::Fault,
    frame::{Frame, end_of_words, tag::Tag},
    record,
    replay::{self, Kings, setup::KeyTags},
    write::write_game,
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
    ///
    /// ```
    /// let pgn = "1. e4 *\n\n1. d4 d5 *\n";
    /// let mut reader = chess_pgn::Reader::new(pgn.as_bytes());
    /// reader.next_game()?;
    /// let range = reader.next_game()?.unwrap().byte_range();
    /// assert_eq!(&pgn[range.start as usize..range.end as usize], "1. d4 d5 *");
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn byte_range(self) -> Range<u64> {
        self.run.ranges[self.index].clone()
    }

    /// The names and values of its tags, in the order of the input. A value is copied only if it
    /// has escapes or is not UTF-8.
    ///
    /// ```
    /// let mut reader = chess_pgn::Reader::new(r#"[White "Alpha"] [Round "2"] *"#.as_bytes());
    /// let game = reader.next_game()?.unwrap();
    /// assert!(game.tags().map(|(name, _)| name).eq(["White", "Round"]));
    /// assert_eq!(game.tag("Round").unwrap(), "2");
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn tags(self) -> impl ExactSizeIterator<Item = (&'a str, Cow<'a, str>)> + Clone {
        let (text, tags) = (self.text(), self.raw_tags());
        // One check that they are all UTF-8 is quicker than two for each.
        let start = tags.first().map_or(usize::MAX, |tag| tag.name_start());
        let head = text.get(start..self.frame().body).and_then(|head| str::from_utf8(head).ok());
        tags.iter().map(move |&tag| match head.and_then(|head| tag.plain(head, start)) {
            Some((name, value)) => (name, Cow::Borrowed(value)),
            None => (self.tag_name(tag), tag.value(text)),
        })
    }

    /// The value of the tag with exactly this name.
    pub fn tag(self, name: &str) -> Option<Cow<'a, str>> {
        let text = self.text();
        let found = self.raw_tags().iter().find(|tag| tag.name(text) == name.as_bytes());
        match found {
            None if !name.is_ascii() => self.tags().find(|tag| tag.0 == name).map(|tag| tag.1),
            found => found.map(|tag| tag.value(text)),
        }
    }

    #[inline]
    pub(crate) fn tag_name(self, tag: Tag) -> &'a str {
        str::from_utf8(tag.name(self.text())).unwrap_or_else(|_| self.decoded_name(tag))
    }

    #[cold]
    fn decoded_name(self, tag: Tag) -> &'a str {
        let names = &self.frame().decoded_names;
        &names[names.partition_point(|&(start, _)| start < tag.name_start())].1
    }

    /// The fault that shows the input to be damaged at this game, found without playing a move:
    /// a malformed tag, a comment left open, a cut, a failed read or a game over the size limit.
    ///
    /// Ask this of the games that you skip. It costs next to nothing for one that is whole.
    ///
    /// ```
    /// let mut reader = chess_pgn::Reader::new("1. e4 e4 *\n[Event \"Cut".as_bytes());
    /// assert_eq!(reader.next_game()?.unwrap().framing_error(), None);
    /// let error = reader.next_game()?.unwrap().framing_error().unwrap();
    /// assert_eq!(error.message(), "the input ends inside a tag");
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn framing_error(self) -> Option<Error> {
        damage::error(self).map(|fault| self.locate(fault))
    }

    /// The warnings that the input may be damaged here, also found without playing a move: text
    /// beside the game was skipped, or the input ends before the game's result.
    ///
    /// ```
    /// let mut reader = chess_pgn::Reader::new("[Result \"1-0\"]\n1. e4 e5".as_bytes());
    /// let warnings = reader.next_game()?.unwrap().framing_warnings();
    /// assert_eq!(warnings[0].kind(), chess_pgn::ErrorKind::Truncated);
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn framing_warnings(self) -> Vec<Error> {
        let located = damage::warnings(self).into_iter().map(|fault| self.locate(fault));
        self.preamble().cloned().into_iter().chain(located).collect()
    }

    /// Plays every move, in the variations too, against the rules. A [`Lesson`] has no moves to
    /// play, and gets a warning.
    ///
    /// ```
    /// let mut reader = chess_pgn::Reader::new("1. e4 (1. Ke2) e5 2. Ke3 *".as_bytes());
    /// let report = reader.next_game()?.unwrap().check();
    /// assert_eq!((report.plies(), report.warnings().len()), (2, 1));
    /// assert_eq!(report.error().unwrap().move_number(), Some(2));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn check(self) -> Report {
        struct Everything;
        impl Visitor for Everything {
            fn begin_variation(&mut self) -> Variation {
                Variation::Enter
            }
        }
        let report = self.replay(&mut Everything);
        if report.lacks_king() { report.or_lesson(self) } else { report }
    }

    /// Plays the moves against the rules, and lends each to `visitor`.
    ///
    /// Nothing is allocated for a main line without faults. A [`Lesson`] has no position to lend,
    /// so here it is an error. The [crate's example](crate) shows a visitor.
    pub fn replay(self, visitor: &mut impl Visitor) -> Report {
        replay::replay(self, Kings::Required, visitor)
    }

    /// Builds the game's tree. The record holds the warnings.
    ///
    /// ```
    /// let mut reader = chess_pgn::Reader::new("1. e2-e4 (1. d4) e5 *".as_bytes());
    /// let record = reader.next_game()?.unwrap().to_record()?;
    /// assert_eq!((record.moves().count(), record.warnings().len()), (2, 1));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The game has the error that [`RawGame::check`] reports, or it is a [`Lesson`].
    pub fn to_record(self) -> Result<Record, Error> {
        record::build(self, Kings::Required)
    }

    /// Builds the game's tree as far as it is sound, and gives the error that ends it, if any.
    ///
    /// ```
    /// let mut reader = chess_pgn::Reader::new("1. e4 e5 2. Ke3 *".as_bytes());
    /// let (record, error) = reader.next_game()?.unwrap().to_partial_record()?;
    /// assert_eq!((record.moves().count(), error.unwrap().move_number()), (2, Some(2)));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no position to start from: the error is in the tags, or the game is a [`Lesson`].
    pub fn to_partial_record(self) -> Result<(Record, Option<Error>), Error> {
        record::build_partial(self, Kings::Required)
    }

    /// Checks the game and appends it to `out` in export format, as UTF-8 that ends in one line
    /// feed. If the report has an error, nothing is appended.
    ///
    /// The text and the warnings are those of the game's [`Record`] or [`Lesson`], but no tree is
    /// built, which makes it several times as fast.
    ///
    /// ```
    /// use chess_pgn::{Reader, WriteOptions};
    ///
    /// let (mut reader, mut out) = (Reader::new("1.e4!{Best.}e5 *".as_bytes()), Vec::new());
    /// while let Some(game) = reader.next_game()? {
    ///     if game.write(&mut out, WriteOptions::new().without_comments()).error().is_none() {
    ///         out.push(b'\n');
    ///     }
    /// }
    /// assert!(out.ends_with(b"[Result \"*\"]\n\n1. e4 $1 1... e5 *\n\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn write(self, out: &mut Vec<u8>, options: WriteOptions) -> Report {
        write_game(self, out, options)
    }

    /// Appends the game to `out` as it stands, unchecked, and then an empty line. The text of an
    /// input in UTF-16, or in an encoding that was named, is UTF-8.
    ///
    /// A game with nothing but tags, and no `Event` among them, gets a closing result. Otherwise
    /// the next game's tags would be taken for more of its own.
    ///
    /// ```
    /// let (mut reader, mut out) = (chess_pgn::Reader::new("1.e4  e5 * 1.d4".as_bytes()), vec![]);
    /// while let Some(game) = reader.next_game()? {
    ///     game.copy(&mut out);
    /// }
    /// assert_eq!(out, b"1.e4  e5 *\n\n1.d4\n\n");
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn copy(self, out: &mut Vec<u8>) {
        let (frame, text) = (self.frame(), self.text());
        let first_break = memchr::memchr(b'\n', &text[frame.start..]).map(|at| frame.start + at);
        let has_returns = first_break.is_some_and(|at| text[..at].ends_with(b"\r"));
        let line_end: &[u8] = if has_returns { b"\r\n" } else { b"\n" };
        let end = end_of_words(text, frame.start, frame.next);
        out.extend_from_slice(&text[frame.start..end]);
        if end <= frame.body && self.tag("Event").is_none() {
            let result = KeyTags::find(self).result(text).unwrap_or_default();
            out.extend([line_end, result.name().as_bytes()].concat());
        }
        out.extend_from_slice(line_end);
        out.extend_from_slice(line_end);
    }

    /// The game as a lesson, if its `FEN` lacks a king and it has neither moves nor other errors.
    ///
    /// ```
    /// let pgn = "[FEN \"8/8/4p3/8/3P4/8/8/8 w - - 0 1\"] {The lone d-pawn.} *";
    /// let mut reader = chess_pgn::Reader::new(pgn.as_bytes());
    /// let lesson = reader.next_game()?.unwrap().lesson().unwrap();
    /// assert!(lesson.to_string().ends_with("{The lone d-pawn.} *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn lesson(self) -> Option<Lesson> {
        Lesson::read(self)
    }

    #[inline]
    pub(crate) fn language(self) -> Language {
        self.run.language
    }

    #[inline]
    pub(crate) fn flag_fall_check(self) -> Option<NodeBudget> {
        self.run.flag_fall_check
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

    pub(crate) fn place(self) -> Place {
        self.run.place_of(self.index)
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

#[cfg(test)]
mod tests {
    use crate::Reader;

    #[test]
    fn the_tags_are_the_same_together_as_one_by_one() {
        let oddities: [&[u8]; 9] =
            [b"", b"\\\\", b"\\\"", b"\\", b"\n", b"\r\n ", b"\"", b"\xe9", "é".as_bytes()];
        for (odd, length) in oddities.into_iter().flat_map(|odd| (0..70).map(move |it| (odd, it))) {
            let tags = [b"[A \"", &b"a".repeat(length)[..], odd, b"z\"]\n[B", odd, b" \"b\"]\n"];
            let text = [&b"[Event \"\"]\n"[..], &tags.concat(), b"[C \"c\"] 1. e4 *"].concat();
            let mut reader = Reader::new(&text[..]);
            let game = reader.next_game().unwrap().unwrap();
            let plain = |&tag: &super::Tag| (game.tag_name(tag), tag.value(game.text()));
            assert!(game.tags().len() > 1 && game.tags().eq(game.raw_tags().iter().map(plain)));
        }
    }
}
