//! An accepted request of the Go move protocol is written back alike, and leaves a valid board.
#![no_main]

use games_fuzz::assert_printable;
use go_rules::{Color, MoveRequest};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let request: MoveRequest = match text.parse() {
        Ok(request) => request,
        Err(why) => return assert_printable(&why),
    };
    let written = request.to_string();
    let again: MoveRequest = written.parse().expect(&written);
    assert_eq!((again.to_string(), again.answer()), (written, request.answer()));
    match request.play() {
        Ok(board) => {
            let empty = board.empty_points();
            for chain in Color::ALL.into_iter().flat_map(|color| board.chains(color)) {
                assert!(!chain.adjacent(&empty).is_empty(), "a chain has no liberty");
            }
        }
        Err(why) => assert_printable(&why),
    }
});
