//! A game: a position with its history and its ending.

mod draw_claims;
mod ending;
mod history;
pub(crate) mod outcome;
mod rulings;
#[cfg(feature = "serde")]
mod serde;

use crate::position::RepetitionKey;
use crate::{Board, Move, MoveError, MoveList, Outcome, Position, Strictness};
use alloc::{collections::BTreeMap, vec, vec::Vec};
use board_core::Color;
use chess960::{BackRank, Start};

/// A position with its history: enough to take moves back, and to judge repetition and endings.
///
/// An [outcome](Game::outcome) is a question, never a lock: real records go on past automatic
/// draws, so moves are still listed and played there.
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// How often each position stood before the recent ones. It is keyed by whole positions, so
    /// that no hash collision can end a game.
    older: BTreeMap<RepetitionKey, u32>,
    /// An ending off the board, and how many moves had been played by then.
    declared: Option<(Outcome, usize)>,
}

impl Game {
    /// A game from `start`, which counts as having stood once.
    ///
    /// ```
    /// use chess_rules::{Color, Game};
    ///
    /// let game = Game::new("4k3/8/8/8/8/8/8/R3K3 b Q - 0 30".parse()?);
    /// assert_eq!((game.turn(), game.repetitions()), (Color::Black, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(start: Position) -> Game {
        Game { positions: vec![start], moves: Vec::new(), older: BTreeMap::new(), declared: None }
    }

    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The board now.
    #[inline]
    pub fn board(&self) -> &Board {
        self.position().board()
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.position().turn()
    }

    /// The legal moves now.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.position().legal_moves()
    }

    /// Whether `mv` is legal now.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.position().is_legal(mv)
    }

    /// Plays `mv`, or says why it is not legal and changes nothing.
    ///
    /// # Errors
    ///
    /// The move is not legal now. [`Move::NULL`] never is.
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Game, Square};
    ///
    /// let mut game = Game::default();
    /// let mv = game.position().find_move(Square::E2, Square::E4, None)?;
    /// game.play(mv)?;
    /// assert_eq!(game.moves(), [mv]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.position().check_move(mv)?;
        self.record(mv);
        Ok(())
    }

    /// Plays a move as people type it, in SAN or UCI, and returns it. See
    /// [`Position::parse_san`], which can also read strictly.
    ///
    /// # Errors
    ///
    /// The text is no move, fits more than one, or names one that is not legal. Nothing changes.
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Game, MoveErrorKind};
    ///
    /// let mut game = Game::default();
    /// assert_eq!(game.play_san("Nf3")?.to_string(), "g1f3");
    /// assert_eq!(game.play_san("Nf3").unwrap_err().kind(), MoveErrorKind::Unreachable);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_san(&mut self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        self.position().parse_san(text, Strictness::Lenient).inspect(|&mv| self.record(mv))
    }

    /// Plays a move in UCI, and returns it.
    ///
    /// # Errors
    ///
    /// The text is not UCI, or the move is not legal. Nothing changes.
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Game, MoveErrorKind};
    ///
    /// let mut game = Game::default();
    /// game.play_uci("e2e4")?;
    /// assert_eq!(game.play_uci("d2d4").unwrap_err().kind(), MoveErrorKind::WrongSide);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_uci(&mut self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        self.position().parse_uci(text).inspect(|&mv| self.record(mv))
    }

    /// Passes the turn, as analysis sometimes does. It is refused in check.
    ///
    /// # Errors
    ///
    /// The player to move is in check.
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Game, Move};
    ///
    /// let mut game = Game::default();
    /// game.play_null()?;
    /// assert_eq!(game.moves(), [Move::NULL]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_null(&mut self) -> Result<(), MoveError> {
        self.position().clone().play_null().inspect(|()| self.record(Move::NULL))
    }
}

/// The start of ordinary chess.
impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Game {
        Game::new(start)
    }
}

impl From<Start> for Game {
    fn from(start: Start) -> Game {
        Game::new(start.into())
    }
}

impl From<BackRank> for Game {
    fn from(rank: BackRank) -> Game {
        Game::new(rank.into())
    }
}

/// Games are equal when they have the same start, clocks included, moves and declared ending.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        let clocks = |game: &Game| (game.start().halfmove_clock(), game.start().fullmove_number());
        (self.start(), clocks(self), &self.moves, self.declared)
            == (other.start(), clocks(other), &other.moves, other.declared)
    }
}

impl Eq for Game {}
