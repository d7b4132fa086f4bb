#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bookmark;
mod characters;
mod encoding;
mod lines;
mod place;
mod transcoder;

pub use encoding::{Encoding, ParseEncodingError};

// For the workspace's own crates, which ask for one exact version of this one.
#[doc(hidden)]
pub use {
    bookmark::Bookmark,
    characters::{char_at, chars, decode, foreign_word, quote, whole_characters},
    encoding::Decoder,
    lines::{Line, Lines},
    place::{Excerpt, Place},
    transcoder::{Origin, Transcoder},
};
