//! Pictures of a board, as text and as SVG.

mod caption;
mod figure;
mod layout;
mod mark;
mod svg;
mod text;
mod view;

pub use figure::Figure;
pub use mark::Mark;

use crate::{Board, Estimate, Move, Score};
use alloc::{string::String, vec::Vec};
use board_core::Point;
use layout::Layout;
use view::{Crop, View};

/// A picture of a board, from [`Board::diagram`] or [`Figure::diagram`]. `Display` gives text, and
/// [`Diagram::svg`] an image.
///
/// In text, `X` is Black, `O` is White and `+` is a star point. The last move is in brackets.
/// With a score or an estimate, `b` and `w` are territory, and `x` and `o` are dead stones. A
/// number, label or shape follows its stone, as in `X12`. What does not fit is listed below.
#[derive(Clone, Copy, Debug)]
pub struct Diagram<'a> {
    board: &'a Board,
    figure: Option<&'a Figure>,
    last_move: Option<Point>,
    score: Option<&'a Score>,
    estimate: Option<&'a Estimate>,
    marks: &'a [Mark],
    crop: Crop,
    title: Option<&'a str>,
}

impl<'a> Diagram<'a> {
    pub(crate) fn new(board: &'a Board) -> Diagram<'a> {
        Diagram {
            board,
            figure: None,
            last_move: None,
            score: None,
            estimate: None,
            marks: &[],
            crop: Crop::None,
            title: None,
        }
    }

    /// Marks the last move. A pass marks nothing.
    ///
    /// ```
    /// # use go_rules::Board;
    /// let board: Board = "X . O .".parse()?;
    /// let text = board.diagram().last_move(board.vertex("C1")?).to_string();
    /// assert_eq!(text.lines().nth(1), Some("1 X .(O). 1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_move(self, mv: impl Into<Move>) -> Diagram<'a> {
        let last_move = mv.into().point().filter(|&point| self.board.size().contains(point));
        Diagram { last_move, ..self }
    }

    /// Marks the territory and the dead stones of a count of this board.
    ///
    /// ```
    /// # use go_rules::{Game, Position, Rules};
    /// let position: Position = "
    ///     . . X O .
    ///     O . X O .
    ///     . . X O .
    ///     black to play".parse()?;
    /// let mut game = Game::from_position(position, Rules::JAPANESE);
    /// game.mark_dead(game.board().vertex("A2")?);
    /// let text = game.diagram().territory(&game.score()).to_string();
    /// assert_eq!(text.lines().nth(2), Some("2 o b X O w 2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn territory(self, score: &'a Score) -> Diagram<'a> {
        Diagram { score: Some(score), ..self }
    }

    /// Shades each point by how surely it is Black's or White's, and marks the dead stones.
    ///
    /// ```
    /// # use go_rules::{EstimateOptions, Position};
    /// let position: Position = "
    ///     . X . X O . O
    ///     O X X X O O O
    ///     . X . X O . O
    ///     black to play".parse()?;
    /// let estimate = position.estimate(EstimateOptions::default());
    /// let text = position.board().diagram().ownership(&estimate).to_string();
    /// assert_eq!(text.lines().nth(1), Some("3 b X b X O w O 3"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ownership(self, estimate: &'a Estimate) -> Diagram<'a> {
        Diagram { estimate: Some(estimate), ..self }
    }

    /// Draws these marks, in place of any given before. One that is off the board is left out, and
    /// of two labels on a point the later is drawn.
    ///
    /// ```
    /// # use go_rules::{Board, Mark};
    /// let board: Board = "X . O".parse()?;
    /// let marks = [Mark::Triangle(board.vertex("A1")?), Mark::Label(board.vertex("B1")?, "a".into())];
    /// let text = board.diagram().marks(&marks).to_string();
    /// assert_eq!(text.lines().nth(1), Some("1 X^ a  O  1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn marks(self, marks: &'a [Mark]) -> Diagram<'a> {
        Diagram { marks, ..self }
    }

    /// Shows only the part of the board that has stones or marks, with two lines to spare.
    ///
    /// ```
    /// # use go_rules::{Game, Rules, Size};
    /// let mut game = Game::new(Size::square(19)?, Rules::JAPANESE);
    /// game.play_vertex("B2")?;
    /// assert_eq!(game.diagram().crop().to_string().lines().nth(2), Some("2 | .(X). ."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn crop(self) -> Diagram<'a> {
        Diagram { crop: Crop::ToContents, ..self }
    }

    /// Shows only the rectangle between two opposite corners, as far as it is on the board.
    ///
    /// ```
    /// # use go_rules::Board;
    /// let board: Board = "X . O .".parse()?;
    /// let svg = board.diagram().crop_to(board.vertex("A1")?, board.vertex("B1")?).svg();
    /// assert_eq!(svg.matches("<circle").count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn crop_to(self, corner: Point, opposite: Point) -> Diagram<'a> {
        Diagram { crop: Crop::To(View::between(corner, opposite, self.board.size())), ..self }
    }

    /// Gives the SVG this title, which is what a screen reader says of it.
    ///
    /// ```
    /// # use go_rules::Board;
    /// let board: Board = "X . O".parse()?;
    /// assert!(board.diagram().title("Life & death").svg().contains("<title>Life &amp; death<"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn title(self, title: &'a str) -> Diagram<'a> {
        Diagram { title: Some(title), ..self }
    }

    /// What is printed below the board, such as `7 at 3`. See [`Game::figure`](crate::Game::figure)
    /// for an example.
    pub fn notes(&self) -> Vec<String> {
        Layout::new(self).notes
    }
}
