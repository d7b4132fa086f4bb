//! Opens a file or standard input, and decompresses it if its content says so.

use std::{
    fs::File,
    io::{self, BufReader, Cursor, ErrorKind, Read},
    path::{Path, PathBuf},
};

use super::{Failure, Lines, MAX_TEXT_BYTES, Progress, gzip::GzipDecoder, zstd::ZstdDecoder};

type Stream = Box<dyn Read + Send>;

/// A file, or standard input.
#[derive(Clone, Debug)]
pub struct Source {
    path: Option<PathBuf>,
    name: String,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub fn new(path: Option<&Path>) -> Source {
        let path = path.filter(|path| path.as_os_str() != "-");
        let name = path.map_or("-".into(), |path| path.to_string_lossy().into_owned());
        Source { path: path.map(Path::to_owned), name }
    }

    /// The sources that a `[FILE]...` argument names.
    pub fn all(paths: &[PathBuf]) -> Vec<Source> {
        match paths {
            [] => vec![Source::new(None)],
            _ => paths.iter().map(|path| Source::new(Some(path))).collect(),
        }
    }

    /// The path as it was given, or `-`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The stored size, if this is a regular file.
    pub fn size(&self) -> Option<u64> {
        let metadata = self.path.as_ref()?.metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    /// The uncompressed bytes. An archive that is cut short yields what it holds, then an error
    /// of kind [`ErrorKind::UnexpectedEof`].
    pub fn open(&self) -> io::Result<Stream> {
        decompress(self.open_stored()?)
    }

    /// Like [`Source::open`], and advances `progress` by the stored bytes that are read.
    pub fn open_tracked(&self, progress: &Progress) -> io::Result<Stream> {
        decompress(Box::new(progress.track(self.open_stored()?)))
    }

    fn open_stored(&self) -> io::Result<Stream> {
        Ok(match &self.path {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        })
    }

    pub fn lines(&self) -> Result<Lines, Failure> {
        let stream = self.open().map_err(|error| self.unreadable(&error))?;
        Ok(Lines::new(stream, self.clone()))
    }

    /// All of a small text, as [`Lines`] decodes it, with a line feed after each line.
    pub fn read_text(&self) -> Result<String, Failure> {
        let mut lines = self.lines()?.limited_to(MAX_TEXT_BYTES);
        let mut text = String::new();
        while let Some(line) = lines.next_line()? {
            if line.too_long || lines.bytes_read() > MAX_TEXT_BYTES as u64 {
                let (name, limit) = (&self.name, MAX_TEXT_BYTES >> 20);
                return Err(Failure::unusable(format!("{name}: the input is over {limit} MiB")));
            }
            text += &line.text;
            text.push('\n');
        }
        Ok(text)
    }

    /// The failure for an error in opening or reading this source.
    pub fn unreadable(&self, error: &io::Error) -> Failure {
        Failure::unusable(format_args!("{}: {error}", self.name))
    }
}

#[derive(Clone, Copy)]
enum Packing {
    Gzip,
    Zstd,
    Bzip2,
    Unsupported(&'static str),
}

/// Each signature, with a mask of the bits that count in its first byte.
const SIGNATURES: [(&[u8], u8, Packing); 7] = [
    (b"\x1f\x8b", 0xff, Packing::Gzip),
    (b"\x28\xb5\x2f\xfd", 0xff, Packing::Zstd),
    // Any of the sixteen kinds of skippable frame.
    (b"\x50\x2a\x4d\x18", 0xf0, Packing::Zstd),
    (b"BZh", 0xff, Packing::Bzip2),
    (b"PK\x03\x04", 0xff, Packing::Unsupported("zip")),
    (b"\xfd7zXZ\0", 0xff, Packing::Unsupported("xz")),
    (b"7z\xbc\xaf\x27\x1c", 0xff, Packing::Unsupported("7z")),
];

/// Reads only as far as a signature could still match, so a short first line is not held up.
fn sniff(stream: &mut Stream, head: &mut Vec<u8>) -> io::Result<Option<Packing>> {
    while stream.by_ref().take(1).read_to_end(head)? == 1 {
        let mut candidates = SIGNATURES.iter().filter(|(signature, mask, _)| {
            head[0] & mask == signature[0] && signature[1..].starts_with(&head[1..])
        });
        match candidates.next() {
            Some(&(signature, _, packing)) if signature.len() == head.len() => {
                return Ok(Some(packing));
            }
            Some(_) => {}
            None => break,
        }
    }
    Ok(None)
}

fn decompress(mut stream: Stream) -> io::Result<Stream> {
    let mut head = Vec::new();
    let packing = sniff(&mut stream, &mut head)?;
    let stream = Cursor::new(head).chain(stream);
    let Some(packing) = packing else { return Ok(Box::new(stream)) };
    let stream = BufReader::with_capacity(64 << 10, stream);
    let (format, decoder): (_, Stream) = match packing {
        Packing::Gzip => ("gzip", Box::new(GzipDecoder::new(stream))),
        Packing::Zstd => ("zstd", Box::new(ZstdDecoder::new(stream))),
        Packing::Bzip2 => ("bzip2", Box::new(bzip2::bufread::MultiBzDecoder::new(stream))),
        Packing::Unsupported(format) => {
            let why = format!("this is a {format} archive; unpack it, or use gzip, zstd or bzip2");
            return Err(io::Error::new(ErrorKind::Unsupported, why));
        }
    };
    Ok(Box::new(Archive { format, decoder }))
}

/// Words the errors of all the decoders alike.
struct Archive {
    format: &'static str,
    decoder: Stream,
}

impl Read for Archive {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let format = self.format;
        self.decoder.read(buffer).map_err(|error| match error.kind() {
            _ if error.raw_os_error().is_some() => error,
            kind @ ErrorKind::UnexpectedEof => {
                io::Error::new(kind, format!("the {format} archive is cut short"))
            }
            kind => io::Error::new(kind, format!("the {format} archive is unreadable: {error}")),
        })
    }
}
