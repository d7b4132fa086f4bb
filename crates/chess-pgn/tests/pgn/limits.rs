//! At a limit a game is read. Past it, that game is refused and the next is read.

use chess_pgn::{ErrorKind, Reader, Record, limits};

use crate::{Trickle, outline};

const NEXT: &str = "\n[Event \"Next\"]\n\n1. d4 *\n";

fn errors(pgn: &str) -> Vec<Option<ErrorKind>> {
    let (mut reader, mut errors) = (Reader::new(pgn.as_bytes()), Vec::new());
    while let Some(game) = reader.next_game().unwrap() {
        errors.push(game.check().error().map(|error| error.kind()));
    }
    errors
}

#[track_caller]
fn check_limit(limit: usize, game: impl Fn(usize) -> String) {
    assert_eq!(errors(&(game(limit) + NEXT)), [None, None]);
    assert_eq!(errors(&(game(limit + 1) + NEXT)), [Some(ErrorKind::Limit), None]);
}

#[test]
fn each_limit_is_exact() {
    check_limit(limits::GAME_BYTES, |bytes| format!("1. e4 {{{}}} *", "x".repeat(bytes - 10)));
    check_limit(limits::TAGS, |tags| {
        (0..tags).map(|n| format!("[T{n} \"\"]\n")).collect::<String>() + "*"
    });
    check_limit(limits::NESTING, |depth| {
        format!("1. e4 {}{} *", "(1. e4 ".repeat(depth), ")".repeat(depth))
    });
    check_limit(limits::MOVES, |moves| {
        ["Nf3 ", "Nf6 ", "Ng1 ", "Ng8 "].into_iter().cycle().take(moves).collect::<String>() + "*"
    });
}

#[test]
fn after_endless_text_the_next_game_keeps_its_place() {
    let lines = limits::GAME_BYTES / 4 + 50_000;
    let filler = "é\r\n".repeat(lines);
    for (head, expected) in [
        ("1. e4 {", vec!["error: limit", "error: illegal_move"]),
        ("1. e4 * ", vec!["1. e4 * <limit>", "error: illegal_move"]),
        ("", vec!["error: illegal_move"]),
    ] {
        let pgn = format!("{head}{filler}[Event \"Next\"] 1. Ke2 *");
        assert_eq!(outline(&pgn), expected);
        let error = Reader::new(Trickle(pgn.as_bytes(), 9999)).last().unwrap().unwrap_err();
        assert_eq!((error.line(), error.column()), (lines as u64 + 1, 19));
    }
}

#[test]
fn warnings_are_bounded_for_each_kind() {
    let record: Record = format!("1. e4 {} (1. Ke2) *", "+= ".repeat(1000)).parse().unwrap();
    let kinds: Vec<_> = record.warnings().iter().map(|warning| warning.kind()).collect();
    let (repairs, rest) = kinds.split_at(limits::WARNINGS_PER_KIND);
    assert!(repairs.iter().all(|&kind| kind == ErrorKind::Notation));
    assert_eq!(rest, [ErrorKind::IllegalMove, ErrorKind::Limit]);
}

#[test]
fn the_deepest_tree_needs_no_stack() {
    let work = || {
        let mut record = Record::new();
        let mut node = record.root();
        for san in ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(limits::NESTING) {
            record.add_san(node, san).unwrap();
            node = record.add_san(node, san).unwrap();
        }
        assert!(record.to_string().parse::<Record>().unwrap() == record.clone());
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}
