//! Whether a player can still mate, by any series of legal moves.
//!
//! A wrong "no" could come only from `reach`, `kings` and `mating_net`, which prove a position
//! hopeless, or from `search` and `tree`, which must miss no other. `estimate`, `novelty` and `queue`
//! only order the search.

mod estimate;
mod kings;
mod mating_net;
mod novelty;
mod queue;
mod reach;
mod search;
mod shorten;
mod tree;
mod walk;

use crate::{Move, Position};
use alloc::vec::Vec;
use board_core::Color;
use core::fmt;

/// Whether a player can still mate, with all the help that the opponent could give.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Winnability {
    /// These legal moves end in that mate. There are none if it is on the board.
    Yes(Vec<Move>),
    /// It is proved that no series of legal moves does.
    No,
    /// The budget ran out first.
    Unknown,
}

impl Winnability {
    /// `yes`, `no` or `unknown`.
    pub const fn name(&self) -> &'static str {
        match self {
            Winnability::Yes(_) => "yes",
            Winnability::No => "no",
            Winnability::Unknown => "unknown",
        }
    }

    /// The moves that end in mate, if the answer is yes.
    pub fn line(&self) -> Option<&[Move]> {
        match self {
            Winnability::Yes(line) => Some(line),
            Winnability::No | Winnability::Unknown => None,
        }
    }
}

/// Writes the [name](Winnability::name).
impl fmt::Display for Winnability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How many positions a search may visit. Its time is in proportion, and so is its memory, at about
/// 100 bytes for each position that it does visit.
///
/// ```
/// use chess_rules::{Color, NodeBudget, Position, Winnability};
///
/// let verdict = Position::START.winnability(Color::White, NodeBudget::new(10));
/// assert_eq!(verdict, Winnability::Unknown);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(unpredictable_function_pointer_comparisons)]
pub struct NodeBudget {
    nodes: u32,
    interrupt: Option<fn() -> bool>,
}

impl NodeBudget {
    /// A million nodes.
    pub const DEFAULT: NodeBudget = NodeBudget::new(1_000_000);

    /// Even with no nodes, the material and a locked position can prove a no.
    pub const fn new(nodes: u32) -> NodeBudget {
        NodeBudget { nodes, interrupt: None }
    }

    /// The number of positions.
    pub const fn nodes(self) -> u32 {
        self.nodes
    }

    /// Also runs out once `interrupt` says so. It serves the Python package, and is not promised.
    #[doc(hidden)]
    pub const fn with_interrupt(self, interrupt: fn() -> bool) -> NodeBudget {
        NodeBudget { interrupt: Some(interrupt), ..self }
    }

    #[inline(always)]
    fn is_spent_by(self, nodes: u32) -> bool {
        nodes > self.nodes.min(tree::MAX_NODES)
            || nodes.is_multiple_of(4096) && self.interrupt.is_some_and(|interrupt| interrupt())
    }
}

impl Default for NodeBudget {
    fn default() -> NodeBudget {
        NodeBudget::DEFAULT
    }
}

impl Position {
    /// Whether `winner` can mate by any series of legal moves. The move counters and repetition
    /// do not count.
    ///
    /// The answer is never wrong. The line need not be the shortest, and both it and the budget
    /// that an answer takes may change between versions.
    ///
    /// ```
    /// use chess_rules::{Color, NodeBudget, Position, Winnability};
    ///
    /// // Black's only move takes the queen.
    /// let mut position: Position = "6Qk/7p/8/8/8/8/8/K7 b - -".parse()?;
    /// assert_eq!(position.winnability(Color::White, NodeBudget::DEFAULT), Winnability::No);
    ///
    /// let verdict = position.winnability(Color::Black, NodeBudget::DEFAULT);
    /// for &mv in verdict.line().unwrap() {
    ///     position.play(mv)?;
    /// }
    /// assert!(position.is_checkmate());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winnability(&self, winner: Color, budget: NodeBudget) -> Winnability {
        match self.search_for_mate(winner, budget) {
            Winnability::Yes(line) => Winnability::Yes(shorten::shorten(self, line)),
            verdict => verdict,
        }
    }

    /// [`Position::winnability`], for a caller who will not show the line.
    pub(crate) fn search_for_mate(&self, winner: Color, budget: NodeBudget) -> Winnability {
        search::decide(self, winner, budget)
    }
}
