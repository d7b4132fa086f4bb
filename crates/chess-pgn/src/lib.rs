#![doc = include_str!("../README.md")]

mod comment;
mod error;
mod frame;
mod game_result;
pub mod limits;
mod nag;
mod raw_game;
mod reader;
mod record;
mod replay;
mod run;
mod splitter;
mod text;
mod visitor;

pub use chess_rules::{Color, Move, MoveError, Outcome, Position, PositionErrorKind};
pub use comment::{Comment, Evaluation, Score};
pub use error::{Error, ErrorKind};
pub use game_result::{GameResult, ParseGameResultError};
pub use nag::Nag;
pub use raw_game::RawGame;
pub use reader::Reader;
pub use record::{Node, NodeId, Record, TagError, TagErrorKind};
pub use replay::Report;
pub use run::Run;
pub use splitter::Splitter;
pub use visitor::{Variation, Visitor};
