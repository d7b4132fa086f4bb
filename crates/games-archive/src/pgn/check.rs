use chess_pgn::{GameResult, Position, RawGame};

use super::Pgn;
use crate::{Archive, Report, Summary, format::Needs};

/// A game that has been replayed, to its end or its error.
#[derive(Clone, Debug)]
pub struct Checked<'a> {
    game: RawGame<'a>,
    replayed: chess_pgn::Report,
}

impl<'a> Checked<'a> {
    /// The game, with its tags.
    pub fn game(&self) -> RawGame<'a> {
        self.game
    }

    /// How many half-moves of the main line were played.
    pub fn plies(&self) -> usize {
        self.replayed.plies()
    }

    /// The position after those moves, unless the tags give none to start from.
    pub fn position(&self) -> Option<&Position> {
        self.replayed.position()
    }

    /// The result that the record gives.
    pub fn result(&self) -> GameResult {
        self.replayed.result()
    }
}

impl Archive<Pgn> {
    /// Plays every move of every game against the rules. The [crate's example](crate) shows it.
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. Faults of the input are in the reports.
    pub fn check<B: Default + Send, E: Send>(
        self,
        gather: impl Fn(&mut B, Report<Checked<'_>>) + Sync,
        deliver: impl FnMut(B) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        self.run(
            Needs::Replay,
            |share, reporter, entry| {
                share.gather(
                    entry.map(|candidate| candidate.game),
                    |game, summary| {
                        let report = reporter.of(&game);
                        let checked = Checked { game: game.raw, replayed: game.into_replayed() };
                        summary.moves += checked.plies() as u64;
                        report.with(Some(checked))
                    },
                    &gather,
                );
            },
            deliver,
        )
    }
}
