//! Every game that is read is written as PGN with the same tree, and checking or streaming a game
//! agrees with building it, however the input arrives. Every position can be drawn.
#![no_main]

use chess_pgn::{Error, Node, Picture, PictureOptions, Reader, Record, Splitter, WriteOptions};
use games_fuzz::{Trickle, assert_printable};

fn check_message(error: &Error) {
    assert_printable(error);
    assert!(error.excerpt().is_none_or(|(text, spot)| spot <= text.chars().count()));
}

/// A picture costs more than a move, so only a game's first few comments get one.
const PICTURES: usize = 4;

fn check_picture(picture: &Picture) {
    picture.warnings().iter().for_each(check_message);
    let svg = picture.svg();
    let is_forbidden =
        |it: char| it.is_control() && it != '\n' || matches!(it, '\u{fffe}' | '\u{ffff}');
    assert!(
        !(picture.to_string().replace(['\u{fffe}', '\u{ffff}'], "") + &svg).contains(is_forbidden)
    );
    // Text can open no element: the first tag after each start tag is its own end tag.
    for name in ["title", "desc"] {
        let (_, inside) = svg.split_once(&format!("<{name}>")).unwrap();
        assert_eq!(inside.find('<'), inside.find(&format!("</{name}>")));
    }
}

/// Draws commented nodes, and writes their marks again.
fn check_marks(mut record: Record) {
    let commented = record.nodes().filter(|node| node.comments().len() > 0);
    for id in commented.map(Node::id).take(PICTURES).collect::<Vec<_>>() {
        let picture = record.node(id).picture(&PictureOptions::default()).unwrap();
        check_picture(&picture);
        record.set_arrows(id, picture.arrows().iter().copied());
        record.set_squares(id, picture.squares().iter().copied());
        // A command that was left open may close once the one inside it is gone.
        if picture.warnings().is_empty() {
            assert_eq!(record.node(id).arrows(), picture.arrows());
            assert_eq!(record.node(id).squares(), picture.squares());
        }
    }
    // The tags stand in for a user's arguments.
    let options = PictureOptions::default().with_variation(record.tag("Round").unwrap());
    for options in [options, PictureOptions::default().with_move_text(record.tag("Site").unwrap())]
    {
        record.picture(&options).map_or_else(|why| check_message(&why), |it| check_picture(&it));
    }
    let written = record.to_string();
    assert!(written.parse::<Record>().expect(&written) == record, "{written}");
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut seen = Vec::new();
    let mut reader = Reader::new(data);
    while let Ok(Some(game)) = reader.next_game() {
        let report = game.check();
        report.warnings().iter().chain(report.error()).for_each(check_message);
        let record = game.to_record();
        let mut streamed = Vec::new();
        let streaming = game.write(&mut streamed, WriteOptions::new());
        assert_eq!(streaming.error(), report.error());
        if let Some(lesson) = game.lesson() {
            assert_eq!(streamed, lesson.to_string().as_bytes());
            check_picture(&lesson.picture(&PictureOptions::default()).unwrap());
        } else {
            assert_eq!(record.as_ref().err(), report.error());
        }
        if let Ok(record) = record {
            assert_eq!(record.moves().count(), report.plies());
            let written = record.to_string();
            assert_eq!(
                (&streamed[..], streaming.warnings()),
                (written.as_bytes(), record.warnings())
            );
            assert!(written.parse::<Record>().expect(&written) == record, "{written}");
        }
        if let Ok((record, error)) = game.to_partial_record() {
            assert_eq!(error.as_ref(), report.error());
            check_marks(record);
        }
        seen.push((game.byte_range(), report));
    }

    let runs: Vec<_> = Splitter::new(Trickle(data)).map_while(Result::ok).collect();
    let split = runs.iter().flat_map(|run| run.games());
    assert_eq!(split.map(|game| (game.byte_range(), game.check())).collect::<Vec<_>>(), seen);
});
