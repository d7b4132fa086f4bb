//! What the commands word alike: help, faults and boards.

use go_sgf::{Board, Color, Error, ErrorKind, PointSet};

use crate::go::{RULES_HELP, digit_rows};
use crate::shell::{Diagnostic, Status};

pub fn rules_help() -> String {
    format!("{RULES_HELP} [default: the record's RU, else japanese]")
}

pub fn diagnostic(error: &Error) -> Diagnostic {
    Diagnostic {
        line: Some(error.line()),
        column: Some(error.column()),
        game: Some(error.game()),
        move_number: error.move_number().map(|number| number as u64),
        excerpt: error.excerpt().map(|(text, spot)| (text.to_owned(), spot)),
        ..Diagnostic::new(error.kind().name(), error.message())
    }
}

/// The exit status that an error calls for.
pub fn status(error: &Diagnostic) -> Status {
    if error.kind == ErrorKind::Io.name() { Status::Unusable } else { Status::Invalid }
}

/// A board for JSON, with 1 for the points of `black` and 2 for those of `white`.
pub fn rows(black: &PointSet, white: &PointSet) -> Vec<String> {
    let owner = |point| match (black.contains(point), white.contains(point)) {
        (true, _) => Some(Color::Black),
        (_, true) => Some(Color::White),
        _ => None,
    };
    digit_rows(black.size(), owner)
}

pub fn board_rows(board: &Board) -> Vec<String> {
    rows(board.stones(Color::Black), board.stones(Color::White))
}
