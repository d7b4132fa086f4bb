//! What was played from a position, how often, and how it scored.

mod grow;
#[cfg(feature = "serde")]
mod json;

use board_core::Color;

use crate::{Summary, format::Ending};
pub(crate) use grow::{Explorer, Named};

/// How far a [`Tree`] reaches. The default is every move from its position, and no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TreeOptions {
    pub(crate) depth: u8,
    min_games: u64,
}

impl Default for TreeOptions {
    fn default() -> TreeOptions {
        TreeOptions { depth: 1, min_games: 1 }
    }
}

impl TreeOptions {
    /// Follows lines for so many moves of either player. The job then remembers every position of
    /// every game that could be so near.
    #[must_use]
    pub fn with_depth(self, depth: u8) -> TreeOptions {
        TreeOptions { depth, ..self }
    }

    /// Leaves out the moves that fewer games played.
    #[must_use]
    pub fn with_min_games(self, min_games: u64) -> TreeOptions {
        TreeOptions { min_games, ..self }
    }
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Results {
    games: u64,
    wins: [u64; 2],
    draws: u64,
}

impl Results {
    /// All the games, with those whose result is not known.
    pub fn games(self) -> u64 {
        self.games
    }

    /// Those that `color` won.
    pub fn wins(self, color: Color) -> u64 {
        self.wins[color.index()]
    }

    /// Those that were drawn.
    pub fn draws(self) -> u64 {
        self.draws
    }

    fn count(&mut self, ending: Ending) {
        self.games += 1;
        match ending {
            Ending::Win(winner) => self.wins[winner.index()] += 1,
            Ending::Draw => self.draws += 1,
            Ending::Unknown => {}
        }
    }

    fn plus(self, other: Results) -> Results {
        let wins = [self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]];
        Results { games: self.games + other.games, wins, draws: self.draws + other.draws }
    }
}

#[derive(Clone, Debug)]
struct Node {
    named: Named,
    parent: Option<usize>,
    depth: u8,
    results: Results,
    /// The games that moved from the position before it.
    out_of: u64,
    /// The node under which the replies stand, if that is another.
    same_as: Option<usize>,
}

/// The moves that games played from a position, and perhaps the replies to them.
///
/// A game counts at every position that it reaches, by any order of moves, and once, where it first
/// moves from there. So a reply may have more games than the move before it.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The nodes as they are read: each before its replies.
    order: Vec<usize>,
    results: Results,
    summary: Summary,
}

impl Tree {
    /// Every move, each followed by its replies. Of the moves from one position the most played is
    /// first, and ties go by [`Branch::code`].
    pub fn branches(&self) -> impl ExactSizeIterator<Item = Branch<'_>> + Clone {
        self.order.iter().map(|&index| Branch { tree: self, index })
    }

    /// Of all the games that moved from the tree's position.
    pub fn results(&self) -> Results {
        self.results
    }

    /// The totals of the job that grew it.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}

/// A move of a [`Tree`]. It serialises as a line of `games pgn tree --json`.
#[derive(Clone, Copy)]
pub struct Branch<'a> {
    tree: &'a Tree,
    index: usize,
}

impl<'a> Branch<'a> {
    fn node(self) -> &'a Node {
        &self.tree.nodes[self.index]
    }

    /// The move as programs write it: in UCI, or as a vertex.
    pub fn code(self) -> &'a str {
        &self.node().named.code
    }

    /// The move as players write it: in SAN, or as a vertex.
    pub fn name(self) -> &'a str {
        self.node().named.san.as_deref().unwrap_or(self.code())
    }

    /// How many moves lead here from the tree's position, this one included.
    pub fn depth(self) -> usize {
        self.node().depth.into()
    }

    /// Those moves, in order.
    pub fn line(self) -> Vec<Branch<'a>> {
        let parent = |it: &Branch<'a>| it.node().parent.map(|index| Branch { index, ..self });
        let mut line: Vec<_> = std::iter::successors(Some(self), parent).collect();
        line.reverse();
        line
    }

    /// Of the games that played it.
    pub fn results(self) -> Results {
        self.node().results
    }

    /// Their share of the games that moved from the position before it, from 0 to 1.
    pub fn share(self) -> f64 {
        self.results().games as f64 / self.node().out_of as f64
    }

    /// The move that leads to the same position and has its replies, which stand only once.
    pub fn transposes_to(self) -> Option<Branch<'a>> {
        self.node().same_as.map(|index| Branch { index, ..self })
    }
}

impl std::fmt::Debug for Branch<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Branch").field(&self.name()).field(&self.results()).finish()
    }
}
