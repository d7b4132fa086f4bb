//! Games that version 0.1.0 stored with serde. Each line has what that version said of the game,
//! and then its JSON.

use go_rules::{Button, Color, Game, GroupTax, PassStones};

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
