//! Restoring a whole game from its record.

use super::{CLOSED_KO, HANDICAP, RESUMED};
use crate::{Color, Error, Game, Outcome, Points, Property, Record};

impl Record {
    /// The whole game: the main line under the record's own rules and komi, with its dead stones
    /// and its outcome. It undoes [`Record::from`].
    ///
    /// The outcome is [what `RE` says](Record::outcome), even if a count would give another.
    ///
    /// ```
    /// # use go_sgf::{Color, Game, Record, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    /// game.play_vertex("E5")?;
    /// game.resign(Color::White);
    /// let text = Record::from(&game).to_string();
    /// assert_eq!(text.parse::<Record>()?.restore_game()?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Record::to_game`] and [`Record::dead_stones`].
    pub fn restore_game(&self) -> Result<Game, Error> {
        let size = self.size()?;
        let ko = self.game_info(CLOSED_KO).map(|ko| ko.points(size)).transpose()?;
        let mut game = self.replay_from_ko(ko.and_then(|ko| ko.first()))?;
        let raw = |name| self.game_info(name).map(Property::raw);
        if let Some(stones) = raw(HANDICAP).filter(|&stones| raw("HA") == Some(stones))
            && let Ok(stones) = stones.parse()
        {
            game.set_handicap(stones);
        }
        if self.main_line().last().is_some_and(|last| last.property(RESUMED).is_some()) {
            game.resume();
        }
        self.mark_recorded(&mut game)?;
        match self.outcome() {
            Some(Outcome::Score { black_lead }) => self.end_by_count(&mut game, black_lead),
            Some(Outcome::Resignation { winner }) => _ = game.resign(!winner),
            Some(Outcome::Time { winner }) => _ = game.lose_on_time(!winner),
            Some(Outcome::Forfeit { winner }) => _ = game.forfeit(!winner),
            Some(Outcome::NoResult) => _ = game.annul(),
            _ => {}
        }
        Ok(game)
    }

    fn end_by_count(&self, game: &mut Game, black_lead: Points) {
        let komi = game.rules().komi();
        // A game ends only by its own count, so it is counted with the komi that gives this lead.
        game.set_komi(Points::ZERO);
        let score = game.score();
        let fitting = score.points(Color::Black) - score.points(Color::White) - black_lead;
        game.set_komi(fitting);
        game.accept_score();
        // Without XKOMI, only the count shows that a komi such as 3.75 was meant in points.
        let written = self.game_info("KM").and_then(|km| km.raw().parse().ok());
        game.set_komi(written.filter(|&written| written == fitting).unwrap_or(komi));
    }
}
