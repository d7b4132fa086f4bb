//! Diagrams here are their own answers: `x` and `o` are dead, and `b` and `w` are territory.

use go_rules::{Board, Color, Game, Rules, Size};

use crate::game_from;

fn marked(diagram: &str, rules: Rules) -> Game {
    let mut game = game_from(&diagram.replace(['b', 'w'], "."), rules);
    for (point, symbol) in game.size().points().zip(diagram.split_whitespace()) {
        if symbol == "x" || symbol == "o" {
            game.mark_dead(point);
        }
    }
    game
}

/// Checks the territory under Japanese rules, and returns the number of stones in seki.
#[track_caller]
fn stones_in_seki(diagram: &str) -> usize {
    let game = marked(diagram, Rules::JAPANESE);
    let score = game.score();
    for (point, symbol) in game.size().points().zip(diagram.split_whitespace()) {
        let owner = match symbol {
            "b" => Some(Color::Black),
            "w" => Some(Color::White),
            "x" | "o" => continue,
            _ => None,
        };
        assert_eq!(
            score.territory_at(point),
            owner,
            "{point} in\n{}",
            game.diagram().territory(&score)
        );
    }
    score.seki_stones().len()
}

const EYE_EACH: &str = "
    . X . O . O X b b
    X X X O O O X b b
    O O O X X X X b b
    w w O X b b b b b
    w w O X b b b b b
    w w O X b b b b b";

#[test]
fn eyes_in_seki_count_by_area_only() {
    assert_eq!(stones_in_seki(EYE_EACH), 9);
    let points =
        |rules| Color::ALL.map(|color| marked(EYE_EACH, rules).score().points(color).to_f64());
    assert_eq!(points(Rules::JAPANESE), [6.0 + 6.5, 21.0]);
    assert_eq!(points(Rules::CHINESE), [11.0 + 7.0 + 7.5, 13.0 + 22.0]);
}

#[test]
fn a_seki_is_found_with_outside_liberties_unfilled() {
    let diagram = "
        . X . O . O . X b
        X X X O O O . X b
        O O O X X X X X b
        w w O . X b b b b
        w w O . X b b b b
        w w O O X b b b b";
    assert_eq!(stones_in_seki(diagram), 9);
}

#[test]
fn a_seki_needs_no_eyes() {
    let diagram = "
        w O X . O X b
        w O X . O X b
        w O X X O X b
        w O O O X X b
        w w w O X b b";
    assert_eq!(stones_in_seki(diagram), 7);
}

#[test]
fn a_big_eye_with_a_dead_shape_inside_is_one_eye() {
    let diagram = "
        . o . X . O . . O X b
        X X X X X O . . O X b
        O O O O O X O O O X b
        w w w w O X X X X X b
        w w w w O X b b b b b";
    assert_eq!(stones_in_seki(diagram), 13);
}

/// The players have left the corner group, with its one eye, on the board as alive.
#[test]
fn a_seki_takes_in_a_one_eyed_neighbour_that_shares_no_liberty() {
    let diagram = "
        . . X O . X O w w
        X X X O . X O w w
        O O O O X X O w w
        X X X X O O O w w
        b b b X O w w w w
        b b b X O w w w w";
    assert_eq!(stones_in_seki(diagram), 14);
}

/// Each player has one eye, and answers the capture of one ko by taking the other.
pub const DOUBLE_KO: &str = "
    X X X O . O O O
    X . X X O O . O
    X X X O O O O O
    X X . X O O O O";

#[test]
fn a_double_ko_is_a_seki() {
    assert_eq!(stones_in_seki(DOUBLE_KO), 28);
}

#[test]
fn a_big_eye_is_read_out() {
    let corner = |rows: [&str; 3]| {
        let diagram = format!(
            "{} X O w\n{} X O w\n{} X O w\nX X X X O w\nO O O O O w\nw w w w w w",
            rows[0], rows[1], rows[2]
        );
        marked(&diagram, Rules::JAPANESE).score().territory(Color::Black).len()
    };
    assert_eq!(corner([". . .", ". . .", "X X X"]), 6);
    assert_eq!(corner(["o o .", "o o o", "X X X"]), 0, "a bulky five is one eye");
    assert_eq!(corner(["o o o", ". . o", "X X X"]), 6, "a bent four is two");
    assert_eq!(corner([". . X", ". . X", "X X X"]), 0, "a square four is one");
}

/// Each of Black's eyes looks false, but the two chains go round in a ring.
pub const TWO_HEADED_DRAGON: &str = "
    . X X X X X X O O w
    X O O O O O X O O w
    X O w O w O X O O w
    X O O O O O X X O w
    X X X X X X . X O w
    O O O O O X X O O w
    w w w w O O O O w w";

#[test]
fn a_ring_of_false_eyes_is_alive() {
    let score = marked(TWO_HEADED_DRAGON, Rules::JAPANESE).score();
    assert_eq!((score.territory(Color::Black).len(), score.seki_stones().len()), (2, 0));
}

#[test]
fn a_point_that_must_still_be_filled_counts() {
    let diagram = "
        b b b X b X . O w
        b b b X X O O O w
        b b b X O O w w w";
    assert_eq!(stones_in_seki(diagram), 0);
}

#[test]
fn no_pass_alive_group_loses_its_territory() {
    let mut rng = crate::rng(3);
    for side in (3..10).cycle().take(400) {
        let mut game = Game::new(Size::square(side).unwrap(), Rules::JAPANESE);
        for mv in game.position().playout(&mut rng).moves().take(side * side * 5 / 4) {
            game.play(mv).unwrap();
        }
        let owned = Color::ALL.map(|color| game.board().pass_alive_territory(color));
        game.set_dead_stones(&(&owned[0] | &owned[1]));
        let score = game.score();
        for color in Color::ALL {
            let owned = &owned[color.index()];
            assert!(
                owned.is_subset(score.territory(color)),
                "{}",
                game.diagram().territory(&score)
            );
        }
    }
}

#[test]
fn unfilled_neutral_points_make_no_seki() {
    let two_eyes_each = "
        b X b X . O w O w
        X X X X . O O O O";
    let one_big_space_each = "
        b b X . O w w
        b b X . O x w
        b b X . O w w
        o b X . O w w";
    let connection_left_open = "
        b X . X b X . O w
        X X O X X X . O w
        O O O O O O O O w";
    for diagram in [two_eyes_each, one_big_space_each, connection_left_open] {
        assert_eq!(stones_in_seki(diagram), 0);
    }
}

#[test]
fn dead_stones_and_handicap_stones_are_counted_as_each_rule_set_says() {
    let diagram = "
        b b X O w
        o b X O w
        b b X O w";
    let results = Rules::PRESETS.iter().map(|&(_, rules)| {
        let mut game = marked(diagram, rules);
        game.set_handicap(3);
        game.score().outcome().to_string()
    });
    assert_eq!(
        results.collect::<Vec<_>>(),
        ["W+4.5", "W+7.5", "W+7.5", "W+2.5", "W+2.5", "W+6.5", "W+4"]
    );
}

#[test]
fn pass_alive_territory_has_no_room_for_two_eyes() {
    let board: Board = "
        . X . X . . . X . . . .
        X X X X . . O X . . . .
        . O . X X X X X . . . ."
        .parse()
        .unwrap();
    assert_eq!(board.pass_alive_stones(Color::Black), board.stones(Color::Black));
    let expected = "x . x . x x x . . . . .\n. . . . x x x . . . . .\nx x x . . . . . . . . .\n";
    assert_eq!(board.pass_alive_territory(Color::Black).to_string(), expected);
    assert!(board.pass_alive_territory(Color::White).is_empty());
}
