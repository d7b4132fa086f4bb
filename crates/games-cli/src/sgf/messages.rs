//! What the commands word alike: help and faults.

use std::io;

use go_sgf::{Error, ErrorKind};

use crate::go::RULES_HELP;
use crate::shell::{Diagnostic, Status};

pub fn rules_help() -> String {
    format!("{RULES_HELP} [default: the record's RU, else japanese]")
}

pub fn diagnostic(error: &Error) -> Diagnostic {
    let is_about_a_game = error.game() > 0 && error.kind() != ErrorKind::Io;
    Diagnostic {
        line: Some(error.line()),
        column: Some(error.column()),
        game: is_about_a_game.then(|| error.game()),
        move_number: error.move_number().map(|number| number as u64),
        excerpt: error.excerpt().map(|(text, spot)| (text.to_owned(), spot)),
        ..Diagnostic::new(error.io_kind().map_or(error.kind().name(), io_kind), error.message())
    }
}

pub fn io_error(error: &io::Error) -> Diagnostic {
    Diagnostic::new(io_kind(error.kind()), error)
}

fn io_kind(kind: io::ErrorKind) -> &'static str {
    let kind = match kind {
        io::ErrorKind::UnexpectedEof => ErrorKind::Truncated,
        io::ErrorKind::Unsupported => ErrorKind::Unsupported,
        _ => ErrorKind::Io,
    };
    kind.name()
}

/// The exit status that an error calls for: 1 for a fault in a game, and 2 for one in a file.
pub fn status(error: &Diagnostic) -> Status {
    let is_in_game = error.game.is_some() && error.kind != ErrorKind::Io.name();
    if is_in_game { Status::Invalid } else { Status::Unusable }
}
