use super::framer::{Frame, Framer};
use crate::{Encoding, Error, Record};
use record_text::Bookmark;
use std::{fmt, io::Read, iter::FusedIterator};

/// Large enough that handing a run to a thread costs nothing, and small enough to stay in cache.
const RUN_BYTES: usize = 64 << 10;
/// Keeps what a caller makes of one run small, however tiny its games are.
const RUN_GAMES: usize = 128;

/// Cuts a stream into [`Run`]s of whole games, so that many threads can read one file.
///
/// It only finds where games lie, which is a small part of the work of checking them. The games,
/// and every error and warning in them, are exactly those of a [`Reader`](crate::Reader).
/// An `Err` is the last item: the input could not be read, or holds no game.
///
/// ```
/// use std::{sync::Mutex, thread};
///
/// let sgf = "(;SZ[9];B[cc];W[gg])\n".repeat(1000);
/// let splitter = Mutex::new(go_sgf::Splitter::new(sgf.as_bytes()));
/// let count_nodes = || {
///     let runs = std::iter::from_fn(|| splitter.lock().unwrap().next());
///     let records = runs.flat_map(|run| run.unwrap().into_records());
///     records.map(|record| record.unwrap().nodes().count()).sum::<usize>()
/// };
/// let nodes = thread::scope(|scope| {
///     let other = scope.spawn(count_nodes);
///     count_nodes() + other.join().unwrap()
/// });
/// assert_eq!(nodes, 3000);
/// ```
pub struct Splitter<R> {
    framer: Framer<R>,
    /// Waits behind the games that came before it.
    error: Option<Error>,
}

impl<R: Read> Splitter<R> {
    /// Splits `input`, which needs no buffering.
    pub fn new(input: R) -> Splitter<R> {
        Splitter { framer: Framer::new(input), error: None }
    }

    /// Reads the input as `encoding`, as [`Reader::with_encoding`](crate::Reader::with_encoding)
    /// does.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Splitter<R> {
        Splitter { framer: self.framer.with_encoding(encoding), ..self }
    }

    /// Says, after the encoding, that the input is the rest of one from `bookmark` on.
    #[doc(hidden)]
    pub fn resume(&mut self, bookmark: Bookmark) {
        self.framer.resume(bookmark);
    }

    /// The start of the next game, if another splitter could go on from there.
    #[doc(hidden)]
    pub fn bookmark(&self) -> Option<Bookmark> {
        self.framer.bookmark()
    }

    /// The next run, which takes no further game that starts at `pause` or later.
    #[doc(hidden)]
    pub fn next_before(&mut self, pause: Option<u64>) -> Option<Result<Run, Error>> {
        let (mut frames, mut bytes) = (Vec::new(), 0);
        while self.error.is_none() && bytes < RUN_BYTES && frames.len() < RUN_GAMES {
            match self.framer.next() {
                Some(Ok(frame)) => {
                    bytes += frame.length;
                    frames.push(frame);
                }
                Some(Err(error)) => self.error = Some(error),
                None => break,
            }
            if pause.is_some_and(|pause| self.framer.stored_offset() >= pause) {
                break;
            }
        }
        if frames.is_empty() { self.error.take().map(Err) } else { Some(Ok(Run(frames))) }
    }
}

impl<R: Read> Iterator for Splitter<R> {
    type Item = Result<Run, Error>;

    fn next(&mut self) -> Option<Result<Run, Error>> {
        self.next_before(None)
    }
}

impl<R: Read> FusedIterator for Splitter<R> {}

impl<R> fmt::Debug for Splitter<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Splitter").field("games", &self.framer.games()).finish_non_exhaustive()
    }
}

/// Some whole games in a row, cut from a stream by a [`Splitter`].
///
/// It owns its text, so it can go to another thread. Its games know their numbers and lines in the
/// whole stream.
#[derive(Clone)]
pub struct Run(Vec<Frame>);

impl Run {
    /// How many games it holds, which is at least one.
    #[doc(hidden)]
    pub fn game_count(&self) -> usize {
        self.0.len()
    }

    /// How many bytes of text they have.
    #[doc(hidden)]
    pub fn byte_count(&self) -> usize {
        self.0.iter().map(|frame| frame.length).sum()
    }

    /// Parses its games. Each bad game is an `Err`.
    pub fn into_records(self) -> impl ExactSizeIterator<Item = Result<Record, Error>> {
        self.0.into_iter().map(Frame::into_record)
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("games", &self.0.len()).finish_non_exhaustive()
    }
}
