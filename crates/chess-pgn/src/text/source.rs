//! Reads the input, and turns UTF-16 into UTF-8 on the way.

use std::io::{self, ErrorKind, Read};
use std::{collections::VecDeque, ops::Range};

/// Large enough that handing a run to a thread costs nothing, and small enough to stay in cache.
pub(crate) const READ_BYTES: usize = 128 << 10;
const LEAST_READ_BYTES: usize = 2 << 10;

type Unit = fn([u8; 2]) -> u16;

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Narrow,
    Utf16(Unit),
}

pub(crate) struct Source<R> {
    input: R,
    encoding: Encoding,
    /// Where each encoding begins in the caller's text.
    stretches: VecDeque<(usize, Encoding)>,
    /// Read, but not yet turned into UTF-8.
    raw: Vec<u8>,
    /// Room for the next read. It has to be zeroed, so it follows what the input really gives.
    room: usize,
    ended: bool,
    failure: Option<io::Error>,
}

impl<R: Read> Source<R> {
    pub(crate) fn new(input: R) -> Source<R> {
        Source {
            input,
            encoding: Encoding::Unknown,
            stretches: VecDeque::new(),
            raw: Vec::new(),
            room: LEAST_READ_BYTES,
            ended: false,
            failure: None,
        }
    }

    /// Appends what one read gives, which may be nothing yet.
    pub(crate) fn read_into(&mut self, text: &mut Vec<u8>) {
        let (mut raw, start) = (std::mem::take(&mut self.raw), text.len());
        if matches!(self.encoding, Encoding::Narrow) && raw.is_empty() {
            // The usual case copies nothing.
            self.read_once(text);
            raw = text.split_off(start + self.narrow_length(&text[start..]).0);
        } else {
            self.read_once(&mut raw);
        }
        while let Some(next) = self.decode(&mut raw, text) {
            self.encoding = next;
            self.stretches.push_back((text.len(), next));
        }
        self.raw = raw;
    }

    /// Moves all that it can from `raw` to `text`, and stops early where another encoding begins,
    /// as it does when files are joined.
    fn decode(&self, raw: &mut Vec<u8>, text: &mut Vec<u8>) -> Option<Encoding> {
        match self.encoding {
            Encoding::Unknown => (raw.len() >= 4 || self.ended).then(|| detect(raw)),
            Encoding::Narrow => {
                let (length, next) = self.narrow_length(raw);
                text.extend(raw.drain(..length));
                next
            }
            Encoding::Utf16(unit) => {
                let (length, next) = self.wide_length(unit, raw);
                let used = transcode(unit, &raw[..length], self.ended || next.is_some(), text);
                raw.drain(..used);
                next
            }
        }
    }

    /// How many bytes are certainly not UTF-16, and which UTF-16 follows if one is seen to.
    fn narrow_length(&self, raw: &[u8]) -> (usize, Option<Encoding>) {
        for at in memchr::memchr2_iter(0xfe, 0xff, raw) {
            match raw[at..] {
                [0xff, 0xfe, (1..), 0, ..] | [0xfe, 0xff, 0, (1..), ..] => {
                    return (at, Some(detect(&raw[at..])));
                }
                _ if raw.len() < at + 4 && !self.ended => return (at, None),
                _ => {}
            }
        }
        (raw.len(), None)
    }

    /// Likewise for bytes that are certainly UTF-16 in the order of `unit`.
    fn wide_length(&self, unit: Unit, raw: &[u8]) -> (usize, Option<Encoding>) {
        /// How a file starts. As UTF-16 these bytes would spell nothing.
        const NARROW_STARTS: [&[u8]; 2] = [b"[Event ", b"\xef\xbb\xbf["];
        const REVERSED_BOM: u16 = 0xfffe;
        let sure = raw.len().saturating_sub(if self.ended { 0 } else { NARROW_STARTS[0].len() });
        for at in memchr::memchr3_iter(b'[', 0xef, 0xff, raw).take_while(|&at| at < sure) {
            if NARROW_STARTS.iter().any(|start| raw[at..].starts_with(start)) {
                return (at, Some(Encoding::Narrow));
            }
            let even = at - at % 2;
            if raw[even..].first_chunk().is_some_and(|&pair| unit(pair) == REVERSED_BOM) {
                return (even, Some(detect(&raw[even..])));
            }
        }
        (sure, None)
    }

    fn read_once(&mut self, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.resize(start + self.room, 0);
        let read = self.input.read(&mut bytes[start..]);
        bytes.truncate(start + read.as_ref().map_or(0, |&length| length));
        match read {
            Ok(0) => self.ended = true,
            Ok(length) => self.room = (4 * length).clamp(LEAST_READ_BYTES, READ_BYTES),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.ended, self.failure) = (true, Some(error)),
        }
    }
}

/// Appends `raw` as UTF-8, and returns how many bytes it used: all, if nothing more will follow.
fn transcode(unit: Unit, raw: &[u8], is_last: bool, text: &mut Vec<u8>) -> usize {
    let (mut pairs, odd) = raw.as_chunks::<2>();
    // The first half of a surrogate pair waits for its second.
    if let [whole @ .., last] = pairs
        && (0xd800..0xdc00).contains(&unit(*last))
        && !is_last
    {
        pairs = whole;
    }
    for found in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        let found = found.unwrap_or(char::REPLACEMENT_CHARACTER);
        text.extend_from_slice(found.encode_utf8(&mut [0; 4]).as_bytes());
    }
    if !is_last {
        return 2 * pairs.len();
    }
    // An odd last byte is most often a line feed or Ctrl-Z that some tool appended.
    text.extend(odd.iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' }));
    raw.len()
}

impl<R> Source<R> {
    /// Nothing more will be read.
    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    /// The error that ended the input, if one did.
    pub(crate) fn failure(&self) -> Option<&io::Error> {
        self.failure.as_ref()
    }

    /// How many bytes of the input became `range` of the caller's `text`.
    #[inline]
    pub(crate) fn length_of(&self, text: &[u8], range: Range<usize>) -> u64 {
        let units = |&byte: &u8| match byte {
            0x80..0xc0 => 0,
            0xf0.. => 2,
            _ => 1,
        };
        let later = self.stretches.partition_point(|stretch| stretch.0 < range.end);
        let (mut length, mut end) = (0, range.end);
        for &(start, encoding) in self.stretches.range(..later).rev() {
            let part = &text[start.max(range.start)..end];
            length += match encoding {
                Encoding::Utf16(_) => 2 * part.iter().map(units).sum::<u64>(),
                _ => part.len() as u64,
            };
            if start <= range.start {
                break;
            }
            end = start;
        }
        length
    }

    /// Notes that the caller has taken `length` bytes off the front of its text.
    pub(crate) fn forget(&mut self, length: usize) {
        while self.stretches.get(1).is_some_and(|next| next.0 <= length) {
            self.stretches.pop_front();
        }
        self.stretches.iter_mut().for_each(|stretch| stretch.0 = stretch.0.saturating_sub(length));
    }
}

/// Without a BOM, UTF-16 shows in the zero halves of the ASCII that PGN starts with.
fn detect(head: &[u8]) -> Encoding {
    match head {
        [0xff, 0xfe, ..] | [(1..), 0, (1..), 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, (1..), 0, (1..), ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Narrow,
    }
}
