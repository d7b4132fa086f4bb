//! Arrows, coloured squares, and pictures of any move.

use chess_pgn::{Comment, ErrorKind, Picture, PictureOptions, Reader, Record};

use crate::movetext;

fn spelt(marks: &[impl ToString]) -> String {
    marks.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

fn at_end(pgn: impl AsRef<[u8]>) -> Picture {
    Reader::new(pgn.as_ref()).last().unwrap().unwrap().picture(&PictureOptions::default()).unwrap()
}

fn warnings(picture: &Picture) -> Vec<String> {
    picture.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn marks_are_read_however_they_are_laid_out() {
    for (text, arrows, squares) in [
        ("[%csl Ra1,Gb2][%cal Ya1a8,Bh1h8]", "Ya1a8,Bh1h8", "Ra1,Gb2"),
        ("[%cal\r\nGe2e4,\r\nRd2d4, Oc2c4 Cb2b4,]", "Ge2e4,Rd2d4,Oc2c4,Cb2b4", ""),
        ("[%cal Ge2e4] or [%clk 0:01] [%cal Rd2d4]", "Ge2e4,Rd2d4", ""),
        ("[%cal] [%csl ] [%call Ge2e4] [cal Ge2e4]", "", ""),
        ("[%cal Ge2e9,Xe2e4,Ge4,e2e4,Gé2é4,Ga1a1] [%csl Ge2e4,Ri1,Rh8]", "Ga1a1", "Rh8"),
        ("[%cal Ge2e4 [%csl Rd5]", "", "Rd5"),
    ] {
        let comment = Comment::new(text);
        assert_eq!([spelt(&comment.arrows()), spelt(&comment.squares())], [arrows, squares]);
    }
}

#[test]
fn setting_marks_keeps_the_words_and_other_commands() {
    let mut record: Record =
        "1. e4 {A [%clk 0:01]} {[%cal Ga1a2,Gx] B [%cal Ga1a3]} {[%cal Ra1a4]} *".parse().unwrap();
    let e4 = record.main_line().last().unwrap().id();
    record.set_arrows(e4, ["Bd2d4".parse().unwrap()]);
    assert_eq!(movetext(&record), "1. e4 {A [%clk 0:01]} {[%cal Bd2d4] B} *");
    record.set_squares(e4, ["Yd5".parse().unwrap()]);
    record.set_arrows(e4, []);
    record.set_arrows(record.root(), []);
    assert_eq!(movetext(&record), "1. e4 {[%csl Yd5] A [%clk 0:01]} {B} *");
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}

#[test]
fn a_bad_mark_is_a_warning_with_its_place_and_the_rest_is_drawn() {
    let pgn = b"1. d4 *\n\n1. e4 {[%csl Gz1]} e5 {Caf\xe9   [%cal Ge2e9,\r\n  Gg1f3,Xa1a2]} ; [%csl Rd5\n*";
    let picture = at_end(pgn);
    assert_eq!(
        warnings(&picture),
        [
            "3:37: game 2, move 1: Ge2e9 in [%cal] is not drawn: the board's squares are a1 to h8",
            "4:9: game 2, move 1: Xa1a2 in [%cal] is not drawn: a mark's colour is G, R, Y, B, O or C",
            "4:19: game 2, move 1: this [%csl is never closed, so it is not drawn",
        ]
    );
    assert_eq!(spelt(picture.arrows()), "Gg1f3");
    assert_eq!(picture.comment(), Some("Café [%csl Rd5"));
    assert!(Reader::new(&pgn[..]).all(|record| record.unwrap().warnings().is_empty()));
}

#[test]
fn warnings_follow_edits() {
    let mut record: Record = "1. e4 {[%cal Gx]} *".parse().unwrap();
    let e4 = record.main_line().last().unwrap().id();
    record.add_comment(e4, "[%csl Ry]");
    let columns = |record: &Record| {
        let picture = record.picture(&PictureOptions::default()).unwrap();
        picture.warnings().iter().map(|warning| warning.column()).collect::<Vec<_>>()
    };
    assert_eq!(columns(&record), [14, 7]);
    record.set_arrows(e4, []);
    assert_eq!(columns(&record), [7]);
}

#[test]
fn a_flood_of_marks_gives_a_small_picture_and_few_warnings() {
    let flood = |item: &str| {
        at_end(format!("1. e4 {{[%cal {}] {}}} *", item.repeat(9_000), "[%".repeat(9)))
    };
    let picture = flood("Ga1a2,Ra1a2,x,");
    assert_eq!(picture.svg().matches("<polygon").count(), 1);
    assert!(picture.to_string().contains("Red arrow: a1-a2\n"));
    let last = picture.warnings().last().unwrap();
    assert_eq!((picture.warnings().len(), last.kind()), (11, ErrorKind::Limit));
    assert_eq!(last.message(), "further warnings are not listed: 8990 from here on");
}

#[test]
fn text_stays_text_in_svg() {
    let svg = at_end("[White \"<b>&\u{ffff}\"] 1. e4 {</desc><script>\x07]]>} *").svg();
    assert!(
        svg.contains("<title>Chess diagram, after 1. e4. White: &lt;b&gt;&amp;\u{fffd}</title>")
    );
    assert!(svg.contains("<desc>&lt;/desc&gt;&lt;script&gt;\u{fffd}]]&gt;\n"));
}

#[test]
fn any_move_of_any_line_can_be_named() {
    let record: Record = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 30\"]
        30... Kd7 (30... Kf7 31. Ra7+! $18 (31. Kf2) Kg6) 31. O-O-O+ ({Or} 31. Ra7+) Ke6 *"
        .parse()
        .unwrap();
    let show = |path: &str, moment: Option<&str>| {
        let options = PictureOptions::default().with_variation(path);
        match record.picture(&moment.into_iter().fold(options, PictureOptions::with_move_text)) {
            Ok(it) => format!("{}/{} {:?}", it.plies(), it.line_length(), it.last_move()),
            Err(why) => why.message().split_once(": ").unwrap().1.to_owned(),
        }
    };
    for (path, moment, expected) in [
        ("", None, r#"3/3 Some("31... Ke6")"#),
        ("", Some("0"), "0/3 None"),
        ("", Some("30b"), r#"1/3 Some("30... Kd7")"#),
        ("1.1.1", Some("31."), r#"2/3 Some("31. O-O-O+")"#),
        ("2", Some("2"), r#"2/3 Some("31. Ra7+! +-")"#),
        ("2.2", None, r#"2/2 Some("31. Kf2")"#),
        ("31w:2", None, r#"2/2 Some("31. Ra7+")"#),
        ("", Some("30w"), "the game starts with black's move 30"),
        ("", Some("32w"), "the game has only 3 half-moves"),
        ("2:2", Some("3"), "the line has only 2 half-moves"),
        ("3", None, "the fork at half-move 1 has only 2 branches"),
        ("3:2", None, "the line has no fork at half-move 3"),
        ("2.2.2", None, "the line has no fork after half-move 2"),
    ] {
        assert_eq!(show(path, moment), expected, "{path} {moment:?}");
    }
    assert!(show("0", None).starts_with("name a branch"));
    assert!(show("", Some("-1")).starts_with("count half-moves"));
    assert_eq!(record.picture(&PictureOptions::default()).unwrap().forks(), [1, 2]);
}

#[test]
fn a_lesson_is_drawn_without_kings() {
    let pgn = "[FEN \"8/8/8/8/3P4/8/8/8 w - -\"] {[%csl Gd5] Alone.} *";
    let mut reader = Reader::new(pgn.as_bytes());
    let lesson = reader.next_game().unwrap().unwrap().lesson().unwrap();
    let svg = lesson.picture(&PictureOptions::default()).unwrap().svg();
    assert!(svg.contains("<desc>Alone.\nWhite: pawn d4. Green square: d5. Board: 8/8/8/8/3P4/"));
}
