//! What chess and Go have in common, for users and for this crate.

use crate::{Color, Element, Error, Example, Symmetry, error::within};
use rand::rngs::Xoshiro256PlusPlus;
use std::fmt::Debug;

pub(crate) const DEFAULT_HISTORY: usize = 8;

pub(crate) fn check_history(positions: usize) -> Result<usize, Error> {
    within("history", positions, 1..=64)
}

pub(crate) fn check_max_moves(moves: usize) -> Result<usize, Error> {
    within("max_moves", moves, 1..=1_000_000)
}

/// A game with its planes and action numbers: [`Chess`](crate::Chess) or [`Go`](crate::Go). No
/// other type can implement it.
///
/// Its methods serve one game of your own. A [`Batch`](crate::Batch) gives the same numbers faster.
///
/// ```
/// use games_env::{Chess, Environment};
///
/// let (chess, mut game) = (Chess::standard(), chess_rules::Game::default());
/// let mut observation = vec![0.0_f32; chess.observation_len()];
/// let mut mask = vec![false; chess.action_count()];
/// chess.write_observation(&game, game.turn(), &mut observation)?;
/// chess.write_mask(&game, &mut mask)?;
/// assert_eq!(mask.iter().filter(|&&legal| legal).count(), 20);
///
/// let e4 = chess.to_move(&game, 2426)?;
/// assert_eq!((e4.to_string().as_str(), chess.to_action(&game, e4)?), ("e2e4", 2426));
/// game.play(e4)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Environment: Clone + Debug + Send + Sync {
    /// The `Game` of the rules crate.
    type Game;
    /// The `Move` of the rules crate.
    type Move: Copy + Debug + Send + Sync;
    #[doc(hidden)]
    type Episode: Episode<Self>;
    #[doc(hidden)]
    type Line: Line<Self>;

    /// The rows, columns and planes of an observation. The planes of one point lie side by side.
    fn observation_shape(&self) -> [usize; 3];

    /// The number of elements in an observation.
    fn observation_len(&self) -> usize {
        self.observation_shape().iter().product()
    }

    /// The number of actions, and so the length of a mask.
    fn action_count(&self) -> usize;

    /// The number of moves after which a batch cuts a game short. Each player's move counts.
    fn max_moves(&self) -> usize;

    /// The action that plays `mv` now.
    ///
    /// # Errors
    ///
    /// The move is illegal, or the game is on a board of another size.
    fn to_action(&self, game: &Self::Game, mv: Self::Move) -> Result<usize, Error>;

    /// The move that `action` plays now.
    ///
    /// # Errors
    ///
    /// The action is illegal or stands for no move, or the game is on a board of another size.
    fn to_move(&self, game: &Self::Game, action: usize) -> Result<Self::Move, Error>;

    /// Writes the planes of `game` from the side of `viewer`, who is usually the player to move.
    ///
    /// # Errors
    ///
    /// The game is on a board of another size.
    ///
    /// # Panics
    ///
    /// Unless `observation` has [`observation_len`](Self::observation_len) elements.
    fn write_observation<T: Element>(
        &self,
        game: &Self::Game,
        viewer: Color,
        observation: &mut [T],
    ) -> Result<(), Error>;

    /// Writes which actions are legal for the player to move.
    ///
    /// # Errors
    ///
    /// The game is on a board of another size.
    ///
    /// # Panics
    ///
    /// Unless `mask` has [`action_count`](Self::action_count) elements.
    fn write_mask(&self, game: &Self::Game, mask: &mut [bool]) -> Result<(), Error>;
}

pub(crate) fn assert_len<T>(what: &str, buffer: &[T], wanted: usize) {
    assert!(buffer.len() == wanted, "{what} must have {wanted} elements, not {}", buffer.len());
}

/// A number below `count` from random bits. Its bias, of `count` in 2⁶⁴, cannot be seen.
#[inline(always)]
pub(crate) fn pick(bits: u64, count: usize) -> usize {
    ((u128::from(bits) * count as u128) >> 64) as usize
}

/// How a game was decided.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub winner: Option<Color>,
}

impl Verdict {
    /// 1, 0 or -1.
    pub fn value_for(self, player: Color) -> f32 {
        self.winner.map_or(0.0, |winner| if winner == player { 1.0 } else { -1.0 })
    }
}

/// A game in a batch, with whatever makes its next observation cheap.
pub trait Episode<E: Environment>: Clone + Send + Sync {
    fn start(environment: &E, rng: &mut Xoshiro256PlusPlus) -> Self;
    fn resume(environment: &E, game: &E::Game) -> Result<Self, Error>;
    fn to_game(&self) -> E::Game;
    fn turn(&self) -> Color;
    fn moves(&self) -> usize;
    fn verdict(&self) -> Option<Verdict>;
    fn to_move(&self, action: usize) -> Result<E::Move, Error>;
    /// Starts to fetch the memory that `play` will touch.
    fn prefetch(&self, mv: E::Move);
    /// Takes what `to_move` gave.
    fn play(&mut self, environment: &E, mv: E::Move);
    /// The legal action that some random bits pick. Only for a game with no verdict.
    fn random_action(&self, bits: u64) -> usize;
    fn write<T: Element>(&self, environment: &E, observation: &mut [T], mask: &mut [bool]);
}

/// The positions of a game, any of which can be written as an example.
pub trait Line<E: Environment>: Clone + Send + Sync {
    fn of(environment: &E, game: &E::Game) -> Result<Self, Error>;
    fn verdict(game: &E::Game) -> Option<Verdict>;
    /// The indices of the moves that have an action.
    fn actionable(&self) -> Vec<usize>;
    /// The example has no result yet.
    fn write_example<T: Element>(
        &self,
        environment: &E,
        move_index: usize,
        symmetry: Symmetry,
        observation: &mut [T],
        mask: &mut [bool],
    ) -> Result<Example, Error>;
}
