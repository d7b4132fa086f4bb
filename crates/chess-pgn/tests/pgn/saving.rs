//! However a file was saved, it holds the same games.

use std::io::{self, Read};

use chess_pgn::{ErrorKind, Reader, Record};

use crate::Trickle;

const FIRST: &str = "[White \"Équipe – Grün\"]\n[Black \"B\"]\n\n1. e4 {très\nsûr} e5 1-0";
const SECOND: &str = "[White \"C\"]\n\n1. d4 d5 2. Ke3 *";

/// The two games are as ever, the fault is in its place, and the ranges hold just the games.
#[track_caller]
fn check(separator: &str, ending: &str, encode: impl Fn(&str) -> Vec<u8>, padding: [&str; 2]) {
    let [first, second] = [FIRST, SECOND].map(|game| game.replace('\n', ending));
    let [head, tail] = padding;
    let bytes = encode(&format!("{head}{first}{ending}{separator}{second}{tail}"));
    for step in [1, 3, usize::MAX] {
        let mut reader = Reader::new(Trickle(&bytes, step));
        let game = reader.next_game().unwrap().unwrap();
        let (range, record) = (game.byte_range(), game.to_record().unwrap());
        assert_eq!((&record, record.warnings()), (&FIRST.parse::<Record>().unwrap(), &[][..]));
        assert_eq!(bytes[range.start as usize..range.end as usize], encode(&first));

        let game = reader.next_game().unwrap().unwrap();
        let (range, error) = (game.byte_range(), game.to_record().unwrap_err());
        assert_eq!((error.line(), error.column(), error.move_number()), (8, 13, Some(2)));
        assert_eq!(bytes[range.start as usize..range.end as usize], encode(&second));
        assert!(reader.next_game().unwrap().is_none());
    }
}

#[test]
fn every_encoding_line_ending_and_padding() {
    let utf16 =
        |unit: fn(u16) -> [u8; 2]| move |text: &str| text.encode_utf16().flat_map(unit).collect();
    let windows =
        |text: &str| text.chars().map(|c| if c == '–' { 0x96 } else { c as u8 }).collect();
    for ending in ["\n", "\r\n", "\r"] {
        check("\u{a0}", ending, windows, ["", "\x1a"]);
        for padding in [["", ""], ["\u{feff}", "\0\0\0"]] {
            check("\u{feff}", ending, |text| text.into(), padding);
            check("\u{feff}", ending, utf16(u16::to_le_bytes), padding);
            check("", ending, utf16(u16::to_be_bytes), padding);
        }
    }
}

#[test]
fn a_surrogate_pair_survives_any_cut() {
    let bytes: Vec<u8> =
        "\u{feff}[White \"🙂\"] *".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for step in 1..8 {
        let mut reader = Reader::new(Trickle(&bytes, step));
        let game = reader.next_game().unwrap().unwrap();
        assert_eq!(
            (game.tag("White").unwrap().as_ref(), game.byte_range()),
            ("🙂", 2..bytes.len() as u64)
        );
    }
}

#[test]
fn a_failed_read_costs_only_the_game_it_cuts() {
    struct Broken(io::ErrorKind);
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(self.0.into())
        }
    }
    let kinds = |text: &str, kind| {
        let games = Reader::new(text.as_bytes().chain(Broken(kind)));
        games.map(|game| game.err().map(|error| error.kind())).collect::<Vec<_>>()
    };
    let (cut, io) = (Some(ErrorKind::Truncated), Some(ErrorKind::Io));
    assert_eq!(kinds("1. e4 *\n1. d4 d5", io::ErrorKind::UnexpectedEof), [None, cut, cut]);
    assert_eq!(kinds("1. e4 *\n", io::ErrorKind::Other), [None, io]);
    assert_eq!(kinds("", io::ErrorKind::Other), [io]);
}
