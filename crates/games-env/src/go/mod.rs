//! Go.

mod bits;
mod episode;
mod line;
mod planes;

use crate::environment::{DEFAULT_HISTORY, assert_len, check_history, check_max_moves};
use crate::{Color, Element, Environment, Error, ErrorKind, Rules, Size, Symmetry};
use go_rules::{Game, Move};
use planes::Layout;
use std::{fmt, sync::Arc};

/// Go on any board and under any rules, with the planes and actions of AlphaZero as pgx has them.
///
/// An observation is height × width × (2 × history + 1), by default with 17 planes. Row 0 is the
/// top. Each board has two planes, the viewer's stones and then the opponent's, and the present
/// board comes first. The last plane is 1 if the viewer is White.
///
/// An action is `row × width + column`, and the pass is last. In a batch a game ends after two
/// passes, and is counted with every stone alive.
///
/// ```
/// use games_env::{Environment, Go, Rules, Size};
///
/// let go = Go::new(Size::square(19)?, Rules::CHINESE_OGS);
/// assert_eq!((go.observation_shape(), go.action_count()), ([19, 19, 17], 362));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Go {
    rules: Rules,
    max_moves: usize,
    layout: Arc<Layout>,
}

impl Go {
    /// Games from the empty board, with eight positions of history and at most two moves for each
    /// point.
    pub fn new(size: Size, rules: Rules) -> Go {
        Go { rules, max_moves: 2 * size.area(), layout: Layout::new(size, DEFAULT_HISTORY).into() }
    }

    /// The rules of the games that a batch starts.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Shows so many positions, the present one included.
    ///
    /// # Errors
    ///
    /// Unless `positions` is from 1 to 64.
    pub fn with_history(self, positions: usize) -> Result<Go, Error> {
        Ok(Go { layout: Layout::new(self.layout.size, check_history(positions)?).into(), ..self })
    }

    /// Cuts games short after so many moves, passes included.
    ///
    /// # Errors
    ///
    /// Unless `moves` is from 1 to a million.
    pub fn with_max_moves(self, moves: usize) -> Result<Go, Error> {
        Ok(Go { max_moves: check_max_moves(moves)?, ..self })
    }

    fn check_size(&self, game: &Game) -> Result<(), Error> {
        let (wanted, size) = (self.layout.size, game.size());
        if size == wanted {
            return Ok(());
        }
        Err(Error::new(
            ErrorKind::Size,
            format!("the board is {size}, and the planes are {wanted}"),
        ))
    }
}

impl Environment for Go {
    type Game = Game;
    type Move = Move;
    type Episode = episode::GoEpisode;
    type Line = line::GoLine;

    fn observation_shape(&self) -> [usize; 3] {
        [self.layout.size.height(), self.layout.size.width(), self.layout.planes()]
    }

    fn action_count(&self) -> usize {
        self.layout.size.area() + 1
    }

    fn max_moves(&self) -> usize {
        self.max_moves
    }

    fn to_action(&self, game: &Game, mv: Move) -> Result<usize, Error> {
        self.check_size(game)?;
        let action = mv.index(game.size()).filter(|_| game.is_legal(mv));
        action.ok_or_else(|| refusal(game, mv, "the move"))
    }

    fn to_move(&self, game: &Game, action: usize) -> Result<Move, Error> {
        self.check_size(game)?;
        to_move(game, action, |mv| game.is_legal(mv))
    }

    fn write_observation<T: Element>(
        &self,
        game: &Game,
        viewer: Color,
        observation: &mut [T],
    ) -> Result<(), Error> {
        assert_len("an observation", observation, self.observation_len());
        self.check_size(game)?;
        let boards = self.layout.recent_boards(game);
        self.layout.view(&boards, viewer, Symmetry::Identity).write(observation);
        Ok(())
    }

    fn write_mask(&self, game: &Game, mask: &mut [bool]) -> Result<(), Error> {
        assert_len("a mask", mask, self.action_count());
        self.check_size(game)?;
        game.legal_moves().write_mask(mask);
        Ok(())
    }
}

#[inline]
fn to_move(game: &Game, action: usize, is_legal: impl FnOnce(Move) -> bool) -> Result<Move, Error> {
    match Move::from_index(action, game.size()) {
        Some(mv) if is_legal(mv) => Ok(mv),
        Some(mv) => Err(refusal(game, mv, format!("action {action}"))),
        None => Err(Error::out_of_range(action, game.size().area() + 1)),
    }
}

#[cold]
fn refusal(game: &Game, mv: Move, what: impl fmt::Display) -> Error {
    Error::illegal(what, game.clone().play(mv).expect_err("the move is illegal"))
}

impl fmt::Debug for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Go")
            .field("size", &self.layout.size)
            .field("rules", &self.rules)
            .field("history", &self.layout.history)
            .field("max_moves", &self.max_moves)
            .finish()
    }
}
