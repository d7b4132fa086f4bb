//! Diagrams here are their own answers: `x` and `o` are dead.

use go_rules::{Color, Estimate, EstimateOptions, Game, PointSet, Position, Rules, Size};

use crate::scoring::{DOUBLE_KO, TWO_HEADED_DRAGON};
use crate::{game_from, rng};

/// Checks the dead stones with either player to move and a few seeds, and returns one estimate.
#[track_caller]
fn check(diagram: &str) -> Estimate {
    let mut game = game_from(&diagram.replace(['b', 'w'], "."), Rules::JAPANESE);
    let symbols = game.size().points().zip(diagram.split_whitespace());
    let dead = symbols.filter(|&(_, symbol)| symbol == "x" || symbol == "o").map(|it| it.0);
    let dead = PointSet::from_points(game.size(), dead);
    for (seed, turn) in [(1, Color::White), (2, Color::Black), (3, Color::Black)] {
        game.set_turn(turn);
        let estimate = game.estimate(EstimateOptions::default().with_seed(seed));
        assert_eq!(estimate.dead_stones(), &dead, "with seed {seed}");
    }
    game.estimate(EstimateOptions::default())
}

#[test]
fn stones_in_territory_are_dead() {
    let estimate = check(
        "
        . . . X O . O . . .
        . o . X O O O . . .
        . o X X O . O x x .
        X X X X O O O O O .
        . . X . X X O . O O
        . . X . . X O . O .
        . . X . . X O . x .",
    );
    assert!(estimate.is_settled() && estimate.seki_stones().is_empty());
}

#[test]
fn a_big_eye_lives_or_dies_by_its_shape() {
    for eye in [
        ". O . x O . .\nx x x x O . .\nO O O O O . .",
        ". . x O . . .\n. . x O . . .\nx x x O . . .",
        ". O . x O . .\n. O x x O . .\nx x x O O . .",
        ". . . . X O .\nX X X X X O .\nO O O O O O .",
        ". X . X O . .\nX X X X O . .\nO O O O O . .",
    ] {
        check(&format!("{eye}\nO O O O O O O\n. . O . . O ."));
    }
}

#[test]
fn a_false_eye_is_none() {
    check(
        "
        . x . x O . .
        x x x O O . .
        O O O O . . .
        . . . O . . .",
    );
}

#[test]
fn one_eye_beats_none() {
    check(
        "
        . X . o o X . .
        X X X o o X . .
        O O O X X X . .
        . . O X . . . .
        . . O X . . . .
        . . O X . . . .",
    );
}

#[test]
fn a_bent_four_in_the_corner_is_dead() {
    check(
        "
        O O O . x O . .
        . x x x x O . .
        x x O O O O . .
        O O O . . . . .",
    );
}

#[test]
fn sekis_survive() {
    let no_eyes = "
        . . O X . O X . .
        . . O X . O X . .
        . . O X X O X . .
        . . O O O X X . .
        . . . . O X . . .";
    let three_inside = "
        . O O O . X O . .
        X X X X X X O . .
        O O O O O O O . .
        . . . . . . . . .";
    for (diagram, stones) in [(no_eyes, 7), (three_inside, 10)] {
        let estimate = check(diagram);
        assert_eq!(estimate.seki_stones().len(), stones);
        assert!(estimate.is_settled());
    }
}

/// If Black connects at C5, White fills the corner with a dead shape.
#[test]
fn a_stone_inside_one_eye_does_not_make_another_false() {
    let estimate = check(
        "
        . X . X X O . O
        O O X X O O O O
        X . X O O . O .
        X X X O . O O O
        O O O O O O . O",
    );
    assert!(estimate.is_settled() && !estimate.seki_stones().is_empty());
}

/// White has eyes to spare, and so can connect at D3 and D1 to capture.
#[test]
fn a_living_group_fills_an_eye_to_capture() {
    let pass_alive = "
        . O O . O .
        O O O O x x
        . O O . O .";
    let with_room = "
        . . . . . O . O .
        . . . . . O O x x
        . . . . . O . O .";
    assert!(check(pass_alive).is_settled());
    check(with_room);
}

#[test]
fn only_the_two_ko_stones_of_a_double_ko_are_in_doubt() {
    let estimate = check(DOUBLE_KO);
    assert_eq!((estimate.seki_stones().len(), estimate.unsettled_stones().len()), (26, 2));
}

#[test]
fn a_ring_of_false_eyes_lives() {
    assert!(check(TWO_HEADED_DRAGON).is_settled());
}

#[test]
fn a_group_that_the_next_move_decides_is_unsettled() {
    let diagram = "
        . . . X O . O .
        X X X X O O O O
        O O O O O . O .";
    let game = game_from(diagram, Rules::JAPANESE);
    let estimate = game.estimate(EstimateOptions::default());
    assert_eq!(estimate.unsettled_stones(), &game.board().stones(Color::Black));
    assert!(!estimate.is_settled() && estimate.seki_stones().is_empty());
}

#[test]
fn a_gap_in_a_border_is_unsettled() {
    let walls = "\n. X . X O . O .".repeat(8);
    for (top, is_settled) in [(". . . X O . . .", true), (". . . . O . . .", false)] {
        let estimate = check(&format!("{top}{walls}"));
        assert_eq!(estimate.is_settled(), is_settled);
    }
}

#[test]
fn an_opening_on_any_board_is_unsettled_and_no_seki() {
    for (width, height) in [(9, 9), (19, 19), (52, 52), (52, 3), (1, 52)] {
        let mut game = Game::new(Size::new(width, height).unwrap(), Rules::CHINESE);
        let mut rng = rng(1);
        for _ in 0..width * height / 10 {
            game.play(game.random_move(game.turn(), &mut rng)).unwrap();
        }
        let estimate = game.estimate(EstimateOptions::default().with_effort(20));
        assert!(!estimate.is_settled() && estimate.seki_stones().is_empty(), "{}", game.board());
        assert!(!estimate.unsettled_stones().is_empty(), "{}", game.board());
    }
}

#[test]
fn a_seed_repeats_an_estimate_and_marks_do_not_change_it() {
    let mut game = game_from(". . . . .\n. X . O .\n. . . . .", Rules::CHINESE);
    let with_seed = |game: &Game, seed| game.estimate(EstimateOptions::default().with_seed(seed));
    let first = with_seed(&game, 1);
    game.set_dead_stones(&game.board().stones(Color::White));
    assert_eq!(with_seed(&game, 1), first);
    assert_ne!(with_seed(&game, 2), first);
}

#[test]
fn random_positions_get_whole_chains_and_keep_what_is_proved() {
    let mut rng = rng(2);
    for round in 0..300 {
        let size = Size::new(1 + round % 9, 1 + round % 7).unwrap();
        let mut position = Position::new(size);
        for mv in position.playout(&mut rng).moves().take(size.area() * (round % 5) / 3) {
            position.play(mv).unwrap();
        }
        let estimate = position.estimate(EstimateOptions::default().with_effort(round as u32 % 20));
        let (board, dead) = (position.board(), estimate.dead_stones());
        assert!(size.points().all(|point| estimate.ownership(point).abs() <= 1.0));
        assert!(estimate.seki_stones().is_disjoint(&(dead | estimate.unsettled_stones())));
        for set in [dead, estimate.unsettled_stones(), estimate.seki_stones()] {
            assert!(set.is_disjoint(&board.empty_points()), "{board}");
            assert!(set.iter().all(|stone| board.chain(stone).is_subset(set)), "{board}");
        }
        for color in Color::ALL {
            assert!(board.pass_alive_stones(color).is_disjoint(dead), "{board}");
            assert!((board.pass_alive_territory(color) - board.empty_points()).is_subset(dead));
        }
    }
}
