#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod diagram;
mod error;
mod game;
#[cfg(feature = "rand_0_10")]
mod gtp;
mod lines;
mod move_request;
mod moves;
mod outcome;
#[cfg(feature = "rand_0_10")]
mod playout;
mod points;
mod position;
mod rules;
mod score;
#[cfg(feature = "serde")]
mod serde_text;
mod star_points;
mod vertex;
mod zobrist;

pub use board::{Board, Captured};
pub use board_core::{Color, Point, PointSet, Size, SizeError, Symmetry};
pub use diagram::Diagram;
pub use error::{MoveError, MoveErrorKind, ParseError, ParseErrorKind, SetupError, SetupErrorKind};
pub use game::{Checkpoint, Game, Phase};
#[cfg(feature = "rand_0_10")]
pub use gtp::{GtpCommand, GtpEngine, GtpError, GtpErrorKind};
pub use move_request::MoveRequest;
pub use moves::{Move, MoveSet, MoveSetIter};
pub use outcome::Outcome;
#[cfg(feature = "rand_0_10")]
pub use playout::{Playout, Tally};
pub use points::Points;
pub use position::Position;
pub use rules::{Compensation, KoRule, Rules, Scoring, SekiEyes, Suicide};
pub use score::Score;
