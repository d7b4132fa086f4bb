//! Counting a record: with which rules, komi and dead stones, and how far to trust the result.

mod agreement;
mod error;
mod options;

pub use agreement::Agreement;
pub use error::CountError;
pub use options::CountOptions;

use crate::values::result::CountedResult;
use crate::{Error, ErrorKind, Estimate, EstimateOptions, Game, Move, Outcome, PointSet};
use crate::{Record, Score};
use go_rules::Phase;
use options::Dead;

/// Where the dead stones of a [`Count`] come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeadSource {
    /// They were given to [`CountOptions::with_dead_vertices`].
    Argument,
    /// They stand inside the record's `TB` and `TW`.
    Record,
    /// None are marked, so every stone is counted as alive.
    None,
    /// They were guessed, as [`CountOptions::with_estimate`] asks.
    Estimate,
}

impl DeadSource {
    /// `argument`, `record`, `none` or `estimate`.
    pub const fn name(self) -> &'static str {
        match self {
            DeadSource::Argument => "argument",
            DeadSource::Record => "record",
            DeadSource::None => "none",
            DeadSource::Estimate => "estimate",
        }
    }
}

/// The last position of a record, [counted](Record::count).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    game: Game,
    score: Score,
    dead_source: DeadSource,
    estimate: Option<Estimate>,
    agreement: Option<Agreement>,
    warnings: Vec<Error>,
}

impl Count {
    /// The game, with the rules, komi and dead stones that were used.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The points, the territory and the result.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// Where the dead stones come from.
    pub fn dead_source(&self) -> DeadSource {
        self.dead_source
    }

    /// The estimate, if the dead stones come from one.
    pub fn estimate(&self) -> Option<&Estimate> {
        self.estimate.as_ref()
    }

    /// How far the result bears out `RE`. `None` if there is no `RE`, or no count decided it.
    pub fn agreement(&self) -> Option<Agreement> {
        self.agreement
    }

    /// The stones that were counted as alive, but that a quick estimate finds plainly dead. It is
    /// made at each call, and takes far longer than the count.
    ///
    /// ```
    /// # use go_sgf::{CountOptions, Record};
    /// let record: Record = "(;SZ[3]AB[ba:bc][cb]AW[aa])".parse()?;
    /// assert_eq!(record.count(&CountOptions::default())?.unmarked_dead_stones().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unmarked_dead_stones(&self) -> PointSet {
        let estimate = self.game.estimate(EstimateOptions::default().with_effort(32));
        estimate.dead_stones() - estimate.unsettled_stones() - self.score.dead_stones()
    }

    /// Whether the game was played to a count: `RE` gives a margin, or else gives no outcome and
    /// the last two moves are passes.
    pub fn is_finished(&self) -> bool {
        self.warnings.iter().all(|warning| warning.kind() != ErrorKind::Unfinished)
    }

    /// The warnings of [`Record::check`], and then any of [`ErrorKind::NoKomi`],
    /// [`ErrorKind::Unfinished`], [`ErrorKind::Unsettled`] and [`ErrorKind::ResultMismatch`].
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

impl Record {
    /// Counts the position at the end of the main line.
    ///
    /// The rules, the komi and the dead stones are those of `options`, or else the record's. With
    /// neither, the rules are Japanese, the komi is 0 and every stone is alive.
    ///
    /// ```
    /// # use go_sgf::{CountOptions, DeadSource, Record};
    /// let record: Record = "(;SZ[3]KM[0.5]RU[Chinese];B[bb];W[aa];B[];W[])".parse()?;
    /// let count = record.count(&CountOptions::default().with_dead_vertices(["A3"]))?;
    /// assert_eq!(count.score().outcome().to_string(), "B+8.5");
    /// assert_eq!(count.dead_source(), DeadSource::Argument);
    /// assert!(count.is_finished());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Record::to_game`] and [`Record::dead_stones`], or if `options` names a dead stone that
    /// is not on the board.
    pub fn count(&self, options: &CountOptions) -> Result<Count, CountError> {
        let mut warnings = Vec::new();
        let counted = self.game_to_count(options, &mut warnings);
        let marked = counted.and_then(|mut game| Ok((self.mark(&options.dead, &mut game)?, game)));
        let ((dead_source, estimate), game) = match marked {
            Ok(marked) => marked,
            Err(error) => return Err(CountError { error, warnings }),
        };
        let score = game.score();
        let agreement = self.counted_result().map(|result| result.agreement(score.outcome()));
        warnings.extend(estimate.as_ref().and_then(|estimate| self.doubt(estimate)));
        warnings.extend(self.contradiction(&game, score.outcome(), dead_source));
        Ok(Count { game, score, dead_source, estimate, agreement, warnings })
    }

    fn game_to_count(
        &self,
        options: &CountOptions,
        warnings: &mut Vec<Error>,
    ) -> Result<Game, Error> {
        let report = self.check(options.rules_for(self));
        warnings.extend_from_slice(report.warnings());
        let game = report.into_game()?;
        if options.komi.is_none() && self.komi().is_none() {
            let message = "the record has no komi, so 0 is used";
            warnings.push(self.error(ErrorKind::NoKomi, message, None, self.root()));
        }
        if let Some(why) = self.why_unfinished(&game) {
            let message = format!("{why}, and is counted as it stands");
            warnings.push(self.error(ErrorKind::Unfinished, message, None, self.root()));
        }
        Ok(game)
    }

    fn mark(&self, dead: &Dead, game: &mut Game) -> Result<(DeadSource, Option<Estimate>), Error> {
        Ok(match dead {
            Dead::Recorded => (self.mark_recorded(game)?, None),
            Dead::Named(vertices) => {
                self.mark_named(vertices, game)?;
                (DeadSource::Argument, None)
            }
            Dead::Estimated(options) => {
                let estimate = game.estimate(*options);
                game.set_dead_stones(estimate.dead_stones());
                (DeadSource::Estimate, Some(estimate))
            }
        })
    }

    /// The warning for an estimate of a position that is not settled.
    fn doubt(&self, estimate: &Estimate) -> Option<Error> {
        let why = match estimate.unsettled_stones().len() {
            _ if estimate.is_settled() => return None,
            0 => "part of the board is still open".into(),
            1 => "1 stone may live or die".into(),
            stones => format!("{stones} stones may live or die"),
        };
        let message = format!("the position is unsettled: {why}");
        Some(self.error(ErrorKind::Unsettled, message, None, self.root()))
    }

    fn counted_result(&self) -> Option<CountedResult> {
        CountedResult::read(&self.game_info("RE")?.simple_text(), self.counts_in_stones())
    }

    fn why_unfinished(&self, game: &Game) -> Option<&'static str> {
        match self.outcome() {
            // Many records leave out the closing passes.
            Some(Outcome::Score { .. }) => None,
            Some(Outcome::Resignation { .. }) => Some("the game was resigned"),
            Some(_) => Some("the game did not end in a count"),
            None => {
                (game.phase() == Phase::Playing).then_some("the game does not end in two passes")
            }
        }
    }

    fn mark_named(&self, vertices: &[String], game: &mut Game) -> Result<(), Error> {
        let refuse = |why: String| self.error(ErrorKind::DeadStone, why, None, self.root());
        for vertex in vertices {
            let mv =
                Move::from_vertex(vertex, game.size()).map_err(|why| refuse(why.to_string()))?;
            if !mv.point().is_some_and(|point| game.mark_dead(point)) {
                return Err(refuse(format!("there is no stone on {vertex}")));
            }
        }
        Ok(())
    }

    pub(crate) fn mark_recorded(&self, game: &mut Game) -> Result<DeadSource, Error> {
        let Some(dead) = self.dead_stones(game.board())? else { return Ok(DeadSource::None) };
        game.set_dead_stones(&dead);
        Ok(DeadSource::Record)
    }

    /// The warning for a count that does not give what `RE` says.
    fn contradiction(&self, game: &Game, count: Outcome, dead: DeadSource) -> Option<Error> {
        let (property, recorded) = (self.game_info("RE")?, self.counted_result()?);
        // Options that overrule the record are bound to change the result. That is no fault of RE.
        let on_own_terms = || {
            let mut own = self.to_game(self.rules()).ok()?;
            if self.mark_recorded(&mut own).ok()? == DeadSource::None {
                own.set_dead_stones(game.dead_stones());
            }
            Some(own.score().outcome())
        };
        let agrees = |count| recorded.agrees_with(count);
        let is_overruled = game.rules() != self.rules() || dead == DeadSource::Argument;
        if agrees(count) || is_overruled && on_own_terms().is_some_and(agrees) {
            return None;
        }
        let part = if recorded.winner() == count.winner() { "margin" } else { "winner" };
        let hint = if dead == DeadSource::None { "; no stone is marked as dead" } else { "" };
        let message =
            format!("{} has another {part} than the count, {count}{hint}", property.shown());
        Some(property.error(ErrorKind::ResultMismatch, message))
    }
}
