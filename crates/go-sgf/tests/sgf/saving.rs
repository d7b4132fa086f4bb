//! A game survives being saved as text and restored.

use crate::record;
use go_sgf::{Color, Game, Move, Point, Points, Record, Rules, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

fn random_point(rng: &mut Rng, size: Size) -> Point {
    Point::new(rng.random_range(0..size.width()), rng.random_range(0..size.height()))
}

fn random_color(rng: &mut Rng) -> Color {
    *Color::ALL.choose(rng).unwrap()
}

fn random_game(rng: &mut Rng) -> Game {
    let size = Size::new(rng.random_range(2..6), rng.random_range(2..6)).unwrap();
    let komi =
        *[0, 650, 375, 625, -275, 20_000, 65_000, 5_000, 33, 100_000_000].choose(rng).unwrap();
    let extra = ["", "", ",button=yes", ",group-tax=yes", ",pass-stones=yes"].choose(rng).unwrap();
    let rules: Rules = format!("{}{extra}", Rules::PRESETS.choose(rng).unwrap().0).parse().unwrap();
    let rules = rules.with_komi(Points::from_hundredths(komi));
    let mut game = Game::new(size, rules);
    match rng.random_range(0..6) {
        0 => _ = game.place_free_handicap([(); 2].map(|()| random_point(rng, size))),
        1 => game.set_handicap(rng.random_range(1..4)),
        _ => {}
    }
    for _ in 0..rng.random_range(0..60) {
        let (color, point) = (random_color(rng), random_point(rng, size));
        match rng.random_range(0..24) {
            0 => _ = game.setup([(point, rng.random_bool(0.5).then_some(color))]),
            1 => game.set_turn(color),
            2 => _ = game.play_as(color, point),
            3 => _ = game.force(color, point),
            4 => _ = game.undo(),
            5 => _ = game.play(Move::PASS),
            6 if game.position().ko().is_some() => {
                game = Game::from_position(game.position().clone(), rules);
            }
            _ => _ = game.play(point),
        }
    }
    for _ in 0..rng.random_range(0..3) {
        game.play(Move::PASS).unwrap();
    }
    if rng.random_bool(0.2) {
        game.resume();
    }
    for _ in 0..rng.random_range(0..3) {
        game.mark_dead(random_point(rng, size));
    }
    match rng.random_range(0..8) {
        0 => _ = game.resign(random_color(rng)),
        1 => _ = game.lose_on_time(random_color(rng)),
        2 => _ = game.forfeit(random_color(rng)),
        3 => _ = game.annul(),
        4 | 5 => _ = game.accept_score(),
        _ => {}
    }
    game.mark_alive(random_point(rng, size));
    game
}

#[test]
fn any_game_is_restored_from_its_text() {
    let rng = &mut Rng::seed_from_u64(5);
    let mut unmet = vec!["KO[]", "XKOMI", "XHANDICAP", "XCLOSEDKO", "XRESUMED", "TB", "RE[Void"];
    for _ in 0..3000 {
        let game = random_game(rng);
        let text = Record::from(&game).to_string();
        unmet.retain(|name| !text.contains(name));
        let mut normal = record(&text);
        assert_eq!(normal.warnings(), [], "{text}");
        normal.normalize();
        for again in [record(&text), record(normal.to_string())] {
            let again = again.restore_game().expect(&text);
            assert_eq!((&again, again.score()), (&game, game.score()), "{text}");
        }
    }
    assert_eq!(unmet, [""; 0]);
}

/// Users store these texts, so they must always give the same games.
#[test]
fn the_private_properties_keep_their_meaning() {
    let restored =
        |properties: &str| record(format!("(;SZ[4]{properties})")).restore_game().unwrap();
    let game = restored("KM[200]XKOMI[200]");
    assert_eq!(game.rules().komi().hundredths(), 20_000);
    assert_eq!(restored("HA[3]XHANDICAP[3]").handicap(), 3);
    let game = restored("AB[ba][ab][bc]AW[ca][bb][db][cc]PL[B]XCLOSEDKO[cb]");
    assert_eq!(game.position().ko(), Some(Point::new(2, 1)));
    assert_eq!(restored(";B[];W[]").phase().name(), "scoring");
    assert_eq!(restored(";B[];W[]XRESUMED[]").phase().name(), "playing");
}

#[test]
fn an_exact_komi_yields_to_an_edit() {
    let rules = Rules::CHINESE.with_komi(Points::from_hundredths(375));
    let mut saved = Record::from(&Game::new(Size::square(9).unwrap(), rules));
    assert_eq!(saved.komi(), "3.75".parse().ok());
    saved.set_text(saved.root(), "KM", "2.75").unwrap();
    assert_eq!(saved.komi(), "5.5".parse().ok());
}

#[test]
fn a_record_without_private_properties_is_restored() {
    let text = "(;FF[4]GM[1]CA[UTF-8]SZ[3]RU[Chinese]KM[3.75]RE[B+5.25]
        ;B[bb];W[aa];B[];W[]TB[aa][ba][ca][ab][cb][ac][bc][cc])";
    let game = record(text).restore_game().unwrap();
    assert_eq!(game.outcome(), "B+5.25".parse().ok());
    assert_eq!((game.rules().komi().hundredths(), game.dead_stones().len()), (375, 1));
}

#[test]
fn group_tax_and_the_button_are_written_in_katagos_form() {
    for (rules, name) in [
        ("stone-scoring", "koSIMPLEscoreAREAtaxALLsui0"),
        ("aga-button", "koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1"),
        ("japanese,group-tax=yes,compensation=n", "koSIMPLEscoreTERRITORYtaxALLsui0whbN"),
        ("tromp-taylor,seki-eyes=neutral,button=yes", "koPOSITIONALscoreAREAtaxSEKIsui1button1"),
        // That form has no pass stones, no tax with points in seki, and no game without ko.
        ("aga-territory", "aga-territory"),
        ("chinese,group-tax=yes", "chinese,group-tax=yes"),
        ("aga-button,ko=none", "aga-button,ko=none"),
    ] {
        let saved = Record::from(&Game::new(Size::square(9).unwrap(), rules.parse().unwrap()));
        assert_eq!(saved.game_info("RU").unwrap().raw(), name);
    }
}

/// Each line has what version 0.1.0 said of a game, and then the record that it saved.
#[test]
fn released_records_keep_their_meaning() {
    let lines = include_str!("stored-0.1.0.txt").lines();
    assert_eq!(lines.clone().count(), 10);
    for line in lines {
        let (said, text) = line.split_once(" | ").unwrap();
        let game = record(text).restore_game().unwrap();
        let [white, black] = Color::ALL.map(|color| game.score().points(color));
        assert_eq!(format!("{} {} {black} {white}", game.rules(), game.phase().name()), said);
        assert_eq!(Record::from(&game).to_string().replace('\n', ""), text);
    }
}
