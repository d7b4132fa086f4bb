//! Files, folders and streams, to the bytes of their records.

mod plan;
mod span;
mod walk;

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    iter,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use record_text::Bookmark;
use same_file::Handle;

use crate::Diagnostic;
use crate::archive::Settings;
use crate::format::{Records, Runs, Splits};
use crate::unpack::{Help, unpack};
pub use span::Span;
pub(crate) use walk::{files, is_packed, is_record};

pub(crate) type Stream = Box<dyn Read + Send>;

/// A file, a folder or a stream. Any path converts into one.
pub struct Input {
    name: String,
    kind: Kind,
}

enum Kind {
    /// With how many components at the end of the path lie below a folder that was named.
    Path(PathBuf, usize),
    /// The lock only makes the type `Sync`.
    Stream(Mutex<Stream>),
    /// A walk could not go on here.
    Unreadable(io::Error),
    Span(Box<Span>),
}

impl Input {
    /// Any stream, with a name for its reports.
    pub fn stream(name: impl Into<String>, stream: impl Read + Send + 'static) -> Input {
        Input { name: name.into(), kind: Kind::Stream(Mutex::new(Box::new(stream))) }
    }

    /// The path as it was given, or the stream's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes of a file or stream, unpacked if they start like gzip, zstd or bzip2.
    ///
    /// An archive may have any number of members or frames, and padding after them. One that is
    /// cut short yields what it holds, and then an error of kind [`io::ErrorKind::UnexpectedEof`].
    /// A zstd window may be up to 2 GiB, and takes memory as the frame fills it.
    ///
    /// ```
    /// use games_archive::Input;
    ///
    /// let text = Input::stream("plain", &b"1. e4 *"[..]).open()?;
    /// assert_eq!(std::io::read_to_string(text)?, "1. e4 *");
    /// let why = Input::stream("zip", &b"PK\x03\x04"[..]).open().err().unwrap();
    /// assert_eq!(why.kind(), std::io::ErrorKind::Unsupported);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The file cannot be read, or is an archive of another kind, such as zip, xz or lz4.
    pub fn open(self) -> io::Result<impl Read + Send + 'static> {
        unpack(self.open_stored()?, || Help::None)
    }

    /// Its runs for a job on so many `threads`, and last whatever kept it from being read.
    pub(crate) fn runs<F: Records>(
        self,
        format: F,
        settings: &Settings,
        threads: usize,
    ) -> Runs<F::Run> {
        if let Kind::Span(span) = self.kind {
            return span.runs(format, settings, threads);
        }
        match self.open_for(settings, threads) {
            Ok(None) => Box::new(iter::empty()),
            Ok(Some(text)) => {
                let text = settings.control.stopping(text);
                let mut splitter = format.split(text, settings.encoding, Bookmark::START);
                Box::new(iter::from_fn(move || splitter.run_before(None)))
            }
            Err(error) => Box::new(iter::once(Err(Diagnostic::from(&error)))),
        }
    }

    /// Opens it, and counts the stored bytes. It is `None` for the job's own output, found in a
    /// folder.
    fn open_for(self, settings: &Settings, threads: usize) -> io::Result<Option<Stream>> {
        let path = self.path().map(Path::to_owned);
        // Asked only of an archive, which spares each plain file a system call.
        let help = || match threads {
            1 => Help::None,
            _ if path.is_some_and(|path| path.is_file()) => Help::ForFile { threads },
            _ => Help::ForStream,
        };
        let stored: Stream = match (&self.kind, &settings.output) {
            (Kind::Path(path, depth), Some(output)) => {
                let file = File::open(path)?;
                match file.try_clone().and_then(Handle::from_file).is_ok_and(|it| it == *output) {
                    true if *depth > 0 => return Ok(None),
                    true => {
                        return Err(io::Error::other("it is also the output, so it is not read"));
                    }
                    false => Box::new(file),
                }
            }
            _ => self.open_stored()?,
        };
        unpack(settings.control.counting(stored), help).map(Some)
    }

    fn open_stored(self) -> io::Result<Stream> {
        match self.kind {
            Kind::Path(path, _) => Ok(Box::new(File::open(path)?)),
            Kind::Stream(stream) => Ok(stream.into_inner().unwrap_or_else(PoisonError::into_inner)),
            Kind::Unreadable(error) => Err(error),
            Kind::Span(_) => Err(io::Error::other("only a job can read a span of a file")),
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Path(path, _) => Some(path),
            _ => None,
        }
    }

    pub(crate) fn is_stream(&self) -> bool {
        matches!(self.kind, Kind::Stream(_))
    }

    pub(crate) fn span(&self) -> Option<&Span> {
        match &self.kind {
            Kind::Span(span) => Some(span),
            _ => None,
        }
    }

    /// The stored size of a regular file, and zero for what cannot be read.
    pub(crate) fn size(&self) -> Option<u64> {
        let metadata = self.path().and_then(|path| path.metadata().ok());
        metadata.map_or(Some(0), |metadata| metadata.is_file().then_some(metadata.len()))
    }

    fn at_depth(path: PathBuf, depth: usize) -> Input {
        Input { name: path.to_string_lossy().into_owned(), kind: Kind::Path(path, depth) }
    }
}

impl<P: AsRef<Path>> From<P> for Input {
    fn from(path: P) -> Input {
        Input::at_depth(path.as_ref().to_owned(), 0)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Input").field(&self.name).finish()
    }
}
