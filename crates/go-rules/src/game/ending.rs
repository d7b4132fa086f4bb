//! The end of a game: two passes, marking dead stones, and the result.

use super::Game;
use crate::{Outcome, Score};
use alloc::vec::Vec;
use board_core::{Color, Point, PointSet, Size};

/// How far a [`Game`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The players are making moves.
    Playing,
    /// The last two moves were passes, and neither took the [button](crate::Button). The players
    /// mark dead chains, and then accept the score or resume.
    Scoring,
    /// The game has an [outcome](Game::outcome).
    Finished,
}

impl Phase {
    /// `playing`, `scoring` or `finished`.
    pub const fn name(self) -> &'static str {
        match self {
            Phase::Playing => "playing",
            Phase::Scoring => "scoring",
            Phase::Finished => "finished",
        }
    }
}

#[derive(Clone)]
pub(super) struct Ending {
    dead: PointSet,
    /// False only if `dead` is empty; it saves clearing the set at every move.
    marked: bool,
    /// How many moves had been played each time that play resumed.
    pub resumed: Vec<usize>,
    outcome: Option<Outcome>,
}

impl Ending {
    pub fn new(size: Size) -> Ending {
        Ending { dead: PointSet::new(size), marked: false, resumed: Vec::new(), outcome: None }
    }

    #[inline]
    pub fn clear_marks(&mut self) {
        if self.marked {
            (self.dead, self.marked) = (PointSet::new(self.dead.size()), false);
        }
    }

    /// Goes back to when `moves` had been played.
    pub fn rewind(&mut self, moves: usize) {
        self.clear_marks();
        self.resumed.pop_if(|resumed| *resumed > moves);
        self.outcome = None;
    }
}

impl Game {
    /// Whether the game is being played, being scored or finished.
    pub fn phase(&self) -> Phase {
        let resumed = self.ending.resumed.last().copied().unwrap_or(0);
        match &self.moves()[resumed.max(self.moves_to_button())..] {
            _ if self.ending.outcome.is_some() => Phase::Finished,
            [.., (_, one), (_, other)] if one.is_pass() && other.is_pass() => Phase::Scoring,
            _ => Phase::Playing,
        }
    }

    /// The result, once a score is accepted or the game is ended in another way.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.outcome
    }

    /// Marks the whole chain on `point` as dead, and says whether there is one. The marks last
    /// until the board changes, a move is undone or play resumes.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Position, Rules};
    /// let position: Position = "
    ///     . . X O .
    ///     O . X O .
    ///     . . X O .
    ///     black to play".parse()?;
    /// let mut game = Game::from_position(position, Rules::JAPANESE);
    /// let stone = game.board().vertex("A2")?;
    /// game.mark_dead(stone);
    /// assert_eq!(game.score().territory(Color::Black).len(), 6);
    /// game.mark_alive(stone);
    /// assert_eq!(game.score().territory(Color::Black).len(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mark_dead(&mut self, point: Point) -> bool {
        self.ending.dead |= self.board().chain(point);
        self.ending.marked = true;
        self.board().stone_at(point).is_some()
    }

    /// Takes the mark off the whole chain on `point`, and says whether there is one.
    pub fn mark_alive(&mut self, point: Point) -> bool {
        self.ending.dead -= self.board().chain(point);
        self.board().stone_at(point).is_some()
    }

    /// Marks the chains with a stone in `stones` as dead, and all others as alive. Points with no
    /// stone are ignored. See [`Game::estimate`] for an example.
    pub fn set_dead_stones(&mut self, stones: &PointSet) {
        let named = PointSet::from_fn(self.size(), |point| stones.contains(point));
        let [white, black] =
            self.board().all_stones().each_ref().map(|own| (&named & own).flood(own));
        (self.ending.dead, self.ending.marked) = (white | black, true);
    }

    /// The stones that are marked as dead.
    pub fn dead_stones(&self) -> &PointSet {
        &self.ending.dead
    }

    /// Counts the board as it stands, in any phase. Every stone not marked as dead is alive.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Position, Rules};
    /// let position: Position = "
    ///     . . X O .
    ///     O . X O .
    ///     . . X O .
    ///     black to play".parse()?;
    /// let mut game = Game::from_position(position, Rules::JAPANESE);
    /// game.mark_dead(game.board().vertex("A2")?);
    /// let score = game.score();
    /// assert_eq!(score.points(Color::Black).to_string(), "7"); // 6 points and a dead stone
    /// assert_eq!(score.points(Color::White).to_string(), "9.5"); // 3 points and the komi
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score(&self) -> Score {
        Score::new(self, self.dead_stones().clone())
    }

    /// Ends the game with its [score](Game::score).
    ///
    /// Like the other ways to end a game, it returns the outcome that stands, and changes nothing
    /// if the game has already ended.
    ///
    /// ```
    /// # use go_rules::{Game, Phase, Rules, Size};
    /// let mut game = Game::new(Size::square(5)?, Rules::CHINESE);
    /// game.play_vertex("C3")?;
    /// assert_eq!(game.accept_score().to_string(), "B+17.5");
    /// assert_eq!(game.phase(), Phase::Finished);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn accept_score(&mut self) -> Outcome {
        self.end(self.score().outcome())
    }

    /// Ends the game with the resignation of `loser`.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Outcome, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    /// assert_eq!(game.resign(Color::White), Outcome::Resignation { winner: Color::Black });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, loser: Color) -> Outcome {
        self.end(Outcome::Resignation { winner: !loser })
    }

    /// Ends the game because `loser` has run out of time.
    pub fn lose_on_time(&mut self, loser: Color) -> Outcome {
        self.end(Outcome::Time { winner: !loser })
    }

    /// Ends the game with a forfeit by `loser`.
    pub fn forfeit(&mut self, loser: Color) -> Outcome {
        self.end(Outcome::Forfeit { winner: !loser })
    }

    /// Ends the game with no result, as after a long [cycle](Game::repetition).
    pub fn annul(&mut self) -> Outcome {
        self.end(Outcome::NoResult)
    }

    pub(super) fn end(&mut self, outcome: Outcome) -> Outcome {
        *self.ending.outcome.get_or_insert(outcome)
    }

    /// Goes back to playing, with no marks and no outcome. Scoring takes two new passes.
    ///
    /// ```
    /// # use go_rules::{Game, Move, Phase, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::JAPANESE);
    /// game.play(Move::PASS)?;
    /// game.play(Move::PASS)?;
    /// assert_eq!(game.phase(), Phase::Scoring);
    /// game.resume();
    /// assert_eq!(game.phase(), Phase::Playing);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resume(&mut self) {
        let moves = self.moves().len();
        self.ending.rewind(moves);
        if self.ending.resumed.last() != Some(&moves) {
            self.ending.resumed.push(moves);
        }
    }
}
