//! Accepted facts give states that are written back alike, and whose legal moves end any check.
#![no_main]

use chess_rules::{Color, theory::Facts};
use games_fuzz::assert_printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let facts: Facts = match text.parse() {
        Ok(facts) => facts,
        Err(why) => return assert_printable(&why),
    };
    facts.warnings().iter().for_each(assert_printable);
    for (name, state) in facts.states() {
        let written = state.to_facts(name);
        let again: Facts = written.parse().expect(&written);
        assert_eq!(again.states().collect::<Vec<_>>(), [(name, state)]);
        for side in Color::ALL {
            let is_safe = |op: &_| !state.apply(*op).expect("a possible move").in_check(side);
            assert!(state.possible_moves(side).filter(is_safe).eq(state.legal_moves(side)));
            _ = state.to_position(side);
        }
    }
});
