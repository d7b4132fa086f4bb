//! The endings that turn on whether a player can still mate.

use chess_rules::{Color, Game, NodeBudget, Outcome};

const BARE_BLACK: &str = "6k1/8/8/8/8/8/8/R5K1 w - -";
const WALL: &str = "3k4/8/1p1p1p1p/1P1P1P1P/8/8/8/3K4 w - -";
/// Black must take the queen.
const FORCED: &str = "6Qk/7p/8/8/8/8/8/K7 b - -";
/// Black must take the rook, and only a search sees that the wall then holds.
const FORCED_WALL: &str = "kR6/p7/Pp1p1p1p/1P1P1P1P/8/8/8/K7 b - -";

fn game(fen: &str) -> Game {
    Game::new(fen.parse().unwrap())
}

#[test]
fn resigning_against_a_bare_king_is_a_draw() {
    assert_eq!(game(BARE_BLACK).resign(Color::White), Outcome::ResignationWithoutMate);
    assert_eq!(game(BARE_BLACK).resign(Color::Black).winner(), Some(Color::White));
}

#[test]
fn only_a_proof_turns_a_loss_into_a_draw() {
    let (none, all) = (NodeBudget::new(0), NodeBudget::DEFAULT);
    for (fen, loser, budget, flag_fall, resignation) in [
        (BARE_BLACK, Color::White, none, "time_without_material", "resignation_without_mate"),
        (BARE_BLACK, Color::Black, all, "time", "resignation"),
        (WALL, Color::White, all, "time_without_mate", "resignation_without_mate"),
        (FORCED, Color::Black, all, "time_without_mate", "resignation_without_mate"),
        (FORCED_WALL, Color::Black, all, "time_without_mate", "resignation_without_mate"),
        (FORCED_WALL, Color::Black, none, "time", "resignation"),
        (FORCED, Color::White, all, "time", "resignation"),
        ("R5k1/5ppp/8/8/8/8/8/4K3 b - -", Color::White, all, "checkmate", "checkmate"),
    ] {
        assert_eq!(game(fen).rule_on_flag_fall(loser, budget).name(), flag_fall, "{fen}");
        assert_eq!(game(fen).rule_on_resignation(loser, budget).name(), resignation, "{fen}");
    }
}

#[test]
fn a_position_is_dead_when_neither_player_can_mate() {
    let rule = |fen| game(fen).rule_on_dead_position(NodeBudget::DEFAULT);
    assert_eq!((rule(FORCED), rule(BARE_BLACK)), (None, None));
    assert_eq!(rule("7k/5Q2/8/8/8/8/8/4K3 b - -"), Some(Outcome::Stalemate));

    let mut dead = game(WALL);
    dead.play_san("Kd2").unwrap();
    assert_eq!(dead.outcome(), None);
    dead.rule_on_dead_position(NodeBudget::DEFAULT);
    assert_eq!(dead.resign(Color::White), Outcome::DeadPosition);
    dead.undo();
    assert_eq!(dead.outcome(), None);
}

#[cfg(feature = "serde")]
#[test]
fn a_ruling_is_stored_and_refused_where_a_mate_refutes_it() {
    let rulings: [fn(&mut Game); 3] = [
        |game| _ = game.rule_on_dead_position(NodeBudget::DEFAULT),
        |game| _ = game.rule_on_flag_fall(Color::White, NodeBudget::DEFAULT),
        |game| _ = game.rule_on_resignation(Color::White, NodeBudget::DEFAULT),
    ];
    for (rule, name) in
        rulings.into_iter().zip(["dead_position", "time_without_mate", "resignation_without_mate"])
    {
        let mut ruled = game(WALL);
        rule(&mut ruled);
        let json = serde_json::to_string(&ruled).unwrap();
        assert!(json.contains(&format!(r#""outcome":"{name}""#)), "{json}");
        assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), ruled);
        assert!(serde_json::from_str::<Game>(&json.replace("1P1P1P1P", "1P1P4")).is_err());
    }
}

/// Version 0.1.0 wrote the file, each line as the result and name that it gave, and then the game.
#[cfg(feature = "serde")]
#[test]
fn a_game_stored_before_these_rulings_keeps_its_ending() {
    for line in include_str!("stored-0.1.0.txt").lines() {
        let (ending, json) = line.split_once('\t').unwrap();
        let loaded: Game = serde_json::from_str(json).unwrap();
        let outcome = loaded.outcome().unwrap();
        assert_eq!(format!("{outcome} {}", outcome.name()), ending);
        assert_eq!(serde_json::to_string(&loaded).unwrap(), json);
    }
}
