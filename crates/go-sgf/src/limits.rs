//! The most that one game may hold.
//!
//! A game past a limit is refused with [`ErrorKind::Limit`](crate::ErrorKind::Limit), and the next
//! game is still read. Input may be of any length, and so may its lines.

/// Bytes of text in one game: 16 MiB.
pub const GAME_BYTES: usize = 16 << 20;

/// Nodes in one game, and so also its moves.
pub const NODES: usize = 500_000;

/// Property values in one game.
pub const VALUES: usize = 1_000_000;

/// Parentheses open at once.
pub const NESTING: usize = 250_000;

/// Nodes that add or remove stones, in one game.
pub const SETUP_NODES: usize = 50_000;

/// Points that those nodes name in all, counting every point of a rectangle.
pub const SETUP_POINTS: usize = 2_000_000;

/// Warnings listed for one game. One more says that the rest are left out.
pub const WARNINGS: usize = 100;
