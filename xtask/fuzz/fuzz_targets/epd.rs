//! An accepted EPD line keeps its position and operations when it is written and read again.
//! The same line is read as a position and moves.
#![no_main]

use chess_rules::{Epd, Replay, Strictness};
use games_fuzz::assert_printable;

libfuzzer_sys::fuzz_target!(|line: &str| {
    let replay = Replay::from_line(line, Strictness::Lenient);
    replay.warnings().iter().for_each(assert_printable);
    if let Err(why) = replay.into_game() {
        assert_printable(&why);
    }

    let epd = match Epd::from_line(line, Strictness::Lenient) {
        Ok(epd) => epd,
        Err(why) => return assert_printable(&why),
    };
    let written = epd.to_string();
    let again = Epd::from_line(&written, Strictness::Strict).expect(&written);
    assert_eq!(again.position().to_string(), epd.position().to_string());
    assert!(again.operations().eq(epd.operations()), "{written}");
    // The moves of `pv` follow one another; those of other operations are all for this position.
    for (opcode, _) in epd.operations().filter(|(opcode, _)| *opcode != "pv") {
        assert!(epd.moves(opcode).into_iter().flatten().all(|mv| epd.position().is_legal(mv)));
    }
});
