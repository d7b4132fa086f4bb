//! Pictures of a board.

mod marks;
mod shapes;
mod svg;
mod words;

use crate::{Board, Game, Move, Piece, Position};
use board_core::{Bitboard, Color, Point, Square, Symmetry};
use core::fmt;
use marks::Marks;
pub use marks::{Arrow, ColoredSquare, MarkColor, ParseMarkError};

/// A board to draw: as text through `Display`, or as [SVG](Diagram::svg).
///
/// The text has the squares of the last move in `[ ]`, a king in check in `( )` and coloured
/// squares in `< >`. Arrows and colours are listed below the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    board: Board,
    bottom: Color,
    last_move: Bitboard,
    check: Option<Square>,
    turn: Option<Color>,
    marks: Marks,
}

impl Board {
    /// A diagram from White's side, with nothing marked.
    ///
    /// ```
    /// use chess_rules::Board;
    ///
    /// let text = Board::START.diagram().to_string();
    /// assert_eq!(text.lines().next(), Some("8  r  n  b  q  k  b  n  r"));
    /// ```
    pub const fn diagram(&self) -> Diagram {
        Diagram {
            board: *self,
            bottom: Color::White,
            last_move: Bitboard::EMPTY,
            check: None,
            turn: None,
            marks: Marks::NONE,
        }
    }
}

impl Position {
    /// A diagram from White's side, with any check marked.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let position: Position = "R3k3/8/8/8/8/8/8/4K3 b - -".parse()?;
    /// assert!(position.diagram().to_string().starts_with("8  R  .  .  . (k) .  .  ."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagram(&self) -> Diagram {
        let check = self.is_check().then(|| self.king(self.turn()));
        Diagram { check, turn: Some(self.turn()), ..self.board().diagram() }
    }
}

impl Game {
    /// A diagram from White's side, with the last move and any check marked.
    ///
    /// ```
    /// use chess_rules::Game;
    ///
    /// let mut game = Game::default();
    /// game.play_san("e4")?;
    /// assert!(game.diagram().to_string().contains("4  .  .  .  . [P] .  .  ."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn diagram(&self) -> Diagram {
        self.position().diagram().last_move(self.moves().last().copied().unwrap_or(Move::NULL))
    }
}

impl Diagram {
    /// Puts `color` at the bottom.
    ///
    /// ```
    /// use chess_rules::{Board, Color};
    ///
    /// let text = Board::START.diagram().seen_from(Color::Black).to_string();
    /// assert_eq!(text.lines().next(), Some("1  R  N  B  K  Q  B  N  R"));
    /// ```
    pub const fn seen_from(self, color: Color) -> Diagram {
        Diagram { bottom: color, ..self }
    }

    /// Marks the squares that `mv` left and reached.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let mv = Position::START.parse_uci("g1f3")?;
    /// let diagram = Position::START.after_unchecked(mv).diagram().last_move(mv);
    /// assert!(diagram.to_string().contains("[N]"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_move(self, mv: Move) -> Diagram {
        let squares = Bitboard::from(mv.from()) | mv.to();
        Diagram { last_move: if mv == Move::NULL { Bitboard::EMPTY } else { squares }, ..self }
    }

    /// Adds arrows. Of two with the same tail and head, the later is drawn.
    ///
    /// ```
    /// let diagram = chess_rules::Board::START.diagram().arrows(["Ge2e4".parse()?]);
    /// assert!(diagram.to_string().ends_with("Green arrow: e2-e4\n"));
    /// # Ok::<(), chess_rules::ParseMarkError>(())
    /// ```
    pub fn arrows(mut self, arrows: impl IntoIterator<Item = Arrow>) -> Diagram {
        arrows.into_iter().for_each(|arrow| self.marks.add_arrow(arrow));
        self
    }

    /// Colours squares. Of two colours for one square, the later is drawn.
    ///
    /// ```
    /// let diagram = chess_rules::Board::START.diagram().squares(["Rf7".parse()?]);
    /// assert!(diagram.to_string().contains("7  p  p  p  p  p <p> p  p"));
    /// # Ok::<(), chess_rules::ParseMarkError>(())
    /// ```
    pub fn squares(mut self, squares: impl IntoIterator<Item = ColoredSquare>) -> Diagram {
        squares.into_iter().for_each(|square| self.marks.add_square(square));
        self
    }

    /// The square that is drawn at `column` and `row`, from the top left.
    fn square(&self, column: usize, row: usize) -> Square {
        let point = self.view().point(Square::LAYOUT.size(), Point::new(column, row));
        Square::from_point(point).expect("a symmetry stays on the board")
    }

    /// Where `square` is drawn.
    fn place(&self, square: Square) -> Point {
        self.view().point(Square::LAYOUT.size(), square.to_point())
    }

    /// Either view is its own inverse.
    fn view(&self) -> Symmetry {
        if self.bottom == Color::White { Symmetry::Identity } else { Symmetry::Rotate180 }
    }

    fn brackets(&self, square: Square) -> (char, char) {
        match square {
            _ if self.check == Some(square) => ('(', ')'),
            _ if self.marks.color_at(square).is_some() => ('<', '>'),
            _ if self.last_move.contains(square) => ('[', ']'),
            _ => (' ', ' '),
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..8 {
            write!(f, "{} ", self.square(0, row).rank())?;
            for column in 0..8 {
                let square = self.square(column, row);
                let (open, close) = self.brackets(square);
                write!(f, "{open}{}", self.board.piece_at(square).map_or('.', Piece::to_char))?;
                if column < 7 || close != ' ' {
                    write!(f, "{close}")?;
                }
            }
            writeln!(f)?;
        }
        f.write_str(" ")?;
        (0..8).try_for_each(|column| write!(f, "  {}", self.square(column, 0).file()))?;
        writeln!(f)?;
        self.legend().try_for_each(|line| writeln!(f, "{line}"))
    }
}
