use std::{error::Error, fmt};

/// Why a property cannot be set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PropertyError(PropertyErrorKind);

/// The cause of a [`PropertyError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PropertyErrorKind {
    /// The name is not one that SGF can hold.
    Name,
}

impl PropertyError {
    pub(super) fn check_name(name: &str) -> Result<(), PropertyError> {
        let is_name = name.starts_with(|first: char| first.is_ascii_uppercase())
            && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        if is_name { Ok(()) } else { Err(PropertyError(PropertyErrorKind::Name)) }
    }

    /// The cause.
    pub const fn kind(&self) -> PropertyErrorKind {
        self.0
    }
}

impl fmt::Display for PropertyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a property's name is a capital letter, then any capitals and digits")
    }
}

impl Error for PropertyError {}
