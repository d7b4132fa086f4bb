//! An accepted FEN is written back alike in each dialect, and is safe on every path. Its packed
//! bytes are unpacked, whole and with a change.
#![no_main]

use chess_rules::{FenDialect, Position, Strictness};
use games_fuzz::assert_printable;

fn count_by_making(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let count_after = |mv| {
        let mut next = position.clone();
        next.play_unchecked(mv);
        count_by_making(&next, depth - 1)
    };
    position.legal_moves().into_iter().map(count_after).sum()
}

fn check_round_trip(position: &Position) {
    for dialect in [FenDialect::XFen, FenDialect::Shredder] {
        let fen = position.fen(dialect).to_string();
        let again = Position::from_fen(&fen, Strictness::Strict).expect(&fen);
        assert_eq!(again.fen(dialect).to_string(), fen);
        assert_eq!((&again, again.zobrist()), (position, position.zobrist()));
    }
}

/// Bytes from nowhere would hardly ever unpack, so these differ from a position's in one place.
fn check_packing(position: &Position) {
    let Ok(mut bytes) = position.pack() else { return };
    assert_eq!(Position::unpack(&bytes).unwrap().to_string(), position.to_string());
    bytes[position.fullmove_number() as usize % 32] ^= position.halfmove_clock() as u8;
    match Position::unpack(&bytes) {
        Ok(changed) => assert_eq!(changed.pack().unwrap(), bytes),
        Err(why) => assert_printable(&why),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let strict = Position::from_fen(text, Strictness::Strict);
    let position = match Position::from_fen(text, Strictness::Lenient) {
        Ok(position) => position,
        Err(why) => {
            assert!(strict.is_err());
            return assert_printable(&why);
        }
    };
    assert!(strict.is_err() || strict.is_ok_and(|strict| strict == position));
    check_round_trip(&position);
    check_packing(&position);
    // A blank in front keeps a text from the quick reader.
    let general = Position::from_fen(&format!(" {text}"), Strictness::Lenient).unwrap();
    assert_eq!(
        (general.to_string(), general.zobrist()),
        (position.to_string(), position.zobrist())
    );

    let moves = position.legal_moves();
    assert_eq!(moves.len(), position.count_moves());
    // Depth 3 reaches the paths that count several positions at once.
    for depth in 1..=if moves.len() <= 12 { 3 } else { 2 } {
        assert_eq!(position.perft(depth), count_by_making(&position, depth), "depth {depth}");
    }
    for mv in moves {
        assert_eq!(position.decode(mv.code()), Some(mv));
        let mut next = position.clone();
        next.play(mv).expect("a listed move is legal");
        assert_eq!(next.is_check(), position.gives_check(mv));
        if mv.is_capture() || mv.castling_side().is_some() || next.en_passant().is_some() {
            check_round_trip(&next);
        }
    }
});
