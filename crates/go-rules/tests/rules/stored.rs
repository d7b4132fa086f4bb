//! Games that users have stored with serde.

use go_rules::{Button, Color, Game, GroupTax, PassStones};

/// Each line has what version 0.1.0 said of the game, and then its JSON.
#[test]
fn released_games_keep_their_meaning() {
    let lines = include_str!("stored-0.1.0.txt").lines();
    assert_eq!(lines.clone().count(), 10);
    for line in lines {
        let (said, json) = line.split_once(" | ").unwrap();
        let game: Game = serde_json::from_str(json).unwrap();
        let (rules, score) = (game.rules(), game.score());
        let [white, black] = Color::ALL.map(|color| score.points(color));
        assert_eq!(format!("{rules} {} {black} {white}", game.phase().name()), said);
        assert_eq!(
            (rules.pass_stones(), rules.group_tax(), rules.button()),
            (PassStones::None, GroupTax::None, Button::None)
        );
        assert_eq!(serde_json::to_string(&game).unwrap(), json);
    }
}

#[test]
fn a_resumed_game_keeps_its_form() {
    let mut game = Game::new("2".parse().unwrap(), go_rules::Rules::CHINESE);
    ["pass", "pass"].into_iter().for_each(|pass| _ = game.play_vertex(pass).unwrap());
    game.resume();
    let json = serde_json::to_string(&game).unwrap();
    assert!(json.contains(r#""events":[{"black":"pass"},{"white":"pass"},"resume"]"#), "{json}");
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
}
