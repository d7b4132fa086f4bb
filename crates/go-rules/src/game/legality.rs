//! Judging a move under a game's rules of suicide and ko.

use super::Game;
use crate::{Move, MoveError, MoveSet, Suicide};
use board_core::{Color, Point};

/// Why a move on an empty point is illegal.
pub(super) enum Ban {
    Suicide,
    Ko,
    Superko { moves: usize },
}

impl Game {
    /// Whether the player to move may play `mv`.
    ///
    /// ```
    /// # use go_rules::{Game, Position, Rules};
    /// let position: Position = "
    ///     . X O .
    ///     X O . O
    ///     . X O .
    ///     black to play".parse()?;
    /// let mut game = Game::from_position(position, Rules::TROMP_TAYLOR);
    /// for vertex in ["C2", "pass", "pass"] {
    ///     game.play_vertex(vertex)?;
    /// }
    /// // The passes have lifted the simple ko, but superko remembers the board.
    /// let retake = game.board().vertex("B2")?;
    /// assert!(game.position().is_legal(retake) && !game.is_legal(retake));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_legal(&self, mv: impl Into<Move>) -> bool {
        self.is_legal_for(self.turn(), mv)
    }

    /// Whether `color` may play `mv`, in turn or not.
    pub fn is_legal_for(&self, color: Color, mv: impl Into<Move>) -> bool {
        let legal = |point| self.board().is_empty_point(point) && self.ban(color, point).is_none();
        mv.into().point().is_none_or(legal)
    }

    /// All the legal moves of the player to move.
    ///
    /// ```
    /// # use go_rules::{Game, Position, Rules};
    /// let position: Position = "
    ///     X . O .
    ///     O O O .
    ///     black to play".parse()?;
    /// let game = Game::from_position(position, Rules::NEW_ZEALAND);
    /// // These rules allow the suicide at B2.
    /// assert!(game.legal_moves().iter().map(|mv| mv.vertex(game.size())).eq(["B2", "D2", "D1", "pass"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> MoveSet {
        self.legal_moves_for(self.turn())
    }

    /// All the legal moves of `color`, in turn or not.
    pub fn legal_moves_for(&self, color: Color) -> MoveSet {
        let mut legal = self.board().allowed_points(color);
        let suicides = (self.rules.suicide() == Suicide::Allowed)
            .then(|| self.board().empty_points() - &legal);
        if self.has_superko() {
            self.remove_superko(color, &mut legal);
        }
        if let Some(ko) = self.position.ko.filter(|&ko| self.ban(color, ko).is_some()) {
            legal.remove(ko);
        }
        if let Some(suicides) = suicides {
            legal.extend(suicides.iter().filter(|&point| self.ban(color, point).is_none()));
        }
        MoveSet(legal)
    }

    #[inline]
    pub(super) fn check(&self, color: Color, point: Point) -> Result<(), MoveError> {
        let in_doubt = self.position.ko == Some(point) || self.may_break_superko(color, point);
        if self.board().allows(color, point) && !in_doubt {
            return Ok(());
        }
        self.check_closely(color, point)
    }

    #[inline(never)]
    fn check_closely(&self, color: Color, point: Point) -> Result<(), MoveError> {
        self.board().check(color, point, Suicide::Allowed)?;
        Err(match self.ban(color, point) {
            None => return Ok(()),
            Some(Ban::Suicide) => self.board().refusal(color, point),
            Some(Ban::Ko) => MoveError::ko(self.size(), point),
            Some(Ban::Superko { moves }) => MoveError::superko(self.size(), point, moves),
        })
    }

    fn ban(&self, color: Color, point: Point) -> Option<Ban> {
        let board = self.board();
        if !board.allows(color, point) {
            let alone = !self.size().neighbors(point).any(|at| board.stones_of(color).contains(at));
            if self.rules.suicide() == Suicide::Forbidden || alone {
                return Some(Ban::Suicide);
            }
        }
        self.ko_ban(color, point)
    }
}
