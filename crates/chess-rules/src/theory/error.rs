use alloc::string::String;
use core::{error::Error, fmt};

/// A fault in a text of facts, or a warning about one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FactError {
    kind: FactErrorKind,
    line: usize,
    column: usize,
    message: String,
}

/// The cause of a [`FactError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FactErrorKind {
    /// The text is not Prolog, or an `on` fact is malformed.
    Syntax,
    /// The number is a hole, or off the board.
    Square,
    /// The name is no piece.
    Piece,
    /// Two different facts speak of one square.
    Conflict,
    /// The text holds no `on` fact.
    NoFacts,
    /// A warning: every fact stood inside a comment, and was read all the same.
    CommentedFacts,
}

impl FactErrorKind {
    /// The kind in snake case, such as `no_facts`.
    pub const fn name(self) -> &'static str {
        match self {
            FactErrorKind::Syntax => "syntax",
            FactErrorKind::Square => "square",
            FactErrorKind::Piece => "piece",
            FactErrorKind::Conflict => "conflict",
            FactErrorKind::NoFacts => "no_facts",
            FactErrorKind::CommentedFacts => "commented_facts",
        }
    }
}

impl FactError {
    /// A fault at byte `offset` of `text`, whose lines may end in LF, CRLF or CR.
    pub(super) fn new(
        kind: FactErrorKind,
        text: &str,
        offset: usize,
        message: impl Into<String>,
    ) -> FactError {
        let before = text[..offset].trim_start_matches('\u{feff}');
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let column =
            1 + before.chars().rev().take_while(|found| !matches!(found, '\n' | '\r')).count();
        FactError { kind, line, column, message: message.into() }
    }

    /// The cause.
    pub const fn kind(&self) -> FactErrorKind {
        self.kind
    }

    /// The line, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for FactError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl Error for FactError {}
