//! Every GTP command gets one well-formed response, and one that fails changes nothing.
#![no_main]

use go_rules::{GtpCommand, GtpEngine, Position, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut engine = GtpEngine::new(Rules::PRESETS[text.len() % Rules::PRESETS.len()].1);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for command in text.lines().filter_map(GtpCommand::parse) {
        assert_eq!(GtpCommand::parse(&command.to_string()).as_ref(), Some(&command));
        let before = engine.game().position().clone();
        let result = engine.execute(&command, &mut rng);
        assert!(result.is_ok() || *engine.game().position() == before, "{command}");

        let response = command.response(&result);
        assert!(response.starts_with(if result.is_ok() { '=' } else { '?' }));
        assert_eq!(response.find("\n\n"), Some(response.len() - 2), "{response:?}");
        assert!(!response.contains(|c: char| c.is_control() && c != '\n'), "{response:?}");
    }
    // A position built afresh agrees with the one that was kept up move by move.
    let position = engine.game().position();
    let again: Position = position.to_string().parse().expect("a position reads its own text");
    assert_eq!(
        (again.zobrist(), again.legal_moves()),
        (position.zobrist(), position.legal_moves())
    );
});
