//! The tree of a Go position, with its symmetries merged.

use std::cmp::Reverse;

use go_rules::{Color, Game, Move, Point, Position, Rules, Size, Symmetry};

use super::Sgf;
use super::line::{MainLine, Stones, Tracker, stone_code};
use crate::tree::{Explorer, Named};
use crate::{Archive, Report, Tree, TreeOptions};

/// Who is to play, and the codes of the stones under the symmetry that makes them least.
type Key = (Color, Box<[u16]>);

struct GoExplorer {
    root: Position,
    /// The most moves from the root to a position that has replies.
    reach: usize,
    stones: usize,
    /// For each stone, by its code, and each symmetry: 1 if the root does not have it.
    foreign: Vec<[u16; 8]>,
}

/// The symmetries that lay a board of `size` on one of size `onto`.
fn symmetries(size: Size, onto: Size) -> impl Iterator<Item = Symmetry> + Clone {
    Symmetry::ALL.into_iter().filter(move |symmetry| symmetry.size(size) == onto)
}

fn stones_of(position: &Position) -> Vec<(Color, Point)> {
    let board = position.board();
    board.size().points().filter_map(|point| Some((board.stone_at(point)?, point))).collect()
}

impl GoExplorer {
    fn new(root: &Position, options: TreeOptions) -> GoExplorer {
        let (size, stones) = (root.board().size(), stones_of(root));
        let mut foreign = vec![[1; 8]; 1 << 13];
        for (lane, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            for &(color, point) in &stones {
                foreign[usize::from(stone_code(color, symmetry.point(size, point)))][lane] = 0;
            }
        }
        let reach = options.depth.saturating_sub(1).into();
        GoExplorer { root: root.clone(), reach, stones: stones.len(), foreign }
    }

    fn size(&self) -> Size {
        self.root.board().size()
    }

    /// The least codes of some stones on a board of `size`, and the symmetries that give them.
    fn least(&self, stones: &[(Color, Point)], size: Size) -> (Box<[u16]>, Vec<Symmetry>) {
        let (mut least, mut tied, mut codes) = (Vec::new(), Vec::new(), Vec::new());
        for symmetry in symmetries(size, self.size()) {
            codes.clear();
            codes.extend(
                stones.iter().map(|&(color, at)| stone_code(color, symmetry.point(size, at))),
            );
            codes.sort_unstable();
            if tied.is_empty() || codes < least {
                least.clone_from(&codes);
                tied.clear();
            }
            tied.extend((codes == least).then_some(symmetry));
        }
        (least.into(), tied)
    }
}

/// A game's board, and how many of its stones are foreign to each image of the root.
struct Distance<'a> {
    explorer: &'a GoExplorer,
    board: Stones,
    stones: usize,
    foreign: [u16; 8],
}

impl Tracker for Distance<'_> {
    #[inline(always)]
    fn toggle(&mut self, color: Color, point: Point, is_added: bool) {
        self.board.toggle(color, point, is_added);
        self.stones = if is_added { self.stones + 1 } else { self.stones - 1 };
        let foreign = self.explorer.foreign[usize::from(stone_code(color, point))];
        for (count, one) in self.foreign.iter_mut().zip(foreign) {
            *count = if is_added { *count + one } else { *count - one };
        }
    }
}

/// Of the moves that are merged, the one shown lies furthest to the right, and then to the top.
fn nearest_top_right(moves: impl Iterator<Item = Move>) -> Move {
    let rank = |mv: &Move| mv.point().map(|point| (point.column(), Reverse(point.row())));
    moves.max_by_key(rank).expect("some symmetry gives the least codes")
}

impl Explorer for GoExplorer {
    type Line = MainLine;
    type Position = Position;
    type Key = Key;
    type Move = Move;

    fn root(&self) -> Position {
        self.root.clone()
    }

    fn key(&self, position: &Position) -> Key {
        (position.turn(), self.least(&stones_of(position), self.size()).0)
    }

    fn visit(&self, line: &MainLine, moves: &mut Vec<(Key, Move)>) {
        let size = line.size;
        if symmetries(size, self.size()).next().is_none() {
            return;
        }
        let mut distance =
            Distance { explorer: self, board: Stones::NONE, stones: 0, foreign: [0; 8] };
        line.before_moves(&mut distance, usize::MAX, |distance, _, color, mv| {
            // A move adds at most one stone, and may take any number.
            if distance.stones <= self.stones + self.reach
                && (self.reach > 0 || distance.stones == self.stones)
                && distance.foreign.iter().any(|&count| usize::from(count) <= self.reach)
            {
                let (codes, tied) =
                    self.least(&distance.board.iter(size).collect::<Vec<_>>(), size);
                let images = tied.into_iter().map(|symmetry| mv.transform(symmetry, size));
                moves.push(((color, codes), nearest_top_right(images)));
            }
        });
    }

    fn play(&self, position: &Position, mv: Move) -> (Named, Position) {
        let (size, turn) = (self.size(), position.turn());
        let tied = self.least(&stones_of(position), size).1;
        let mv = nearest_top_right(tied.into_iter().map(|it| mv.transform(it.inverse(), size)));
        // Some game has played it, under whatever rules and after whatever ko.
        let mut game = Game::from_position(position.clone(), Rules::JAPANESE);
        match mv.point() {
            Some(point) => game.force(turn, point),
            None => game.play(mv),
        }
        .expect("its point is empty");
        (Named { code: mv.vertex(size).into(), san: None }, game.position().clone())
    }
}

impl Archive<Sgf> {
    /// What the selected games played from `root`, however they reached it and in any symmetry, with
    /// the same player to move. The moves are given as they lie on `root`. A game with an error is
    /// left out. `tell` is as in [`Table::write`](crate::Table::write).
    ///
    /// ```
    /// use games_archive::{Archive, Input, TreeOptions};
    /// use go_sgf::{Game, Rules, Size};
    ///
    /// let archive = Archive::sgf([Input::stream("club", &b"(;B[dd]) (;B[dp]) (;B[cd])"[..])]);
    /// let empty = Game::new(Size::square(19)?, Rules::JAPANESE);
    /// let tree = archive.tree(empty.position(), TreeOptions::default(), drop);
    /// let moves = tree.branches().map(|branch| (branch.name(), branch.results().games()));
    /// assert!(moves.eq([("Q16", 2), ("R16", 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tree(
        self,
        root: &Position,
        options: TreeOptions,
        tell: impl FnMut(Vec<Report<()>>) + Send,
    ) -> Tree {
        self.grow(&GoExplorer::new(root, options), options, tell)
    }
}
