//! What the parser is told, and what it answers.

use crate::ErrorKind;
use crate::tree::{NodeId, Tree};
use std::borrow::Cow;

/// An error or warning that has yet to be given its line and column.
pub struct Fault {
    pub kind: ErrorKind,
    pub message: Cow<'static, str>,
    pub offset: usize,
    pub node: NodeId,
}

/// What lies past the end of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beyond {
    Nothing,
    MoreText,
    /// More text than a game may have.
    Limit,
}

/// What to make of a variation that starts like a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InnerRoot {
    /// A variation, unless the tree turns out never to close.
    Variation,
    NextGame,
}

/// How the game ends.
pub enum End {
    /// After this many bytes.
    At(usize),
    /// Somewhere past a limit, which was met at this offset.
    PastLimit(usize),
    /// Past the end of the text.
    Unseen,
    /// Never, as far as this offset; so an inner root is the next game.
    AtInnerRoot(usize),
}

/// What was read of a game.
pub struct Parsed {
    pub tree: Tree,
    pub end: End,
    /// Whether it ends with a parenthesis still open.
    pub is_open: bool,
    pub error: Option<Fault>,
    pub warnings: Vec<Fault>,
}
