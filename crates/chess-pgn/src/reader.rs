use std::{fmt, io::Read, iter::FusedIterator};

use crate::{Encoding, Error, Language, NodeBudget, RawGame, Record, Run, Splitter};

/// Reads the games of a PGN stream one at a time, in memory bounded by the [`limits`].
///
/// [`Reader::next_game`] lends each game, to be skipped, checked or visited. As an iterator, it
/// yields owned [`Record`]s, and an `Err` for each bad game; the next game is still read.
///
/// ```
/// let pgn = "1. e4 e5 2. Ke3 *\n1. d4 d5 *\n";
/// let mut reader = chess_pgn::Reader::new(pgn.as_bytes());
/// assert_eq!(reader.next().unwrap().unwrap_err().column(), 13);
/// assert_eq!(reader.next().unwrap()?.moves().count(), 2);
/// assert!(reader.next().is_none());
/// # Ok::<(), chess_pgn::Error>(())
/// ```
///
/// [`limits`]: crate::limits
pub struct Reader<R> {
    splitter: Splitter<R>,
    run: Option<Run>,
    /// Of the next game in `run`.
    index: usize,
}

impl<R: Read> Reader<R> {
    /// Reads `input`, which needs no buffering.
    pub fn new(input: R) -> Reader<R> {
        Reader { splitter: Splitter::new(input), run: None, index: 0 }
    }

    /// Reads moves with the piece letters of `language`. Call it before the first game is read.
    ///
    /// ```
    /// use chess_pgn::{Language, Reader};
    ///
    /// let mut reader = Reader::new("1. e4 e5 2. Re2 *".as_bytes()).with_language(Language::French);
    /// assert!(reader.next().unwrap()?.to_string().ends_with("2. Ke2 *\n"));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    #[must_use]
    pub fn with_language(self, language: Language) -> Reader<R> {
        Reader { splitter: self.splitter.with_language(language), ..self }
    }

    /// Reads the input as `encoding`, unless it starts with a byte-order mark.
    ///
    /// ```
    /// let reader = chess_pgn::Reader::new(&b"[White \"\xd6\xee\xe9\"] *"[..]);
    /// let record = reader.with_encoding("windows-1251".parse()?).next().unwrap()?;
    /// assert_eq!(record.tag("White"), Some("Цой"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Reader<R> {
        Reader { splitter: self.splitter.with_encoding(encoding), ..self }
    }

    /// Warns of each win on time by a player who [could not have mated], which by FIDE's Laws is a
    /// draw. A game whose search outruns `budget` gets no warning. Call it before the first game is
    /// read.
    ///
    /// ```
    /// use chess_pgn::{ErrorKind, NodeBudget, Reader};
    ///
    /// let pgn = r#"[FEN "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 50"]
    ///     [Termination "Time forfeit"] 50. Ke2 1-0"#;
    /// let mut reader = Reader::new(pgn.as_bytes()).with_flag_fall_check(NodeBudget::DEFAULT);
    /// let report = reader.next_game()?.unwrap().check();
    /// assert_eq!(report.warnings()[0].kind(), ErrorKind::FlagFall);
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// [could not have mated]: crate::Position::winnability
    #[must_use]
    pub fn with_flag_fall_check(self, budget: NodeBudget) -> Reader<R> {
        Reader { splitter: self.splitter.with_flag_fall_check(budget), ..self }
    }

    /// Lends the next game, or gives `None` after the last. Its moves are not yet looked at.
    ///
    /// # Errors
    ///
    /// The input cannot be read, or holds no game at all. Nothing follows either error.
    pub fn next_game(&mut self) -> Result<Option<RawGame<'_>>, Error> {
        if self.run.as_ref().is_none_or(|run| self.index == run.frames.len()) {
            (self.run, self.index) = (None, 0);
            self.run = self.splitter.next().transpose()?;
        }
        self.index += 1;
        Ok(self.run.as_ref().map(|run| RawGame::new(run, self.index - 1)))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Result<Record, Error>> {
        self.next_game().transpose().map(|game| game?.to_record())
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
