//! From files to pieces of work.

use std::{iter, sync::Arc, vec};

use crate::format::{Records, Runs};
use crate::{Diagnostic, Input, archive::Settings};

/// Small files go to a thread several at a time, so that handing them out costs little.
const MOST_FILES_IN_LANE: usize = 64;
/// Lanes grow by a file for every so many, so that a few files are still shared out.
const FILES_PER_GROWTH: usize = 32;
/// A piece takes no further run once it has this many games, or this many bytes have been read.
const PIECE_GAMES: usize = 64;
const PIECE_BYTES: u64 = 96 << 10;

/// A run or a file's fault, and where it is from.
pub(super) struct Part<R> {
    pub file: Arc<str>,
    pub file_index: usize,
    pub is_first: bool,
    pub run: Result<R, Diagnostic>,
}

/// A file that is being read.
struct Open<R> {
    name: String,
    index: usize,
    is_stream: bool,
    is_fresh: bool,
    runs: Runs<R>,
}

/// Some files that are read one after another, in pieces of about equal work.
pub(super) struct Lane<'a, F: Records> {
    format: F,
    settings: &'a Settings,
    threads: usize,
    files: vec::IntoIter<(usize, Input)>,
    open: Option<Open<F::Run>>,
}

impl<F: Records> Lane<'_, F> {
    fn open_next(&mut self) -> Option<Open<F::Run>> {
        let (index, input) = self.files.next()?;
        let (name, is_stream) = (input.name().to_owned(), input.is_stream());
        // A span knows its file's place in the whole job, and only the first counts as the file.
        let (index, is_fresh) =
            input.span().map_or((index, true), |span| (span.file_index, span.start.offset == 0));
        let runs = input.runs(self.format, self.settings, self.threads);
        Some(Open { name, index, is_stream, is_fresh, runs })
    }
}

impl<F: Records> Iterator for Lane<'_, F> {
    type Item = Vec<Part<F::Run>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut parts, mut games, mut bytes) = (Vec::new(), 0, 0);
        while games < PIECE_GAMES && bytes < PIECE_BYTES {
            let Some(mut open) = self.open.take().or_else(|| self.open_next()) else { break };
            let Some(run) = open.runs.next() else { continue };
            let (more_games, more_bytes) = run.as_ref().map_or((1, 0), F::measure);
            (games, bytes) = (games + more_games, bytes + more_bytes);
            // Each part has a name of its own, so that threads share no reference count.
            let (file, is_first) = (open.name.as_str().into(), std::mem::take(&mut open.is_fresh));
            parts.push(Part { file, file_index: open.index, is_first, run });
            // What has arrived on a stream must not wait for what may be long in coming.
            if self.open.insert(open).is_stream {
                break;
            }
        }
        Some(parts).filter(|parts| !parts.is_empty())
    }
}

pub(super) fn lanes<F: Records>(
    format: F,
    settings: &Settings,
    threads: usize,
    files: impl Iterator<Item = Input> + Send,
) -> impl Iterator<Item = Lane<'_, F>> + Send {
    let (mut files, mut drawn) = (files.enumerate(), 0);
    iter::from_fn(move || {
        let length = (drawn / FILES_PER_GROWTH).clamp(1, MOST_FILES_IN_LANE);
        drawn += length;
        let files = Some(files.by_ref().take(length).collect::<Vec<_>>());
        let files = files.filter(|files| !files.is_empty())?.into_iter();
        Some(Lane { format, settings, threads, files, open: None })
    })
}
