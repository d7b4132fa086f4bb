//! Tests through the public API, in one binary so that they link once.

mod cuts;
mod editing;
mod joined;
mod languages;
mod limits;
mod outcomes;
mod pictures;
mod properties;
mod random;
mod reading;
mod repairs;
mod saving;
mod streaming;

use std::io::{self, Read};

use chess_pgn::{Error, Reader, Record};

/// Each game in a line: its moves as written back or its error's kind, then its warnings' kinds.
fn outline(pgn: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |game: Result<Record, Error>| match game {
        Ok(record) => {
            let kinds =
                record.warnings().iter().map(|warning| format!(" <{}>", warning.kind().name()));
            movetext(&record) + &kinds.collect::<String>()
        }
        Err(error) => format!("error: {}", error.kind().name()),
    };
    Reader::new(pgn.as_ref()).map(describe).collect()
}

#[track_caller]
fn check(pgn: &str, expected: &[&str]) {
    assert_eq!(outline(pgn), expected, "in {pgn:?}");
}

#[track_caller]
fn check_moves(moves: &str, expected: &str) {
    check(&format!("[Event \"?\"]\n\n{moves}\n"), &[expected]);
}

fn movetext(record: &Record) -> String {
    record.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

/// Gives its bytes a few at a time, which moves every cut that the splitter makes.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}
