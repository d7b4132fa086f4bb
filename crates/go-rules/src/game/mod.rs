//! A position with its history and rules.

mod board_filter;
mod board_index;
mod change_log;
mod ending;
mod forced;
mod handicap;
mod history;
mod ko;
mod legality;
mod outcome;
mod passing;
mod play;
#[cfg(feature = "serde")]
mod serde;
mod setup;
mod undo;

pub use ending::Phase;
pub use outcome::Outcome;
pub use undo::Checkpoint;

use crate::{Board, Diagram, Move, Points, Position, Rules};
use board_core::{Color, Point, PointSet, Size};
use board_filter::BoardFilter;
use core::fmt;
use ending::Ending;
use history::History;

/// Enough to judge: a position with its history and rules.
///
/// Two passes open the [scoring phase](Phase::Scoring), where the players mark dead chains and
/// then accept the score or resume. No phase or outcome ever blocks a move.
///
/// ```
/// # use go_rules::{Game, Phase, Rules, Size};
/// let mut game = Game::new(Size::square(3)?, Rules::CHINESE);
/// for vertex in ["B2", "A1", "pass", "pass"] {
///     game.play_vertex(vertex)?;
/// }
/// assert_eq!(game.phase(), Phase::Scoring);
/// game.mark_dead(game.board().vertex("A1")?);
/// assert_eq!(game.accept_score().to_string(), "B+1.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    position: Position,
    rules: Rules,
    handicap: usize,
    /// By the colour that took them.
    prisoners: [usize; 2],
    history: History,
    /// By colour, under superko: at least the points from which such a stone has been removed.
    vacated: [PointSet; 2],
    ending: Ending,
}

impl Game {
    /// A game on an empty board, with Black to play.
    pub fn new(size: Size, rules: Rules) -> Game {
        Game::from_position(Position::new(size), rules)
    }

    /// A game that starts from `position`.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Position, Rules};
    /// let position: Position = "
    ///     X . .
    ///     . . O
    ///     black to play".parse()?;
    /// let game = Game::from_position(position, Rules::JAPANESE);
    /// assert_eq!(game.board().stones(Color::White).len(), 1);
    /// assert!(game.moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(position: Position, rules: Rules) -> Game {
        let size = position.size();
        Game {
            position,
            rules,
            handicap: 0,
            prisoners: [0; 2],
            history: History::new(size, ko::is_superko(rules.ko()).then(|| BoardFilter::new(size))),
            vacated: [PointSet::new(size), PointSet::new(size)],
            ending: Ending::new(size),
        }
    }

    /// The board, the turn and the simple ko.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first move, with any handicap or setup. It is worked out afresh.
    ///
    /// ```
    /// # use go_rules::{Game, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    /// game.place_fixed_handicap(2)?;
    /// game.play_vertex("E5")?;
    /// assert_eq!(game.start().board().empty_points().len(), 79);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> Position {
        self.history.start(&self.position)
    }

    /// The stones.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The board's width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.position.turn
    }

    /// The rules, komi included.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the komi.
    pub fn set_komi(&mut self, komi: Points) {
        self.rules = self.rules.with_komi(komi);
    }

    /// The moves so far, passes included, and who played each.
    #[inline]
    pub fn moves(&self) -> &[(Color, Move)] {
        self.history.moves()
    }

    /// How many stones `color` has taken. Those lost by suicide go to the opponent.
    #[inline]
    pub fn prisoners(&self, color: Color) -> usize {
        self.prisoners[color.index()]
    }

    /// The stones that the last move took off the board, in no set order.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Position, Rules};
    /// let position: Position = "
    ///     O X .
    ///     . . .
    ///     black to play".parse()?;
    /// let mut game = Game::from_position(position, Rules::JAPANESE);
    /// game.play_vertex("A1")?;
    /// assert!(game.last_captured().eq([game.board().vertex("A2")?]));
    /// assert_eq!(game.prisoners(Color::Black), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn last_captured(&self) -> impl ExactSizeIterator<Item = Point> + Clone {
        self.history.last_removed().iter().map(|&(_, point)| point)
    }

    /// A picture of the board, with the last move marked.
    pub fn diagram(&self) -> Diagram<'_> {
        self.board().diagram().last_move(self.moves().last().map_or(Move::PASS, |last| last.1))
    }
}

/// Games are equal if they have the same rules, moves, positions, marks, phase and outcome.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        let facts = |game: &Game| (game.rules, game.handicap, game.phase(), game.outcome());
        facts(self) == facts(other)
            && (&self.position, self.dead_stones()) == (&other.position, other.dead_stones())
            && self.history == other.history
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("position", &self.position)
            .field("rules", &self.rules)
            .field("moves", &self.moves())
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
