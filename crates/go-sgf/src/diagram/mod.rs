//! Pictures of a record: any move of any line, with what the record draws on it.

mod line;
mod marks;
mod options;

pub use options::PictureOptions;

use crate::{Color, Diagram, Error, Estimate, Game, Mark, Node, Point, Record};
use go_rules::Figure;
use line::{Line, not_found};
use marks::MarkReader;
use std::fmt;

/// One moment of a record, from [`Record::picture`] or [`Node::picture`]. `Display` gives text,
/// and [`Picture::svg`] an image.
#[derive(Clone, Debug)]
pub struct Picture {
    game: Game,
    comment: Option<String>,
    line_length: usize,
    forks: Vec<usize>,
    figure: Option<Figure>,
    marks: Vec<Mark>,
    is_cropped: bool,
    view: Option<(Point, Point)>,
    estimate: Option<Estimate>,
    title: String,
    warnings: Vec<Error>,
}

impl Picture {
    /// An SVG document, whose title names the move and the players.
    pub fn svg(&self) -> String {
        self.diagram().svg()
    }

    /// The drawing, to give it another title, crop or marks.
    pub fn diagram(&self) -> Diagram<'_> {
        let diagram = self.figure.as_ref().map_or_else(|| self.game.diagram(), Figure::diagram);
        let diagram = self.estimate.iter().fold(diagram, Diagram::ownership);
        let diagram = diagram.marks(&self.marks).title(&self.title);
        match self.view {
            Some((corner, opposite)) => diagram.crop_to(corner, opposite),
            None if self.is_cropped => diagram.crop(),
            None => diagram,
        }
    }

    /// The game up to the last move that is shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The comments since the last move that is shown, one to a line.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// How many moves the whole line has.
    pub fn line_length(&self) -> usize {
        self.line_length
    }

    /// The moves at which other [variations](PictureOptions::with_variation) leave the line, past
    /// the last branch that was asked for.
    pub fn forks(&self) -> &[usize] {
        &self.forks
    }

    /// The record's labels, shapes, lines and arrows.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The estimate behind the shading, if [that was asked for](PictureOptions::with_ownership).
    pub fn estimate(&self) -> Option<&Estimate> {
        self.estimate.as_ref()
    }

    /// The marks that are malformed or off the board, and so not drawn.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagram().fmt(f)
    }
}

impl Record {
    /// A picture of the board after a move, with the marks that the record has there.
    ///
    /// ```
    /// # use go_sgf::{PictureOptions, Record};
    /// let record: Record = "(;SZ[3];B[bb];W[ab]LB[aa:a][zz:b];B[aa])".parse()?;
    /// let picture = record.picture(&PictureOptions::default().with_numbers(1..=2))?;
    /// assert_eq!(picture.to_string().lines().nth(2), Some("2 O2 X1 .  2"));
    /// assert_eq!(picture.warnings()[0].message(), "LB[zz:b] is off the 3x3 board");
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Record::to_game_at`], and [`NotFound`](crate::ErrorKind::NotFound) if the options name
    /// a variation or move that the record does not have.
    pub fn picture(&self, options: &PictureOptions) -> Result<Picture, Error> {
        draw(self.node(self.root()), None, options)
    }
}

impl Node<'_> {
    /// A picture of this node, with its own marks. If the options name a move, that is one of the
    /// line through this node, and a variation's path starts here.
    ///
    /// ```
    /// # use go_sgf::{PictureOptions, Record};
    /// let record: Record = "(;SZ[3]TR[aa][bb];SQ[cc];B[bb])".parse()?;
    /// let picture = record.node(record.root()).picture(&PictureOptions::default())?;
    /// assert_eq!(picture.marks().len(), 2);
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Record::picture`].
    pub fn picture(self, options: &PictureOptions) -> Result<Picture, Error> {
        let last_number = options.numbers.and_then(|(_, last)| last);
        let is_elsewhere = options.moves.or(last_number).is_some() || !options.variation.is_empty();
        draw(self, Some(self).filter(|_| !is_elsewhere), options)
    }
}

/// Draws the node `exactly`, or else the move that the options name on a line through `start`.
fn draw(
    start: Node<'_>,
    exactly: Option<Node<'_>>,
    options: &PictureOptions,
) -> Result<Picture, Error> {
    let record = start.record();
    let refuse = |why| not_found(record, why);
    let mut line = Line::to(start);
    line.follow(&options.variation).map_err(refuse)?;
    let (chosen, moves_so_far) = (line.0.len(), line.moves());
    line.go_on_until(|_| false);
    let (line_length, forks) = (line.moves(), line.forks(chosen - 1));

    let usual = if exactly.is_some() { moves_so_far } else { line_length };
    let (first, last) = moves_to_show(options, usual, line_length).map_err(refuse)?;
    let mut nodes = Vec::from_iter(exactly);
    if exactly.is_some() {
        line.0.truncate(chosen);
    } else {
        line.stop_after(last);
        if line.moves() != last {
            return Err(refuse("the record starts with a move, so it has no move 0".into()));
        }
        nodes.extend(line.still_nodes());
    }
    let node = line.last();
    let game = record.to_game_at(node.id(), options.rules.unwrap_or_else(|| record.rules()))?;
    let number = first.map(|first| line.number_of(first));
    let figure = first.and_then(|first| game.figure(first..=last));

    let mut warnings = Vec::new();
    let mut reader = MarkReader { size: game.size(), warnings: &mut warnings };
    Ok(Picture {
        comment: comment_since_move(node),
        line_length,
        forks,
        figure: figure.zip(number).map(|(figure, number)| figure.numbered_from(number)),
        marks: reader.marks(nodes.into_iter().rev()),
        is_cropped: options.is_cropped,
        view: options.is_cropped.then(|| reader.view(node)).flatten(),
        estimate: options.ownership.map(|options| game.estimate(options)),
        title: title(record, &game, first),
        warnings,
        game,
    })
}

/// The first move that gets a number, if any does, and the last that is played.
fn moves_to_show(
    options: &PictureOptions,
    usual: usize,
    length: usize,
) -> Result<(Option<usize>, usize), String> {
    let (first, end) = (options.numbers.map(|it| it.0), options.numbers.and_then(|it| it.1));
    let last = options.moves.or(end.map(|end| end.min(length))).unwrap_or(usual);
    match (first, end) {
        (Some(0), _) => Err("moves are numbered from 1".into()),
        (Some(first), Some(end)) if first > end => {
            Err(format!("move {first} comes after move {end}"))
        }
        _ if last.max(first.unwrap_or(0)) > length => {
            let line = if options.variation.is_empty() { "game" } else { "variation" };
            Err(format!("the {line} has only {length} move{}", if length == 1 { "" } else { "s" }))
        }
        (_, Some(end)) if end.min(length) != last => {
            Err(format!("a figure that ends at move {end} cannot show move {last}"))
        }
        (Some(first), _) if first > last => Err(format!("move {first} comes after move {last}")),
        _ => Ok((first, last)),
    }
}

/// The comments from the last move's node on to `node`.
fn comment_since_move(node: Node<'_>) -> Option<String> {
    let back = std::iter::successors(Some(node), |node| node.parent().filter(|_| !node.has_move()));
    let mut comments: Vec<String> = back.filter_map(Node::comment).collect();
    comments.reverse();
    (!comments.is_empty()).then(|| comments.join("\n"))
}

fn title(record: &Record, game: &Game, first_number: Option<usize>) -> String {
    let moment = match (first_number, game.moves()) {
        (Some(first), moves) if first < moves.len() => {
            format!(" with moves {first} to {}", moves.len())
        }
        (_, moves @ [.., (color, mv)]) => {
            format!(" after move {}, {color} {}", moves.len(), mv.vertex(game.size()))
        }
        (_, []) => format!(", {} to play", game.turn()),
    };
    let player = |color, side| {
        let name = record.player(color).filter(|name| !name.trim().is_empty());
        name.map(|name| format!(". {side}: {name}")).unwrap_or_default()
    };
    let (black, white) = (player(Color::Black, "Black"), player(Color::White, "White"));
    format!("A {} Go board{moment}{black}{white}", game.size())
}
