//! Whether a player can still mate, by any series of legal moves.

mod estimate;
mod kings;
mod mating_net;
mod novelty;
mod queue;
mod reach;
mod search;
mod shorten;
mod tree;

use crate::{Move, Position};
use alloc::vec::Vec;
use board_core::Color;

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

/// How many positions a search may visit. Its time and its memory are in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeBudget(u32);

impl NodeBudget {
    /// A million nodes.
    pub const DEFAULT: NodeBudget = NodeBudget(1_000_000);

    /// With no nodes, only what needs no search is decided.
    pub const fn new(nodes: u32) -> NodeBudget {
        NodeBudget(nodes)
    }

    /// The number of positions.
    pub const fn nodes(self) -> u32 {
        self.0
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
    pub fn winnability(&self, winner: Color, budget: NodeBudget) -> Winnability {
        match self.search_for_mate(winner, budget) {
            Winnability::Yes(line) => Winnability::Yes(shorten::shorten(self, line)),
            verdict => verdict,
        }
    }

    /// [`Position::winnability`], for a caller who will not show the line.
    pub(crate) fn search_for_mate(&self, winner: Color, budget: NodeBudget) -> Winnability {
        search::decide(self, winner, budget.0 as usize)
    }
}
