//! Which games a job sees. The cheapest tests come first.

mod census;
mod date;
mod filter;
mod gate;
mod sample;
mod test;
pub(crate) mod values;

use crate::format::{Game, Needs};
use crate::job::Reporter;
use crate::{Diagnostic, Format, QueryError};
use census::Census;
pub use filter::Filter;
use filter::Verdict;
pub(crate) use gate::{Digest, Gate};
pub use sample::Sample;
use test::Test;

/// A game that may be selected.
pub(crate) struct Candidate<'a, F: Format> {
    pub game: F::Game<'a>,
    /// How many moves had been played when the last search was met.
    pub match_ply: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Selection<F: Format> {
    tests: Vec<Test<F>>,
    pub searches: Vec<F::Search>,
    pub sample: Option<Sample>,
    pub is_unique: bool,
    pub limit: Option<u64>,
    pub census: Census,
}

impl<F: Format> Default for Selection<F> {
    fn default() -> Selection<F> {
        let (tests, searches, census) = Default::default();
        Selection { tests, searches, sample: None, is_unique: false, limit: None, census }
    }
}

impl<F: Format> Selection<F> {
    pub fn require(&mut self, filter: Filter) -> Result<(), QueryError> {
        Test::new(filter, &mut self.census).map(|test| self.tests.push(test))
    }

    pub fn forbid(&mut self, filter: Filter) -> Result<(), QueryError> {
        let mut test = Test::new(filter, &mut self.census)?;
        test.is_negated = true;
        self.tests.push(test);
        Ok(())
    }

    /// For a job that itself `needs` so much of a game.
    pub fn selector(&self, needs: Needs) -> Selector<'_, F> {
        // Only a replay shows whether a game counts towards the limit.
        let replay = (self.limit.is_some() || !self.searches.is_empty()).then_some(Needs::Replay);
        let line = self.is_unique.then_some(Needs::Line);
        let needs =
            self.tests.iter().map(Test::needs).chain(replay).chain(line).fold(needs, Ord::max);
        Selector { selection: self, needs }
    }

    /// The likely slips in the question, once all the games have been read and so many `kept`.
    pub fn notes(&self, kept: u64) -> Vec<String> {
        let advice = self.tests.iter().filter(|_| kept == 0).filter_map(Test::advice);
        self.census.notes::<F>().into_iter().chain(advice).collect()
    }

    pub fn gate(&self) -> Gate {
        Gate::new(self)
    }
}

pub(crate) struct Selector<'a, F: Format> {
    selection: &'a Selection<F>,
    needs: Needs,
}

impl<F: Format> Selector<'_, F> {
    /// Works out as much of the game as is needed. An `Err` leaves it out, with a warning if that
    /// is in doubt.
    #[inline]
    pub fn select(
        &self,
        reporter: &Reporter,
        candidate: &mut Candidate<'_, F>,
    ) -> Result<(), Option<Diagnostic>> {
        let Selection { sample, searches, census, .. } = self.selection;
        census.look_at(reporter.file_index, &candidate.game);
        if sample.is_some_and(|it| !it.draws(reporter.file_index, candidate.game.number())) {
            return Err(None);
        }
        self.test(reporter, candidate, Needs::Tags)?;
        if self.needs == Needs::Tags {
            return Ok(());
        }
        let ply = F::replay(&mut candidate.game, self.needs, searches);
        // What the moves after an error would have matched is unknown.
        if candidate.game.has_error() {
            return Ok(());
        }
        if !searches.is_empty() {
            candidate.match_ply = Some(ply.ok_or(None)?);
        }
        self.test(reporter, candidate, self.needs)
    }

    /// Applies the tests that what is `known` allows, and after a replay only those that waited.
    #[inline]
    fn test(
        &self,
        reporter: &Reporter,
        candidate: &Candidate<'_, F>,
        known: Needs,
    ) -> Result<(), Option<Diagnostic>> {
        let mut doubt = None;
        let is_due = |test: &&Test<F>| known == Needs::Tags || test.needs() > Needs::Tags;
        for test in self.selection.tests.iter().filter(is_due) {
            match test.judge(&reporter.file, candidate, known) {
                None | Some(Verdict::Passes) => {}
                Some(Verdict::Fails) => return Err(None),
                Some(Verdict::Ambiguous(why)) => doubt = Some(why),
            }
        }
        let warning = |why| Diagnostic::new("tag", why).with_game(Some(candidate.game.number()));
        doubt.map_or(Ok(()), |why| Err(Some(warning(why))))
    }
}
