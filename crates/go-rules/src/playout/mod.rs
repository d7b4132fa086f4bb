//! Random games, one at a time or in batches.

mod guided;
mod lanes;
mod ownership;
mod policy;
mod single;
mod tally;

pub use ownership::Ownership;
pub use policy::Policy;
pub use tally::Tally;

use crate::board::with_chains;
use crate::random::Random;
use crate::{Game, Move, Outcome, Points, Position, score::area::areas};
use alloc::vec::Vec;
use board_core::{Color, Layout, PointSet, Size};
use rand::{Rng, RngExt};

/// Simple ko allows endless games, so a playout is cut off here.
const fn move_limit(size: Size) -> usize {
    3 * size.area()
}

fn outcome([white, black]: &[PointSet; 2], komi: Points) -> Outcome {
    Outcome::Score { black_lead: Points::count(black.len()) - Points::count(white.len()) - komi }
}

/// One random game, from [`Position::playout`] or [`Position::playout_with`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    /// The moves, as slots of `layout`.
    slots: Vec<u16>,
    layout: Layout,
    areas: [PointSet; 2],
}

impl Playout {
    /// The moves, passes included. The players take turns.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        let layout = self.layout;
        self.slots.iter().map(move |&slot| layout.point(slot.into()).into())
    }

    /// A player's [area](crate::Board::area) at the end.
    pub fn area(&self, color: Color) -> PointSet {
        self.areas[color.index()].clone()
    }

    /// The result by area.
    pub fn outcome(&self, komi: Points) -> Outcome {
        outcome(&self.areas, komi)
    }
}

impl Position {
    /// Plays a random game from here, and leaves this position as it is.
    ///
    /// Each move is drawn uniformly from the legal moves that fill no [eye](crate::Board::is_eye)
    /// of the player, who passes only if there is none. The game ends after two passes in a row,
    /// or three times the board's area in moves.
    ///
    /// The same state of `rng` gives the same game on every CPU, but only within one version of
    /// this crate.
    ///
    /// ```
    /// # use go_rules::{Points, Position, Size};
    /// let playout = Position::new(Size::square(9)?).playout(&mut rand::rng());
    /// assert!(playout.moves().len() <= 3 * 81);
    /// assert!(playout.outcome(Points::from_hundredths(750)).winner().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn playout(&self, rng: &mut (impl Rng + ?Sized)) -> Playout {
        self.playout_from(&mut Random::seeded_from(rng))
    }

    fn playout_from(&self, random: &mut Random) -> Playout {
        let (layout, mut playout) = (self.layout(), None);
        single::play(self, 1, random, &mut |slots, stones| {
            playout = Some(Playout { slots: slots.into(), layout, areas: areas(&stones) });
        });
        playout.expect("one playout was played")
    }

    /// Plays a [playout](Position::playout) in which `policy` may suggest each move, and refuse
    /// those that are drawn. It ends in the same way, whatever the policy does.
    ///
    /// [`Playout::area`] says who owns each point at the end, and an [`Ownership`] adds that up.
    ///
    /// ```
    /// # use go_rules::{Color, Move, Position};
    /// let mut capture = |position: &Position, _| {
    ///     let atari = position.board().chains_in_atari(!position.turn()).next()?;
    ///     Some(Move::from(atari.liberty()))
    /// };
    /// let position: Position = "
    ///     . . X O .
    ///     . . . X .
    ///     black to play".parse()?;
    /// let playout = position.playout_with(&mut capture, &mut rand::rng());
    /// assert_eq!(playout.moves().next(), Some(position.board().vertex("E2")?.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn playout_with(
        &self,
        policy: &mut (impl Policy + ?Sized),
        rng: &mut (impl Rng + ?Sized),
    ) -> Playout {
        let mut end = self.clone();
        let slots = guided::play(&mut end, policy, &mut Random::seeded_from(rng));
        Playout { slots, layout: self.layout(), areas: areas(end.board.all_stones()) }
    }

    fn layout(&self) -> Layout {
        with_chains!(&self.board.chains, |chains| chains.layout())
    }

    /// Plays `count` [playouts](Position::playout), and keeps only their totals.
    ///
    /// Up to 14×14 they are played sixteen at a time, which is much the quickest way. To use more
    /// cores, give each thread batches of a thousand or so, and add up the tallies.
    ///
    /// ```
    /// # use go_rules::{Color, Position, Size};
    /// let position = Position::new(Size::square(9)?);
    /// let tally = position.playouts(100, "7.5".parse()?, &mut rand::rng());
    /// assert_eq!(tally.wins(Color::Black) + tally.wins(Color::White), 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn playouts(&self, count: u64, komi: Points, rng: &mut (impl Rng + ?Sized)) -> Tally {
        self.playouts_from(count, komi, &mut Random::seeded_from(rng))
    }

    fn playouts_from(&self, count: u64, komi: Points, random: &mut Random) -> Tally {
        let mut tally = Tally::default();
        let mut done = |moves, stones| tally.record(moves, outcome(&areas(&stones), komi));
        // Empty lanes cost as much as full ones.
        if lanes::fits(self.size()) && count >= lanes::LANES as u64 {
            lanes::play(self, count, random, &mut done);
        } else {
            single::play(self, count, random, &mut |slots, stones| done(slots.len(), stones));
        }
        tally
    }
}

impl Game {
    /// A move for `color`, drawn uniformly from the legal ones that are no suicide and fill no
    /// [eye](crate::Board::is_eye) of that player. It is a pass only if there is none.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Move, Position, Rules};
    /// let position: Position = "
    ///     . X . X
    ///     X X X X
    ///     black to play".parse()?;
    /// let game = Game::from_position(position, Rules::JAPANESE);
    /// assert_eq!(game.random_move(Color::Black, &mut rand::rng()), Move::PASS);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_move(&self, color: Color, rng: &mut (impl Rng + ?Sized)) -> Move {
        let (board, legal) = (self.board(), self.legal_moves_for(color));
        let sensible = |&point: &_| board.allows(color, point) && !board.is_eye(color, point);
        let mut points = legal.0.iter().filter(sensible);
        match points.clone().count() {
            0 => Move::PASS,
            count => points.nth(rng.random_range(0..count)).into(),
        }
    }
}
