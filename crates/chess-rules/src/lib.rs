#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(test)]
extern crate self as chess_rules;
#[cfg(test)]
extern crate std;

mod board;
mod diagram;
mod game;
mod movegen;
mod notation;
mod perft;
mod position;
pub mod theory;
mod winnability;

pub use board::piece::{ParsePieceError, Piece, Role};
pub use board::{Board, attacks};
pub use board_core::{Bitboard, Color, File, Rank, Square};
pub use chess960::{BackRank, FenDialect, Start};
pub use diagram::{Arrow, ColoredSquare, Diagram, MarkColor, ParseMarkError};
pub use game::Game;
pub use game::outcome::{Claim, Outcome};
pub use movegen::filter::MoveFilter;
pub use movegen::move_list::{MoveList, MoveListIter};
pub use movegen::staged::MoveGenerator;
pub use notation::fen::{Epd, Fen, FenWriter};
pub use notation::replay::Replay;
pub use notation::replay_error::{ReplayError, ReplayErrorKind};
pub use notation::san::San;
pub use notation::uci::{CastlingNotation, Uci};
pub use position::Position;
pub use position::castling::CastlingSide;
pub use position::move_error::{MoveError, MoveErrorKind};
pub use position::moves::Move;
pub use position::position_error::{PositionError, PositionErrorKind};
pub use position::setup::{Setup, Strictness};
pub use winnability::{NodeBudget, Winnability};
