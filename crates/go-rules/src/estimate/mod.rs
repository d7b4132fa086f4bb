//! Guessing which stones are dead.
//!
//! A [`survey`] plays the position out many times, and the [`verdict`] goes by who ends up with each
//! chain. The other files are the [`playout`] and the knowledge that keeps it from killing what any
//! player would save.

mod answer;
mod eye_space;
mod few;
mod liberties;
mod options;
mod playout;
mod sense;
mod shapes;
mod survey;
mod verdict;

pub use options::EstimateOptions;

use crate::score::{Regions, Seki};
use crate::{Game, Position};
use board_core::{Point, PointSet};
use survey::Survey;
use verdict::Chain;

/// The ownership, in hundredths, that settles a point or a chain: three playouts in four agree.
const SETTLED: i32 = 50;

/// The same for a chain beside a part of the board that is still open: nineteen in twenty agree.
const SETTLED_IN_THE_OPEN: i32 = 90;

/// A guess at what lives and what dies, from [`Position::estimate`] or [`Game::estimate`].
///
/// It is made for the end of a game, and is no proof. For that, see
/// [`Board::pass_alive_stones`](crate::Board::pass_alive_stones).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    survey: Survey,
    dead: PointSet,
    unsettled: PointSet,
    seki: PointSet,
    is_settled: bool,
}

impl Estimate {
    /// The stones of the dead chains. An [unsettled](Estimate::unsettled_stones) chain is among
    /// them if that is the likelier reading.
    pub fn dead_stones(&self) -> &PointSet {
        &self.dead
    }

    /// The stones of the chains that may live or die.
    pub fn unsettled_stones(&self) -> &PointSet {
        &self.unsettled
    }

    /// The stones of the settled chains that live in [seki](crate::Score::seki_stones).
    pub fn seki_stones(&self) -> &PointSet {
        &self.seki
    }

    /// Whether the game looks finished: no chain is unsettled, and no part of the board is still
    /// open. Unfilled neutral points along a border do not matter.
    ///
    /// ```
    /// # use go_rules::{EstimateOptions, Position, Size};
    /// let empty = Position::new(Size::square(9)?);
    /// assert!(!empty.estimate(EstimateOptions::default()).is_settled());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Whose area `point` ends up in, from 1 for surely Black's to −1 for surely White's. It is
    /// near 0 for a point that is neutral or in doubt, and 0 off the board.
    pub fn ownership(&self, point: Point) -> f64 {
        self.survey.ownership(point)
    }
}

/// The points that may still change hands, or that a gap in a border keeps from being territory.
fn open_points(survey: &Survey, regions: &Regions) -> PointSet {
    let [white, black] = regions.living.each_ref().map(PointSet::dilate_with_diagonals);
    let (in_doubt, neutral) = (survey.within(SETTLED), &regions.neutral);
    let behind_a_gap = neutral - &in_doubt - (&white & &black);
    ((in_doubt | neutral) - white - black) | behind_a_gap
}

impl Position {
    /// Guesses which chains are dead, and who owns each point, as if both players had passed. The
    /// time that it takes is bounded by the effort and the size of the board.
    ///
    /// ```
    /// # use go_rules::{EstimateOptions, Position};
    /// let position: Position = "
    ///     . X . X O . O
    ///     O X X X O O O
    ///     . X . X O . O
    ///     black to play".parse()?;
    /// let estimate = position.estimate(EstimateOptions::default());
    /// let stone = position.board().vertex("A2")?;
    /// assert!(estimate.dead_stones().iter().eq([stone]));
    /// assert_eq!(estimate.ownership(stone), 1.0);
    /// assert!(estimate.is_settled());
    /// assert!(estimate.unsettled_stones().is_empty() && estimate.seki_stones().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn estimate(&self, options: EstimateOptions) -> Estimate {
        let (board, survey) = (self.board(), Survey::new(self, options));
        let chains = Chain::all(board, &survey);
        let dead = verdict::dead_stones(board, &survey, &chains);
        let regions = Regions::new(board, &dead);
        let open = open_points(&survey, &regions);
        let exposed = open.flood(&(board.empty_points() | &dead)).dilate();
        let is_unsettled = |chain: &&Chain| {
            let sign = if chain.stones.is_subset(&dead) { -1 } else { 1 };
            let least =
                if chain.stones.is_disjoint(&exposed) { SETTLED } else { SETTLED_IN_THE_OPEN };
            sign * chain.health < least
        };
        let unsettled = verdict::stones(board, chains.iter().filter(is_unsettled));

        // Groups that have room to run are not in seki, however few their eyes.
        let seki = Seki::find(board, &regions).stones;
        let running = open.flood(&regions.neutral).flood(&seki);
        let seki = seki - running - &unsettled;
        let is_settled = unsettled.is_empty() && open.is_empty();
        Estimate { survey, dead, unsettled, seki, is_settled }
    }
}

impl Game {
    /// The [estimate](Position::estimate) of the game's position. Stones that are marked as dead
    /// play no part in it, and it marks none.
    ///
    /// ```
    /// # use go_rules::{EstimateOptions, Game, Position, Rules};
    /// let position: Position = "
    ///     . X . X O . O
    ///     O X X X O O O
    ///     . X . X O . O
    ///     black to play".parse()?;
    /// let mut game = Game::from_position(position, Rules::JAPANESE);
    /// let estimate = game.estimate(EstimateOptions::default());
    /// game.set_dead_stones(estimate.dead_stones());
    /// assert_eq!(game.score().outcome().to_string(), "W+2.5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn estimate(&self, options: EstimateOptions) -> Estimate {
        self.position().estimate(options)
    }
}
