#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![cfg_attr(
    not(any(feature = "chess", feature = "go")),
    allow(dead_code, unused_imports, reason = "only a format runs jobs")
)]

mod archive;
mod control;
mod diagnostic;
mod format;
mod input;
mod job;
#[cfg(feature = "chess")]
pub mod pgn;
mod query_error;
mod report;
mod select;
#[cfg(feature = "go")]
pub mod sgf;
mod table;
mod tree;
mod unpack;

pub use archive::Archive;
pub use control::Control;
pub use diagnostic::Diagnostic;
pub use format::Format;
pub use input::Input;
#[doc(hidden)]
pub use input::Span;
pub use job::Threads;
pub use query_error::QueryError;
#[doc(hidden)]
pub use record_text::Bookmark;
pub use record_text::{Encoding, ParseEncodingError};
pub use report::{Report, Summary};
pub use select::{Filter, Sample};
pub use table::{Table, TableFormat, TableRows};
pub use tree::{Branch, Results, Tree, TreeOptions};
