//! What people write that the standard does not have, and what it has that few write.

use chess_pgn::{ErrorKind, Reader, Record};

use crate::{check, check_moves};

#[test]
fn glyph_letters_and_runs_of_marks() {
    for (written, read) in [
        ("Nf3D", "Nf3 $201"),
        ("Nf3D!?", "Nf3 $201 $5"),
        ("Nf3!N", "Nf3 $1 $146"),
        ("Nf3TN", "Nf3 $146"),
        ("Nf3 TN", "Nf3 $146"),
        ("e4RR", "e4 $145"),
        ("e4N+=", "e4 $146 $14"),
        ("e4???", "e4 $4"),
        ("e4!!!!!", "e4 $3"),
        ("e4!!?", "e4 $5"),
        ("e4 ??!", "e4 $6"),
    ] {
        check_moves(&format!("1. {written} *"), &format!("1. {read} * <notation>"));
        check(&format!("1. {written} *"), &[&format!("1. {read} * <notation>")]);
    }
    let promotion = |mv| format!("[FEN \"8/P7/7k/8/8/8/7p/KR6 w - - 0 1\"]\n1. {mv} *");
    check(&promotion("a8N"), &["1. a8=N * <notation>"]);
    check(&promotion("a8=QN"), &["1. a8=Q $146 * <notation>"]);
    check(&promotion("Rb8N"), &["1. Rb8 $146 * <notation>"]);
    check(&promotion("a8D"), &["error: syntax"]);
    check_moves("1. Nf6D *", "error: illegal_move");
    check_moves("1. e4T *", "error: syntax");
}

#[test]
fn a_result_joined_to_the_last_move() {
    for last in ["Bb5", "Bb5!", "O-O", "Bb5N"] {
        for result in ["1-0", "0-1", "1/2-1/2", "½-½"] {
            let game = |gap| format!("1. e4 e5 2. Nf3 Nf6 3. Bc4 Nc6 4. {last}{gap}{result}");
            let joined: Vec<_> = Reader::new([game(""), game("")].join(" ").as_bytes()).collect();
            assert_eq!(joined.len(), 2, "{last}{result}");
            for record in joined.into_iter().map(Result::unwrap) {
                assert_eq!(record, game(" ").parse().unwrap());
                assert!(record.warnings().iter().any(|found| found.message().contains("no space")));
            }
        }
    }
    check_moves("1. e4*", "1. e4 *");
}

#[test]
fn stray_braces_and_spaced_numbers() {
    check_moves("1. e4 {Best.}} e5} *", "1. e4 {Best.} 1... e5 * <notation> <notation>");
    check("[A \"1\"]\n{c}}\n[B \"2\"]\n1. e4 *", &["1. e4 * <stray_text>"]);
    check("[A \"1\"]\n}\n[B \"2\"]\n1. e4 *", &["1. e4 * <stray_text>"]);
    for numbers in ["1 . e4 1 ... e5 2 . Nf3 *", "1 .e4 1 . . . e5 2\n. Nf3 *", "1\n. e4 e5 Nf3 *"]
    {
        check(&format!("{numbers}\n{numbers}"), &["1. e4 e5 2. Nf3 *"; 2]);
    }
}

#[test]
fn a_pawn_capture_by_its_files() {
    for capture in ["ed", "exd", "e:d", "ed5"] {
        check_moves(&format!("1. e4 d5 2. {capture} *"), "1. e4 d5 2. exd5 * <notation>");
    }
    let from = |board: &str, mv: &str| format!("[FEN \"{board} 0 1\"]\n1. {mv} *");
    check(&from("k7/8/8/3pP3/8/8/8/K7 w - d6", "ed"), &["1. exd6 * <notation>"]);
    for promotion in ["edQ", "ed=Q", "ed8Q"] {
        check(&from("k2r4/4P3/8/8/8/8/8/K7 w - -", promotion), &["1. exd8=Q+ * <notation>"]);
    }
    check(&from("k2r4/4P3/8/8/8/8/8/K7 w - -", "ed"), &["error: illegal_move"]);
    check(&from("k7/8/3p4/4P3/3p4/4P3/8/K7 w - -", "ed"), &["error: ambiguous_move"]);
    // The pawn on e5 is pinned.
    check(&from("k7/8/3p4/K3P2r/3p4/4P3/8/8 w - -", "ed"), &["1. exd4 * <notation>"]);
    check_moves("1. e4 e5 2. ed *", "error: illegal_move");
    check_moves("1. e4 e5 2. ec *", "error: syntax");
}

#[test]
fn an_odd_tag_name_costs_neither_the_game_nor_the_value() {
    let long = "x".repeat(100);
    for (written, lent, exported) in [
        (&b"WhiteKind:"[..], "WhiteKind", "WhiteKind"),
        (b"White Elo", "White Elo", "White_Elo"),
        (b"Time.Left", "Time.Left", "Time_Left_2"),
        (b"_id", "_id", "X_id"),
        ("Año".as_bytes(), "Año", "Au00F1o"),
        (b"A\xf1o", "Año", "Au00F1o"),
        (long.as_bytes(), &long, &long[..60]),
    ] {
        let (odd, usual) =
            ([b"[", written, b" \"v\"]\n"].concat(), b"[Time_Left \"1\"]\n".to_vec());
        for tags in [[&odd[..], &usual], [&usual, &odd]] {
            let pgn = [b"1. d4 *\n", tags[0], tags[1], b"\n1. e4 *"].concat();
            let mut reader = Reader::new(&pgn[..]);
            assert_eq!(reader.next().unwrap().unwrap().warnings(), []);
            let game = reader.next_game().unwrap().unwrap();
            assert_eq!((game.tags().count(), game.tag(lent).unwrap().as_ref()), (2, "v"));
            let record = game.to_record().unwrap();
            assert_eq!(record.warnings()[0].kind(), ErrorKind::Tag);
            let again: Record = record.to_string().parse().unwrap();
            assert_eq!((again.tag(exported), again.tag("Time_Left")), (Some("v"), Some("1")));
            assert_eq!(again.warnings(), []);
        }
    }
    check("[White Elo \"1\"]\n\n{c} *", &["{c} * <tag>"]);
    check("[see also \"1\"]\n\n[A \"1\"] *", &["* <stray_text>"]);
    check("[A \"1\"]\n[Variant: \"Atomic\"]\n1. e4 *", &["error: unsupported"]);
    check("[A \"1\"]\n[Result: 1-0]\n1. e4 1-0", &["1. e4 1-0 <tag>"]);
    check("[A \"1\"]\n[White Alpha\"]\n1. e4 *", &["error: syntax"]);
}

#[test]
fn a_tag_over_several_lines() {
    for (tag, warnings) in [
        ("[Site \"a b c\"\n]", 0),
        ("[\r\nSite\r\n  \"a b c\"\r\n\r\n]", 0),
        ("[Site \"a\nb\n  c\"]", 1),
        ("[Site \"a\r\nb c\"\r\n]", 1),
    ] {
        for pgn in [format!("{tag}\n[Round \"2\"]\n*"), format!("[Round \"2\"]\n{tag}\n*")] {
            let record: Record = pgn.parse().unwrap();
            let found = (record.tag("Site"), record.tag("Round"), record.warnings().len());
            assert_eq!(found, (Some("a b c"), Some("2"), warnings), "{pgn}");
        }
    }
}

#[test]
fn a_fen_with_a_tail() {
    let read = |rest: &str| format!("[FEN \"k7/8/8/8/8/8/7P/K7 w - -{rest}\"] *").parse::<Record>();
    for (rest, clocks) in [
        (";", "0 1"),
        (" 3 9;", "3 9"),
        (" 3 9 ; id 5", "3 9"),
        (" 3 9 7 x", "3 9"),
        (" bm h4; id \\\"a;b\\\";", "0 1"),
        (" hmvc 3; fmvn 9;", "3 9"),
    ] {
        let record = read(rest).unwrap();
        assert_eq!(record.tag("FEN").unwrap(), format!("k7/8/8/8/8/8/7P/K7 w - - {clocks}"));
        assert_eq!(record.warnings()[0].kind(), ErrorKind::Tag);
    }
    for rest in [" 0 1 moves h2h4", " 0 1 +1+0", " 3+3 0 1", " -1 1"] {
        assert_eq!(read(rest).unwrap_err().kind(), ErrorKind::Syntax, "{rest}");
    }
}

#[test]
fn wild_variants_that_are_chess() {
    let game = |variant: &str, fen: &str, moves: &str| {
        format!("[Variant \"{variant}\"]\n[FEN \"{fen} - 0 1\"]\n{moves} *")
    };
    let upside_down = "RNBKQBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbkqbnr w -";
    check(&game("wild/5", upside_down, "1. Na6 Na3 2. b8=Q"), &["1. Na6 Na3 2. b8=Q *"]);
    let (usual, mirrored) = ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq", "r2k3r/8/8/8/8/8/8/R3K2R w KQkq");
    check(&game("wild/8a", usual, "1. O-O"), &["1. O-O *"]);
    check(&game("wild/2", usual, "1. O-O"), &["error: illegal_move"]);
    check(&game("wild/0", mirrored, "1. O-O Kc7"), &["1. O-O Kc7 * <castling_rights>"]);
    check(&game("wild/1", mirrored, "1. Kf1 O-O"), &["error: unsupported"]);
    check(&game("wild/17", usual, ""), &["error: unsupported"]);
    check("[Variant \"wild/3\"]\n1. e4 *", &["error: unsupported"]);
}

#[test]
fn a_diagram_without_a_king_is_a_lesson() {
    let read = |fen: &str, moves: &str| {
        let pgn = format!("[Event \"Pawns\"]\n[FEN \"{fen}\"]\n\n{moves} *");
        let mut reader = Reader::new(pgn.as_bytes());
        let game = reader.next_game().unwrap().unwrap();
        assert_eq!(game.to_record().unwrap_err().kind().name(), "king_count");
        let (report, lesson) = (game.check(), game.lesson());
        assert_eq!((report.error().is_none(), report.position()), (lesson.is_some(), None));
        assert_eq!(report.warnings().is_empty(), lesson.is_none());
        lesson
    };
    let mut lesson = read("8/p7/8/8/8/8/P7/8 b - -;", "{Even.} $10").unwrap();
    let tags = "[Result \"*\"]\n[FEN \"8/p7/8/8/8/8/P7/8 b - - 0 1\"]\n[SetUp \"1\"]\n\n";
    assert!(lesson.to_string().starts_with("[Event \"Pawns\"]\n"));
    assert!(lesson.to_string().ends_with(&format!("{tags}$10 {{Even.}} *\n")), "{lesson}");
    assert_eq!((lesson.tag("Event"), lesson.tag("ECO")), (Some("Pawns"), None));
    lesson.remove_comments();
    assert!(lesson.to_string().ends_with(&format!("{tags}$10 *\n")));

    assert!(read("8/8/8/8/8/8/8/K7 w - - 0 1", "").is_some());
    assert!(read("8/8/8/8/8/8/8/KK6 w - - 0 1", "").is_none());
    for moves in ["1. a3", "1. Ka2", "1. --", "(1. a3)", "{open"] {
        assert!(read("8/p7/8/8/8/8/P7/8 w - - 0 1", moves).is_none(), "{moves}");
    }
}
