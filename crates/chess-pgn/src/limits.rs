//! Bounds on one game, set well above what real files hold.
//!
//! A game past one of them gets an error of kind [`Limit`](crate::ErrorKind::Limit), and the next
//! game is still read. Nothing bounds the size of a file or the length of a line.

/// Bytes in one game, and also in the text between two games.
pub const GAME_BYTES: usize = 8 << 20;

/// Tags in one game.
pub const TAGS: usize = 256;

/// Half-moves in one game, those of its variations included.
pub const MOVES: usize = 500_000;

/// Variations inside one another.
pub const NESTING: usize = 10_000;

/// Warnings of one kind that are listed for a game. One last warning counts the rest.
pub const WARNINGS_PER_KIND: usize = 10;
