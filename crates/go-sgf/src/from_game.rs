//! Saving a game as a record.

use crate::values::{points, rule_names};
use crate::{Board, Color, Game, Move, NodeId, Outcome, PointSet, Record};

/// The points that setup gives to each of `AB`, `AW` and `AE`.
type Setup = [PointSet; 3];

fn setup_between(before: &Board, after: &Board) -> Setup {
    let added = |color| after.stones(color) - before.stones(color);
    [added(Color::Black), added(Color::White), after.empty_points() - before.empty_points()]
}

/// Takes back the last move. Returns it with any setup that came after it.
fn take_back(game: &mut Game) -> Option<(Color, Move, Option<Setup>)> {
    let (&(color, mv), after) = (game.moves().last()?, game.board().clone());
    game.undo();
    game.play_as(color, mv).expect("the move was legal before");
    let setup = (*game.board() != after).then(|| setup_between(game.board(), &after));
    game.undo();
    Some((color, mv, setup))
}

impl Record {
    fn put_points(&mut self, node: NodeId, name: &str, set: &PointSet) {
        self.put(node, name, set.iter().map(points::name));
    }

    fn put_setup(&mut self, node: NodeId, setup: &Setup) {
        for (name, set) in ["AB", "AW", "AE"].into_iter().zip(setup) {
            self.put_points(node, name, set);
        }
    }

    fn put_turn(&mut self, node: NodeId, color: Color) {
        self.put(node, "PL", [if color == Color::Black { "B" } else { "W" }]);
    }
}

/// The game's size, rules, komi, handicap, setup, moves and result. If it was counted, or has dead
/// stones marked, the last node has `TB` and `TW`.
///
/// A komi that ends in .25 or .75, or is a whole number from 200 up, is written as it is, and is
/// then [read](Record::komi) as servers mean it.
impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record::new(game.size());
        let mut node = record.root();
        record.put(node, "RU", [rule_names::name(game.rules())]);
        record.put(node, "KM", [game.rules().komi().to_string()]);
        record.put(node, "HA", (game.handicap() >= 2).then(|| game.handicap().to_string()));
        record.put(node, "RE", game.outcome().map(|outcome| outcome.to_string()));

        let mut start = game.clone();
        let steps: Vec<_> = std::iter::from_fn(|| take_back(&mut start)).collect();
        record.put_setup(node, &setup_between(&Board::new(game.size()), start.board()));
        if start.turn() == Color::White || game.handicap() >= 2 {
            record.put_turn(node, start.turn());
        }
        for (color, mv, setup) in steps.into_iter().rev() {
            node = record.add_move(node, color, mv);
            if let Some(setup) = setup {
                node = record.add_node(node);
                record.put_setup(node, &setup);
            }
        }
        if game.moves().last().is_some_and(|&(color, _)| color == game.turn()) {
            node = record.add_node(node);
            record.put_turn(node, game.turn());
        }

        let is_counted = matches!(game.outcome(), Some(Outcome::Score { .. }));
        if is_counted || !game.dead_stones().is_empty() {
            let score = game.score();
            for (name, color) in [("TB", Color::Black), ("TW", Color::White)] {
                let taken = game.board().stones(!color) & game.dead_stones();
                record.put_points(node, name, &(taken | score.territory(color)));
            }
        }
        record
    }
}
