#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod diagram;
mod estimate;
mod game;
#[cfg(feature = "rand_0_10")]
mod gtp;
mod notation;
#[cfg(feature = "rand_0_10")]
mod playout;
mod position;
mod random;
mod rules;
mod score;
mod tactics;

pub use board::{Board, Captured, SetupError, SetupErrorKind};
pub use board_core::{Color, Point, PointSet, Size, SizeError, Symmetry};
pub use diagram::{Diagram, Figure, Mark};
pub use estimate::{Estimate, EstimateOptions};
pub use game::{Checkpoint, Game, Outcome, Phase};
#[cfg(feature = "rand_0_10")]
pub use gtp::{GtpCommand, GtpEngine, GtpError, GtpErrorKind};
pub use notation::{MoveRequest, ParseError, ParseErrorKind};
#[cfg(feature = "rand_0_10")]
pub use playout::{Ownership, Playout, Policy, Tally};
pub use position::{Move, MoveError, MoveErrorKind, MoveSet, MoveSetIter, Position};
pub use rules::{
    Button, Compensation, GroupTax, KoRule, PassStones, Rules, Scoring, SekiEyes, Suicide,
};
pub use score::{Points, Score};
pub use tactics::{Atari, Ladder, Pattern, Preview};
