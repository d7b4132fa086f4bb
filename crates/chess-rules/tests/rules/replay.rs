//! A position and moves as text.

use chess_rules::{Replay, ReplayError, Strictness};

const FEN: &str = "7k/8/8/8/8/8/r7/7K w - -";

fn read(tail: &str) -> Replay {
    Replay::from_line(&format!("{FEN} {tail}"), Strictness::Strict)
}

fn place(fault: &ReplayError) -> (&'static str, usize, Option<usize>) {
    (fault.kind().name(), fault.column(), fault.move_number())
}

#[test]
fn operations_set_the_clocks_and_may_be_followed_by_moves() {
    for (tail, clocks, moves) in [
        ("", (0, 1), 0),
        (";", (0, 1), 0),
        ("3 7;", (3, 7), 0),
        ("bm Kg1", (0, 1), 0),
        ("hmvc 2; fmvn 9;", (2, 9), 0),
        (";D1 1 ;D2 17", (0, 1), 0),
        ("3 7 ;D1 1; D2 17; moves Kg1", (3, 7), 1),
        (r#"c4 "White moves Kg1; or \" moves Kh2""#, (0, 1), 0),
        ("c0 White moves first; fmvn 5;", (0, 5), 0),
        ("c0 White moves first; fmvn 5 moves Kg1 Rh2", (0, 5), 2),
        (r#"id "a";moves 1.Kg1"#, (0, 1), 1),
    ] {
        let game = read(tail).into_game().unwrap_or_else(|why| panic!("{tail}: {why}"));
        let start = game.start();
        assert_eq!((start.halfmove_clock(), start.fullmove_number()), clocks, "{tail}");
        assert_eq!(game.moves().len(), moves, "{tail}");
    }
}

#[test]
fn moves_without_their_keyword_are_not_taken_for_operations() {
    for tail in ["h1g1", "Kg1 Rh2", "c4 e5", "move h1g1", "Moves h1g1", "Kg1 moves Rh2"] {
        let replay = read(tail);
        assert_eq!(replay.game(), None, "{tail}");
        assert_eq!(place(replay.error().unwrap()), ("syntax", FEN.len() + 2, None), "{tail}");
    }
}

#[test]
fn a_fault_is_placed_in_characters_of_the_whole_line() {
    for (tail, kind, at, number) in [
        (r#"id "é"; hmvc x;"#, "syntax", "hmvc", None),
        (r#"id "é"; id "b";"#, "syntax", r#"id "b"#, None),
        (r#"id "cut moves Kg1"#, "syntax", "\"", None),
        ("fmvn 1000000000;", "limit", "fmvn", None),
        (r#"id "é"; moves 1. Kg1 1...Rb3"#, "illegal_move", "Rb3", Some(2)),
        ("moves Kg1;", "syntax", "Kg1", Some(1)),
    ] {
        let line = format!("position fen {FEN} {tail}");
        let column = line[..line.find(at).unwrap()].chars().count() + 1;
        let why = Replay::from_line(&line, Strictness::Strict).into_game().unwrap_err();
        assert_eq!(place(&why), (kind, column, number), "{tail}");
    }
}

#[test]
fn leniency_repairs_an_epd_with_a_warning() {
    let line = "7k/8/8/8/8/8/r7/7K w K - bm Kg1;";
    let [strict, lenient] =
        [Strictness::Strict, Strictness::Lenient].map(|how| Replay::from_line(line, how));
    assert_eq!(place(strict.error().unwrap()), ("castling_rights", 22, None));
    assert_eq!(lenient.warnings(), [strict.into_game().unwrap_err()]);
    assert_eq!(lenient.into_game().unwrap().start(), &FEN.parse().unwrap());
}

#[test]
fn a_null_move_is_played_except_in_check() {
    let replay = Replay::new(FEN, "-- 0000 Z0 Ra1 --", Strictness::Strict);
    assert_eq!(replay.game().unwrap().moves().len(), 4);
    assert!(replay.warnings().iter().map(place).eq([("null_move", 1, Some(1))]));
    assert_eq!(place(replay.error().unwrap()), ("illegal_move", 16, Some(5)));
}

#[test]
fn move_numbers_and_en_passant_marks_are_not_counted_as_moves() {
    let moves = "1. e4 a6 2.e5 2…d5 3. exd6 e.p. Nf6 4. a3 Nd7";
    let why = Replay::new("startpos", moves, Strictness::Strict).into_game().unwrap_err();
    assert_eq!(place(&why), ("ambiguous_move", 43, Some(8)));
}

#[test]
fn a_refused_word_is_quoted_without_its_control_characters() {
    let why =
        Replay::new("startpos", "e4 \u{1b}[2J\0", Strictness::Strict).into_game().unwrap_err();
    assert!(why.to_string().starts_with(r"\u{1b}[2J\u{0}: "), "{why}");
}
