//! The Go Text Protocol, version 2, without the reading and writing.

mod arguments;
mod command;
mod engine;
mod error;
mod final_status;

pub use command::GtpCommand;
pub use engine::GtpEngine;
pub use error::{GtpError, GtpErrorKind};
