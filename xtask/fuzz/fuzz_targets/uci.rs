//! A UCI move is read only as a legal move, and is read back as it is written.
#![no_main]

use chess_rules::CastlingNotation;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    games_fuzz::play_lines(
        data,
        |position, text| position.parse_uci(text),
        |position, mv, _| {
            for notation in [position.castling_notation(), CastlingNotation::KingTakesRook] {
                let uci = mv.uci(notation).to_string();
                assert_eq!(position.parse_uci(&uci).ok(), Some(mv), "{position}: {uci}");
            }
        },
    );
});
