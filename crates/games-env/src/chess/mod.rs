//! Chess and Chess960.

mod actions;
mod episode;
mod line;
mod planes;

use crate::environment::{DEFAULT_HISTORY, assert_len, check_history, check_max_moves};
use crate::{Color, Element, Environment, Error};
use chess_rules::{Game, Move};

/// Chess or Chess960, with the planes and actions of AlphaZero as pgx has them.
///
/// An observation is 8×8×(14 × history + 7), by default 8×8×119. Row 0 is the rank farthest from
/// the viewer, and column 0 is the a-file for both players. Each position has 14 planes, and the
/// present one comes first:
///
/// | planes | content |
/// | --- | --- |
/// | 0–5 | the viewer's pawns, knights, bishops, rooks, queens and king |
/// | 6–11 | the opponent's |
/// | 12, 13 | whether the position has so far stood at most once; more than once |
///
/// Seven planes follow: 1 if the viewer is Black, the half-moves played ÷ 512, the viewer's right
/// to castle queenside and kingside, the opponent's, and the halfmove clock ÷ 100. Integer types
/// hold whole moves and the unscaled clock, up to the type's maximum. `bool` tells only whether
/// these two counters are above zero.
///
/// An action is `(file × 8 + rank) × 73 + kind`, from the square that the piece leaves, with ranks
/// counted from the mover's side. Castling from the e-file with a corner rook is the king's move
/// of two squares. Any other castling is the king's move onto its rook.
///
/// ```
/// use games_env::{Chess, Environment};
///
/// assert_eq!(Chess::standard().observation_shape(), [8, 8, 119]);
/// assert_eq!(Chess::chess960().with_history(1)?.observation_shape(), [8, 8, 21]);
/// # Ok::<(), games_env::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chess {
    is_chess960: bool,
    history: usize,
    max_moves: usize,
    draws: Draws,
}

/// When repetition and the halfmove clock end a game in a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draws {
    /// As soon as a draw can be claimed: at threefold repetition and after 50 moves.
    #[default]
    Claimed,
    /// Only when it needs no claim: at fivefold repetition and after 75 moves.
    Automatic,
}

impl Chess {
    /// Games from the ordinary start, with eight positions of history and at most 512 half-moves.
    pub fn standard() -> Chess {
        let (history, draws) = (DEFAULT_HISTORY, Draws::default());
        Chess { is_chess960: false, history, max_moves: planes::LONG_GAME, draws }
    }

    /// The same, but a batch draws each game's start from the 960.
    pub fn chess960() -> Chess {
        Chess { is_chess960: true, ..Chess::standard() }
    }

    /// Shows so many positions, the present one included.
    ///
    /// # Errors
    ///
    /// Unless `positions` is from 1 to 64.
    pub fn with_history(self, positions: usize) -> Result<Chess, Error> {
        Ok(Chess { history: check_history(positions)?, ..self })
    }

    /// Cuts games short after so many half-moves. The planes keep their scale.
    ///
    /// # Errors
    ///
    /// Unless `moves` is from 1 to a million.
    pub fn with_max_moves(self, moves: usize) -> Result<Chess, Error> {
        Ok(Chess { max_moves: check_max_moves(moves)?, ..self })
    }

    /// Chooses which draws end a game.
    pub fn with_draws(self, draws: Draws) -> Chess {
        Chess { draws, ..self }
    }
}

impl Environment for Chess {
    type Game = Game;
    type Move = Move;
    type Episode = episode::ChessEpisode;
    type Line = line::ChessLine;

    fn observation_shape(&self) -> [usize; 3] {
        [8, 8, planes::count(self.history)]
    }

    fn action_count(&self) -> usize {
        actions::COUNT
    }

    fn max_moves(&self) -> usize {
        self.max_moves
    }

    fn to_action(&self, game: &Game, mv: Move) -> Result<usize, Error> {
        game.position().clone().play(mv).map_err(|why| Error::illegal(mv, why))?;
        Ok(actions::of(mv, game.turn()))
    }

    fn to_move(&self, game: &Game, action: usize) -> Result<Move, Error> {
        actions::to_move(game.position(), action)
    }

    fn write_observation<T: Element>(
        &self,
        game: &Game,
        viewer: Color,
        observation: &mut [T],
    ) -> Result<(), Error> {
        assert_len("an observation", observation, self.observation_len());
        let line = line::ChessLine::from(game);
        planes::write(&line, game.moves().len(), viewer, self.history, observation);
        Ok(())
    }

    fn write_mask(&self, game: &Game, mask: &mut [bool]) -> Result<(), Error> {
        assert_len("a mask", mask, actions::COUNT);
        actions::write_mask(game.position(), mask);
        Ok(())
    }
}
