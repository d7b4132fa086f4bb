//! The GTP engine. The fixtures hold whole sessions.

use go_rules::*;

fn send(engine: &mut GtpEngine, line: &str) -> Result<String, GtpErrorKind> {
    let command = GtpCommand::parse(line).unwrap();
    engine.execute(&command, &mut rand::rng()).map_err(|why| why.kind())
}

#[test]
fn failures_have_a_kind() {
    let mut engine = GtpEngine::new(Rules::CHINESE);
    let kinds = ["dance", "play red A1", "undo"].map(|line| send(&mut engine, line).unwrap_err());
    assert_eq!(kinds, [GtpErrorKind::UnknownCommand, GtpErrorKind::Syntax, GtpErrorKind::Refused]);
}

#[test]
fn a_float_komi_is_rounded_to_a_hundredth() {
    let mut engine = GtpEngine::new(Rules::CHINESE);
    for (komi, hundredths) in [
        ("6.4000001", 640),
        ("6.4999999", 650),
        ("-6.4999999", -650),
        ("7.500000", 750),
        ("7.5e0", 750),
        ("-3.75E+00", -375),
        ("1e-30", 0),
        ("0.28999999165534973", 29),
    ] {
        assert_eq!(send(&mut engine, &format!("komi {komi}")), Ok(String::new()));
        assert_eq!(engine.game().rules().komi().hundredths(), hundredths, "{komi}");
    }
    for komi in ["nan", "inf", "-infinity", "1e10", "1e999", "99999999999999999999", "6,5", "1e"] {
        assert_eq!(send(&mut engine, &format!("komi {komi}")), Err(GtpErrorKind::Syntax), "{komi}");
    }
    assert_eq!(engine.game().rules().komi().hundredths(), 29);
}

#[test]
fn reg_genmove_gives_one_legal_answer_and_plays_nothing() {
    let mut engine = GtpEngine::new(Rules::CHINESE);
    send(&mut engine, "boardsize 4").unwrap();
    for color in ["b", "w"].repeat(20) {
        let before = engine.game().clone();
        let vertex = send(&mut engine, &format!("reg_genmove {color}")).unwrap();
        assert_eq!(send(&mut engine, &format!("reg_genmove {color}")).unwrap(), vertex);
        assert_eq!(engine.game(), &before);
        send(&mut engine, &format!("play {color} {vertex}")).unwrap();
    }
    assert!(engine.game().moves()[..8].iter().all(|(_, mv)| !mv.is_pass()));
}

#[test]
fn only_the_flag_lets_the_final_score_guess() {
    let diagram = "
        . X . O . O X . O
        X X X O O O X . .
        O O O X X X X X X
        . . O X . . X . .
        O O O X . . X . .
        . . O X . . X . .";
    let mut engine = GtpEngine::new(Rules::JAPANESE);
    *engine.game_mut() = crate::game_from(diagram, Rules::JAPANESE);
    let before = engine.game().clone();
    let mut list = |status| send(&mut engine, &format!("final_status_list {status}"));
    assert_eq!(list("dead").unwrap(), "J6");
    assert_eq!(list("SEKI").unwrap(), "B6 A5 B5 C5\nD6 F6 D5 E5 F5");
    let alive = "G6 G5 D4 E4 F4 G4 H4 J4 D3 G3 D2 G2 D1 G1\nA4 B4 C4 C3 A2 B2 C2 C1";
    assert_eq!(list("alive").unwrap(), alive);
    assert_eq!(list("dame").unwrap(), "A6 C6 E6");
    assert_eq!(list("white_territory").unwrap(), "A3 B3 A1 B1");
    assert_eq!(list("black_territory").unwrap().split(' ').count(), 16);
    assert_eq!([list("sleepy"), list("")], [Err(GtpErrorKind::Syntax), Err(GtpErrorKind::Syntax)]);
    assert_eq!(send(&mut engine, "final_score").unwrap(), "B+1.5");
    let mut engine = engine.with_estimated_score();
    assert_eq!(send(&mut engine, "final_score").unwrap(), "B+6.5");
    assert_eq!(engine.game(), &before);
}
