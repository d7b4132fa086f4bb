//! Reads the input, and turns UTF-16 into UTF-8 on the way.

use std::io::{self, ErrorKind, Read};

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
            raw: Vec::new(),
            room: LEAST_READ_BYTES,
            ended: false,
            failure: None,
        }
    }

    /// Appends what one read gives, which may be nothing yet.
    pub(crate) fn read_into(&mut self, text: &mut Vec<u8>) {
        if let Encoding::Narrow = self.encoding {
            return self.read_once(text);
        }
        let mut raw = std::mem::take(&mut self.raw);
        self.read_once(&mut raw);
        if matches!(self.encoding, Encoding::Unknown) && (raw.len() >= 4 || self.ended) {
            self.encoding = detect(&raw);
        }
        match self.encoding {
            Encoding::Unknown => {}
            Encoding::Narrow => return text.extend(raw),
            Encoding::Utf16(unit) => self.transcode(unit, &mut raw, text),
        }
        self.raw = raw;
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

    fn transcode(&self, unit: Unit, raw: &mut Vec<u8>, text: &mut Vec<u8>) {
        let mut pairs = raw.as_chunks::<2>().0;
        // The first half of a surrogate pair waits for its second.
        if let [whole @ .., last] = pairs
            && (0xd800..0xdc00).contains(&unit(*last))
            && !self.ended
        {
            pairs = whole;
        }
        for found in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
            let found = found.unwrap_or(char::REPLACEMENT_CHARACTER);
            text.extend_from_slice(found.encode_utf8(&mut [0; 4]).as_bytes());
        }
        raw.drain(..2 * pairs.len());
        if self.ended {
            // An odd last byte is most often a line feed or Ctrl-Z that some tool appended.
            text.extend(raw.drain(..).map(|byte| if byte.is_ascii() { byte } else { b'?' }));
        }
    }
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

    /// How many bytes of the input became `text`.
    #[inline]
    pub(crate) fn length_of(&self, text: &[u8]) -> u64 {
        let units = |&byte: &u8| match byte {
            0x80..0xc0 => 0,
            0xf0.. => 2,
            _ => 1,
        };
        match self.encoding {
            Encoding::Utf16(_) => 2 * text.iter().map(units).sum::<u64>(),
            _ => text.len() as u64,
        }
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
