#![doc = include_str!("../README.md")]

mod comment;
mod damage;
mod error;
mod frame;
mod game_result;
mod language;
pub mod limits;
mod marks;
mod nag;
mod raw_game;
mod reader;
mod record;
mod replay;
mod run;
mod splitter;
mod termination;
mod text;
mod visitor;
mod word;
mod write;

pub use chess_rules::{Arrow, ColoredSquare, Diagram, MarkColor, ParseMarkError, Square};
pub use chess_rules::{
    Color, Game, Move, MoveError, NodeBudget, Outcome, Position, PositionErrorKind,
};
pub use comment::{Comment, Evaluation, Score};
pub use error::{Error, ErrorKind};
pub use game_result::{GameResult, ParseGameResultError};
pub use language::{Language, ParseLanguageError};
pub use nag::Nag;
pub use raw_game::RawGame;
pub use reader::Reader;
pub use record::{Lesson, Node, NodeId, Picture, PictureOptions, Record, TagError, TagErrorKind};
pub use record_text::{Encoding, ParseEncodingError};
pub use replay::Report;
pub use run::Run;
pub use splitter::Splitter;
pub use visitor::{Variation, Visitor};
pub use write::WriteOptions;
