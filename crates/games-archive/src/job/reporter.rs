use std::sync::Arc;

use crate::format::{Faults, Game};
use crate::{Report, Summary};

/// A game that was selected, or else the faults of a file or of a game that was not.
pub(crate) type Entry<G> = Result<G, Report<()>>;

/// Makes the reports of one file.
pub(crate) struct Reporter {
    pub file: Arc<str>,
    pub file_index: usize,
    pub is_strict: bool,
}

impl Reporter {
    /// Of all the faults that have been found in `game`.
    #[inline]
    pub fn of(&self, game: &impl Game) -> Report<()> {
        self.report(Some(game.number()), game.faults())
    }

    /// A report, as yet without content.
    #[inline]
    pub fn report(&self, game: Option<u64>, (mut error, mut warnings): Faults) -> Report<()> {
        if self.is_strict && error.is_none() && !warnings.is_empty() {
            error = Some(warnings.remove(0));
        }
        let (file, file_index) = (self.file.clone(), self.file_index);
        Report { file, file_index, game, content: None, error, warnings }
    }
}

/// What is made of some games in a row, and their totals.
#[derive(Default)]
pub(crate) struct Share<B> {
    pub batch: B,
    pub summary: Summary,
}

impl<B> Share<B> {
    /// Counts and gathers the report of an entry, which for a game comes from `job`.
    #[inline]
    pub fn gather<G, T>(
        &mut self,
        entry: Entry<G>,
        job: impl FnOnce(G, &mut Summary) -> Report<T>,
        gather: impl FnOnce(&mut B, Report<T>),
    ) {
        let report = entry.map_or_else(|it| it.with(None), |game| job(game, &mut self.summary));
        self.summary.count(&report);
        gather(&mut self.batch, report);
    }
}
