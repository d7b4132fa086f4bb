use crate::limits;
use record_text::{Excerpt, Place};
use std::{borrow::Cow, fmt, io};

/// A fault in a game, with its place and cause. As a warning, it is one that was got round.
///
/// It prints as `LINE:COLUMN: game G, move M: why`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Cow<'static, str>,
    place: Place,
    game: u64,
    move_number: Option<usize>,
    excerpt: Option<Excerpt>,
    io: Option<io::ErrorKind>,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not SGF, or a value has not the form of its type.
    Syntax,
    /// The game is cut short. It is a warning when only closing parentheses are missing.
    Truncated,
    /// The game is past one of the [`limits`], or its board is too large.
    Limit,
    /// The record is of another game. As a warning: it has rules that are not implemented, or its
    /// `GM` names no game.
    Unsupported,
    /// The input could not be read.
    Io,
    /// A point is off the board.
    OffBoard,
    /// A move is on a stone.
    Occupied,
    /// A move leaves its own chain without a liberty, or setup leaves any chain so.
    Suicide,
    /// A move retakes a ko at once.
    Ko,
    /// A move repeats an earlier position.
    Superko,
    /// Warning: `CA` is missing or wrong, or some bytes are no character.
    Encoding,
    /// Warning: text outside the game, or between its nodes or properties, was skipped.
    StrayText,
    /// Warning: a node lacks its semicolon.
    MissingSemicolon,
    /// Warning: a `]` was taken as part of a text.
    UnescapedBracket,
    /// Warning: a text ends like a move, so its own `]` may be missing or escaped.
    UnclosedValue,
    /// Warning: a node has one property twice.
    RepeatedProperty,
    /// Warning: `KM` is unreadable, or not in points, or the komi is in `KO`.
    Komi,
    /// Warning: `HA` is unreadable, or its stones are missing.
    Handicap,
    /// Warning: `RU` names no known rules.
    Rules,
    /// Warning: a count has no komi to go by, and uses 0. Its name is `komi` too.
    NoKomi,
    /// Warning: a game that is counted was not played to a count.
    Unfinished,
    /// Warning: a count gives another winner or margin than `RE`.
    ResultMismatch,
    /// A vertex that the caller names as dead holds no stone.
    DeadStone,
    /// Warning: the dead stones of a count are estimated, and the position is not settled.
    Unsettled,
    /// The caller asks for a move or a variation that the record does not have.
    NotFound,
    /// Warning: a mark or view of a picture is malformed or off the board, and is not drawn.
    Mark,
}

impl ErrorKind {
    /// The name in snake case, such as `off_board`.
    pub const fn name(self) -> &'static str {
        match self {
            ErrorKind::Syntax => "syntax",
            ErrorKind::Truncated => "truncated",
            ErrorKind::Limit => "limit",
            ErrorKind::Unsupported => "unsupported",
            ErrorKind::Io => "io",
            ErrorKind::OffBoard => "off_board",
            ErrorKind::Occupied => "occupied",
            ErrorKind::Suicide => "suicide",
            ErrorKind::Ko => "ko",
            ErrorKind::Superko => "superko",
            ErrorKind::Encoding => "encoding",
            ErrorKind::StrayText => "stray_text",
            ErrorKind::MissingSemicolon => "missing_semicolon",
            ErrorKind::UnescapedBracket => "unescaped_bracket",
            ErrorKind::UnclosedValue => "unclosed_value",
            ErrorKind::RepeatedProperty => "repeated_property",
            ErrorKind::Komi | ErrorKind::NoKomi => "komi",
            ErrorKind::Handicap => "handicap",
            ErrorKind::Rules => "rules",
            ErrorKind::Unfinished => "unfinished",
            ErrorKind::ResultMismatch => "result_mismatch",
            ErrorKind::DeadStone => "dead_stone",
            ErrorKind::Unsettled => "unsettled",
            ErrorKind::NotFound => "not_found",
            ErrorKind::Mark => "mark",
        }
    }
}

impl Error {
    pub(crate) fn new(
        kind: ErrorKind,
        message: impl Into<Cow<'static, str>>,
        place: Place,
        game: u64,
    ) -> Error {
        let message = message.into();
        Error(Box::new(Details {
            kind,
            message,
            place,
            game,
            move_number: None,
            excerpt: None,
            io: None,
        }))
    }

    pub(crate) fn with_move_number(mut self, number: Option<usize>) -> Error {
        self.0.move_number = number;
        self
    }

    pub(crate) fn with_excerpt(mut self, excerpt: Option<Excerpt>) -> Error {
        self.0.excerpt = excerpt;
        self
    }

    pub(crate) fn with_io_kind(mut self, kind: io::ErrorKind) -> Error {
        self.0.io = Some(kind);
        self
    }

    pub(crate) fn at_place_of(mut self, other: Option<Error>) -> Error {
        if let Some(Error(other)) = other {
            (self.0.place, self.0.excerpt) = (other.place, other.excerpt);
        }
        self
    }

    /// Another fault at the same place.
    pub(crate) fn reworded(
        mut self,
        kind: ErrorKind,
        message: impl Into<Cow<'static, str>>,
    ) -> Error {
        (self.0.kind, self.0.message) = (kind, message.into());
        self
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// For an [`ErrorKind::Io`], what the input's own error was.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io
    }

    /// The line of the input, from 1. What was added by editing is placed at its game's start.
    pub fn line(&self) -> u64 {
        self.0.place.line()
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column()
    }

    /// Which game of the input, from 1. It is 0 if the input holds no game.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The move at fault or else the last one before the fault, from 1, along its own line of play.
    pub fn move_number(&self) -> Option<usize> {
        self.0.move_number
    }

    /// The cause in words, without the place. Control characters from the input are escaped.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// A short piece of the source line, and how many of its characters come before the fault.
    ///
    /// The piece is as it was read, so it may hold control characters.
    pub fn excerpt(&self) -> Option<(&str, usize)> {
        self.0.excerpt.as_ref().map(|excerpt| (excerpt.text(), excerpt.spot()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line(), self.column())?;
        if self.game() > 0 {
            write!(f, ": game {}", self.game())?;
        }
        if let Some(number) = self.move_number() {
            write!(f, ", move {number}")?;
        }
        write!(f, ": {}", self.message())
    }
}

impl std::error::Error for Error {}

/// Adds a warning to a game's list, which stops growing at [`limits::WARNINGS`].
pub(crate) fn warn(warnings: &mut Vec<Error>, warning: impl FnOnce() -> Error) {
    if warnings.len() < limits::WARNINGS {
        warnings.push(warning());
    } else if warnings.len() == limits::WARNINGS {
        let message = format!("more than {} warnings; the rest are not listed", limits::WARNINGS);
        warnings.push(warning().reworded(ErrorKind::Limit, message));
    }
}

/// Text from the input, short and safe to print in a message.
pub(crate) fn shown(text: &str) -> String {
    record_text::quote(text.as_bytes(), 48)
}

/// The piece of its line that a message shows for a fault at `offset`.
pub(crate) fn excerpt(text: &[u8], offset: usize) -> Option<Excerpt> {
    Excerpt::around(text, offset, 36)
}
