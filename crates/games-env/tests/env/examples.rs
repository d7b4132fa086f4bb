use crate::{chess_game, go, go_game, mask, observation};
use games_env::{Chess, Color, Environment, ErrorKind, Example, Examples, Go, Symmetry};
use go_rules::{Game, Point};

fn write<E: Environment>(
    environment: &E,
    examples: &Examples<E>,
    index: usize,
    symmetry: Symmetry,
) -> (Vec<f32>, Vec<bool>, Example) {
    let mut planes = vec![9.0; environment.observation_len()];
    let mut mask = vec![true; environment.action_count()];
    let example = examples.write(index, symmetry, &mut planes, &mut mask).unwrap();
    (planes, mask, example)
}

#[test]
fn chess_examples_know_nothing_of_later_moves_and_skip_null_moves() {
    let (chess, mut game) = (Chess::standard(), chess_game(None, "Nf3 Nf6 Ng1 Ng8 Nf3 -- e4 Nf6"));
    let examples = Examples::new(&chess, &game).unwrap();
    assert_eq!(write(&chess, &examples, 0, Symmetry::Identity).2.result(), None);
    let examples = examples.with_winner(Some(Color::Black));
    assert_eq!(examples.len(), 7);
    for index in (0..7).rev() {
        let mv = std::iter::from_fn(|| game.undo()).find(|mv| mv.piece().is_some()).unwrap();
        let (planes, legal, example) = write(&chess, &examples, index, Symmetry::Identity);
        assert_eq!(planes, observation::<_, f32>(&chess, &game, game.turn()));
        assert_eq!(legal, mask(&chess, &game));
        assert_eq!(example.action(), chess.to_action(&game, mv).unwrap());
        assert_eq!(example.move_number(), game.moves().len() + 1);
        assert_eq!(example.result(), Some(if game.turn() == Color::Black { 1.0 } else { -1.0 }));
    }
    let why = examples.write(0, Symmetry::FlipHorizontal, &mut [0_u8; 7616], &mut [false; 4672]);
    assert_eq!(why.unwrap_err().kind(), ErrorKind::Symmetry);
}

#[test]
fn a_symmetry_gives_the_examples_of_the_turned_game() {
    let game = go_game("4x3", "chinese", "B3 C3 A2 D2 B1 C1 pass B2 C2 pass");
    let go = go("4x3", "chinese").with_history(3).unwrap();
    let examples = Examples::new(&go, &game).unwrap();
    for symmetry in Symmetry::ALL {
        let size = symmetry.size(game.size());
        let turned = Go::new(size, game.rules()).with_history(3).unwrap();
        let mut image = Game::new(size, game.rules());
        for (index, &(player, mv)) in game.moves().iter().enumerate() {
            let mv = mv.transform(symmetry, game.size());
            let (planes, legal, example) = write(&go, &examples, index, symmetry);
            assert_eq!(planes, observation::<_, f32>(&turned, &image, player));
            assert_eq!((legal, Some(example.action())), (mask(&turned, &image), mv.index(size)));
            image.play(mv).unwrap();
        }
    }
}

#[test]
fn go_examples_show_setup_and_moves_out_of_turn_or_forced() {
    let mut game = go_game("3x1", "japanese", "");
    let [left, middle, right] = [0, 1, 2].map(|column| Point::new(column, 0));
    game.setup([(left, Some(Color::Black))]).unwrap();
    game.play_as(Color::White, right).unwrap();
    game.setup([(left, None), (right, None), (middle, Some(Color::Black))]).unwrap();
    game.force(Color::White, left).unwrap();
    game.annul();
    let go = go("3x1", "japanese").with_history(2).unwrap();
    let examples = Examples::new(&go, &game).unwrap();
    let (planes, legal, example) = write(&go, &examples, 1, Symmetry::Identity);
    let wanted = [[0., 0., 0., 1., 1.], [0., 1., 0., 0., 1.], [0., 0., 0., 0., 1.]];
    assert_eq!(planes, wanted.as_flattened());
    assert_eq!(legal, [true, false, false, true]);
    assert_eq!((example.action(), example.player(), example.result()), (0, Color::White, None));
}
