use std::{fmt, io::Read, iter::FusedIterator, mem, sync::OnceLock};

use board_core::vector::dispatch;
use record_text::{Bookmark, Encoding, Place, Transcoder};

use crate::{
    Error, ErrorKind, Language, NodeBudget, Run,
    error::Fault,
    frame::{Frame, Framer, between, tag::Tag},
    limits::GAME_BYTES,
};

/// Room for what one read gives.
const READ_BYTES: usize = 128 << 10;
/// Keeps what a caller makes of one run small, however tiny its games are.
const RUN_GAMES: usize = 512;
/// How much of an overlong text is searched again, in case the next game straddles a cut.
const OVERLAP: usize = 16 << 10;
/// The most text that is framed at once: the largest game, and the tags that show where it ends.
const WINDOW_BYTES: usize = GAME_BYTES + OVERLAP;

/// Cuts a stream into [`Run`]s of whole games, so that many threads can replay one file.
///
/// It only finds where games lie, which is a small part of the work of checking them. The games,
/// and every error and warning in them, are exactly those of a [`Reader`](crate::Reader).
/// An `Err` is the last item: the input could not be read, or holds no game.
///
/// ```
/// use std::{sync::Mutex, thread};
///
/// let pgn = "1. e4 e5 *\n1. d4 d5 2. c4 *\n".repeat(1000);
/// let splitter = Mutex::new(chess_pgn::Splitter::new(pgn.as_bytes()));
/// let next_run = || splitter.lock().unwrap().next();
/// let count_plies = || {
///     let mut plies = 0;
///     while let Some(run) = next_run() {
///         plies += run.unwrap().games().map(|game| game.check().plies()).sum::<usize>();
///     }
///     plies
/// };
/// let plies = thread::scope(|scope| {
///     let other = scope.spawn(count_plies);
///     count_plies() + other.join().unwrap()
/// });
/// assert_eq!(plies, 5000);
/// ```
pub struct Splitter<R> {
    input: Transcoder<R>,
    /// Read and not yet handed out. After the preamble it begins with a game.
    text: Vec<u8>,
    /// Where `text` begins, as a place and as an offset in all the text.
    place: Place,
    offset: u64,
    games: u64,
    is_finished: bool,
    /// A run takes no further game that starts at this offset of the input, or later.
    pause: Option<u64>,
    language: Language,
    flag_fall_check: Option<NodeBudget>,
}

impl<R: Read> Splitter<R> {
    /// Splits `input`, which needs no buffering.
    pub fn new(input: R) -> Splitter<R> {
        Splitter {
            input: Transcoder::new(input).with_file_start(starts_file),
            text: Vec::new(),
            place: Place::START,
            offset: 0,
            games: 0,
            is_finished: false,
            pause: None,
            language: Language::English,
            flag_fall_check: None,
        }
    }

    /// Reads moves with the piece letters of `language`, as [`Reader::with_language`] does.
    ///
    /// [`Reader::with_language`]: crate::Reader::with_language
    #[must_use]
    pub fn with_language(self, language: Language) -> Splitter<R> {
        Splitter { language, ..self }
    }

    /// Reads the input as `encoding`, as [`Reader::with_encoding`](crate::Reader::with_encoding)
    /// does.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Splitter<R> {
        Splitter { input: self.input.with_encoding(encoding), ..self }
    }

    /// Checks wins on time, as [`Reader::with_flag_fall_check`] does.
    ///
    /// [`Reader::with_flag_fall_check`]: crate::Reader::with_flag_fall_check
    #[must_use]
    pub fn with_flag_fall_check(self, budget: NodeBudget) -> Splitter<R> {
        Splitter { flag_fall_check: Some(budget), ..self }
    }

    /// Says, after the encoding, that the input is the rest of one from `bookmark` on.
    #[doc(hidden)]
    pub fn resume(&mut self, bookmark: Bookmark) {
        self.input.resume(bookmark);
        (self.games, self.place) = (bookmark.games, bookmark.place);
        if self.games > 0 {
            self.read_more();
        }
    }

    /// The next run, which takes no further game that starts at `pause` or later.
    #[doc(hidden)]
    pub fn next_before(&mut self, pause: Option<u64>) -> Option<Result<Run, Error>> {
        self.pause = pause;
        self.next()
    }

    /// The start of the next game, if another splitter could go on from there.
    #[doc(hidden)]
    pub fn bookmark(&self) -> Option<Bookmark> {
        let mut bookmark = self.input.bookmark(self.offset, *self.text.first()?)?;
        (bookmark.games, bookmark.place) = (self.games, self.place);
        Some(bookmark)
    }

    /// Reads until the text has grown by a part of itself, so that a long game is framed few times.
    fn read_more(&mut self) {
        let length = self.text.len();
        let wanted = (length + length / 4 + 1).min(WINDOW_BYTES);
        while self.text.len() < wanted && !self.input.has_ended() {
            self.input.read_into(&mut self.text);
        }
    }

    fn window(&self) -> &[u8] {
        &self.text[..self.text.len().min(WINDOW_BYTES)]
    }

    fn window_is_full(&self) -> bool {
        self.text.len() >= WINDOW_BYTES
    }

    fn window_is_all(&self) -> bool {
        self.input.has_ended() && !self.window_is_full()
    }

    /// Takes the first `length` bytes off the text.
    fn take(&mut self, length: usize) -> Vec<u8> {
        let mut rest = Vec::with_capacity(self.text.len() - length + READ_BYTES);
        rest.extend_from_slice(&self.text[length..]);
        let mut taken = mem::replace(&mut self.text, rest);
        taken.truncate(length);
        self.place = self.place.after(&taken);
        self.offset += length as u64;
        self.input.forget(self.offset);
        taken
    }

    /// Drops text up to the next game, with a warning if any of it is more than a remark.
    fn skip_preamble(&mut self) -> Result<Option<Error>, Error> {
        let start = loop {
            self.read_more();
            let mut framer = Framer::new(self.window());
            let start = framer.next_game(0);
            if framer.is_sure() || self.window_is_all() {
                break Some(start);
            } else if self.window_is_full() {
                break None;
            }
        };
        let skipped = &self.text[..start.unwrap_or(GAME_BYTES - OVERLAP)];
        let at = between::skip_remarks(skipped, 0);
        let fault = match start {
            Some(_) => between::stray(skipped, at, "before"),
            None => overlong(at, "the text before the game"),
        };
        let warning = fault.locate(skipped, 0, self.place, 1);
        let (is_stray, no_game) = (at < skipped.len(), between::no_game(&skipped[at..]));

        self.take(start.unwrap_or_else(|| self.whole_characters(skipped.len())));
        if start.is_none() {
            self.skip_to_clear_game();
        }
        if self.text.is_empty() {
            return Err(self
                .failure()
                .unwrap_or_else(|| warning.reworded(ErrorKind::Syntax, no_game)));
        }
        Ok((is_stray || start.is_none()).then_some(warning))
    }

    fn whole_characters(&self, at: usize) -> usize {
        record_text::whole_characters(&self.text, at)
    }

    /// Drops text, in bounded memory, until it begins with a game or there is none left.
    fn skip_to_clear_game(&mut self) {
        // Steps of one size make the result the same however the input arrives.
        const STEP: usize = 4 * OVERLAP;
        loop {
            while self.text.len() < STEP + OVERLAP && !self.input.has_ended() {
                self.read_more();
            }
            let text = &self.text[..self.text.len().min(STEP + OVERLAP)];
            // The first byte is left out, as it need not be the first of its line.
            let start = Framer::new(text).next_clear_game(text.len().min(1));
            if start <= STEP || text.len() < STEP + OVERLAP {
                self.take(start);
                return;
            }
            self.take(self.whole_characters(STEP - 1));
        }
    }

    /// Frames the games that are certainly whole. If there is none, the one that is not is given.
    #[inline(always)]
    fn frame_window(&self, tags: &mut Vec<Tag>) -> Result<Vec<Frame>, Box<Frame>> {
        let (text, mut frames, mut at) = (self.window(), Vec::with_capacity(RUN_GAMES / 2), 0);
        let mut framer = Framer::new(text);
        while at < text.len() && frames.len() < RUN_GAMES {
            let frame = framer.frame(at, tags);
            if !(framer.is_sure() || self.window_is_all()) {
                return if frames.is_empty() { Err(Box::new(frame)) } else { Ok(frames) };
            }
            at = frame.next;
            frames.push(frame);
            let next = || self.input.origin(self.offset + at as u64).offset();
            if self.pause.is_some_and(|pause| next() >= pause) {
                break;
            }
        }
        Ok(frames)
    }

    fn next_run(&mut self) -> Run {
        let mut tags = Vec::with_capacity(READ_BYTES / 32);
        loop {
            tags.clear();
            let frames = dispatch(
                #[inline(always)]
                || self.frame_window(&mut tags),
            );
            match frames {
                Ok(frames) => return self.cut(frames, tags),
                Err(frame) if self.window_is_full() => return self.cut_overlong(*frame, tags),
                Err(_) => self.read_more(),
            }
        }
    }

    fn cut(&mut self, mut frames: Vec<Frame>, tags: Vec<Tag>) -> Run {
        let origin = |at: usize| self.input.origin(self.offset + at as u64);
        let range = |frame: &Frame| origin(frame.start).offset()..origin(frame.end).offset();
        let ranges = frames.iter().map(range).collect();
        if origin(self.text.len()).is_damaged_since(origin(0)) {
            let is_damaged =
                |frame: &Frame| origin(frame.next).is_damaged_since(origin(frame.start));
            for frame in frames.iter_mut().filter(|frame| is_damaged(frame)) {
                frame.warnings.push(damage(&self.text[..frame.next], frame.start));
            }
        }
        for frame in frames.iter_mut().filter(|frame| frame.end - frame.start > GAME_BYTES) {
            frame.error = Some(overlong(frame.start, "the game"));
        }

        let (place, first_game) = (self.place, self.games + 1);
        self.games += frames.len() as u64;
        let text = self.take(frames.last().map_or(0, |frame| frame.next));
        let is_last = self.text.is_empty() && self.input.has_ended();
        // What is left of a game that lost its end could pass for a whole one.
        if let (Some(last), Some(error)) = (frames.last_mut(), self.input.failure())
            && is_last
            && !last.has_result
        {
            last.error =
                Some(Fault::of_input(error, last.end, "the input breaks off in this game"));
        }
        let places = OnceLock::new();
        Run {
            text,
            frames,
            tags,
            ranges,
            first_game,
            place,
            places,
            preamble: None,
            is_last,
            language: self.language,
            flag_fall_check: self.flag_fall_check,
        }
    }

    /// Makes a run of a game that does not end within the window, and skips the rest of it.
    #[cold]
    fn cut_overlong(&mut self, mut frame: Frame, mut tags: Vec<Tag>) -> Run {
        let is_whole = frame.has_result && frame.end <= GAME_BYTES;
        if is_whole {
            frame.warnings.push(overlong(frame.end, "the text after the game"));
            frame.next = frame.end;
        } else {
            let cut = self.whole_characters(GAME_BYTES - OVERLAP);
            tags.retain(|tag| tag.value_start() + tag.raw_value(&self.text).len() <= cut);
            frame.warnings.clear();
            frame.error = Some(overlong(frame.body.min(cut), "the game"));
            (frame.tags, frame.body, frame.end, frame.next) =
                (0..tags.len(), frame.body.min(cut), cut, cut);
        }
        let mut run = self.cut(vec![frame], tags);
        if is_whole {
            let skipped =
                self.text.len().min(WINDOW_BYTES - run.text.len()).saturating_sub(OVERLAP);
            if skipped > OVERLAP {
                self.take(self.whole_characters(skipped));
            }
        }
        self.skip_to_clear_game();
        if !is_whole {
            run.ranges[0].end = self.input.origin(self.offset).offset();
        }
        run
    }

    /// The error that ended the input, placed where it did.
    fn failure(&self) -> Option<Error> {
        let error = self.input.failure()?;
        Some(Fault::of_input(error, 0, error).locate(&[], 0, self.place, self.games.max(1)))
    }
}

/// Whether a file that is not UTF-16 starts here. As UTF-16 these bytes would spell nothing.
fn starts_file(head: &[u8]) -> bool {
    head.starts_with(b"[Event ") || head.starts_with("\u{feff}[".as_bytes())
}

#[cold]
fn damage(text: &[u8], from: usize) -> Fault {
    let at = from + memchr::memmem::find(&text[from..], "\u{fffd}".as_bytes()).unwrap_or(0);
    let why = "bytes that are no character are replaced by U+FFFD; --encoding names an encoding";
    Fault::new(ErrorKind::Encoding, at, why)
}

fn overlong(at: usize, what: &str) -> Fault {
    let limit = GAME_BYTES >> 20;
    let why = format!("{what} is over {limit} MiB long, and is skipped up to the next game's tags");
    Fault::new(ErrorKind::Limit, at, why)
}

impl<R: Read> Iterator for Splitter<R> {
    type Item = Result<Run, Error>;

    fn next(&mut self) -> Option<Result<Run, Error>> {
        if self.is_finished {
            return None;
        }
        let preamble = match self.games {
            0 => self.skip_preamble(),
            _ => Ok(None),
        };
        // Text is left over from every run but the last, since it is what showed the run's end.
        self.is_finished = self.text.is_empty();
        match preamble {
            Ok(_) if self.is_finished => self.failure().map(Err),
            Ok(preamble) => Some(Ok(Run { preamble, ..self.next_run() })),
            Err(error) => Some(Err(error)),
        }
    }
}

impl<R: Read> FusedIterator for Splitter<R> {}

impl<R> fmt::Debug for Splitter<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Splitter").field("games", &self.games).finish_non_exhaustive()
    }
}
