#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod back_rank;
#[cfg(feature = "rand_0_10")]
mod draw;
mod error;
mod parse;
mod start;

pub use back_rank::BackRank;
pub use board_core::{Color, File};
#[cfg(feature = "rand_0_10")]
pub use draw::{Draws, UniqueDraws};
pub use error::{BackRankError, BackRankErrorKind};
pub use start::{FenDialect, Mode, Start};
