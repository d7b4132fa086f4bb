//! What servers write in place of the standard, and how it is normalized.

use crate::{kinds, record};
use go_sgf::{Color, Game, Record, Rules};

fn game(record: &Record) -> Game {
    record.to_game(record.rules()).unwrap()
}

/// Holds `text` against the `clean` record that it means, before and after normalizing.
#[track_caller]
fn means(text: &str, clean: &str, warnings: &[&str]) {
    let (mut read, clean) = (record(text), record(clean));
    let report = read.check(read.rules());
    assert_eq!(kinds(report.warnings()), warnings, "{text}");
    assert_eq!((game(&read), read.komi()), (game(&clean), clean.komi()), "{text}");
    read.normalize();
    let again = record(read.to_string());
    assert_eq!(again.check(again.rules()).warnings(), [], "{again}");
    assert_eq!((game(&again), again.komi()), (game(&clean), clean.komi()), "{again}");
}

#[test]
fn komi_and_handicap_may_be_in_ko_and_hd() {
    means("(;KO[6.5]HD[0];B[aa])", "(;KM[6.5];B[aa])", &["komi"]);
    means("(;KM[]KO[3.75])", "(;KM[7.5])", &["komi"]);
    means("(;KM[even];KO[6,5])", "(;KM[6.5])", &["komi"]);
    means("(;KM[0]KO[6.5])", "(;KM[0])", &[]);
    means("(;KO[];B[aa]KO[1])", "(;B[aa])", &[]);
    means("(;HD[2]AB[aa][bb];W[cc])", "(;HA[2]AB[aa][bb];W[cc])", &["handicap"]);
    means("(;HA[0]HD[2])", "(;)", &[]);
}

#[test]
fn rules_may_be_named_by_a_language() {
    for (name, rules) in [("zh", "CN"), ("zh-CN", "CN"), ("zh_Hant_TW", "CN"), ("ja", "JP")] {
        means(&format!("(;RU[{name}])"), &format!("(;RU[{rules}])"), &[]);
    }
    means("(;RU[ko-KR])", "(;RU[Korean])", &[]);
}

#[test]
fn game_information_may_stand_in_any_node_of_the_main_line() {
    means("(;;B[aa];W[bb]KM[750];RU[AGA])", "(;KM[7.5]RU[AGA];B[aa];W[bb])", &["komi"]);
    means("(;KM[1];B[aa];KM[2]SZ[9])", "(;KM[1];B[aa])", &[]);
    means("(;;B[aa](;W[bb])(;W[cc]KM[5]))", "(;;B[aa];W[bb])", &[]);
    let mut edited = record("(;;B[aa];W[bb])");
    edited.set_text(edited.after_moves(2).unwrap(), "PW", "Beta").unwrap();
    assert_eq!(edited.player(Color::White).as_deref(), Some("Beta"));
}

#[test]
fn fox_gives_a_chinese_komi_in_stones() {
    let chinese =
        [(350, 7.0), (375, 7.5), (325, 6.5), (400, 8.0), (750, 7.5), (650, 6.5), (50, 0.5)];
    for (rules, cases) in [("Chinese", &chinese[..]), ("Japanese", &[(350, 3.5), (650, 6.5)])] {
        for (written, points) in cases {
            let text = format!("(;KM[{written}]RU[{rules}]AP[foxwq])");
            means(&text, &format!("(;KM[{points}]RU[{rules}])"), &["komi"]);
        }
    }
    means("(;KM[350]RU[Chinese])", "(;KM[3.5]RU[Chinese])", &["komi"]);
}

#[test]
fn fox_may_leave_out_a_fixed_handicap() {
    means("(;HA[3]AP[foxwq];W[pp])", "(;HA[3]AB[dd][pd][dp];W[pp])", &["handicap"]);
    means(
        "(;SZ[9]HA[2]AP[x]AP[foxwq])",
        "(;SZ[9]HA[2]AB[cg][gc])",
        &["handicap", "repeated_property"],
    );
    for given in [";AB[aa][bb];W[cc]", ";B[aa];B[bb];W[cc]"] {
        means(&format!("(;HA[2]AP[foxwq]{given})"), &format!("(;HA[2]{given})"), &[]);
    }
    for doubtful in ["HA[2];B[aa];W[bb]", "HA[3]AB[aa];W[bb]", "HA[12];W[aa]", "SZ[5]HA[2];W[aa]"] {
        let record = record(format!("(;AP[foxwq]{doubtful})"));
        assert!(game(&record).board().stones(Color::Black).len() <= 1, "{doubtful}");
        assert_eq!(kinds(record.check(record.rules()).warnings()), ["handicap"]);
    }
}

#[test]
fn a_gm_that_names_no_game_is_go() {
    for gm in ["5.5", "0", "-1", "1.0", "99", "围棋"] {
        means(&format!("(;CA[UTF-8]GM[{gm}];B[aa])"), "(;B[aa])", &["unsupported"]);
    }
    for gm in ["2", " 11", "40", "Chess", "Blokus Duo"] {
        assert_eq!(record(format!("(;GM[{gm}])")).size().unwrap_err().kind().name(), "unsupported");
    }
    let mut replaced = record("(;GM[5.5]KM[even]KO[6.5]SZ[9x9])");
    replaced.normalize();
    assert_eq!(replaced, record("(;GM[1]KM[6.5]SZ[9]XKM[even]XGM[5.5]FF[4]CA[UTF-8])"));
}

#[test]
fn ko_forces_any_move_on_the_board() {
    let cases = [
        // A ko, a suicide of one stone and of two, and a move on a stone of each colour.
        (";B[ad];W[bd];B[be];W[ce];B[ea];W[ae];B[be]KO[]", "AB[ad][be][ea]AW[bd][ce]"),
        ("AB[ab][ba];W[aa]KO[]", "AB[ab][ba]"),
        ("AB[ab][bb][ca]AW[aa];KO[]W[ba]", "AB[ab][bb][ca]"),
        (";B[cc];W[cc]KO[]", "AW[cc]"),
        (";B[cc];B[cc]KO[]", "AB[cc]"),
        ("AB[aa][ab]AW[ba][bb];W[ab]KO[]", "AW[ab][ba][bb]"),
        // A repeated position.
        (";B[cc];AE[cc];B[];AB[cc];W[];AE[cc];B[cc]KO[]", "AB[cc]"),
    ];
    for (line, stones) in cases {
        let text = format!("(;SZ[5]RU[AGA]{line})");
        assert!(record(text.replace("KO[]", "")).to_game(Rules::AGA).is_err(), "{line}");
        let forced = record(&text);
        let played = game(&forced);
        assert_eq!(played.board(), game(&record(format!("(;SZ[5]{stones})"))).board(), "{line}");
        assert_eq!(played.moves().len(), forced.nodes().filter(|node| node.has_move()).count());
        assert_eq!(record(Record::from(&played).to_string()).restore_game(), Ok(played));
    }
    let branched = record("(;SZ[5];B[cc](;W[cc]KO[])(;W[cc]KO[];B[aa])(;B[cc]))");
    assert_eq!(kinds(branched.check(Rules::AGA).warnings()), ["occupied"]);
    assert!(record("(;SZ[5];B[zz]KO[])").to_game(Rules::AGA).is_err());
}
