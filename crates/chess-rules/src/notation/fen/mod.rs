//! Positions as text: FEN in its three dialects, and EPD.

mod epd;
mod quick;
mod ranks;
mod read;
mod write;

pub use epd::Epd;
pub(crate) use epd::epd_length;
pub use write::{Fen, FenWriter};
