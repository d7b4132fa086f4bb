//! Pass stones, the group tax and the button.

use go_rules::*;
use rand::RngExt;

use crate::{game_from, play, rng};

fn points(game: &Game) -> [f64; 2] {
    [Color::Black, Color::White].map(|color| game.score().points(color).to_f64())
}

/// The games have passes in mid-play, handicaps, any stones dead, and either player last.
#[test]
fn agas_two_ways_of_counting_agree() {
    let (mut rng, mut differences) = (rng(1), 0);
    let no_pass_stones = Rules::AGA_TERRITORY.with_pass_stones(PassStones::None);
    for round in 0..300 {
        let size = Size::square(7 + round % 3).unwrap();
        let mut games = [Rules::AGA, Rules::AGA_TERRITORY, no_pass_stones].map(|rules| {
            let mut game = Game::new(size, rules);
            if round % 5 >= 2 {
                game.place_fixed_handicap(round % 5).unwrap();
            }
            game
        });
        for _ in 0..rng.random_range(1..150) {
            let stone = games[0].random_move(games[0].turn(), &mut rng);
            let mv = if rng.random_ratio(1, 10) { Move::PASS } else { stone };
            games.iter_mut().for_each(|game| game.play(mv).unwrap());
        }
        let dead = PointSet::from_fn(size, |_| rng.random_ratio(1, 20));
        let [area, territory, plain] = games.map(|mut game| {
            game.set_dead_stones(&dead);
            game.score().outcome()
        });
        assert_eq!(area, territory, "in round {round}");
        differences += usize::from(plain != area);
    }
    assert!(differences > 200, "the pass stones mattered in only {differences} games");
}

#[test]
fn whites_last_pass_counts_whether_or_not_it_is_played() {
    let mut game = Game::new(Size::square(3).unwrap(), Rules::AGA_TERRITORY);
    play(&mut game, "B2 pass pass");
    assert_eq!((game.phase(), points(&game)), (Phase::Scoring, [8.0 + 2.0, 1.0 + 7.5]));
    play(&mut game, "pass");
    assert_eq!((game.phase(), points(&game)), (Phase::Scoring, [8.0 + 2.0, 1.0 + 7.5]));
    assert_eq!((game.pass_stones(Color::Black), game.prisoners(Color::Black)), (2, 0));
    game.undo();
    assert_eq!(game.pass_stones(Color::Black), 1);
}

#[test]
fn each_group_pays_up_to_two_points() {
    let two_against_one = "
        . . X O . . . O X . .
        . . X O . . . O X . .
        . . X O . . . O X . .";
    assert_eq!(
        points(&game_from(two_against_one, Rules::STONE_SCORING)),
        [18.0 - 4.0, 15.0 - 2.0 + 7.5]
    );
    let by_territory = Rules::JAPANESE.with_group_tax(GroupTax::TwoPoints);
    assert_eq!(points(&game_from(two_against_one, by_territory)), [12.0 - 4.0, 9.0 - 2.0 + 6.5]);

    let seki = ". X . O .\nX X X O O";
    for seki_eyes in [SekiEyes::Neutral, SekiEyes::Counted] {
        let rules = Rules::STONE_SCORING.with_seki_eyes(seki_eyes);
        assert_eq!(points(&game_from(seki, rules)), [4.0, 3.0 + 7.5]);
    }
}

#[test]
fn the_first_pass_takes_the_button_and_does_not_end_play() {
    let mut game = Game::new(Size::square(3).unwrap(), Rules::AGA_BUTTON);
    play(&mut game, "B2");
    assert_eq!((game.button_holder(), points(&game)), (None, [9.0, 7.5]));
    play(&mut game, "pass pass");
    assert_eq!((game.button_holder(), game.phase()), (Some(Color::White), Phase::Playing));
    play(&mut game, "pass");
    assert_eq!((game.phase(), points(&game)), (Phase::Scoring, [9.0, 7.5]));

    while game.undo().is_some() {}
    assert_eq!(game.button_holder(), None);
    play(&mut game, "pass B2 pass pass");
    assert_eq!((game.phase(), points(&game)), (Phase::Scoring, [0.5, 16.0]));
}

#[test]
fn superko_forgets_the_boards_before_the_button() {
    let ko = ". X O .\nX O . O\n. X O .";
    for (rules, is_legal) in [(Rules::AGA, false), (Rules::AGA_BUTTON, true)] {
        let mut game = game_from(ko, rules);
        play(&mut game, "C2 pass pass");
        let retake = game.board().vertex("B2").unwrap();
        assert_eq!(game.legal_moves().contains(retake), is_legal);
        if game.play(retake).is_ok() {
            play(&mut game, "pass pass");
            assert_eq!(game.play_vertex("C2").unwrap_err().kind(), MoveErrorKind::Superko);
        }
    }
}

#[test]
fn variants_are_read_as_they_are_written() {
    for (text, rules) in [
        ("aga-territory", Rules::AGA_TERRITORY),
        ("aga-button,komi=7.5", Rules::AGA.with_button(Button::HalfPoint)),
        ("stone-scoring", Rules::STONE_SCORING),
        ("japanese,group-tax=yes", Rules::JAPANESE.with_group_tax(GroupTax::TwoPoints)),
        ("japanese,pass-stones=yes", Rules::JAPANESE.with_pass_stones(PassStones::Given)),
        ("tromp-taylor,button=yes", Rules::TROMP_TAYLOR.with_button(Button::HalfPoint)),
        (
            "japanese,ko=situational,seki-eyes=counted,komi=7.5",
            Rules::AGA_TERRITORY.with_pass_stones(PassStones::None),
        ),
    ] {
        assert_eq!((rules.to_string().as_str(), text.parse()), (text, Ok(rules)));
    }
}
