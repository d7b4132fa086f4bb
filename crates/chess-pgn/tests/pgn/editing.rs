//! Building, editing and writing records.

use std::time::Duration;

use chess_pgn::{Color, Evaluation, GameResult, Nag, Position, Record, Score, TagErrorKind};
use chess_rules::{BackRank, Game};

use crate::movetext;

#[test]
fn export_format() {
    let pgn = r#"[WhiteElo "2000"] [Black "B \"b\" \\"] [Annotator "A"] [result "0-1"]
        {A comment that is long enough to be wrapped, since export format keeps every line below
        eighty characters.} 1.f3?! {[%clk 0:05:00]} e5 2.g4?? ({Better is} 2.e4 Bc5 (2...Nf6))
        ; a } brace
        Qh4 0-1"#;
    insta::assert_snapshot!(pgn.parse::<Record>().unwrap());
}

#[test]
fn promoting_and_removing() {
    let mut record: Record = "1. e4 {a} ({b} 1. d4 d5) (1. c4 $1) e5 *".parse().unwrap();
    let first_moves: Vec<_> = record.node(record.root()).children().map(|node| node.id()).collect();
    let [e4, d4, c4] = first_moves.try_into().unwrap();
    record.promote(c4);
    assert_eq!(movetext(&record), "1. c4 $1 (1. e4 {a} 1... e5) ({b} 1. d4 d5) *");
    record.remove_node(e4);
    record.promote(d4);
    assert_eq!(movetext(&record), "{b} 1. d4 (1. c4 $1) 1... d5 *");
    record.remove_variations();
    record.remove_comments();
    assert_eq!(movetext(&record), "1. d4 d5 *");
    assert!(record.add_san(d4, "e4").is_err());
}

#[test]
fn typed_commands_replace_their_old_values() {
    let mut record: Record = "1. e4 {Good. [%clk 0:00:09]} *".parse().unwrap();
    let e4 = record.main_line().last().unwrap().id();
    let (time, evaluation) =
        (Duration::from_millis(3_600_500), Evaluation::new(Score::Centipawns(-5), Some(9)));
    record.set_clock(e4, time);
    record.set_evaluation(e4, evaluation);
    record.add_nag(e4, Nag::GOOD);
    assert_eq!(movetext(&record), "1. e4 $1 {[%eval -0.05,9] Good. [%clk 1:00:00.5]} *");
    assert_eq!(
        (record.node(e4).clock(), record.node(e4).evaluation()),
        (Some(time), Some(evaluation))
    );
}

#[test]
fn tags_cannot_contradict_the_moves() {
    let mut record = Record::new();
    for (name, value, kind) in [
        ("Two words", "x", TagErrorKind::Name),
        ("Result", "won", TagErrorKind::Result),
        ("fen", "8/8", TagErrorKind::Setup),
    ] {
        assert_eq!(record.set_tag(name, value).unwrap_err().kind(), kind);
    }
    assert_eq!(record.player(Color::White), None);
    record.set_tag("Result", "1–0").unwrap();
    assert_eq!(record.result(), GameResult::Win(Color::White));
    record.remove_tag("Result").unwrap();
    assert_eq!(record, Record::new());
}

#[test]
fn a_game_converts_both_ways() {
    let mut game = Game::from(Position::from("rnbqnkrb".parse::<BackRank>().unwrap()));
    game.play_san("O-O").unwrap();
    let record = Record::from(&game);
    assert_eq!(record.tag("Variant"), Some("Chess960"));
    assert_eq!(record.tag("FEN"), Some("rnbqnkrb/pppppppp/8/8/8/8/PPPPPPPP/RNBQNKRB w KQkq - 0 1"));
    assert_eq!(record.to_game().position(), game.position());
    game.resign(Color::Black);
    assert_eq!(Record::from(&game).result(), GameResult::Win(Color::White));
}

#[test]
fn a_fen_with_odd_spacing_is_rewritten() {
    let fen = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
    for odd in ["0\t 1", "0  1", "0\u{a0}1", "0 1 "] {
        let record: Record = format!("[FEN \"{}\"] *", fen.replace("0 1", odd)).parse().unwrap();
        assert_eq!(record.tag("FEN"), Some(fen));
    }
}
