//! Positions as text: FEN in its three dialects, and EPD.

mod epd;
mod read;
mod write;

pub use epd::Epd;
pub use write::Fen;
