//! A record's faults and boards in the form that reports have.

use go_sgf::{Board, Color, Error, ErrorKind, PointSet, Size};

use crate::shell::{Diagnostic, Status};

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

/// Rows from the top, with 1 for the points of `black`, 2 for those of `white` and else 0.
pub fn rows(size: Size, black: &PointSet, white: &PointSet) -> Vec<String> {
    let row = |row| {
        let (black, white) = (black.row(row), white.row(row));
        let digit = |column| b'0' + (black >> column & 1) as u8 + 2 * (white >> column & 1) as u8;
        String::from_utf8((0..size.width()).map(digit).collect()).expect("digits are ASCII")
    };
    (0..size.height()).map(row).collect()
}

pub fn board_rows(board: &Board) -> Vec<String> {
    rows(board.size(), board.stones(Color::Black), board.stones(Color::White))
}
