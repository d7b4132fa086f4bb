use crate::{kinds, record};
use go_rules::{KoRule, Suicide};
use go_sgf::{Color, Point, Points, Rules, Size};

#[test]
fn komi_is_read_as_its_writer_meant_it() {
    let cases = [
        ("KM[6.5]", Some("6.5"), false),
        ("KM[7.500000]", Some("7.5"), false),
        ("KM[-5]", Some("-5"), false),
        ("KM[50]", Some("50"), false),
        ("KM[199]", Some("199"), false),
        ("KM[49]AP[foxwq]", Some("49"), false),
        ("KM[200]", Some("2"), true),
        ("KM[750]", Some("7.5"), true),
        ("KM[375]", Some("7.5"), true),
        ("KM[-325]", Some("-6.5"), true),
        ("KM[2.75]", Some("5.5"), true),
        ("KM[50]AP[foxwq:1]", Some("0.5"), true),
        ("KM[6,5]", Some("6.5"), true),
        ("KM[5.5 points]", Some("5.5"), true),
        ("KM[６目半]", Some("6.5"), true),
        ("KM[]", None, true),
        ("KM[even]", None, true),
        ("KM[3又3/4子]", None, true),
        ("KM[NaN]", None, true),
        ("KM[1000000]", None, true),
        ("", None, false),
    ];
    for (root, komi, warns) in cases {
        let mut record = record(format!("(;{root})"));
        let komi = komi.map(|komi| komi.parse().unwrap());
        assert_eq!((record.komi(), kinds(record.warnings()) == ["komi"]), (komi, warns), "{root}");
        assert!(record.to_string().contains(root), "the raw value stays");
        record.normalize();
        assert_eq!(record.komi(), komi);
    }
}

#[test]
fn rules_are_read_in_their_usual_spellings() {
    let katago = Rules::JAPANESE.with_ko(KoRule::Situational).with_suicide(Suicide::Allowed);
    let cases = [
        ("japanese rules", Rules::JAPANESE, None),
        ("中国规则", Rules::CHINESE, None),
        ("AGA", Rules::AGA, None),
        ("NZ", Rules::NEW_ZEALAND, None),
        ("New Zealand", Rules::NEW_ZEALAND, None),
        ("Tromp-Taylor", Rules::TROMP_TAYLOR, None),
        ("chinese,ko=none", Rules::CHINESE.with_ko(KoRule::None), None),
        ("koSITUATIONALscoreTERRITORYtaxSEKIsui1", katago, None),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1komi7.5", Rules::AGA, None),
        ("koSIMPLEscoreAREAtaxALLsui0", Rules::STONE_SCORING, None),
        ("stone-scoring", Rules::STONE_SCORING, None),
        ("koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1fpok1", Rules::AGA_BUTTON, None),
        ("AGA territory", Rules::AGA_TERRITORY, None),
        ("koSPIGHTscoreAREAtaxNONEsui0whbN", Rules::CHINESE, Some("unsupported")),
        ("koSIMPLEscoreAREAtaxSOME", Rules::JAPANESE, Some("rules")),
        ("GOE", Rules::CHINESE.with_suicide(Suicide::Allowed), Some("unsupported")),
        ("as agreed", Rules::JAPANESE, Some("rules")),
        ("", Rules::JAPANESE, Some("rules")),
    ];
    for (name, rules, warning) in cases {
        let record = record(format!("(;RU[{name}])"));
        assert_eq!(record.rules(), rules.with_komi(Points::ZERO), "{name}");
        assert_eq!(kinds(record.warnings()), Vec::from_iter(warning), "{name}");
    }
}

#[test]
fn sizes_are_read_or_refused() {
    let size = |root: &str| {
        let size = record(format!("(;{root})")).size();
        size.map_or_else(|error| error.kind().name().into(), |size| size.to_string())
    };
    let cases = [
        ("", "19x19"),
        ("SZ[ 52 ]", "52x52"),
        ("SZ[3:5]", "3x5"),
        ("GM[1];SZ[9];B[aa]", "9x9"),
        ("SZ[53]", "limit"),
        ("SZ[99999999999999999999999]", "limit"),
        ("SZ[0]", "syntax"),
        ("SZ[]", "syntax"),
        ("SZ[9]SZ[13]", "syntax"),
        ("GM[3]SZ[8]", "unsupported"),
    ];
    for (root, wanted) in cases {
        assert_eq!(size(root), wanted, "{root}");
    }
}

#[test]
fn values_are_read_by_type() {
    let record =
        record("(;C[a\\\r\nb\r\nc\n\rd\te\\]\\\\]LB[aa:x\\:y:z][bb]TM[1.5]MN[-3]PL[w]TR[cb:aa])");
    let get = |name| record.node(record.root()).property(name).unwrap();
    assert_eq!(get("C").text(), "ab\nc\nd e]\\");
    assert_eq!(get("C").simple_text(), "ab c d e]\\");
    let labels: Vec<_> = get("LB").pairs().collect();
    assert_eq!(labels, [("aa".into(), Some("x:y:z".into())), ("bb".into(), None)]);
    assert_eq!((get("TM").real(), get("TM").number()), (Some(1.5), None));
    assert_eq!((get("MN").number(), get("PL").color()), (Some(-3), Some(Color::White)));
    let marked = get("TR").points(Size::square(3).unwrap()).unwrap();
    assert_eq!((marked.len(), marked.contains(Point::new(2, 1))), (6, true));
    assert!(get("TR").points(Size::square(2).unwrap()).is_err());
}

#[test]
fn a_winner_is_named_only_when_it_is_sure() {
    let cases = [
        (
            Some(Color::Black),
            "B+|b+Resign|B+3,5|Black wins by 2.5 points|White resigned|黑中盘胜|黑胜1又3/4子|柯洁执黑胜|黒中押し勝ち|先番3目勝|흑 2집반승|白超时负|白超时，黑胜",
        ),
        (Some(Color::White), "W+T|White|白胜1目半|白１目半勝ち|백 불계승|흑 시간패|B resigns"),
        (
            None,
            "|?|Void|0|Jigo|B+0|B+-3|B+2 (W+3)|黑超时|黑185子|黑嘉嘉胜|白洪淅|黑胜白胜|Both lost|打掛|Wang won",
        ),
    ];
    for (winner, results) in cases {
        for result in results.split('|') {
            assert_eq!(record(format!("(;CA[UTF-8]RE[{result}])")).winner(), winner, "{result}");
        }
    }
    let is_draw = |result| record(format!("(;CA[UTF-8]RE[{result}])")).is_draw();
    assert!(["0", "Draw", "B+0.0", "共273手 和棋", "持碁", "무승부"].into_iter().all(is_draw));
    assert!(!["Void", "?", "B+0.5", ""].into_iter().any(is_draw));
}
