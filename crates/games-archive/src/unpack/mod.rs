//! Knows an archive by its content, and unpacks it.

mod members;
mod reader;
mod source;
mod zstd;

use std::io::{self, BufReader, Cursor, ErrorKind, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

use crate::input::Stream;
use members::Members;
pub(crate) use reader::Help;
use reader::Unpacked;
use source::Source;

/// The first read holds all of a small file.
const HEAD_BYTES: usize = 8 << 10;

#[derive(Clone, Copy)]
enum Packing {
    Gzip,
    Zstd,
    Bzip2,
    Unsupported(&'static str),
}

/// Each signature, with a mask of the bits that count in its first byte.
const SIGNATURES: &[(&[u8], u8, Packing)] = &[
    (b"\x1f\x8b", 0xff, Packing::Gzip),
    (b"\x28\xb5\x2f\xfd", 0xff, Packing::Zstd),
    // Any of the sixteen kinds of skippable frame.
    (b"\x50\x2a\x4d\x18", 0xf0, Packing::Zstd),
    (b"BZh", 0xff, Packing::Bzip2),
    (b"PK\x03\x04", 0xff, Packing::Unsupported("zip")),
    (b"\xfd7zXZ\0", 0xff, Packing::Unsupported("xz")),
    (b"7z\xbc\xaf\x27\x1c", 0xff, Packing::Unsupported("7z")),
    (b"\x04\x22\x4d\x18", 0xff, Packing::Unsupported("lz4")),
    (b"\x02\x21\x4c\x18", 0xff, Packing::Unsupported("lz4")),
    (b"Rar!\x1a\x07", 0xff, Packing::Unsupported("rar")),
    (b"LZIP\x01", 0xff, Packing::Unsupported("lzip")),
    (b"\x89LZO\0", 0xff, Packing::Unsupported("lzop")),
    (b"\x1f\x9d", 0xff, Packing::Unsupported("compress (.Z)")),
    (b"\xff\x06\0\0sNaPpY", 0xff, Packing::Unsupported("snappy")),
];

/// Reads again only while a signature could still match, so a short first line is not held up.
fn sniff(stream: &mut impl Read, head: &mut Vec<u8>) -> io::Result<Option<Packing>> {
    let mut buffer = [0; HEAD_BYTES];
    loop {
        match stream.read(&mut buffer) {
            Ok(0) => return Ok(None),
            Ok(length) => head.extend_from_slice(&buffer[..length]),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        }
        let candidate = SIGNATURES.iter().find(|(signature, mask, _)| {
            head[0] & mask == signature[0]
                && signature.iter().zip(&*head).skip(1).all(|(a, b)| a == b)
        });
        if candidate.is_none_or(|(signature, ..)| signature.len() <= head.len()) {
            return Ok(candidate.map(|&(.., packing)| packing));
        }
    }
}

/// Whether `stream` starts like no archive.
pub(crate) fn is_plain(mut stream: impl Read) -> io::Result<bool> {
    sniff(&mut stream, &mut Vec::new()).map(|packing| packing.is_none())
}

pub(crate) fn unpack(
    mut stream: impl Read + Send + 'static,
    help: impl FnOnce() -> Help,
) -> io::Result<Stream> {
    let mut head = Vec::new();
    let packing = sniff(&mut stream, &mut head)?;
    if head.is_empty() {
        // A terminal would wait for a second end of input.
        return Ok(Box::new(io::empty()));
    }
    let stream = Cursor::new(head).chain(stream);
    let Some(packing) = packing else { return Ok(Box::new(stream)) };
    let stream = BufReader::with_capacity(64 << 10, Box::new(stream) as Stream);
    let help = help();
    let (format, source): (_, Box<dyn Source>) = match packing {
        Packing::Gzip => ("gzip", Box::new(Members::<GzDecoder<_>>::new(stream))),
        Packing::Zstd => ("zstd", zstd::open(stream, help.frames_at_once())),
        Packing::Bzip2 => ("bzip2", Box::new(Members::<BzDecoder<_>>::new(stream))),
        Packing::Unsupported(format) => {
            let article = if format.starts_with("lz") { "an" } else { "a" };
            let why = format!(
                "this is {article} {format} archive; unpack it, or use gzip, zstd or bzip2"
            );
            return Err(io::Error::new(ErrorKind::Unsupported, why));
        }
    };
    Ok(Box::new(Unpacked::new(format, source, help)))
}
