//! Games that were played, as examples to learn from.

use crate::environment::{Line, Verdict, assert_len};
use crate::{Color, Element, Environment, Error, Symmetry};
use std::fmt;

/// The moves of one game, each with the planes and the mask that its player had, for supervised
/// training. They can be written in any order.
///
/// A null move in chess has no action, so it gives no example. A Go move out of turn is seen from
/// the side of the player who made it.
///
/// ```
/// use games_env::{Color, Environment, Examples, Go, Rules, Size, Symmetry};
///
/// let mut game = go_rules::Game::new(Size::square(9)?, Rules::JAPANESE);
/// game.play_vertex("A9")?;
/// game.resign(Color::White);
///
/// let go = Go::new(game.size(), game.rules());
/// let examples = Examples::new(&go, &game)?;
/// let mut observation = vec![0_u8; go.observation_len()];
/// let mut mask = vec![false; go.action_count()];
/// let example = examples.write(0, Symmetry::Rotate180, &mut observation, &mut mask)?;
/// assert_eq!((example.action(), example.result()), (80, Some(1.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Examples<E: Environment> {
    environment: E,
    line: E::Line,
    move_indices: Vec<usize>,
    verdict: Option<Verdict>,
}

impl<E: Environment> Examples<E> {
    /// The examples of `game`, with the result that its `outcome` gives. The masks follow the
    /// game's own rules.
    ///
    /// # Errors
    ///
    /// The game is on a board of another size.
    pub fn new(environment: &E, game: &E::Game) -> Result<Examples<E>, Error> {
        let line = E::Line::of(environment, game)?;
        let (move_indices, verdict) = (line.actionable(), E::Line::verdict(game));
        Ok(Examples { environment: environment.clone(), line, move_indices, verdict })
    }

    /// The same examples with another result, such as a record's. `None` is a draw.
    pub fn with_winner(self, winner: Option<Color>) -> Examples<E> {
        Examples { verdict: Some(Verdict { winner }), ..self }
    }

    /// The number of examples.
    pub fn len(&self) -> usize {
        self.move_indices.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.move_indices.is_empty()
    }

    /// Writes the planes and the mask of one example, turned or mirrored, and returns the rest.
    ///
    /// Four of the symmetries swap the rows and columns of a Go board that is not square. The mask
    /// always holds the action, even that of a Go move which was forced against the rules.
    ///
    /// # Errors
    ///
    /// The game is chess, and `symmetry` is not the identity.
    ///
    /// # Panics
    ///
    /// If there is no such example, or a buffer has the wrong length.
    pub fn write<T: Element>(
        &self,
        index: usize,
        symmetry: Symmetry,
        observation: &mut [T],
        mask: &mut [bool],
    ) -> Result<Example, Error> {
        let Examples { environment, line, move_indices, verdict } = self;
        assert_len("an observation", observation, environment.observation_len());
        assert_len("a mask", mask, environment.action_count());
        let example =
            line.write_example(environment, move_indices[index], symmetry, observation, mask)?;
        Ok(Example { result: verdict.map(|it| it.value_for(example.player)), ..example })
    }
}

impl<E: Environment> fmt::Debug for Examples<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Examples")
            .field("environment", &self.environment)
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}

/// What a network should learn from one position of [`Examples`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    action: usize,
    player: Color,
    move_number: usize,
    result: Option<f32>,
}

impl Example {
    pub(crate) fn new(action: usize, player: Color, move_index: usize) -> Example {
        Example { action, player, move_number: move_index + 1, result: None }
    }

    /// The move that was played.
    pub fn action(self) -> usize {
        self.action
    }

    /// Who played it.
    pub fn player(self) -> Color {
        self.player
    }

    /// Which move of the game it was, from 1. Each player's move counts.
    pub fn move_number(self) -> usize {
        self.move_number
    }

    /// 1 if that player won the game, -1 if they lost and 0 for a draw. It is `None` if the game
    /// is unfinished or void.
    pub fn result(self) -> Option<f32> {
        self.result
    }
}
