#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod batch;
mod chess;
mod element;
mod environment;
mod error;
mod examples;
mod go;

pub use batch::{Batch, Restart, Status};
pub use chess::{Chess, Draws};
pub use element::Element;
pub use environment::Environment;
pub use error::{Error, ErrorKind};
pub use examples::{Example, Examples};
pub use go::Go;
pub use go_rules::{Color, Rules, Size, Symmetry};
