use std::{fmt, time::Duration};

use chess_rules::{Arrow, ColoredSquare, Move, Position};
use smallvec::SmallVec;

use super::Record;
use crate::{Comment, Evaluation, Nag};

/// Names a node of one [`Record`]. Editing the record never changes what it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub(super) const ROOT: NodeId = NodeId(0);

    pub(super) fn new(index: usize) -> NodeId {
        NodeId(u32::try_from(index).expect("a record has fewer than 2³² nodes"))
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub(super) struct NodeData {
    pub(super) position: Position,
    /// The node before, and the move from it. Only the root has none.
    pub(super) origin: Option<(NodeId, Move)>,
    pub(super) children: SmallVec<[NodeId; 2]>,
    /// Boxed, as most moves have none.
    pub(super) notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// Only the first move of a variation has these.
    pub(super) introductions: Vec<String>,
    pub(super) nags: Vec<Nag>,
    pub(super) comments: Vec<String>,
}

static NO_NOTES: Notes =
    Notes { introductions: Vec::new(), nags: Vec::new(), comments: Vec::new() };

impl NodeData {
    pub(super) fn root(position: Position) -> NodeData {
        NodeData { position, origin: None, children: SmallVec::new(), notes: None }
    }
}

/// A position in a [`Record`], with the move that led to it and that move's notes.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    id: NodeId,
    pub(super) data: &'a NodeData,
}

impl<'a> Node<'a> {
    pub(super) fn new(record: &'a Record, id: NodeId) -> Node<'a> {
        Node { record, id, data: &record.nodes[id.index()] }
    }

    /// Its name in the record.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The node before its move. The root has none.
    pub fn parent(self) -> Option<Node<'a>> {
        self.data.origin.map(|(parent, _)| self.record.node(parent))
    }

    /// The next move of its own line, and then the alternatives to that move.
    ///
    /// ```
    /// let record: chess_pgn::Record = "1. e4 (1. d4) (1. c4) e5 *".parse()?;
    /// assert_eq!(record.node(record.root()).children().len(), 3);
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    pub fn children(self) -> impl ExactSizeIterator<Item = Node<'a>> + Clone {
        self.data.children.iter().map(|&child| self.record.node(child))
    }

    /// The move that led here, which may be [`Move::NULL`]. The root has none.
    pub fn mv(self) -> Option<Move> {
        self.data.origin.map(|(_, mv)| mv)
    }

    /// The position after its move.
    pub fn position(self) -> Position {
        self.data.position.clone()
    }

    /// The glyphs on its move.
    pub fn nags(self) -> &'a [Nag] {
        &self.notes().nags
    }

    /// The comments after its move.
    pub fn comments(self) -> impl ExactSizeIterator<Item = Comment<'a>> + Clone {
        self.notes().comments.iter().map(|text| Comment::new(text))
    }

    /// The comments before its move, when that is the first of a variation.
    pub fn introductions(self) -> impl ExactSizeIterator<Item = Comment<'a>> + Clone {
        self.notes().introductions.iter().map(|text| Comment::new(text))
    }

    /// The first [`Comment::clock`] in its comments.
    pub fn clock(self) -> Option<Duration> {
        self.comments().find_map(Comment::clock)
    }

    /// The first [`Comment::elapsed`] in its comments.
    pub fn elapsed(self) -> Option<Duration> {
        self.comments().find_map(Comment::elapsed)
    }

    /// The first [`Comment::evaluation`] in its comments.
    pub fn evaluation(self) -> Option<Evaluation> {
        self.comments().find_map(Comment::evaluation)
    }

    /// The [`Comment::arrows`] of all its comments.
    pub fn arrows(self) -> Vec<Arrow> {
        self.comments().flat_map(Comment::arrows).collect()
    }

    /// The [`Comment::squares`] of all its comments.
    pub fn squares(self) -> Vec<ColoredSquare> {
        self.comments().flat_map(Comment::squares).collect()
    }

    pub(super) fn notes(self) -> &'a Notes {
        self.data.notes.as_deref().unwrap_or(&NO_NOTES)
    }

    pub(super) fn is_like(self, other: Node<'_>) -> bool {
        self.mv() == other.mv()
            && self.children().len() == other.children().len()
            && self.notes() == other.notes()
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("id", &self.id).field("mv", &self.mv()).finish_non_exhaustive()
    }
}
