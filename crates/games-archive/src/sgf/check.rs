use go_sgf::{Game, Record};

use super::{Sgf, SgfGame};
use crate::{Archive, Report, Summary, format::Needs};

/// A record that has been replayed, to its end or its error.
#[derive(Clone, Debug)]
pub struct Checked {
    record: Record,
    replayed: go_sgf::Report,
}

impl Checked {
    /// The record.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Takes the record.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// The game at the end of the main line, or just before its error, if the record has a board.
    pub fn game(&self) -> Option<&Game> {
        self.replayed.game()
    }
}

impl Archive<Sgf> {
    /// Plays every line of every game against the rules.
    ///
    /// ```
    /// use games_archive::{Archive, Input};
    ///
    /// let archive = Archive::sgf([Input::stream("club", &b"(;B[dd];W[pp]) (;B[dd];W[dd])"[..])]);
    /// let summary = archive.check(|(), _| (), |()| Ok::<_, ()>(())).unwrap();
    /// assert_eq!((summary.games(), summary.moves(), summary.errors()), (2, 3, 1));
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. Faults of the input are in the reports.
    pub fn check<B: Default + Send, E: Send>(
        self,
        gather: impl Fn(&mut B, Report<Checked>) + Sync,
        deliver: impl FnMut(B) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        self.run(
            Needs::Replay,
            |share, reporter, entry| {
                let job = |game: SgfGame, summary: &mut Summary| {
                    let report = reporter.of(&game);
                    summary.moves += game.end().map_or(0, |end| end.moves().len() as u64);
                    let replayed = game.replayed.expect("it was asked for");
                    report.with(Some(Checked { record: game.record, replayed }))
                };
                share.gather(entry.map(|candidate| candidate.game), job, &gather);
            },
            deliver,
        )
    }
}
