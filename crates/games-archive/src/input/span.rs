//! A share of a job that another process can read: a file, or some games in a row of a plain one.

use std::{
    fs::{File, Metadata},
    io::{self, ErrorKind, Seek, SeekFrom},
    iter,
    path::{self, PathBuf},
    time::UNIX_EPOCH,
};

use record_text::Bookmark;

use super::{Input, Kind, Stream};
use crate::Diagnostic;
use crate::archive::Settings;
use crate::format::{Records, Runs, Splits};
use crate::unpack::{Help, unpack};

/// A file or a byte range of one. As an [`Input`], it gives the very games, numbers, places and
/// draws that it has in the whole job, or else a last error of the kind [`Span::CHANGED`].
///
/// It serves the Python package, and is no part of the public API.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// As the reports have it.
    pub name: String,
    /// Absolute, so that it does not matter where the reader runs.
    pub path: PathBuf,
    /// Which of the whole job's files it is, from 0.
    pub file_index: usize,
    /// The file's length, and when it was last written in nanoseconds since 1970.
    pub stamp: (u64, i128),
    /// Why the file could not be found. That is all that reading it reports.
    pub fault: Option<String>,
    pub start: Bookmark,
    /// Where the next span starts, unless this one goes on to the end.
    pub end: Option<Bookmark>,
}

fn stamp(metadata: &Metadata) -> (u64, i128) {
    let nanoseconds = |time: std::time::SystemTime| match time.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    };
    (metadata.len(), metadata.modified().map_or(0, nanoseconds))
}

fn changed() -> Diagnostic {
    Diagnostic::new(Span::CHANGED, "the file has changed since its partitions were planned")
}

impl Span {
    /// The kind of error that says that the file is not the one that was planned.
    pub const CHANGED: &str = "changed";

    /// All of a file, as it is now.
    pub(super) fn whole(file_index: usize, input: Input) -> io::Result<Span> {
        let Input { name, kind } = input;
        let once_only = || {
            let why = "a stream or a pipe can be read only once, so it cannot be partitioned";
            Err(io::Error::other(format!("{name}: {why}")))
        };
        let found = match kind {
            Kind::Path(path, _) => path.metadata().and_then(|it| Ok((path::absolute(path)?, it))),
            Kind::Unreadable(error) => Err(error),
            Kind::Stream(_) => return once_only(),
            Kind::Span(span) => return Ok(*span),
        };
        let (path, stamp, fault) = match found {
            Ok((path, metadata)) if metadata.is_file() => (path, stamp(&metadata), None),
            Ok(_) => return once_only(),
            Err(error) => (PathBuf::new(), (0, 0), Some(error.to_string())),
        };
        Ok(Span { name, path, file_index, stamp, fault, start: Bookmark::START, end: None })
    }

    /// How many bytes of the file it has.
    pub fn length(&self) -> u64 {
        self.end.map_or(self.stamp.0, |end| end.offset).saturating_sub(self.start.offset)
    }

    pub(super) fn open_at(&self, offset: u64) -> io::Result<File> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(offset)).map(|_| file)
    }

    /// The error for a file that is no longer as it was planned.
    fn change(&self) -> Option<Diagnostic> {
        match self.path.metadata() {
            Ok(metadata) => (stamp(&metadata) != self.stamp).then(changed),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let why = "the file is gone since its partitions were planned, \
                    or this machine does not have it at that path";
                Some(Diagnostic::new(Span::CHANGED, why))
            }
            Err(error) => Some(Diagnostic::new(Span::CHANGED, error)),
        }
    }

    fn open(&self, settings: &Settings, threads: usize) -> Result<Stream, Diagnostic> {
        if let Some(fault) = &self.fault {
            return Err(Diagnostic::new("io", fault));
        }
        self.change().map_or(Ok(()), Err)?;
        let stored = self.open_at(self.start.offset).map(|file| settings.control.counting(file));
        let help = || if threads == 1 { Help::None } else { Help::ForFile { threads } };
        let text = stored.and_then(|stored| match self.start.offset {
            0 => unpack(stored, help),
            _ => Ok(Box::new(stored)),
        });
        text.map_err(|error| Diagnostic::from(&error))
    }

    /// The splitter may look past the end, as it would in the whole file, and is stopped there.
    pub(super) fn runs<F: Records>(
        self,
        format: F,
        settings: &Settings,
        threads: usize,
    ) -> Runs<F::Run> {
        let text = match self.open(settings, threads) {
            Ok(text) => settings.control.stopping(text),
            Err(error) => return Box::new(iter::once(Err(error))),
        };
        let mut splitter = Some(format.split(text, settings.encoding, self.start));
        let pause = self.end.map(|end| end.offset);
        let counts = |bookmark: Bookmark| (bookmark.offset, bookmark.games, bookmark.place);
        Box::new(iter::from_fn(move || {
            let open = splitter.as_mut()?;
            let reached = pause.and_then(|pause| open.position().filter(|it| it.offset >= pause));
            if let Some(run) = reached.is_none().then(|| open.run_before(pause)).flatten() {
                return Some(run);
            }
            splitter = None;
            // An edit may keep the stamp, but if it moves any later game, the end shows it.
            let has_moved = reached.map(counts) != self.end.map(counts);
            self.change().or_else(|| has_moved.then(changed)).map(Err)
        }))
    }
}

impl From<Span> for Input {
    fn from(span: Span) -> Input {
        Input { name: span.name.clone(), kind: Kind::Span(Box::new(span)) }
    }
}
