//! How a game ends: by itself on the board, or by a declaration off it.

use crate::{Game, Outcome};
use board_core::Color;

/// In half-moves.
const SEVENTYFIVE_MOVES: u32 = 150;

impl Game {
    /// The ending that was declared, or else the first of these that holds now: checkmate,
    /// insufficient material, stalemate, the 75-move rule, fivefold repetition.
    ///
    /// ```
    /// use chess_rules::{Color, Game, Outcome};
    ///
    /// let mut game = Game::new("6k1/5ppp/8/8/8/8/8/R3K3 w - -".parse()?);
    /// assert_eq!(game.outcome(), None);
    /// game.play_san("Ra8")?;
    /// assert_eq!(game.outcome(), Some(Outcome::Checkmate { winner: Color::White }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let stuck = !position.has_moves();
        Some(if let Some((outcome, _)) = self.declared {
            outcome
        } else if stuck && position.is_check() {
            Outcome::Checkmate { winner: !position.turn() }
        } else if position.board().is_insufficient_material() {
            Outcome::InsufficientMaterial
        } else if stuck {
            Outcome::Stalemate
        } else if position.halfmove_clock() >= SEVENTYFIVE_MOVES {
            Outcome::SeventyfiveMoves
        } else if self.repetitions() >= 5 {
            Outcome::FivefoldRepetition
        } else {
            return None;
        })
    }

    /// `loser` resigns. It is a draw if the opponent lacks the
    /// [material to mate](crate::Board::cannot_mate); [`Game::rule_on_resignation`] looks further.
    ///
    /// Like the other declarations, it changes nothing in a game that has ended, and returns the
    /// outcome that stands.
    ///
    /// ```
    /// use chess_rules::{Color, Game};
    ///
    /// let mut game = Game::default();
    /// assert_eq!(game.resign(Color::White).to_string(), "0-1");
    /// assert_eq!(game.resign(Color::Black).to_string(), "0-1");
    /// ```
    pub fn resign(&mut self, loser: Color) -> Outcome {
        let drawn = self.board().cannot_mate(!loser);
        self.declare(if drawn {
            Outcome::ResignationWithoutMate
        } else {
            Outcome::Resignation { winner: !loser }
        })
    }

    /// The flag of `loser` falls. It is a draw if the opponent lacks the
    /// [material to mate](crate::Board::cannot_mate); [`Game::rule_on_flag_fall`] looks further.
    ///
    /// ```
    /// use chess_rules::{Color, Game, Outcome};
    ///
    /// let mut game = Game::new("4k3/8/8/8/8/8/8/R3K3 w - -".parse()?);
    /// assert_eq!(game.lose_on_time(Color::White), Outcome::TimeWithoutMaterial);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lose_on_time(&mut self, loser: Color) -> Outcome {
        let drawn = self.board().cannot_mate(!loser);
        self.declare(if drawn {
            Outcome::TimeWithoutMaterial
        } else {
            Outcome::Time { winner: !loser }
        })
    }

    /// `loser` forfeits, by absence or by an arbiter's ruling.
    ///
    /// ```
    /// use chess_rules::{Color, Game};
    ///
    /// assert_eq!(Game::default().forfeit(Color::Black).winner(), Some(Color::White));
    /// ```
    pub fn forfeit(&mut self, loser: Color) -> Outcome {
        self.declare(Outcome::Forfeit { winner: !loser })
    }

    /// The players agree to a draw.
    ///
    /// ```
    /// use chess_rules::Game;
    ///
    /// assert_eq!(Game::default().agree_draw().to_string(), "1/2-1/2");
    /// ```
    pub fn agree_draw(&mut self) -> Outcome {
        self.declare(Outcome::Agreement)
    }

    pub(super) fn declare(&mut self, outcome: Outcome) -> Outcome {
        self.outcome().unwrap_or_else(|| self.declared.insert((outcome, self.moves.len())).0)
    }
}
