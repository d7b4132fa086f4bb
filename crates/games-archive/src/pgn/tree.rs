//! The tree of a chess position.

use chess_rules::{Color, Move, Position, Role};

use super::{MainLine, Pgn};
use crate::tree::{Explorer, Named};
use crate::{Archive, Report, Tree, TreeOptions};

struct ChessExplorer {
    root: Position,
    /// The most moves from the root to a position that has replies.
    reach: usize,
}

impl ChessExplorer {
    /// A lower bound on the moves from the root. Each puts one piece on a new square, or two in
    /// castling, and takes at most one.
    fn least_moves_to(&self, position: &Position) -> usize {
        let (root, board) = (self.root.board(), position.board());
        let same = |role| root.by_role(role) & board.by_role(role);
        let same = Role::ALL.into_iter().map(same).reduce(|all, one| all | one).unwrap_or_default();
        let moves_of = |color: Color| {
            let arrived = (board.by_color(color) - (same & root.by_color(color))).len();
            let may_castle = !(self.root.castling_rooks() & root.by_color(color)).is_empty();
            let has_rights = !(position.castling_rooks() & board.by_color(color)).is_empty();
            let taken = root.by_color(!color).len().saturating_sub(board.by_color(!color).len());
            arrived.saturating_sub(usize::from(may_castle && !has_rights)).max(taken)
        };
        let (first, second) = (moves_of(self.root.turn()), moves_of(!self.root.turn()));
        match position.turn() == self.root.turn() {
            true => 2 * first.max(second),
            false => 2 * first.saturating_sub(1).max(second) + 1,
        }
    }
}

impl Explorer for ChessExplorer {
    type Line = MainLine;
    type Position = Position;
    type Key = Position;
    type Move = Move;

    fn root(&self) -> Position {
        self.root.clone()
    }

    fn key(&self, position: &Position) -> Position {
        position.clone()
    }

    fn visit(&self, line: &MainLine, moves: &mut Vec<(Position, Move)>) {
        let most = self.root.board().occupied().len();
        let mut position = line.start.clone();
        for &mv in &line.moves {
            let pieces = position.board().occupied().len();
            if pieces + self.reach < most {
                return;
            }
            let is_near = match self.reach {
                0 => position == self.root,
                reach => pieces <= most && self.least_moves_to(&position) <= reach,
            };
            if is_near {
                moves.push((position.clone(), mv));
            }
            position.play_unchecked(mv);
        }
    }

    fn play(&self, position: &Position, mv: Move) -> (Named, Position) {
        let code = mv.uci(self.root.castling_notation()).to_string().into();
        (Named { code, san: Some(position.san(mv).as_str().into()) }, position.after_unchecked(mv))
    }
}

impl Archive<Pgn> {
    /// What the selected games played from `root`, however they reached it. A game with an error is
    /// left out. `tell` is as in [`Table::write`](crate::Table::write).
    ///
    /// ```
    /// use games_archive::{Archive, Input, TreeOptions};
    ///
    /// let archive = Archive::pgn([Input::stream("club", &b"1. d4 0-1  1. e4 1-0  1. e4 *"[..])]);
    /// let tree = archive.tree(&chess_pgn::Position::START, TreeOptions::default(), drop);
    /// let moves = tree.branches().map(|branch| (branch.name(), branch.results().games()));
    /// assert!(moves.eq([("e4", 2), ("d4", 1)]));
    /// ```
    pub fn tree(
        self,
        root: &Position,
        options: TreeOptions,
        tell: impl FnMut(Vec<Report<()>>) + Send,
    ) -> Tree {
        let reach = options.depth.saturating_sub(1).into();
        self.grow(&ChessExplorer { root: root.clone(), reach }, options, tell)
    }
}
