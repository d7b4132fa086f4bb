use std::fs::File;

use same_file::Handle;

use crate::select::Selection;
use crate::{Control, Encoding, Filter, Format, Input, QueryError, Sample, Threads, input};

/// Files, folders and streams of one format, and how to read them.
///
/// Start with `Archive::pgn` or `Archive::sgf`. Nothing is opened until a job such as `check` runs.
///
/// A folder is walked in name order, following no links, for files with the format's ending in
/// any letter case, which `.gz`, `.zst` or `.bz2` may follow. macOS's `._` files are passed over.
///
/// # Selecting games
///
/// A job sees only the games that pass every filter, search and sample. Of those it sees the ones
/// that are [unique](Archive::unique), up to the [limit](Archive::with_limit). Tags are tested
/// before any move is played. A game that has to be replayed, and has an error, is always reported.
///
/// Any other game gets a report, without content, only if the input is damaged there, since the
/// damage may have cost a game that would have passed.
#[derive(Debug)]
pub struct Archive<F: Format> {
    pub(crate) inputs: Vec<Input>,
    pub(crate) format: F,
    pub(crate) selection: Selection<F>,
    pub(crate) settings: Settings,
}

#[derive(Debug, Default)]
pub(crate) struct Settings {
    pub threads: Threads,
    pub encoding: Option<Encoding>,
    pub is_strict: bool,
    pub control: Control,
    pub output: Option<Handle>,
}

impl<F: Format> Archive<F> {
    pub(crate) fn new(inputs: impl IntoIterator<Item = impl Into<Input>>, format: F) -> Archive<F> {
        let inputs = inputs.into_iter().map(Into::into).collect();
        Archive { inputs, format, selection: Selection::default(), settings: Settings::default() }
    }

    /// Uses so many threads, in place of all cores. The reports are the same on any number.
    #[must_use]
    pub fn with_threads(mut self, threads: Threads) -> Archive<F> {
        self.settings.threads = threads;
        self
    }

    /// Reads every file as `encoding`, unless it starts with a byte-order mark.
    #[must_use]
    pub fn with_encoding(mut self, encoding: Encoding) -> Archive<F> {
        self.settings.encoding = Some(encoding);
        self
    }

    /// Names the file that you write the results to, so that the job cannot feed on them. It is
    /// passed over in a folder, and is an error as an input of its own.
    #[must_use]
    pub fn with_output(mut self, file: File) -> Archive<F> {
        self.settings.output = Handle::from_file(file).ok();
        self
    }

    /// Keeps only the games that pass `filter`.
    ///
    /// # Errors
    ///
    /// It orders a column of numbers by something that is no number.
    pub fn with_filter(mut self, filter: Filter) -> Result<Archive<F>, QueryError> {
        self.selection.require(filter).map(|()| self)
    }

    /// Keeps only the games that do not pass `filter`, such as those that lack its tag.
    ///
    /// # Errors
    ///
    /// As [`Archive::with_filter`].
    pub fn unless(mut self, filter: Filter) -> Result<Archive<F>, QueryError> {
        self.selection.forbid(filter).map(|()| self)
    }

    /// Keeps only the games that `sample` draws.
    #[must_use]
    pub fn with_sample(mut self, sample: Sample) -> Archive<F> {
        self.selection.sample = Some(sample);
        self
    }

    /// Leaves out a game if an earlier one that was kept has its start and main line; in Go, under
    /// any symmetry. The job remembers a 128-bit digest of each game that it keeps.
    ///
    /// ```
    /// # #[cfg(feature = "chess")] {
    /// use games_archive::{Archive, Input};
    ///
    /// let pgn = "1. e4 e5 1-0  1. d4 *  [Event \"Again\"] 1. e4 {A copy.} e5 *";
    /// let archive = Archive::pgn([Input::stream("club", pgn.as_bytes())]).unique();
    /// assert_eq!(archive.check(|(), _| (), Ok::<(), ()>).unwrap().kept(), 2);
    /// # }
    /// ```
    #[must_use]
    pub fn unique(mut self) -> Archive<F> {
        self.selection.is_unique = true;
        self
    }

    /// Stops reading once so many games without an error have been kept.
    #[must_use]
    pub fn with_limit(mut self, games: u64) -> Archive<F> {
        self.selection.limit = Some(games);
        self
    }

    /// Makes the first warning of a game its error, if it has no other.
    #[must_use]
    pub fn strict(mut self) -> Archive<F> {
        self.settings.is_strict = true;
        self
    }

    /// A handle by which any thread can watch the job, and stop it.
    pub fn control(&self) -> Control {
        self.settings.control.clone()
    }

    /// The bytes that [`Control::bytes_read`] will reach, if all the inputs are files or folders.
    ///
    /// It walks the folders to find out.
    pub fn size(&self) -> Option<u64> {
        let size_of = |input: &Input| {
            let files = input::files(vec![Input::from(input.path()?)], F::ENDING);
            files.map(|file| file.size()).sum::<Option<u64>>()
        };
        self.inputs.iter().map(size_of).sum()
    }
}
