//! An owned game: its tags, and its tree of moves.

mod build;
mod edit;
mod lesson;
mod node;
mod outcome;
mod picture;
mod tags;
mod write;

use std::str::FromStr;

use chess_rules::{Game, Move, Position};

use crate::{Error, ErrorKind, Reader, error::Fault, write::tags::Tags};
pub(crate) use build::{build, build_partial};
pub use lesson::Lesson;
use node::NodeData;
pub use node::{Node, NodeId};
use picture::Flawed;
pub use picture::{Picture, PictureOptions};
pub use tags::{TagError, TagErrorKind};

/// A game that can be built, edited and written: tags, and a tree of legal moves with their
/// comments and glyphs.
///
/// It displays as PGN in export format, and holds only what that can say. So it always has the
/// seven standard tags, and reading what it writes gives an equal record. Nothing about it is
/// recursive, so a tree of any depth is safe to clone, compare, write and drop.
///
/// A method that takes a [`NodeId`] may panic if the id is from another record.
///
/// ```
/// use chess_pgn::{Nag, Record};
///
/// let mut record = Record::new();
/// record.set_tag("White", "Alpha")?;
/// let e4 = record.add_san(record.root(), "e4")?;
/// record.add_san(e4, "e5")?;
/// let sicilian = record.add_san(e4, "c5")?;
/// record.add_nag(sicilian, Nag::GOOD);
/// record.add_comment(sicilian, "Sharper.");
/// assert!(record.to_string().ends_with("1. e4 e5 (1... c5 $1 {Sharper.}) *\n"));
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    number: u64,
    tags: Tags<'static>,
    /// The root comes first. Nodes that were removed stay, with no way to them from the root.
    nodes: Vec<NodeData>,
    warnings: Vec<Error>,
    flawed: Flawed,
}

impl Record {
    /// A game with no moves yet, from the usual position.
    pub fn new() -> Record {
        Record::from(Position::START)
    }

    /// Which game of its input this is, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The node before the first move. Its comments are on the whole game.
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// The node with this id.
    ///
    /// # Panics
    ///
    /// It may panic if the id is from another record.
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node::new(self, id)
    }

    /// The position that the game starts from.
    pub fn start(&self) -> &Position {
        &self.node(NodeId::ROOT).data.position
    }

    /// The root, and then the node of each move of the main line.
    ///
    /// ```
    /// let record: chess_pgn::Record = "1. f3 e5 2. g4 Qh4# 0-1".parse()?;
    /// assert!(record.main_line().last().unwrap().position().is_checkmate());
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        std::iter::successors(Some(self.node(NodeId::ROOT)), |node| node.children().next())
    }

    /// The moves of the main line.
    ///
    /// ```
    /// let record: chess_pgn::Record = "1. e4 (1. d4) e5 *".parse()?;
    /// assert!(record.moves().map(|mv| mv.to_string()).eq(["e2e4", "e7e5"]));
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn moves(&self) -> impl Iterator<Item = Move> + Clone {
        self.main_line().filter_map(Node::mv)
    }

    /// Every node of the tree, each before its children, and main lines before their variations.
    ///
    /// ```
    /// let record: chess_pgn::Record = "1. e4 (1. d4 d5) e5 *".parse()?;
    /// assert_eq!(record.nodes().filter_map(|node| node.mv()).count(), 4);
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        let mut waiting = vec![NodeId::ROOT];
        std::iter::from_fn(move || {
            let node = self.node(waiting.pop()?);
            waiting.extend(node.data.children.iter().rev());
            Some(node)
        })
    }

    /// The main line as a game, which knows its repetitions and its outcome on the board.
    /// [`Record::restore_game`] also knows an ending off the board.
    ///
    /// ```
    /// let record: chess_pgn::Record = "1. Nf3 Nf6 2. Ng1 Ng8 *".parse()?;
    /// assert_eq!(record.to_game().repetitions(), 2);
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn to_game(&self) -> Game {
        let mut game = Game::from(self.start().clone());
        play_all(&mut game, self.moves());
        game
    }

    /// What was repaired or skipped when the record was read.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }
}

fn play_all(game: &mut Game, moves: impl Iterator<Item = Move>) {
    for mv in moves {
        let played = if mv == Move::NULL { game.play_null() } else { game.play(mv) };
        played.expect("a record holds only legal moves");
    }
}

impl Default for Record {
    fn default() -> Record {
        Record::new()
    }
}

/// A game with no moves yet. It gets the `FEN`, `SetUp` and `Variant` tags that it needs.
impl From<Position> for Record {
    fn from(start: Position) -> Record {
        Record {
            number: 1,
            tags: Tags::new(&start, 0),
            nodes: vec![NodeData::root(start)],
            warnings: Vec::new(),
            flawed: Flawed::default(),
        }
    }
}

/// The game's moves, with its outcome as the result and the `Termination` tag.
/// [`Record::restore_game`] gives the game back.
impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record::from(game.start().clone());
        let mut last = NodeId::ROOT;
        for &mv in game.moves() {
            last = record.add_move(last, mv).expect("a game holds only legal moves");
        }
        if let Some(outcome) = game.outcome() {
            record.set_outcome(game, outcome);
        }
        record
    }
}

/// Reads a text that holds exactly one game.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Record, Error> {
        let mut reader = Reader::new(text.as_bytes());
        let record = reader.next().expect("a reader yields a game or an error")?;
        let Some(second) = reader.next_game()? else { return Ok(record) };
        let why = "the text holds more than one game";
        Err(second.locate(Fault::new(ErrorKind::Syntax, second.frame().start, why)))
    }
}

/// Records are equal when their tags and trees are. Numbers, ids and warnings do not count.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        // Nodes that agree on their numbers of children leave both walks the same length.
        self.tags == other.tags && self.nodes().zip(other.nodes()).all(|(a, b)| a.is_like(b))
    }
}

impl Eq for Record {}
