//! Every game that is read is written as valid SGF with the same tree, replays alike, and is drawn
//! without letting its text out.
#![no_main]

use games_fuzz::{Trickle, assert_printable};
use go_sgf::{Error, ErrorKind, Node, PictureOptions, Property, Reader, Record};

fn check_message(error: &Error) {
    assert_printable(error);
    assert!(error.line() > 0 && error.column() > 0);
    assert!(error.excerpt().is_none_or(|(text, spot)| spot <= text.chars().count()));
}

fn write_and_read(record: &Record) -> Record {
    let written = record.to_string();
    let mut games = Reader::new(written.as_bytes());
    let again = games.next().unwrap().expect(&written);
    assert!(games.next().is_none(), "{written}");
    let is_about_a_value = |warning: &Error| {
        use ErrorKind::{Handicap, Komi, RepeatedProperty, Rules, UnclosedValue, Unsupported};
        matches!(
            warning.kind(),
            Komi | Handicap | RepeatedProperty | Rules | UnclosedValue | Unsupported
        )
    };
    assert!(again.warnings().iter().all(is_about_a_value), "{written}: {:?}", again.warnings());
    again
}

/// Each node's number of children, and its values. Writing may set `CA`, and escape a `[`.
fn contents(mut record: Record) -> Vec<(usize, Vec<String>)> {
    record.remove_property(record.root(), "CA");
    let values = |property: Property<'_>| {
        let raw: Vec<_> = property.raw_values().map(|raw| raw.replace("\\[", "[")).collect();
        format!("{}{raw:?}", property.name())
    };
    let content =
        |node: Node<'_>| (node.children().count(), node.properties().map(values).collect());
    record.nodes().map(content).collect()
}

fn draw(record: &Record) {
    let plain = PictureOptions::default;
    // The record's own name serves as a path, so that paths are fuzzed too.
    let path = record.game_info("GN").map_or("2".into(), Property::text);
    for options in [
        plain(),
        plain().with_move(0).with_crop(),
        plain().with_numbers(1..).with_crop(),
        plain().with_numbers(2..=9).with_variation(path),
    ] {
        let Ok(picture) = record.picture(&options).inspect_err(check_message) else { continue };
        picture.warnings().iter().for_each(check_message);
        let (text, svg) = (picture.to_string(), picture.svg());
        text.lines().chain(svg.lines()).for_each(|line| assert_printable(&line));
        let ours = ["svg", "title", "desc", "rect", "g", "path", "circle", "text"];
        for tag in svg.split('<').skip(1) {
            let name = tag.trim_start_matches('/').split([' ', '>']).next().unwrap();
            assert!(ours.contains(&name) && tag.matches('>').count() == 1, "{svg}");
        }
        let is_entity = |rest: &str| ["amp;", "lt;", "gt;"].iter().any(|it| rest.starts_with(it));
        assert!(svg.split('&').skip(1).all(is_entity) && !svg.contains(['\u{fffe}', '\u{ffff}']));
    }
}

fn check(record: Record) {
    draw(&record);
    let report = record.check(record.rules());
    report.warnings().iter().chain(report.error()).for_each(check_message);
    let replayed = record.to_game(record.rules());
    assert_eq!(replayed.as_ref().err(), report.error());
    if let Ok(game) = &replayed {
        assert_eq!(Some(game.position()), report.game().map(|game| game.position()));
        _ = record.dead_stones(game.board());
    }

    let mut normal = record.clone();
    normal.normalize();
    let again = write_and_read(&normal);
    assert_eq!((again.rules(), again.handicap()), (record.rules(), record.handicap()));
    let board = |record: &Record| record.to_game(record.rules()).map(|game| game.board().clone());
    assert_eq!(board(&again).ok(), board(&record).ok());

    assert_eq!(contents(write_and_read(&record)), contents(record));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut games = 0;
    for game in Reader::new(Trickle(data)) {
        games += 1;
        game.map_or_else(|error| check_message(&error), check);
    }
    assert!((1..=data.len() + 1).contains(&games));
});
