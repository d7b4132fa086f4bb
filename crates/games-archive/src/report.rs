//! What a job says of one game, and of all of them.

use std::sync::Arc;

use crate::Diagnostic;

/// What a job found in one game, or why a file could not be read any further.
#[derive(Clone, Debug)]
pub struct Report<T> {
    pub(crate) file: Arc<str>,
    /// Which of the job's files it is, from 0.
    pub(crate) file_index: usize,
    pub(crate) game: Option<u64>,
    pub(crate) content: Option<T>,
    pub(crate) error: Option<Diagnostic>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl<T> Report<T> {
    /// The file's path as it was given, or the stream's name.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Which game of the file, from 1. A fault of the whole file has none.
    pub fn game(&self) -> Option<u64> {
        self.game
    }

    /// What the job made of the game, if it got that far.
    pub fn content(&self) -> Option<&T> {
        self.content.as_ref()
    }

    /// Takes the content.
    pub fn into_content(self) -> Option<T> {
        self.content
    }

    /// The fault that ended the game, or the file.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// What was repaired or skipped.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn has_faults(&self) -> bool {
        self.error.is_some() || !self.warnings.is_empty()
    }

    #[inline]
    pub(crate) fn with<U>(self, content: Option<U>) -> Report<U> {
        let Report { file, file_index, game, error, warnings, .. } = self;
        Report { file, file_index, game, content, error, warnings }
    }

    /// Gives it the content only if it has no error.
    pub(crate) fn unless_error<U>(self, content: impl FnOnce() -> U) -> Report<U> {
        let content = self.error.is_none().then(content);
        self.with(content)
    }
}

/// The totals of a job, over the batches that were delivered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub(crate) files: u64,
    pub(crate) games: u64,
    pub(crate) kept: u64,
    pub(crate) moves: u64,
    pub(crate) errors: u64,
    pub(crate) file_errors: u64,
    pub(crate) warnings: u64,
    pub(crate) is_stopped: bool,
    pub(crate) notes: Vec<String>,
}

impl Summary {
    /// The files and streams that were read, or could not be.
    pub fn files(&self) -> u64 {
        self.files
    }

    /// The games found in them, whether or not they were selected.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games that were selected and had no error. An export or table holds these.
    pub fn kept(&self) -> u64 {
        self.kept
    }

    /// The moves of either player that `check` played on main lines.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The reports with an error.
    pub fn errors(&self) -> u64 {
        self.errors
    }

    /// Those among them whose cause is a file that could not be read or written, or held no game.
    pub fn file_errors(&self) -> u64 {
        self.file_errors
    }

    /// The warnings in all reports.
    pub fn warnings(&self) -> u64 {
        self.warnings
    }

    /// Whether [`Control::stop`](crate::Control::stop) ended the job early.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Likely slips in the question, as sentences: a tag that no game had, and the one meant.
    ///
    /// ```
    /// # #[cfg(feature = "chess")] {
    /// use games_archive::{Archive, Input};
    ///
    /// let archive = Archive::pgn([Input::stream("club", &b"[WhiteElo \"900\"] *"[..])]);
    /// let summary = archive.with_filter("WhiteELO>0".parse()?)?.check(|(), _| (), Ok::<(), ()>);
    /// assert_eq!(summary.unwrap().notes(), ["no game has the tag WhiteELO; did you mean WhiteElo?"]);
    /// # }
    /// # Ok::<(), games_archive::QueryError>(())
    /// ```
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    #[inline]
    pub(crate) fn count<T>(&mut self, report: &Report<T>) {
        let has_error = report.error.is_some();
        self.kept += u64::from(report.content.is_some() && !has_error);
        self.errors += u64::from(has_error);
        self.file_errors += u64::from(has_error && report.game.is_none());
        self.warnings += report.warnings.len() as u64;
    }

    pub(crate) fn add(&mut self, other: &Summary) {
        self.files += other.files;
        self.games += other.games;
        self.kept += other.kept;
        self.moves += other.moves;
        self.errors += other.errors;
        self.file_errors += other.file_errors;
        self.warnings += other.warnings;
    }
}
