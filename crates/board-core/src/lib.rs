#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod bitboard;
mod color;
mod cpu;
mod direction;
mod layout;
mod point;
mod point_set;
#[cfg(feature = "serde")]
mod serde_grid;
#[cfg(feature = "serde")]
mod serde_square;
mod size;
mod square;
mod symmetry;

pub use bitboard::{Bitboard, Squares};
pub use color::{Color, ParseColorError};
pub use cpu::{Avx2, Avx512};
pub use direction::Direction;
pub use layout::Layout;
pub use point::Point;
pub use point_set::{PointSet, PointSetIter};
pub use size::{Size, SizeError, SizeErrorKind};
pub use square::{File, ParseSquareError, Rank, Square};
pub use symmetry::Symmetry;
