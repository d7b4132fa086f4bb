//! Saving a game as a record.

use super::{CLOSED_KO, HANDICAP, RESUMED};
use crate::values::{points, rule_names};
use crate::{Board, Color, Game, Move, NodeId, Outcome, PointSet, Record};
use go_rules::Phase;

/// The points that setup gives to each of `AB`, `AW` and `AE`.
type Setup = [PointSet; 3];

fn setup_between(before: &Board, after: &Board) -> Setup {
    let added = |color| after.stones(color) - before.stones(color);
    [added(Color::Black), added(Color::White), after.empty_points() - before.empty_points()]
}

/// A move, and what was changed by hand after it.
struct Step {
    color: Color,
    mv: Move,
    is_forced: bool,
    setup: Option<Setup>,
    /// The turns that were given, in order.
    turns: Vec<Color>,
}

/// Takes back the last move.
fn take_back(game: &mut Game) -> Option<Step> {
    let (&(color, mv), later) = (game.moves().last()?, game.position().clone());
    game.undo();
    let is_forced = game.play_as(color, mv).is_err();
    if let Some(point) = mv.point().filter(|_| is_forced) {
        game.force(color, point).expect("the move was played before");
    }
    let setup = (game.board() != later.board()).then(|| setup_between(game.board(), later.board()));
    let turns = match later.turn() {
        turn if turn == color => vec![turn],
        // Only a change of turn and back lifts a ko and leaves the board as it was.
        turn if setup.is_none() && later.ko() != game.position().ko() => vec![color, turn],
        _ => Vec::new(),
    };
    game.undo();
    Some(Step { color, mv, is_forced, setup, turns })
}

/// The pass that takes the button is not one of them.
fn ends_in_two_passes(game: &Game) -> bool {
    let [earlier @ .., (_, one), (_, other)] = game.moves() else { return false };
    let takes_button = game.button_holder().is_some() && !earlier.iter().any(|it| it.1.is_pass());
    one.is_pass() && other.is_pass() && !takes_button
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
/// stones marked, the last node has `TB` and `TW`. [`Record::restore_game`] gives the game back.
///
/// What SGF cannot say goes into private properties, which most games need none of: `XKOMI` for a
/// komi that would be [read](Record::komi) as another, `XHANDICAP` for a handicap without its
/// stones, `XCLOSEDKO` for a ko at the start, and `XRESUMED` for play resumed after the last passes.
impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record::new(game.size());
        let mut node = record.root();
        record.put(node, "RU", [rule_names::name(game.rules())]);
        record.put_komi(node, game.rules().komi());
        record.put(node, "HA", (game.handicap() > 0).then(|| game.handicap().to_string()));
        record.put(node, "RE", game.outcome().map(|outcome| outcome.to_string()));

        let mut start = game.clone();
        let steps: Vec<_> = std::iter::from_fn(|| take_back(&mut start)).collect();
        record.put_setup(node, &setup_between(&Board::new(game.size()), start.board()));
        if start.turn() == Color::White || game.handicap() >= 2 {
            record.put_turn(node, start.turn());
        }
        record.put(node, CLOSED_KO, start.position().ko().map(points::name));
        for Step { color, mv, is_forced, setup, turns } in steps.into_iter().rev() {
            node = record.add_move(node, color, mv);
            if is_forced {
                record.put(node, "KO", [""]);
            }
            if let Some(setup) = setup {
                node = record.add_node(node);
                record.put_setup(node, &setup);
            }
            for turn in turns {
                node = record.add_node(node);
                record.put_turn(node, turn);
            }
        }
        let handicap = game.handicap();
        let is_placed = record.handicap() > 0 && record.has_handicap_stones(handicap, game.size());
        if handicap > 0 && !is_placed {
            record.put(record.root(), HANDICAP, [handicap.to_string()]);
        }
        if game.phase() == Phase::Playing && ends_in_two_passes(game) {
            record.put(node, RESUMED, [""]);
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
