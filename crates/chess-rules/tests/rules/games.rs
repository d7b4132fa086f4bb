//! History, endings and diagrams.

use chess_rules::{Board, Claim, Color, Game, Outcome, Position};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play_san(text).unwrap_or_else(|why| panic!("{text}: {why}"));
    }
    game
}

const PAWNS: &str = "6k1/p7/8/8/8/8/P7/6K1 w - - 0 1";
const SHUFFLE: &str = "Kh1 Kh8 Kg1 Kg8 ";

#[test]
fn repetition_is_claimed_at_three_and_ends_the_game_at_five() {
    let mut game = game(PAWNS, &SHUFFLE.repeat(4));
    assert_eq!((game.repetitions(), game.outcome()), (5, Some(Outcome::FivefoldRepetition)));
    assert!(game.clone().play_san("a4").is_ok());

    let mut seen = Vec::new();
    while game.undo().is_some() {
        let claim = Claim::ThreefoldRepetition;
        seen.push((game.repetitions(), game.can_claim(claim), game.claims().eq([claim])));
        assert_eq!(game.outcome(), None);
    }
    // After eight, seven and six half-moves.
    assert_eq!(seen[7..10], [(3, true, true), (2, false, true), (2, false, false)]);
    assert_eq!((game.repetitions(), game.position().to_string().as_str()), (1, PAWNS));
}

#[test]
fn lost_rights_make_another_position() {
    assert_eq!(game("4k3/8/8/8/8/8/8/R3K3 w Q -", "Rb1 Kf8 Ra1 Ke8").repetitions(), 1);
    let shuffled = |fen: &str| game(fen, "d5 Nb3 Kh8 Na1 Kg8").repetitions();
    assert_eq!(shuffled("6k1/3p4/8/4P2K/8/8/8/N7 b - -"), 1);
    assert_eq!(shuffled("6k1/3p4/8/1r2P2K/8/8/8/N7 b - -"), 2);
}

#[test]
fn the_move_counters_yield_to_mate() {
    let at =
        |clock: u32, moves: &str| game(&format!("6k1/8/6K1/8/8/8/8/R7 w - - {clock} 90"), moves);
    assert_eq!(at(98, "").claims().count(), 0);
    assert!(at(99, "").claims().eq([Claim::FiftyMoves]));
    assert_eq!(at(99, "").claim_draw(Claim::FiftyMoves), None);
    assert_eq!(
        at(99, "Ra2").claim_draw(Claim::FiftyMoves),
        Some(Outcome::Claimed(Claim::FiftyMoves))
    );
    assert_eq!(at(148, "Ra2").outcome(), None);
    assert_eq!(at(149, "Ra2").outcome(), Some(Outcome::SeventyfiveMoves));
    assert_eq!(at(149, "Ra8").outcome(), Some(Outcome::Checkmate { winner: Color::White }));
    assert_eq!(at(149, "Ra8").claims().count(), 0);
}

#[test]
fn material_decides_who_cannot_mate() {
    for (rank, white, black) in [
        ("K6k", true, true),
        ("KN5k", true, true),
        ("KNN4k", false, true),
        ("KN4qk", true, false),
        ("KN4rk", false, false),
        ("KN4bk", false, false),
        ("KB1B1b1k", true, true),
        ("KB4bk", false, false),
        ("KB4rk", true, false),
        ("KB4pk", false, false),
    ] {
        let board: Board = format!("8/8/8/{rank}/8/8/8/8").parse().unwrap();
        assert_eq!(Color::ALL.map(|color| board.cannot_mate(color)), [white, black], "{rank}");
    }
}

#[test]
fn the_first_ending_stands_until_it_is_taken_back() {
    let mut game = game("6k1/8/8/8/8/8/8/R5K1 w - -", "Ra2");
    assert_eq!(game.clone().lose_on_time(Color::White), Outcome::TimeWithoutMaterial);
    assert_eq!(game.clone().lose_on_time(Color::Black).to_string(), "1-0");

    let resigned = game.resign(Color::Black);
    game.play_san("Kh8").unwrap();
    assert_eq!((game.agree_draw(), resigned.winner()), (resigned, Some(Color::White)));
    game.undo();
    assert_eq!(game.outcome(), Some(resigned));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_player_cannot_pass_by_typing_a_null_move() {
    assert!(Game::default().play_san("--").is_err());
    assert!(Game::default().play_uci("0000").is_err());
}

#[test]
fn diagrams_mark_the_last_move_and_check() {
    let diagram = game(&Position::START.to_string(), "f3 e5 g4 Qh4").diagram();
    insta::assert_snapshot!(format!("{diagram}\n{}", diagram.seen_from(Color::Black)));
    insta::assert_snapshot!(game("4k3/8/8/8/8/8/P7/RNBQK3 w - -", "Qh5").diagram().svg());
}

#[test]
fn an_arrow_points_at_its_square_from_either_side() {
    let diagram = Position::START.diagram().arrows(["Ge2e4".parse().unwrap()]);
    // The middle of e4 is at 486,486 for White and at 386,386 for Black; the tip stops just short.
    for (bottom, tip) in [(Color::White, " 486,496 "), (Color::Black, " 386,376 ")] {
        let svg = diagram.seen_from(bottom).svg();
        assert!(svg.lines().any(|line| line.starts_with("<polygon") && line.contains(tip)));
    }
}

#[test]
fn many_diagrams_can_share_a_page() {
    let arrows = ["Ge2e4", "Ra1a1"].map(|arrow| arrow.parse().unwrap());
    let svg = Position::START.diagram().arrows(arrows).squares(["Bd5".parse().unwrap()]).svg();
    for shared in [" id=", " class=", "<style", "href", "url("] {
        assert!(!svg.contains(shared), "{shared}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_game_is_replayed_when_it_is_read() {
    let mut played = game("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "O-O-O");
    played.play_null().unwrap();
    played.resign(Color::Black);
    let json = r#"{"start":"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1","moves":["e1c1","0000"],"declared":{"outcome":{"resignation":{"winner":"white"}},"plies":2}}"#;
    assert_eq!(serde_json::to_string(&played).unwrap(), json);
    assert_eq!(serde_json::from_str::<Game>(json).unwrap(), played);
    for (good, bad) in
        [("e1c1", "e1g1"), ("resignation", "checkmate"), ("4k3", "8"), (":2}", ":3}")]
    {
        assert!(serde_json::from_str::<Game>(&json.replace(good, bad)).is_err(), "{bad}");
    }
}
