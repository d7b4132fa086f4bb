//! Reads lines of text as people save them, and never waits for more than the line.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Failure, Source};

/// The longest line that [`Lines`] reads.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// The longest input that [`Source::read_text`] reads.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

const CTRL_Z: char = '\x1a';
const BOM: char = '\u{feff}';
const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: u64,
    /// Without its ending, a BOM or trailing padding, and with no-break spaces made plain.
    pub text: String,
    /// `text` is only the start of the line. The rest is skipped.
    pub too_long: bool,
}

/// Lines that end in LF, CRLF or CR, in UTF-8, UTF-16 or Windows-1252.
pub struct Lines {
    reader: BufReader<Box<dyn Read + Send>>,
    source: Source,
    /// Known once the first bytes have been seen.
    encoding: Option<&'static Encoding>,
    /// Bytes that were read to learn the encoding, last first.
    peeked: Vec<u8>,
    limit: usize,
    number: u64,
    bytes_read: u64,
    after_cr: bool,
    in_long_line: bool,
}

impl Lines {
    pub(super) fn new(stream: Box<dyn Read + Send>, source: Source) -> Lines {
        Lines {
            reader: BufReader::with_capacity(64 << 10, stream),
            source,
            encoding: None,
            peeked: Vec::new(),
            limit: MAX_LINE_BYTES,
            number: 0,
            bytes_read: 0,
            after_cr: false,
            in_long_line: false,
        }
    }

    pub(super) fn limited_to(self, limit: usize) -> Lines {
        Lines { limit, ..self }
    }

    pub(super) fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, Failure> {
        self.read_line().map_err(|error| self.source.unreadable(&error))
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.detect_encoding()?,
        };
        let mut bytes = Vec::new();
        let mut ended = false;
        while bytes.len() <= self.limit {
            let Some(unit) = self.next_unit(encoding, &mut bytes)? else { break };
            let is_ending = unit == u16::from(b'\n') || unit == u16::from(b'\r');
            let completes_crlf = self.after_cr && unit == u16::from(b'\n');
            self.after_cr = unit == u16::from(b'\r');
            if completes_crlf || self.in_long_line {
                self.in_long_line &= !is_ending;
                bytes.clear();
            } else if is_ending {
                ended = true;
                break;
            }
        }
        let too_long = !ended && bytes.len() > self.limit;
        self.in_long_line = too_long;
        let text = decode(&bytes, encoding);
        if !ended && !too_long && text.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        Ok(Some(Line { number: self.number, text, too_long }))
    }

    fn detect_encoding(&mut self) -> io::Result<&'static Encoding> {
        let first = self.next_byte()?;
        let second = if first == Some(b'\n') { None } else { self.next_byte()? };
        self.peeked.extend([second, first].into_iter().flatten());
        let encoding = match (first, second) {
            (Some(0xff), Some(0xfe)) | (Some(1..), Some(0)) => UTF_16LE,
            (Some(0xfe), Some(0xff)) | (Some(0), Some(1..)) => UTF_16BE,
            _ => UTF_8,
        };
        Ok(*self.encoding.insert(encoding))
    }

    /// Reads one code unit, and appends its bytes.
    fn next_unit(&mut self, encoding: &Encoding, bytes: &mut Vec<u8>) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else { return Ok(None) };
        if encoding == UTF_8 {
            bytes.push(first);
            return Ok(Some(first.into()));
        }
        let pair = [first, self.next_byte()?.unwrap_or(0)];
        bytes.extend(pair);
        Ok(Some(if encoding == UTF_16LE {
            u16::from_le_bytes(pair)
        } else {
            u16::from_be_bytes(pair)
        }))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        if let Some(byte) = self.peeked.pop() {
            return Ok(Some(byte));
        }
        loop {
            match self.reader.fill_buf() {
                Ok(&[byte, ..]) => {
                    self.reader.consume(1);
                    self.bytes_read += 1;
                    return Ok(Some(byte));
                }
                Ok([]) => {
                    // A terminal would wait for a second end of input.
                    self.reader = BufReader::with_capacity(0, Box::new(io::empty()));
                    return Ok(None);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    let (mut text, malformed) = encoding.decode_without_bom_handling(bytes);
    if malformed && encoding == UTF_8 {
        text = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    }
    let text = text.trim_start_matches(BOM).trim_end_matches(['\n', '\r', '\0', CTRL_Z]);
    text.replace(NO_BREAK_SPACE, " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(stream: impl Read + Send + 'static) -> Lines {
        Lines::new(Box::new(stream), Source::new(None))
    }

    fn texts(bytes: &[u8]) -> Vec<String> {
        let mut lines = lines(io::Cursor::new(bytes.to_vec()));
        std::iter::from_fn(|| lines.next_line().unwrap()).map(|line| line.text).collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        let expected = ["a é", "", "b"];
        for text in ["a é\n\nb", "\u{feff}a\u{a0}é\r\n\r\nb\r\n\x1a", "a é\r\rb\r\0\0"] {
            assert_eq!(texts(text.as_bytes()), expected);
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let utf16: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(texts(&utf16), expected);
            }
        }
        assert_eq!(texts(b"a \xe9\n\nb\n"), expected);
    }

    #[test]
    fn nothing_is_read_past_the_line() {
        struct Blocked;
        impl Read for Blocked {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(ErrorKind::WouldBlock.into())
            }
        }
        for line in ["\n", "a\n", "a\r"] {
            let read = lines(line.as_bytes().chain(Blocked)).next_line().unwrap().unwrap();
            assert_eq!(read.text, line.trim());
        }
    }

    #[test]
    fn a_long_line_costs_only_itself() {
        let mut lines = lines(&b"abcd\r\nabcdefghijkl\r\nz"[..]).limited_to(4);
        let read = std::iter::from_fn(|| lines.next_line().unwrap());
        let read: Vec<_> = read.map(|line| (line.number, line.text, line.too_long)).collect();
        assert_eq!(
            read,
            [(1, "abcd".into(), false), (2, "abcde".into(), true), (3, "z".into(), false)]
        );
    }
}
