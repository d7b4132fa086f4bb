//! The chess domain theory, a Prolog account of legal moves from machine-learning research, on
//! this crate's bitboards.
//!
//! Its squares are numbered 1 to 71, rank by rank from a1, with a hole after each rank: 8 is h1, 9
//! is a hole and 10 is a2. A [`State`] is any placement of pieces, with or without kings, written
//! as `on(STATE,SQUARE,PIECE).` facts. An [`Op`] is a move.
//!
//! The theory is smaller than chess. Pawns only block: they do not move, give check or get
//! captured. There is no castling and no turn, and a possible move may take a king.
//!
//! Two slips in the original Prolog are mended here. It has no `obj_props` fact for
//! `black_knight`, which would leave that piece as inert as a pawn. And its knight steps of ±7 and
//! ±11 jump over the hole, so that a knight on h1 would reach a1 and a3.
//!
//! ```
//! use chess_rules::{Color, theory::Facts};
//!
//! let facts: Facts = "on(s,1,white_king). on(s,11,black_queen). on(s,71,black_king).".parse()?;
//! let (_, state) = facts.states().next().unwrap();
//! assert!(state.in_check(Color::White));
//! let moves: Vec<_> = state.legal_moves(Color::White).map(|op| op.to_string()).collect();
//! assert_eq!(moves, ["op(1,11,white_king,black_queen)"]);
//! # Ok::<(), chess_rules::theory::FactError>(())
//! ```

mod clauses;
mod error;
mod facts;
mod names;
mod state;

pub use error::{FactError, FactErrorKind};
pub use facts::Facts;
pub use names::{directions, number, piece, piece_name, square};
pub use state::{Op, State};
