//! Tests of the public API.

mod counting;
mod editing;
mod encodings;
mod limits;
mod messages;
mod models;
mod pictures;
mod repairs;
mod replay;
mod saving;
mod servers;
mod values;

use go_sgf::{Color, Error, Reader, Record};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, Error>> {
    Reader::new(bytes.as_ref()).collect()
}

#[track_caller]
fn record(bytes: impl AsRef<[u8]>) -> Record {
    let mut games = read(bytes);
    assert_eq!(games.len(), 1);
    games.remove(0).unwrap()
}

fn kinds(warnings: &[Error]) -> Vec<&'static str> {
    warnings.iter().map(|warning| warning.kind().name()).collect()
}

fn black(record: &Record) -> String {
    record.player(Color::Black).unwrap().into()
}

/// Each game on one line with the kinds of its warnings, or the kind of its error.
fn outline(bytes: impl AsRef<[u8]>) -> String {
    let line = |game: Result<Record, Error>| match game {
        Ok(record) => {
            let text = record.to_string().replace('\n', "");
            [vec![text.as_str()], kinds(record.warnings())].concat().join(" ")
        }
        Err(error) => format!("error {}", error.kind().name()),
    };
    read(bytes).into_iter().map(line).collect::<Vec<_>>().join(" | ")
}
