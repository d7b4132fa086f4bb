use crate::{Driver, go, go_game, mask, observation};
use games_env::{Batch, Color, Environment, ErrorKind};
use go_rules::{Game, MoveError, MoveErrorKind};
use std::error::Error;

#[test]
fn planes_and_actions_are_pinned() {
    let game = go_game("3x2", "chinese", "B2 A2 A1");
    let go = go("3x2", "chinese").with_history(2).unwrap();
    assert_eq!(go.observation_shape(), [2, 3, 5]);
    // White's stone at A2 has just been taken.
    let wanted = [
        [[0, 0, 1, 0, 1], [0, 1, 0, 1, 1], [0, 0, 0, 0, 1]],
        [[0, 1, 0, 0, 1], [0, 0, 0, 0, 1], [0, 0, 0, 0, 1]],
    ];
    assert_eq!(
        observation::<_, u8>(&go, &game, Color::White),
        wanted.as_flattened().as_flattened()
    );
    assert_eq!(observation::<_, u8>(&go, &game, Color::Black)[..5], [0, 0, 0, 1, 0]);
    assert_eq!(mask(&go, &game), [false, false, true, false, true, true, true]);
}

/// The planes, an element at a time.
fn plain_observation(game: &Game, history: usize) -> Vec<bool> {
    let (viewer, mut game) = (game.turn(), game.clone());
    let mut boards = vec![game.board().clone()];
    while boards.len() < history && game.undo().is_some() {
        boards.push(game.board().clone());
    }
    let mut planes = Vec::new();
    for point in game.size().points() {
        for age in 0..history {
            let stone = boards.get(age).and_then(|board| board.stone_at(point));
            planes.extend([stone == Some(viewer), stone == Some(!viewer)]);
        }
        planes.push(viewer == Color::White);
    }
    planes
}

#[test]
fn batches_agree_with_a_plain_model_on_any_board_and_rules() {
    for (size, rules, history, steps) in [
        ("1", "tromp-taylor", 1, 10),
        ("2", "tromp-taylor", 64, 60),
        ("3", "aga-button", 8, 150),
        ("4x3", "new-zealand", 3, 150),
        ("5", "japanese,ko=none", 2, 150),
        ("8", "stone-scoring", 8, 150),
        ("19", "chinese-ogs", 8, 20),
        ("52x5", "aga-territory", 1, 40),
    ] {
        let go = go(size, rules).with_history(history).unwrap();
        let mut driver = Driver::<_, bool>::new(Batch::new(go.clone(), 1, 7).unwrap());
        let mut game = go_game(size, rules, "");
        for _ in 0..steps {
            let (player, actions) = (game.turn(), driver.batch.random_actions());
            let status = driver.step(&actions).unwrap()[0];
            game.play(go.to_move(&game, actions[0]).unwrap()).unwrap();
            let is_over = game.phase() == go_rules::Phase::Scoring;
            let winner = is_over.then(|| game.accept_score().winner()).flatten();
            let reward = winner.map_or(0.0, |winner| if winner == player { 1.0 } else { -1.0 });
            assert_eq!((status.is_terminated(), status.reward()), (is_over, reward));
            assert_eq!(status.is_truncated(), !is_over && game.moves().len() == go.max_moves());
            if is_over || status.is_truncated() {
                assert_eq!(driver.batch.finished_game(0).unwrap(), game);
                game = go_game(size, rules, "");
            }
            assert_eq!(status.player(), game.turn());
            assert_eq!(driver.observations, plain_observation(&game, history), "{size}");
            assert_eq!(driver.observations, observation::<_, bool>(&go, &game, game.turn()));
            assert_eq!(driver.masks, mask(&go, &game), "{size}");
        }
    }
}

#[test]
fn superko_is_masked() {
    // Black's A1 would bring back the board after the first move.
    let moves = "A1 B2 B1 A2 A1 B1";
    for (rules, is_legal) in [("chinese", true), ("chinese-ogs", false)] {
        let mut batch = Batch::new(go("2", rules).with_max_moves(20).unwrap(), 1, 0).unwrap();
        batch.set_game(0, &go_game("2", rules, moves)).unwrap();
        let mut driver = Driver::<_, bool>::new(batch);
        assert_eq!(driver.masks[2], is_legal);
        let refusal = driver.step(&[2]).err();
        let kind =
            refusal.map(|it| it.source().unwrap().downcast_ref::<MoveError>().unwrap().kind());
        assert_eq!(kind, (!is_legal).then_some(MoveErrorKind::Superko));
    }
}

#[test]
fn a_game_on_another_board_is_refused() {
    let (go, game) = (go("9", "chinese"), go_game("13", "chinese", ""));
    let why = go.to_move(&game, 0).unwrap_err();
    assert_eq!(why.to_string(), "the board is 13x13, and the planes are 9x9");
    let mut batch = Batch::new(go, 1, 0).unwrap();
    assert_eq!(batch.set_game(0, &game).unwrap_err().kind(), ErrorKind::Size);
}
