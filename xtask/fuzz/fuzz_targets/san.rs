//! SAN is read only as a legal move; strictly, only as it is written.
#![no_main]

use chess_rules::Strictness::{Lenient, Strict};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    games_fuzz::play_lines(
        data,
        |position, text| {
            let (strict, lenient) =
                (position.parse_san(text, Strict), position.parse_san(text, Lenient));
            assert!(strict.is_err() || strict.ok() == lenient.ok());
            lenient
        },
        |position, mv, text| {
            let san = position.san(mv);
            assert_eq!(position.parse_san(san.as_str(), Strict).ok(), Some(mv));
            let unmarked = san.as_str().trim_end_matches(['+', '#']);
            let is_as_written = [san.as_str(), unmarked].iter().any(|form| form.as_bytes() == text);
            assert_eq!(
                position.parse_san(text, Strict).is_ok(),
                is_as_written,
                "{position}: {san}"
            );
        },
    );
});
