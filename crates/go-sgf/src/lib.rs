#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod count;
mod diagram;
mod error;
mod gtp;
pub mod limits;
mod read;
mod replay;
mod saved;
mod tree;
mod values;
mod write;

pub use count::{Agreement, Count, CountError, CountOptions, DeadSource};
pub use diagram::{Picture, PictureOptions};
pub use error::{Error, ErrorKind};
pub use go_rules::{Board, Color, Game, Move, Outcome, Point, PointSet, Points, Rules, Size};
pub use go_rules::{Diagram, Estimate, EstimateOptions, Mark, ParseError, Score};
#[doc(hidden)]
pub use gtp::{LoadError, LoadErrorKind, loadsgf};
pub use read::{Reader, Run, Splitter};
pub use record_text::{Encoding, ParseEncodingError};
pub use replay::Report;
pub use tree::{Node, NodeId, Property, PropertyError, PropertyErrorKind, Record};
