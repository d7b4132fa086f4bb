//! A range of moves on one board, as books print it.

use super::Diagram;
use crate::{Board, Game, Move};
use alloc::vec::Vec;
use board_core::{Color, Point};
use core::ops::RangeInclusive;

/// Some moves of a game, numbered on the board that they were played on. From [`Game::figure`].
///
/// Captured stones stay where they were. A move that finds its point taken goes into a
/// [note](Diagram::notes), and so do passes and setup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The board before the first of the moves.
    board: Board,
    pub(super) first_number: usize,
    pub(super) steps: Vec<Step>,
}

/// A move, and the setup that followed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    pub color: Color,
    pub mv: Move,
    pub setup: Vec<(Point, Option<Color>)>,
}

impl Game {
    /// The figure of these moves, which count from 1. `None` if the range is empty or the game has
    /// no such moves.
    ///
    /// ```
    /// # use go_rules::{Game, Rules, Size};
    /// let mut game = Game::new(Size::square(3)?, Rules::JAPANESE);
    /// for vertex in ["A2", "A1", "B1", "pass", "A1"] {
    ///     game.play_vertex(vertex)?;
    /// }
    /// let figure = game.figure(1..=5).unwrap();
    /// assert_eq!(figure.diagram().to_string().lines().nth(3), Some("1 O2 X3 .  1"));
    /// assert_eq!(figure.diagram().notes(), ["White 4 passes", "5 at 2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn figure(&self, moves: RangeInclusive<usize>) -> Option<Figure> {
        let (first, last) = moves.into_inner();
        if first == 0 || first > last || last > self.moves().len() {
            return None;
        }
        let mut game = self.clone();
        while game.moves().len() > last {
            game.undo();
        }
        let mut steps: Vec<_> = (first..=last).map_while(|_| take_back(&mut game)).collect();
        steps.reverse();
        Some(Figure { board: game.board().clone(), first_number: first, steps })
    }
}

/// Undoes the last move. Whatever it does not account for was setup.
fn take_back(game: &mut Game) -> Option<Step> {
    let &(color, mv) = game.moves().last()?;
    let (later, captured) =
        (game.board().all_stones().clone(), Vec::from_iter(game.last_captured()));
    game.undo();
    let mut played = game.board().all_stones().clone();
    played[color.index()].extend(mv.point());
    for stones in &mut played {
        captured.iter().for_each(|&point| _ = stones.remove(point));
    }
    let changed = (&played[0] ^ &later[0]) | (&played[1] ^ &later[1]);
    let stone = |point| Color::ALL.into_iter().find(|color| later[color.index()].contains(point));
    Some(Step { color, mv, setup: changed.iter().map(|point| (point, stone(point))).collect() })
}

impl Figure {
    /// Gives its first move this number, as books start each variation at 1.
    ///
    /// ```
    /// # use go_rules::{Game, Rules, Size};
    /// let mut game = Game::new(Size::new(4, 1)?, Rules::JAPANESE);
    /// game.play_vertex("A1")?;
    /// game.play_vertex("D1")?;
    /// let text = game.figure(2..=2).unwrap().numbered_from(1).diagram().to_string();
    /// assert_eq!(text.lines().nth(1), Some("1 X  .  .  O1 1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn numbered_from(self, number: usize) -> Figure {
        Figure { first_number: number.min(usize::MAX - self.steps.len()), ..self }
    }

    /// The picture, as text or SVG.
    pub fn diagram(&self) -> Diagram<'_> {
        Diagram { figure: Some(self), ..Diagram::new(&self.board) }
    }
}
