//! Pictures of a record: any move of any line, with what its comments draw on it.

mod flawed;
mod line;
mod options;

use std::fmt;

use chess_rules::{Arrow, Color, ColoredSquare, Diagram, Move, Position};
use record_text::Place;

use super::{Node, NodeId, Record};
use crate::{Error, ErrorKind, error::Fault, marks};
pub(super) use flawed::Flawed;
use line::Line;
pub use options::PictureOptions;

/// One position of a record, with its last move, its comment, and the arrows and coloured squares
/// of its `[%cal]` and `[%csl]`. `Display` gives text, and [`Picture::svg`] an image.
#[derive(Clone, Debug)]
pub struct Picture {
    diagram: Diagram,
    node: NodeId,
    plies: usize,
    line_length: usize,
    forks: Vec<usize>,
    title: String,
    last_move: Option<String>,
    comment: String,
    arrows: Vec<Arrow>,
    squares: Vec<ColoredSquare>,
    warnings: Vec<Error>,
}

impl Picture {
    /// The board and its marks, without the move and the comment.
    pub fn diagram(&self) -> Diagram {
        self.diagram
    }

    /// An SVG document of the board, as [`Diagram::svg`] draws it. Its title names the players and
    /// the move, and its description starts with the comment.
    pub fn svg(&self) -> String {
        self.diagram.svg_with_text(&self.title, &self.comment)
    }

    /// The node that is shown.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// How many half-moves lead there.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// How many half-moves the whole line has.
    pub fn line_length(&self) -> usize {
        self.line_length
    }

    /// The half-moves at which other [variations](PictureOptions::with_variation) leave the line,
    /// past the last branch that was asked for.
    pub fn forks(&self) -> &[usize] {
        &self.forks
    }

    /// The move that led here, as a book prints it: `12... Nxe4!?`.
    pub fn last_move(&self) -> Option<&str> {
        self.last_move.as_deref()
    }

    /// The words of the comments before and after that move, without commands such as `[%clk]`.
    pub fn comment(&self) -> Option<&str> {
        Some(self.comment.as_str()).filter(|words| !words.is_empty())
    }

    /// The record's arrows.
    pub fn arrows(&self) -> &[Arrow] {
        &self.arrows
    }

    /// The record's coloured squares.
    pub fn squares(&self) -> &[ColoredSquare] {
        &self.squares
    }

    /// The marks that are malformed or off the board, and so not drawn. Each has its place in the
    /// input, or in its own comment if that was added or edited since.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.diagram)?;
        self.last_move().map_or(Ok(()), |mv| writeln!(f, "After {mv}"))?;
        self.comment().map_or(Ok(()), |comment| writeln!(f, "{comment}"))
    }
}

impl Record {
    /// A picture of the position after a move, with the marks that the record has there.
    ///
    /// ```
    /// # use chess_pgn::{PictureOptions, Record};
    /// let record: Record = "1. e4 e5 2. Bc4! {[%cal Rc4f7,Rd1h9] Aims at f7.} Nf6 *".parse()?;
    /// let picture = record.picture(&PictureOptions::default().with_move(3))?;
    /// assert!(picture.to_string().ends_with("Red arrow: c4-f7\nAfter 2. Bc4!\nAims at f7.\n"));
    /// assert!(picture.svg().contains("<title>Chess diagram, after 2. Bc4!</title>"));
    /// assert_eq!(picture.warnings()[0].column(), 31);
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`NotFound`](ErrorKind::NotFound), if the options name a variation or move that the record
    /// does not have.
    pub fn picture(&self, options: &PictureOptions) -> Result<Picture, Error> {
        draw(self.node(self.root()), Usual::End, options, Position::diagram)
    }
}

impl Node<'_> {
    /// A picture of this node. If the options name a move, that is one of the line through this
    /// node, and a variation's path starts here.
    ///
    /// ```
    /// # use chess_pgn::{PictureOptions, Record};
    /// let record: Record = "{[%csl Ge4,Gd4] The centre.} 1. e4 *".parse()?;
    /// let picture = record.node(record.root()).picture(&PictureOptions::default())?;
    /// assert_eq!((picture.squares().len(), picture.comment()), (2, Some("The centre.")));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Record::picture`].
    pub fn picture(self, options: &PictureOptions) -> Result<Picture, Error> {
        let usual = if options.variation.trim().is_empty() { Usual::Start } else { Usual::End };
        draw(self, usual, options, Position::diagram)
    }
}

/// What is shown when no move is named: the node that the line was chosen by, or the line's end.
pub(super) enum Usual {
    Start,
    End,
}

/// Draws the move that the options name on a line through `start`, or else the `usual` one.
pub(super) fn draw(
    start: Node<'_>,
    usual: Usual,
    options: &PictureOptions,
    bare: impl FnOnce(&Position) -> Diagram,
) -> Result<Picture, Error> {
    let record = start.record;
    let refuse =
        |why| Fault::new(ErrorKind::NotFound, 0, why).locate(b"", 0, Place::START, record.number);
    let mut line = Line::to(start);
    line.follow(&options.variation).map_err(refuse)?;
    let chosen = line.plies();
    line.go_on_until(|_| false);
    let noun = if chosen == 0 { "game" } else { "line" };
    let plies = match (&options.moment, usual) {
        (Some(text), _) => line.find(text, noun).map_err(refuse)?,
        (None, Usual::Start) => chosen,
        (None, Usual::End) => line.plies(),
    };
    let node = line.0[plies];
    let (arrows, squares, last_move) = (node.arrows(), node.squares(), move_text(node));
    let diagram = bare(&node.data.position)
        .last_move(node.mv().unwrap_or(Move::NULL))
        .seen_from(options.bottom.unwrap_or(Color::White))
        .arrows(arrows.iter().chain(&options.arrows).copied())
        .squares(squares.iter().chain(&options.squares).copied());
    let comments = node.notes().introductions.iter().chain(&node.notes().comments);
    Ok(Picture {
        diagram,
        node: node.id(),
        plies,
        line_length: line.plies(),
        forks: line.forks(chosen),
        title: title(record, last_move.as_deref()),
        last_move,
        comment: marks::prose(comments.map(String::as_str)),
        arrows,
        squares,
        warnings: record.flawed.warnings(node),
    })
}

fn move_text(node: Node<'_>) -> Option<String> {
    let (before, mv) = (&node.parent()?.data.position, node.mv()?);
    let dots = if before.turn() == Color::White { "." } else { "..." };
    let glyphs = node.nags().iter().enumerate().map(|(index, nag)| match nag.symbol() {
        Some(symbol) if index == 0 && symbol.starts_with(['!', '?']) => symbol.to_owned(),
        Some(symbol) => format!(" {symbol}"),
        None => format!(" {nag}"),
    });
    let glyphs: String = glyphs.collect();
    Some(format!("{}{dots} {}{glyphs}", before.fullmove_number(), before.san(mv)))
}

fn title(record: &Record, last_move: Option<&str>) -> String {
    let moment = last_move.map(|mv| format!(", after {mv}")).unwrap_or_default();
    let player = |color, side| record.player(color).map(|name| format!(". {side}: {name}"));
    let players = [player(Color::White, "White"), player(Color::Black, "Black")];
    format!("Chess diagram{moment}{}", players.into_iter().flatten().collect::<String>())
}
