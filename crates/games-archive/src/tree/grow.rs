//! Growing a tree in one pass over the games.
//!
//! Which positions it will reach is known only at the end, so moves are counted from every position
//! that could be near enough to its root.

use std::{
    cmp::Reverse,
    collections::{HashMap, VecDeque, hash_map::Entry},
    convert::Infallible,
    hash::Hash,
};

use super::{Node, Results, Tree, TreeOptions};
use crate::format::{Ending, Game, Needs};
use crate::{Archive, Format, Report};

#[derive(Clone, Debug)]
pub(crate) struct Named {
    pub code: Box<str>,
    /// Only chess has a second notation.
    pub san: Option<Box<str>>,
}

/// What a tree needs of a game's rules.
pub(crate) trait Explorer: Sync {
    type Line;
    /// A position as it is shown.
    type Position;
    /// Equal just for positions that are merged.
    type Key: Eq + Hash + Send;
    /// A move from a key, equal just for moves that are merged.
    type Move: Copy + Eq + Send;

    fn root(&self) -> Self::Position;

    fn key(&self, position: &Self::Position) -> Self::Key;

    /// Adds each move that `line` plays from a position that could be in the tree.
    fn visit(&self, line: &Self::Line, moves: &mut Vec<(Self::Key, Self::Move)>);

    fn play(&self, position: &Self::Position, mv: Self::Move) -> (Named, Self::Position);
}

/// The moves from one position.
struct Played<M> {
    /// The last game that counted here, from 1.
    last_game: u64,
    moves: Vec<(M, Results)>,
}

struct Counts<X: Explorer> {
    positions: HashMap<X::Key, Played<X::Move>>,
    games: u64,
}

struct Batch<X: Explorer> {
    moves: Vec<(X::Key, X::Move)>,
    /// How many of the moves each game has, and its result.
    games: Vec<(usize, Ending)>,
    faults: Vec<Report<()>>,
}

impl<X: Explorer> Default for Batch<X> {
    fn default() -> Batch<X> {
        Batch { moves: Vec::new(), games: Vec::new(), faults: Vec::new() }
    }
}

impl<X: Explorer> Counts<X> {
    fn add_game(&mut self, moves: impl Iterator<Item = (X::Key, X::Move)>, ending: Ending) {
        self.games += 1;
        for (key, mv) in moves {
            // Most positions see only one move.
            let new = || Played { last_game: 0, moves: Vec::with_capacity(1) };
            let Played { last_game, moves } = self.positions.entry(key).or_insert_with(new);
            if std::mem::replace(last_game, self.games) != self.games {
                let index = moves.iter().position(|known| known.0 == mv).unwrap_or(moves.len());
                moves.extend((index == moves.len()).then(|| (mv, Results::default())));
                moves[index].1.count(ending);
            }
        }
    }

    /// Breadth first, so that a position has its replies where it is nearest to the root.
    fn nodes(&self, explorer: &X, options: TreeOptions) -> (Vec<Node>, Results) {
        let (mut nodes, mut at_root) = (Vec::<Node>::new(), Results::default());
        let mut expanded = HashMap::<&X::Key, Option<usize>>::new();
        let mut waiting =
            VecDeque::from_iter((options.depth > 0).then(|| (None::<usize>, explorer.root())));
        while let Some((parent, position)) = waiting.pop_front() {
            let Some((key, played)) = self.positions.get_key_value(&explorer.key(&position)) else {
                continue;
            };
            match (expanded.entry(key), parent) {
                (Entry::Occupied(first), Some(parent)) => {
                    nodes[parent].same_as = *first.get();
                    continue;
                }
                (entry, _) => entry.or_insert(parent),
            };
            let all = played.moves.iter().fold(Results::default(), |all, one| all.plus(one.1));
            at_root = if parent.is_none() { all } else { at_root };
            let moves =
                played.moves.iter().filter(|(_, results)| results.games >= options.min_games);
            let mut moves: Vec<_> =
                moves.map(|&(mv, results)| (results, explorer.play(&position, mv))).collect();
            moves.sort_by_cached_key(|(results, (named, _))| {
                (Reverse(results.games), named.code.clone())
            });
            let depth = parent.map_or(1, |parent| nodes[parent].depth + 1);
            for (results, (named, after)) in moves {
                waiting.extend((depth < options.depth).then_some((Some(nodes.len()), after)));
                nodes.push(Node {
                    named,
                    parent,
                    depth,
                    results,
                    out_of: all.games,
                    same_as: None,
                });
            }
        }
        (nodes, at_root)
    }
}

/// Each node before its replies. The nodes are in the order of their parents.
fn reading_order(nodes: &[Node]) -> Vec<usize> {
    let replies = |parent: Option<usize>| {
        let start = nodes.partition_point(|node| node.parent < parent);
        (start..nodes.partition_point(|node| node.parent <= parent)).rev()
    };
    let (mut order, mut stack) = (Vec::with_capacity(nodes.len()), Vec::from_iter(replies(None)));
    while let Some(index) = stack.pop() {
        order.push(index);
        stack.extend(replies(Some(index)));
    }
    order
}

impl<F: Format> Archive<F> {
    pub(crate) fn grow<X: Explorer<Line = F::Line>>(
        self,
        explorer: &X,
        options: TreeOptions,
        mut tell: impl FnMut(Vec<Report<()>>) + Send,
    ) -> Tree {
        let mut counts = Counts::<X> { positions: HashMap::new(), games: 0 };
        let Ok(summary) = self.run(
            Needs::Line,
            |share: &mut crate::job::Share<Batch<X>>, reporter, entry| {
                let Batch { moves, games, faults } = &mut share.batch;
                let report = entry.map(|candidate| {
                    let (game, start) = (candidate.game, moves.len());
                    reporter.of(&game).unless_error(|| {
                        explorer.visit(game.line(), moves);
                        games.extend(
                            (moves.len() > start).then(|| (moves.len() - start, game.ending())),
                        );
                    })
                });
                let report = report.unwrap_or_else(|faults| faults);
                share.summary.count(&report);
                faults.extend(Some(report).filter(Report::has_faults));
            },
            |batch| {
                let mut moves = batch.moves.into_iter();
                for (count, ending) in batch.games {
                    counts.add_game(moves.by_ref().take(count), ending);
                }
                tell(batch.faults);
                Ok::<(), Infallible>(())
            },
        );
        let (nodes, results) = counts.nodes(explorer, options);
        Tree { order: reading_order(&nodes), nodes, results, summary }
    }
}
