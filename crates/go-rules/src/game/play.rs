//! Making a move, and taking prisoners.

use super::Game;
use crate::{Move, MoveError};
use board_core::Color;

impl Game {
    /// Plays a stone or [`Move::PASS`] for the player whose turn it is.
    ///
    /// ```
    /// # use go_rules::{Game, Move, MoveErrorKind, Point, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    /// game.play(Point::new(4, 4))?;
    /// assert_eq!(game.play(Point::new(4, 4)).unwrap_err().kind(), MoveErrorKind::Occupied);
    /// game.play(Move::PASS)?;
    /// assert_eq!(game.moves().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules forbid the move. The game is unchanged.
    #[inline]
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<(), MoveError> {
        self.play_as(self.turn(), mv)
    }

    /// Reads a GTP vertex such as `Q16`, or `pass`, and plays it.
    ///
    /// ```
    /// # use go_rules::{Game, MoveErrorKind, Point, Rules, Size};
    /// let mut game = Game::new(Size::square(19)?, Rules::JAPANESE);
    /// assert_eq!(game.play_vertex("Q16")?.point(), Some(Point::new(15, 3)));
    /// assert_eq!(game.play_vertex("I5").unwrap_err().kind(), MoveErrorKind::Syntax);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is no vertex of this board, or the rules forbid the move.
    pub fn play_vertex(&mut self, vertex: &str) -> Result<Move, MoveError> {
        let mv = Move::from_vertex(vertex, self.size())?;
        self.play(mv).map(|()| mv)
    }

    /// Plays for `color`, in turn or not. It is then the opponent's turn.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Point, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    /// game.play_as(Color::White, Point::new(2, 2))?;
    /// game.play_as(Color::White, Point::new(6, 6))?;
    /// assert_eq!(game.turn(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules forbid the move. The game is unchanged.
    #[inline]
    pub fn play_as(&mut self, color: Color, mv: impl Into<Move>) -> Result<(), MoveError> {
        let mv = mv.into();
        // A quiet move takes no ko, so only superko can forbid it.
        let in_doubt = mv.point().is_some_and(|point| self.may_break_superko(color, point));
        if !in_doubt && self.history.play_if_quiet(&mut self.position, color, mv) {
            self.ending.clear_marks();
            return Ok(());
        }
        self.play_any(color, mv)
    }

    /// Starts to fetch the memory that `mv` will touch. `games-env` calls this, since a thousand
    /// games do not fit in the cache. It is promised to nobody else.
    #[doc(hidden)]
    #[inline]
    pub fn prefetch(&self, mv: Move) {
        self.board().prefetch(mv.point());
        self.history.prefetch(self.board().zobrist());
    }

    #[inline(never)]
    fn play_any(&mut self, color: Color, mv: Move) -> Result<(), MoveError> {
        if let Some(point) = mv.point() {
            self.check(color, point)?;
        }
        self.advance(color, mv);
        Ok(())
    }

    /// Passes or plays on an empty point, whatever the rules say.
    #[inline(always)]
    pub(super) fn advance(&mut self, color: Color, mv: Move) {
        if !mv.is_pass() {
            self.ending.clear_marks();
        }
        self.history.push(&self.position, color, mv);
        let superko = self.has_superko();
        self.position.advance(color, mv, |owner, point| {
            self.history.push_removal((owner, point));
            if superko {
                self.vacated[owner.index()].insert(point);
            }
            self.prisoners[(!owner).index()] += 1;
        });
    }
}
