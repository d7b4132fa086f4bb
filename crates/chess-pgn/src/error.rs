use std::{fmt, io};

use chess_rules::{MoveErrorKind, PositionErrorKind};
use record_text::{Excerpt, Place};

/// How many characters are shown on each side of a fault.
const EXCERPT_REACH: usize = 38;

/// A fault in a game, with its place and cause. As a warning, it is one that was got round.
///
/// It prints as `LINE:COLUMN: game G, move M: why`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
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
    /// The text is not PGN.
    Syntax,
    /// The input is cut short. It is a warning when only a game's result marker is missing.
    Truncated,
    /// The game is past one of the [`limits`](crate::limits).
    Limit,
    /// The game is of another variant, such as Crazyhouse.
    Unsupported,
    /// The input could not be read.
    Io,
    /// A move is against the rules.
    IllegalMove,
    /// More than one legal move fits a move's text.
    AmbiguousMove,
    /// The `FEN` tag is no position. As a warning: a right that cannot hold was dropped.
    Position(PositionErrorKind),
    /// Warning: a move, mark or result is not spelt as the standard has it.
    Notation,
    /// Warning: a move's number is not the one that its position has.
    MoveNumber,
    /// Warning: the main line holds a null move.
    NullMove,
    /// Warning: a tag is wrongly quoted, or is at odds with the other tags.
    Tag,
    /// Warning: a game has one tag twice, and the later value was taken.
    RepeatedTag,
    /// Warning: the moves do not end in a result.
    MissingResult,
    /// Warning: the `Result` tag, the result after the moves and the board do not agree.
    ResultMismatch,
    /// Warning: text outside the moves and tags of any game was skipped.
    StrayText,
    /// Warning: the text seems to be in another encoding than it was read in.
    Encoding,
    /// Warning, of a [`Record`](crate::Record) only: a character that PGN cannot hold was replaced.
    Replaced,
    /// Warning, [if asked for](crate::Reader::with_flag_fall_check): the game was won on time by a
    /// player who could not have mated.
    FlagFall,
    /// The caller asks for a move or a variation that the record does not have. Such an error has
    /// no place in the input: its line and column are 1, and it prints without them.
    NotFound,
}

impl ErrorKind {
    /// The name in snake case, such as `illegal_move`. A position's fault has its own name.
    pub const fn name(self) -> &'static str {
        match self {
            ErrorKind::Syntax => "syntax",
            ErrorKind::Truncated => "truncated",
            ErrorKind::Limit => "limit",
            ErrorKind::Unsupported => "unsupported",
            ErrorKind::Io => "io",
            ErrorKind::IllegalMove => "illegal_move",
            ErrorKind::AmbiguousMove => "ambiguous_move",
            ErrorKind::Position(kind) => kind.name(),
            ErrorKind::Notation => "notation",
            ErrorKind::MoveNumber => "move_number",
            ErrorKind::NullMove => "null_move",
            ErrorKind::Tag => "tag",
            ErrorKind::RepeatedTag => "repeated_tag",
            ErrorKind::MissingResult => "missing_result",
            ErrorKind::ResultMismatch => "result_mismatch",
            ErrorKind::StrayText => "stray_text",
            ErrorKind::Encoding => "encoding",
            ErrorKind::Replaced => "replaced",
            ErrorKind::FlagFall => "flag_fall",
            ErrorKind::NotFound => "not_found",
        }
    }

    pub(crate) fn of_move(kind: MoveErrorKind) -> ErrorKind {
        match kind {
            MoveErrorKind::Syntax => ErrorKind::Syntax,
            MoveErrorKind::Ambiguous => ErrorKind::AmbiguousMove,
            _ => ErrorKind::IllegalMove,
        }
    }

    pub(crate) fn of_position(kind: PositionErrorKind) -> ErrorKind {
        match kind {
            PositionErrorKind::Syntax => ErrorKind::Syntax,
            PositionErrorKind::Limit => ErrorKind::Limit,
            _ => ErrorKind::Position(kind),
        }
    }
}

/// An error that has an offset, and as yet no line or column: those cost a pass over the text.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) kind: ErrorKind,
    pub(crate) at: usize,
    pub(crate) message: String,
    pub(crate) move_number: Option<usize>,
    pub(crate) io: Option<io::ErrorKind>,
}

impl Fault {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, at: usize, message: impl fmt::Display) -> Fault {
        Fault { kind, at, message: message.to_string(), move_number: None, io: None }
    }

    /// The warning that stands for `count` more, the first of which is at `at`.
    pub(crate) fn of_unlisted(at: usize, count: usize) -> Fault {
        let why = format!("further warnings are not listed: {count} from here on");
        Fault::new(ErrorKind::Limit, at, why)
    }

    /// The fault of an input that `error` ended.
    pub(crate) fn of_input(error: &io::Error, at: usize, message: impl fmt::Display) -> Fault {
        let kind = match error.kind() {
            io::ErrorKind::UnexpectedEof => ErrorKind::Truncated,
            _ => ErrorKind::Io,
        };
        Fault { io: Some(error.kind()), ..Fault::new(kind, at, message) }
    }

    /// Places the fault in `text`, which starts at offset `base` and at the place `start`.
    pub(crate) fn locate(self, text: &[u8], base: usize, start: Place, game: u64) -> Error {
        let Fault { kind, at, message, move_number, io } = self;
        let at = at.saturating_sub(base).min(text.len());
        let (place, excerpt) = (start.after(&text[..at]), Excerpt::around(text, at, EXCERPT_REACH));
        Error(Box::new(Details { kind, message, place, game, move_number, excerpt, io }))
    }
}

impl Error {
    /// Another fault at the same place.
    pub(crate) fn reworded(mut self, kind: ErrorKind, message: String) -> Error {
        (self.0.kind, self.0.message) = (kind, message);
        self
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// If the input itself failed, what its own error was.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line()
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column()
    }

    /// Which game of the input, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The number of the move at or beside the fault, as a scoresheet has it: `2` for both
    /// `2. Nf3` and `2... Nc6`. A fault outside the moves has none.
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
        if self.kind() != ErrorKind::NotFound {
            write!(f, "{}:{}: ", self.line(), self.column())?;
        }
        write!(f, "game {}", self.game())?;
        if let Some(number) = self.move_number() {
            write!(f, ", move {number}")?;
        }
        write!(f, ": {}", self.message())
    }
}

impl std::error::Error for Error {}
