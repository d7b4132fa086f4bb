//! The Go Text Protocol, version 2, without the reading and writing.

mod command;
mod engine;

pub use command::{GtpCommand, GtpError, GtpErrorKind};
pub use engine::GtpEngine;
