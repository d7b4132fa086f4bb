//! A game on its way through a job.

use std::borrow::Cow;

use chess_pgn::{GameResult, Lesson, RawGame, Report};

use super::line::{Follower, MainLine};
use super::{Search, faults};
use crate::format::{Ending, Faults, Game, Needs};

pub(crate) struct PgnGame<'a> {
    pub(super) raw: RawGame<'a>,
    replayed: Option<Report>,
    pub(super) line: MainLine,
}

impl<'a> PgnGame<'a> {
    #[inline]
    pub(super) fn new(raw: RawGame<'a>) -> PgnGame<'a> {
        PgnGame { raw, replayed: None, line: MainLine::default() }
    }

    #[inline]
    pub(super) fn replay(&mut self, needs: Needs, searches: &[Search]) -> Option<usize> {
        if needs == Needs::Replay && searches.is_empty() {
            self.replayed = Some(self.raw.check());
            return None;
        }
        let mut follower = Follower::new(&mut self.line, needs, searches.first());
        let has_start = self.replayed.insert(self.raw.replay(&mut follower)).position().is_some();
        let found = follower.found;
        if !has_start {
            self.replayed = Some(self.raw.check());
            self.line.diagram = self.raw.lesson().map(|lesson| lesson.fen().into());
        }
        // Few games meet the first search, so a further replay for each other one costs little.
        searches.iter().skip(1).try_fold(found?, |latest, search| {
            let mut follower = Follower::new(&mut self.line, Needs::Replay, Some(search));
            drop(self.raw.replay(&mut follower));
            Some(follower.found?.max(latest))
        })
    }

    pub(super) fn replayed(&self) -> &Report {
        self.replayed.as_ref().expect("it was asked for")
    }

    #[inline]
    pub(super) fn into_replayed(self) -> Report {
        self.replayed.expect("it was asked for")
    }

    /// Once it has been replayed.
    pub(super) fn lesson(&self) -> Option<Lesson> {
        self.replayed().position().is_none().then(|| self.raw.lesson()).flatten()
    }
}

impl Game for PgnGame<'_> {
    type Line = MainLine;

    #[inline]
    fn number(&self) -> u64 {
        self.raw.number()
    }

    #[inline]
    fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        self.raw.tag(name)
    }

    fn tag_names(&self) -> impl Iterator<Item = &str> {
        self.raw.tags().map(|(name, _)| -> &str { name })
    }

    #[inline]
    fn damage(&self) -> Faults {
        match &self.replayed {
            Some(replayed) if replayed.error().is_none() && !self.has_warnings() => {
                (None, Vec::new())
            }
            _ => faults(self.raw.framing_error().as_ref(), &self.raw.framing_warnings()),
        }
    }

    #[inline]
    fn faults(&self) -> Faults {
        self.replayed.as_ref().map_or_else(|| self.damage(), |it| faults(it.error(), it.warnings()))
    }

    #[inline]
    fn has_error(&self) -> bool {
        self.replayed().error().is_some()
    }

    #[inline]
    fn has_warnings(&self) -> bool {
        !self.replayed().warnings().is_empty()
    }

    fn ending(&self) -> Ending {
        match self.replayed().result() {
            GameResult::Win(winner) => Ending::Win(winner),
            GameResult::Draw => Ending::Draw,
            GameResult::Unknown => Ending::Unknown,
        }
    }

    fn line(&self) -> &MainLine {
        &self.line
    }

    fn into_line(self) -> MainLine {
        self.line
    }
}
