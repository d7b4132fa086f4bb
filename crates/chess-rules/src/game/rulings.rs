//! The endings that turn on whether a player can still mate: FIDE Articles 5.1.2, 5.2.2 and 6.9.

use crate::{Game, NodeBudget, Outcome, Winnability};
use board_core::Color;

/// Enough to refute a stored ruling in nearly any position from play, in a few milliseconds.
const SPOT_CHECK: NodeBudget = NodeBudget::new(10_000);

impl Game {
    /// Ends the game as a [dead position](Outcome::DeadPosition) if neither player can mate, and
    /// returns the outcome after that. If `budget` runs out, the game goes on.
    ///
    /// ```
    /// use chess_rules::{Game, NodeBudget, Outcome};
    ///
    /// let mut game = Game::new("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -".parse()?);
    /// assert_eq!(game.outcome(), None);
    /// assert_eq!(game.rule_on_dead_position(NodeBudget::DEFAULT), Some(Outcome::DeadPosition));
    /// assert_eq!(Game::default().rule_on_dead_position(NodeBudget::DEFAULT), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule_on_dead_position(&mut self, budget: NodeBudget) -> Option<Outcome> {
        if Color::ALL.into_iter().all(|color| self.is_open_but_unwinnable(color, budget)) {
            self.declare(Outcome::DeadPosition);
        }
        self.outcome()
    }

    /// As [`Game::lose_on_time`], but it is also a draw if a search proves that the opponent
    /// [can never mate](crate::Position::winnability). If `budget` runs out, the loss stands.
    ///
    /// ```
    /// use chess_rules::{Color, Game, NodeBudget, Outcome};
    ///
    /// // Black's only move takes the queen.
    /// let mut game = Game::new("6Qk/7p/8/8/8/8/8/K7 b - -".parse()?);
    /// let outcome = game.rule_on_flag_fall(Color::Black, NodeBudget::DEFAULT);
    /// assert_eq!(outcome, Outcome::TimeWithoutMate);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule_on_flag_fall(&mut self, loser: Color, budget: NodeBudget) -> Outcome {
        if !self.board().cannot_mate(!loser) && self.is_open_but_unwinnable(!loser, budget) {
            self.declare(Outcome::TimeWithoutMate)
        } else {
            self.lose_on_time(loser)
        }
    }

    /// As [`Game::resign`], but it is also a draw if a search proves that the opponent
    /// [can never mate](crate::Position::winnability). If `budget` runs out, the loss stands.
    ///
    /// ```
    /// use chess_rules::{Color, Game, NodeBudget};
    ///
    /// let mut game = Game::new("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -".parse()?);
    /// assert_eq!(game.rule_on_resignation(Color::White, NodeBudget::DEFAULT).winner(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule_on_resignation(&mut self, loser: Color, budget: NodeBudget) -> Outcome {
        if self.is_open_but_unwinnable(!loser, budget) {
            self.declare(Outcome::ResignationWithoutMate)
        } else {
            self.resign(loser)
        }
    }

    /// Gives a game that is being loaded the ending that it was stored with, and returns the
    /// outcome after that. Nothing changes if the game has ended, or cannot have ended so here.
    ///
    /// The ruling is not made again. A win by resignation stands even for a bare king, and a draw
    /// that took a search is refused only if a short one finds the mate that it denies.
    ///
    /// ```
    /// use chess_rules::{Color, Game, Outcome};
    ///
    /// let mut game = Game::default();
    /// assert_eq!(game.restore_outcome(Outcome::DeadPosition), None);
    /// let stored = Outcome::Resignation { winner: Color::Black };
    /// assert_eq!(game.restore_outcome(stored), Some(stored));
    /// ```
    pub fn restore_outcome(&mut self, outcome: Outcome) -> Option<Outcome> {
        let mut players = Color::ALL.into_iter();
        let may_be_unwinnable =
            |color| self.position().search_for_mate(color, SPOT_CHECK).line().is_none();
        let fits = match outcome {
            Outcome::Resignation { .. } | Outcome::Forfeit { .. } | Outcome::Agreement => true,
            Outcome::Time { winner } => !self.board().cannot_mate(winner),
            Outcome::TimeWithoutMaterial => players.any(|color| self.board().cannot_mate(color)),
            Outcome::TimeWithoutMate | Outcome::ResignationWithoutMate => {
                players.any(may_be_unwinnable)
            }
            Outcome::DeadPosition => players.all(may_be_unwinnable),
            Outcome::Claimed(claim) => self.can_claim(claim),
            // The board shows these by itself.
            Outcome::Checkmate { .. }
            | Outcome::InsufficientMaterial
            | Outcome::Stalemate
            | Outcome::SeventyfiveMoves
            | Outcome::FivefoldRepetition => false,
        };
        if fits { Some(self.declare(outcome)) } else { self.outcome() }
    }

    fn is_open_but_unwinnable(&self, color: Color, budget: NodeBudget) -> bool {
        self.outcome().is_none()
            && self.position().search_for_mate(color, budget) == Winnability::No
    }
}
