#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod chessboard;
mod color;
mod cpu;
mod grid;
mod point_set;
#[cfg(feature = "serde")]
mod serde;
#[doc(hidden)]
pub mod vector;

pub use chessboard::{Bitboard, File, ParseSquareError, Rank, Square, Squares};
pub use color::{Color, ParseColorError};
pub use cpu::{Avx2, Avx512, prefetch};
pub use grid::{Direction, Layout, Point, Size, SizeError, SizeErrorKind, Symmetry};
pub use point_set::{PointSet, PointSetIter};
