#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bookmark;
mod characters;
mod encoding;
mod lines;
mod place;
mod transcoder;

#[doc(hidden)]
pub use bookmark::Bookmark;
pub use characters::{char_at, chars, decode, foreign_word, quote, whole_characters};
pub use encoding::{Decoder, Encoding, ParseEncodingError};
pub use lines::{Line, Lines};
pub use place::{Excerpt, Place};
pub use transcoder::{Origin, Transcoder};
