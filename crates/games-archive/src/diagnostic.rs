use std::{fmt, io};

use record_text::Excerpt;

/// An error or warning of either game, with as much of its place as is known.
///
/// It prints as `LINE:COLUMN: game G, move M: why`, or with `{:#}` from the game on. It serialises
/// as the `error` object of a report.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct Details {
    kind: &'static str,
    message: String,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    line: Option<u64>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    column: Option<u64>,
    #[cfg_attr(feature = "serde", serde(skip))]
    game: Option<u64>,
    #[cfg_attr(feature = "serde", serde(rename = "move", skip_serializing_if = "Option::is_none"))]
    move_number: Option<usize>,
    #[cfg_attr(feature = "serde", serde(skip))]
    excerpt: Option<(String, usize)>,
}

/// How many characters of a long line are shown on each side of the spot.
const EXCERPT_REACH: usize = 40;

/// For the command and the Python package, which report faults of their own in the same form.
#[doc(hidden)]
impl Diagnostic {
    /// A fault with no place.
    ///
    /// ```
    /// let fault = games_archive::Diagnostic::new("syntax", "no such move").at(3, 4, "1. e9");
    /// assert_eq!(fault.with_game(Some(2)).to_string(), "3:4: game 2: no such move");
    /// ```
    pub fn new(kind: &'static str, message: impl fmt::Display) -> Diagnostic {
        Diagnostic(Box::new(Details { kind, message: message.to_string(), ..Details::default() }))
    }

    /// Places it at `column`, in characters from 1, of line number `line`, which reads `text`.
    #[must_use]
    pub fn at(self, line: u64, column: usize, text: &str) -> Diagnostic {
        let at = text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |(at, _)| at);
        let excerpt = Excerpt::around(text.as_bytes(), at, EXCERPT_REACH);
        self.placed(line, column as u64, excerpt.as_ref().map(|it| (it.text(), it.spot())))
    }

    pub(crate) fn placed(mut self, line: u64, column: u64, excerpt: Option<(&str, usize)>) -> Self {
        (self.0.line, self.0.column) = (Some(line), Some(column));
        self.0.excerpt = excerpt.map(|(text, spot)| (text.to_owned(), spot));
        self
    }

    /// Says which game it is about, if any.
    #[must_use]
    pub fn with_game(mut self, game: Option<u64>) -> Diagnostic {
        self.0.game = game;
        self
    }

    /// Says which move it is about, if any.
    #[must_use]
    pub fn with_move_number(mut self, move_number: Option<usize>) -> Diagnostic {
        self.0.move_number = move_number;
        self
    }

    /// The same with `hint` added to the end of its message.
    #[must_use]
    pub fn with_hint(mut self, hint: &str) -> Diagnostic {
        self.0.message += hint;
        self
    }
}

impl Diagnostic {
    /// The cause, as a name in snake case such as `illegal_move`. Later releases may add names.
    pub fn kind(&self) -> &'static str {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.column
    }

    /// Which game of its file, from 1. A fault of the whole file has none.
    pub fn game(&self) -> Option<u64> {
        self.0.game
    }

    /// The number of the move, as its format counts moves.
    pub fn move_number(&self) -> Option<usize> {
        self.0.move_number
    }

    /// A short piece of the line, and how many of its characters come before the fault.
    ///
    /// The piece is as it was read, so it may hold control characters.
    pub fn excerpt(&self) -> Option<(&str, usize)> {
        self.0.excerpt.as_ref().map(|(text, spot)| (text.as_str(), *spot))
    }
}

/// The name of the kind that a failed open or read has.
pub(crate) fn io_kind_name(kind: io::ErrorKind) -> &'static str {
    match kind {
        io::ErrorKind::UnexpectedEof => "truncated",
        io::ErrorKind::Unsupported => "unsupported",
        _ => "io",
    }
}

impl From<&io::Error> for Diagnostic {
    fn from(error: &io::Error) -> Diagnostic {
        Diagnostic::new(io_kind_name(error.kind()), error)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.line().zip(self.column()).filter(|_| !f.alternate()) {
            write!(f, "{line}:{column}: ")?;
        }
        match (self.game(), self.move_number()) {
            (Some(game), Some(number)) => write!(f, "game {game}, move {number}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Diagnostic {}
