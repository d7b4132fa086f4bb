use crate::{MoveError, MoveErrorKind, PositionError, PositionErrorKind};
use alloc::string::String;
use core::{error::Error, fmt};

/// A fault in the text of a [`Replay`](crate::Replay): its error, or one of its warnings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError {
    cause: Cause,
    column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Position(PositionError),
    Move { why: MoveError, text: String, number: usize },
}

/// The cause of a [`ReplayError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReplayErrorKind {
    /// The fault is in the FEN or EPD.
    Position(PositionErrorKind),
    /// The fault is in a move. [`MoveErrorKind::NullMove`] is only ever a warning.
    Move(MoveErrorKind),
}

impl ReplayErrorKind {
    /// The kind as reports name it. A position's is its [own name](PositionErrorKind::name), and a
    /// move's is `syntax`, `ambiguous_move`, `null_move` or `illegal_move`.
    pub const fn name(self) -> &'static str {
        match self {
            ReplayErrorKind::Position(kind) => kind.name(),
            ReplayErrorKind::Move(MoveErrorKind::Syntax) => "syntax",
            ReplayErrorKind::Move(MoveErrorKind::Ambiguous) => "ambiguous_move",
            ReplayErrorKind::Move(MoveErrorKind::NullMove) => "null_move",
            ReplayErrorKind::Move(_) => "illegal_move",
        }
    }
}

/// How many characters of a move's text a message repeats.
const SHOWN: usize = 24;

impl ReplayError {
    /// `start` is the column at which the position's text begins.
    pub(crate) fn in_position(why: PositionError, start: usize) -> ReplayError {
        ReplayError { cause: Cause::Position(why), column: start + why.column().unwrap_or(1) - 1 }
    }

    pub(crate) fn in_move(why: MoveError, text: &str, number: usize, column: usize) -> ReplayError {
        let mut shown = String::new();
        for found in text.chars().take(SHOWN) {
            // A message may reach a terminal.
            if found.is_control() {
                shown.extend(found.escape_default())
            } else {
                shown.push(found)
            }
        }
        ReplayError { cause: Cause::Move { why, text: shown, number }, column }
    }

    /// The cause.
    pub const fn kind(&self) -> ReplayErrorKind {
        match &self.cause {
            Cause::Position(why) => ReplayErrorKind::Position(why.kind()),
            Cause::Move { why, .. } => ReplayErrorKind::Move(why.kind()),
        }
    }

    /// Where the fault lies in the text, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// Which of the given moves is at fault, counting those of both players from 1. It is `None`
    /// for a fault in the position.
    pub const fn move_number(&self) -> Option<usize> {
        match self.cause {
            Cause::Position(_) => None,
            Cause::Move { number, .. } => Some(number),
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Position(why) => why.fmt(f),
            Cause::Move { why, text, .. } if why.kind() == MoveErrorKind::NullMove => {
                write!(f, "{text}: a null move, which the Laws do not allow")
            }
            Cause::Move { why, text, .. } => write!(f, "{text}: {why}"),
        }
    }
}

impl Error for ReplayError {}
