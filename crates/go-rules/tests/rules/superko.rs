//! Superko on boards too large for the plain model, against a list of whole boards.

use std::collections::HashSet;

use go_rules::*;
use rand::{RngExt, seq::IteratorRandom};

use crate::rng;

/// The legal stones, found by playing each on a copy of the board, and how many superko bans.
fn search(game: &Game, past: &[(Board, Color)]) -> (PointSet, usize) {
    let (color, position) = (game.turn(), game.position());
    let counts = |mover| game.rules().ko() == KoRule::Positional || mover != color;
    let past: HashSet<_> = past.iter().filter(|it| counts(it.1)).map(|it| &it.0).collect();
    let mut legal = position.legal_moves().points();
    let allowed = legal.len();
    legal.retain(|point| {
        let mut after = game.board().clone();
        after.play(color, point).unwrap();
        !past.contains(&after)
    });
    let banned = allowed - legal.len();
    (legal, banned)
}

/// The sizes cover each storage of chains and of point sets. The games go on until the quick test
/// for old boards is full, and two passes after a capture turn many a ko into a superko.
#[test]
fn the_legal_moves_are_those_of_an_exact_search() {
    let (mut rng, mut bans) = (rng(1), 0);
    for (width, height) in [(6, 6), (12, 3), (22, 2), (33, 1)] {
        for ko in [KoRule::Positional, KoRule::Situational] {
            let size = Size::new(width, height).unwrap();
            let (mut game, mut past) = (Game::new(size, Rules::CHINESE.with_ko(ko)), Vec::new());
            for _ in 0..600 {
                let (legal, banned) = search(&game, &past);
                assert_eq!(game.legal_moves().points(), legal, "{game:?}");
                assert_eq!(PointSet::from_fn(size, |point| game.is_legal(point)), legal);
                bans += banned;
                match rng.random_range(0..40) {
                    0..3 => _ = (game.undo(), past.pop()),
                    3 | 30..34 => {
                        // To put the stone back would bring back the board of the pass.
                        past.push((game.board().clone(), game.turn()));
                        game.play(Move::PASS).unwrap();
                        let point = size.points().choose(&mut rng).unwrap();
                        game.setup([(point, None)]).unwrap();
                    }
                    4 => game = game.clone(),
                    #[cfg(feature = "serde")]
                    5 => game = serde_json::from_value(serde_json::json!(game)).unwrap(),
                    other => {
                        let mut moves = vec![Move::from(legal.iter().choose(&mut rng))];
                        if other < 8 || (other < 30 && game.last_captured().len() > 0) {
                            moves = vec![Move::PASS; 2];
                        }
                        for mv in moves {
                            past.push((game.board().clone(), game.turn()));
                            game.play(mv).unwrap();
                        }
                    }
                }
            }
        }
    }
    assert!(bans > 100, "only {bans} moves were banned");
}
