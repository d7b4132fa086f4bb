use crate::{Driver, chess_game, go, go_game, mask, observation};
use games_env::{Batch, Chess, Environment, ErrorKind, Restart};
use std::collections::HashSet;

fn short_chess960() -> Chess {
    Chess::chess960().with_history(1).unwrap().with_max_moves(2).unwrap()
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let run = |seed, threads| {
        let batch =
            Batch::new(short_chess960(), 1030, seed).unwrap().with_threads(threads).unwrap();
        let mut driver = Driver::<_, u8>::new(batch);
        let statuses = [(); 3].map(|()| driver.step_at_random());
        (statuses, driver.observations, driver.masks)
    };
    let alone = run(1, 1);
    assert!(alone == run(1, 2) && alone == run(1, 7) && alone != run(2, 1));
}

#[test]
fn starts_go_by_the_seed_alone() {
    let starts = |batch: &Batch<Chess>| -> Vec<String> {
        (0..batch.count()).map(|index| batch.game(index).start().to_string()).collect()
    };
    let mut drawing = Driver::<_, u8>::new(Batch::new(short_chess960(), 40, 1).unwrap());
    let mut following = Driver::<_, u8>::new(drawing.batch.clone());
    let first = starts(&drawing.batch);
    assert!(first.iter().collect::<HashSet<_>>().len() > 35);
    for _ in 0..2 {
        let actions = drawing.batch.random_actions();
        following.step(&[0; 40]).unwrap_err();
        assert_eq!(drawing.step(&actions).unwrap(), following.step(&actions).unwrap());
    }
    assert_eq!(starts(&drawing.batch), starts(&following.batch));
    assert_ne!(starts(&drawing.batch), first);
    drawing.batch.reseed(1);
    drawing.batch.reset();
    assert_eq!(starts(&drawing.batch), first);
    drawing.batch.reset();
    assert_ne!(starts(&drawing.batch), first);
}

#[test]
fn a_batch_shows_what_its_games_show_alone() {
    let chess = Chess::chess960().with_max_moves(70).unwrap();
    let mut driver = Driver::<_, f32>::new(Batch::new(chess.clone(), 1, 3).unwrap());
    for _ in 0..150 {
        driver.step_at_random();
        let game = driver.batch.game(0);
        assert_eq!(driver.observations, observation::<_, f32>(&chess, &game, game.turn()));
        assert_eq!(driver.masks, mask(&chess, &game));
    }
}

#[test]
fn an_illegal_action_names_the_first_such_game_and_changes_nothing() {
    let batch = Batch::new(go("3", "chinese"), 1100, 0).unwrap().with_threads(3).unwrap();
    let mut driver = Driver::<_, bool>::new(batch);
    driver.step(&[4; 1100]).unwrap();
    let before = (driver.observations.clone(), driver.masks.clone());
    let mut actions = [0_i64; 1100];
    (actions[700], actions[1099]) = (-1, 4);
    let why = driver.batch.step(&actions, &mut driver.observations, &mut driver.masks).unwrap_err();
    assert_eq!(why.to_string(), "game 700: there is no action -1: they go from 0 to 9");
    assert_eq!((why.game(), why.kind()), (Some(700), ErrorKind::NoSuchAction));
    assert!(before == (driver.observations, driver.masks));
    assert!((0..1100).all(|index| driver.batch.game(index).moves().len() == 1));
}

#[test]
fn random_actions_are_even() {
    let mut batch = Batch::new(go("9", "chinese"), 200, 0).unwrap();
    (0..200).for_each(|index| batch.set_game(index, &go_game("9", "chinese", "A9 E5")).unwrap());
    let mut counts = [0; 82];
    (0..200).flat_map(|_| batch.random_actions()).for_each(|action| counts[action] += 1);
    for (action, count) in counts.into_iter().enumerate() {
        let expected = if [0, 40].contains(&action) { 0..1 } else { 400..600 };
        assert!(expected.contains(&count), "{action}: {count}");
    }
}

#[test]
fn without_restarts_a_finished_game_waits() {
    let mut batch = Batch::new(Chess::standard(), 1, 0).unwrap().with_restart(Restart::Never);
    let game = chess_game(None, "f3 e5 g4");
    let mate = Chess::standard().to_action(&game, game.clone().play_san("Qh4").unwrap()).unwrap();
    batch.set_game(0, &game).unwrap();
    let mut driver = Driver::<_, f32>::new(batch);
    for reward in [1.0, 0.0] {
        let status = driver.step(&[mate]).unwrap()[0];
        assert_eq!((status.reward(), status.is_terminated()), (reward, true));
        assert!(driver.masks.iter().all(|&it| it));
    }
    let over = driver.batch.game(0);
    assert_eq!(driver.batch.set_game(0, &over).unwrap_err().kind(), ErrorKind::Finished);
    driver.batch.set_game(0, &game).unwrap();
    assert_eq!(driver.batch.finished_game(0), Some(over));
    driver.batch.reset();
    assert_eq!(driver.batch.finished_game(0), None);
}

#[test]
fn absurd_settings_are_refused() {
    let why = Batch::new(Chess::standard(), usize::MAX, 0).unwrap_err();
    assert!(why.to_string().starts_with("count must be from 1 to 262144, not "));
    let refusals = [
        Batch::new(Chess::standard(), 0, 0).err(),
        Batch::new(Chess::standard().with_history(64).unwrap(), 100_000, 0).err(),
        Batch::new(go("52", "chinese"), 10_000, 0).err(),
        Batch::new(Chess::standard(), 1, 0).unwrap().with_threads(0).err(),
        Chess::standard().with_history(0).err(),
        go("9", "chinese").with_history(usize::MAX).err(),
        go("9", "chinese").with_max_moves(0).err(),
    ];
    assert!(refusals.iter().all(|it| it.as_ref().is_some_and(|it| it.kind() == ErrorKind::Limit)));
}
