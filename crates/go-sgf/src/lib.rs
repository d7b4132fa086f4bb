#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod error;
mod from_game;
pub mod limits;
mod place;
mod read;
mod replay;
mod tree;
mod values;
mod write;

pub use error::{Error, ErrorKind};
pub use go_rules::{Board, Color, Game, Move, Outcome, Point, PointSet, Points, Rules, Size};
pub use read::Reader;
pub use replay::Report;
pub use tree::{Node, NodeId, Property, PropertyError, PropertyErrorKind, Record};
