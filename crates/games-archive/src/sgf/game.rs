//! A record on its way through a job.

use std::borrow::Cow;

use go_sgf::{Error, ErrorKind, Property, Record, Report, Rules};

use super::faults;
use super::line::{MainLine, Recorder};
use crate::format::{Ending, Faults, Game, Needs};

pub(crate) struct SgfGame {
    pub(super) record: Record,
    /// In place of the record's.
    pub(super) rules: Option<Rules>,
    pub(super) replayed: Option<Report>,
    pub(super) line: MainLine,
}

impl SgfGame {
    pub(super) fn new(record: Record, rules: Option<Rules>) -> SgfGame {
        SgfGame { record, rules, replayed: None, line: MainLine::default() }
    }

    pub(super) fn replay(&mut self, needs: Needs) {
        let rules = self.rules.unwrap_or_else(|| self.record.rules());
        self.replayed = Some(if needs >= Needs::Line {
            let mut recorder = Recorder::new(&mut self.line);
            self.record.check_with(
                rules,
                #[inline(always)]
                |game| recorder.see(game),
            )
        } else {
            self.record.check(rules)
        });
    }

    /// The game as far as it has been played.
    pub(super) fn end(&self) -> Option<&go_sgf::Game> {
        self.replayed.as_ref()?.game()
    }

    fn warnings(&self) -> &[Error] {
        self.replayed.as_ref().map_or(self.record.warnings(), Report::warnings)
    }
}

impl Game for SgfGame {
    type Line = MainLine;

    fn number(&self) -> u64 {
        self.record.number()
    }

    /// The values of a list have a comma between them.
    fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        let property = self.record.game_info(name)?;
        let is_list = property.raw_values().len() > 1 && matches!(name, "AB" | "AW" | "AE");
        Some(if is_list {
            property.text().replace('\n', ",").into()
        } else {
            property.simple_text()
        })
    }

    fn tag_names(&self) -> impl Iterator<Item = &str> {
        self.record.node(self.record.root()).properties().map(Property::name)
    }

    fn damage(&self) -> Faults {
        let is_damage =
            |it: &&Error| matches!(it.kind(), ErrorKind::Truncated | ErrorKind::StrayText);
        faults(None, self.record.warnings().iter().filter(is_damage))
    }

    fn faults(&self) -> Faults {
        faults(self.replayed.as_ref().and_then(Report::error), self.warnings())
    }

    fn has_error(&self) -> bool {
        self.replayed.as_ref().is_some_and(|replayed| replayed.error().is_some())
    }

    fn has_warnings(&self) -> bool {
        !self.warnings().is_empty()
    }

    fn ending(&self) -> Ending {
        let no_winner = || if self.record.is_draw() { Ending::Draw } else { Ending::Unknown };
        self.record.winner().map_or_else(no_winner, Ending::Win)
    }

    fn line(&self) -> &MainLine {
        &self.line
    }

    fn into_line(self) -> MainLine {
        self.line
    }
}
