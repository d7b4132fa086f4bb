//! Reads a stream, and turns wide or labelled text into UTF-8 on the way.

mod origin;
mod resume;
mod signature;

use std::{
    fmt,
    io::{self, ErrorKind, Read},
    mem,
};

use crate::{Decoder, Encoding};
pub use origin::Origin;
use origin::{Anchor, Anchors};
use signature::{Form, JOINED, MARKS, UNMARKED, Undecided, identify};

/// Large enough that a read costs little beside its text, and small enough to stay in cache.
const MOST_READ_BYTES: usize = 128 << 10;
const FIRST_READ_BYTES: usize = 16 << 10;
const LEAST_READ_BYTES: usize = 2 << 10;
/// How much of a joined file its test is shown.
const FILE_START_BYTES: usize = 256;
const SWAPPED_MARK: u32 = 0xfffe;

/// Reads a stream as text in which ASCII stands for itself.
///
/// UTF-16 and UTF-32 become UTF-8. They are known by a byte-order mark, or by the zeros in their
/// first two characters; after other text, as in joined files, they need the mark. All other bytes
/// are passed on as they are, unless an encoding is [named](Transcoder::with_encoding).
///
/// ```
/// let mut input = record_text::Transcoder::new(&b"e\x004\x00"[..]);
/// let mut text = Vec::new();
/// while !input.has_ended() {
///     input.read_into(&mut text);
/// }
/// assert_eq!((&text[..], input.origin(1).offset()), (&b"e4"[..], 2));
/// ```
pub struct Transcoder<R> {
    input: R,
    named: Option<Encoding>,
    starts_file: Option<fn(&[u8]) -> bool>,
    /// `None` until the first bytes have been seen.
    form: Option<Form>,
    decoder: Decoder,
    /// Whether the last unit gave an ASCII character, so that the decoder holds no half of one.
    is_settled: bool,
    /// Read, but not yet turned into text.
    raw: Vec<u8>,
    /// How much text has been given, and how much input it came from.
    given: u64,
    used: u64,
    anchors: Anchors,
    /// Room for the next read. It has to be zeroed, so it follows what the input really gives.
    room: usize,
    has_ended: bool,
    failure: Option<io::Error>,
}

impl<R> Transcoder<R> {
    /// Reads `input`, which needs no buffering.
    pub fn new(input: R) -> Transcoder<R> {
        Transcoder {
            input,
            named: None,
            starts_file: None,
            form: None,
            decoder: Encoding::UTF_8.decoder(),
            is_settled: true,
            raw: Vec::new(),
            given: 0,
            used: 0,
            anchors: Anchors::default(),
            room: FIRST_READ_BYTES,
            has_ended: false,
            failure: None,
        }
    }

    /// Decodes the input from `encoding`, unless it starts with a byte-order mark.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Transcoder<R> {
        Transcoder { named: Some(encoding), ..self }
    }

    /// Leaves UTF-16 or UTF-32 where `test` says that the bytes start a file that is neither.
    #[must_use]
    pub fn with_file_start(self, test: fn(&[u8]) -> bool) -> Transcoder<R> {
        Transcoder { starts_file: Some(test), ..self }
    }

    /// Whether all the text has been given, because the input has ended or failed.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The error that ended the input, if one did.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    /// Takes that error.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    /// Where the byte `at` bytes into all the text came from.
    #[inline]
    pub fn origin(&self, at: u64) -> Origin {
        self.anchors.origin(at)
    }

    /// Frees what [`Transcoder::origin`] needs for the text before `at`. Without this, memory
    /// grows with the text that is decoded.
    pub fn forget(&mut self, at: u64) {
        self.anchors.forget(at);
    }
}

impl<R: Read> Transcoder<R> {
    /// Reads once, and appends the text that has become certain, which may be none.
    pub fn read_into(&mut self, text: &mut Vec<u8>) {
        if self.has_ended {
            return;
        }
        let (mut raw, start) = (mem::take(&mut self.raw), text.len());
        if self.form == Some(Form::Narrow) && raw.is_empty() {
            // The usual case copies nothing.
            self.read_once(text);
            let length = self.narrow_length(&text[start..]).0;
            raw = text.split_off(start + length);
            self.count(length, length);
        } else {
            self.read_once(&mut raw);
        }
        let mut rest = &raw[..];
        while let Some(next) = self.convert(&mut rest, text) {
            self.begin(next);
        }
        self.raw = rest.to_vec();
    }

    fn read_once(&mut self, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.resize(start + self.room, 0);
        let read = self.input.read(&mut bytes[start..]);
        bytes.truncate(start + read.as_ref().map_or(0, |&length| length));
        match read {
            Ok(0) => self.has_ended = true,
            Ok(length) => self.room = (4 * length).clamp(LEAST_READ_BYTES, MOST_READ_BYTES),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.has_ended, self.failure) = (true, Some(error)),
        }
    }
}

impl<R> Transcoder<R> {
    /// Moves all that it can from `raw` to `text`, and stops early where another form begins.
    fn convert(&mut self, raw: &mut &[u8], text: &mut Vec<u8>) -> Option<Form> {
        let Some(form) = self.form else { return self.first_form(raw).ok() };
        let (length, next) = match form {
            Form::Narrow => self.narrow_length(raw),
            Form::Named(_) => (raw.len(), None),
            _ => self.wide_length(form, raw),
        };
        let (bytes, rest) = raw.split_at(length);
        *raw = rest;
        if form == Form::Narrow {
            text.extend_from_slice(bytes);
            self.count(length, length);
            // Half a mark is no character.
            if next == Some(Form::Utf32Be) {
                *raw = &rest[2..];
                self.count(2, 0);
            }
        } else {
            self.decode(form, bytes, text);
            if next.is_some() || self.has_ended {
                self.end_form(form, &bytes[length - length % form.width()..], text);
            }
        }
        next
    }

    fn first_form(&self, head: &[u8]) -> Result<Form, Undecided> {
        Ok(match (identify(MARKS, head, self.has_ended)?, self.named) {
            (Some(marked), _) => marked,
            (None, Some(named)) => Form::of(named),
            (None, None) => identify(UNMARKED, head, self.has_ended)?.unwrap_or(Form::Narrow),
        })
    }

    fn begin(&mut self, form: Form) {
        if let Some(encoding) = form.encoding() {
            let faults = self.decoder.faults;
            self.decoder = encoding.decoder();
            self.decoder.faults = faults;
        }
        self.form = Some(form);
        self.anchors.push(self.anchor(form));
        self.is_settled = true;
    }

    fn count(&mut self, used: usize, given: usize) {
        self.used += used as u64;
        self.given += given as u64;
    }

    fn anchor(&self, form: Form) -> Anchor {
        let (is_decoded, faults) = (form != Form::Narrow, self.decoder.faults);
        let origin = Origin { offset: self.used, is_decoded, faults };
        Anchor { text: self.given, origin, form }
    }

    /// How many bytes are certainly narrow, and which wide form follows if one is seen to.
    fn narrow_length(&self, raw: &[u8]) -> (usize, Option<Form>) {
        for at in memchr::memchr2_iter(0xfe, 0xff, raw) {
            match identify(JOINED, &raw[at..], self.has_ended) {
                Ok(None) => {}
                found => return (at, found.ok().flatten()),
            }
        }
        (raw.len(), None)
    }

    /// Likewise for bytes that are certainly in the wide `form`.
    fn wide_length(&self, form: Form, raw: &[u8]) -> (usize, Option<Form>) {
        let width = form.width();
        let held_back = self.starts_file.map_or(0, |_| FILE_START_BYTES);
        let sure = match self.has_ended {
            true => raw.len(),
            false => raw.len().saturating_sub(held_back) / width * width,
        };
        // In wide text, ASCII never has two bytes in a row that are not zero.
        for at in (0..sure).filter(|&at| matches!(raw[at..], [1..=0xff, 1..=0xff, ..])) {
            let head = &raw[at..raw.len().min(at + FILE_START_BYTES)];
            if self.starts_file.is_some_and(|test| test(head)) {
                return (at, Some(Form::Narrow));
            }
            let is_swapped = at % width == 0 && form.value(&head[..2]) == SWAPPED_MARK;
            if let Some(other) = form.swapped().filter(|_| is_swapped) {
                return (at, Some(other));
            }
        }
        (sure, None)
    }

    /// Decodes the whole units of `bytes`: ASCII a run at a time, and the others one by one, so
    /// that it is known where each run of them ends.
    fn decode(&mut self, form: Form, bytes: &[u8], text: &mut Vec<u8>) {
        const ESCAPE: u32 = 0x1b;
        let (width, mut piece) = (form.width(), String::new());
        let mut rest = &bytes[..bytes.len() / width * width];
        while !rest.is_empty() {
            let is_plain = |unit: &&[u8]| {
                self.is_settled && matches!(form.value(unit), ..0x80) && form.value(unit) != ESCAPE
            };
            let plain = rest.chunks(width).take_while(is_plain).count();
            let step;
            (step, rest) = rest.split_at(plain.max(1) * width);
            piece.clear();
            if form.encoding().is_some() {
                self.decoder.feed(step, &mut piece);
            } else {
                for character in step.chunks(width).map(|unit| char::from_u32(form.value(unit))) {
                    self.decoder.faults += u64::from(character.is_none());
                    piece.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
                }
            }
            self.give(step.len(), &piece, text);
            if piece.len() != plain || plain == 0 {
                self.anchor_run(form, &piece);
            }
        }
    }

    /// Ends a stretch whose last bytes, `odd`, make no unit.
    fn end_form(&mut self, form: Form, odd: &[u8], text: &mut Vec<u8>) {
        let mut piece = String::new();
        self.decoder.finish(&mut piece);
        // Tools that know nothing of wide text append a line feed or a Ctrl-Z.
        piece.push_str(&String::from_utf8_lossy(odd));
        self.give(odd.len(), &piece, text);
        if !piece.is_empty() {
            self.anchor_run(form, &piece);
        }
    }

    fn give(&mut self, used: usize, piece: &str, text: &mut Vec<u8>) {
        text.extend_from_slice(piece.as_bytes());
        self.count(used, piece.len());
    }

    /// Notes where the run of characters beyond ASCII, of which `piece` is the latest, has got to.
    fn anchor_run(&mut self, form: Form, piece: &str) {
        let (mut anchor, ends_in_ascii) =
            (self.anchor(form), piece.ends_with(|c: char| c.is_ascii()));
        if ends_in_ascii {
            anchor.text -= 1;
            anchor.origin.offset = anchor.origin.offset.saturating_sub(form.width() as u64);
        }
        if self.is_settled {
            self.anchors.push(anchor)
        } else {
            self.anchors.extend(anchor)
        }
        self.is_settled = ends_in_ascii;
    }
}

impl<R> fmt::Debug for Transcoder<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transcoder").field("form", &self.form).finish_non_exhaustive()
    }
}
