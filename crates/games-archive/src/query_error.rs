use std::fmt;

use record_text::{Place, quote};

/// The most characters of a question that a message repeats.
const QUOTED: usize = 100;

/// Why a test, search, sample or column is refused. It says where, and what to write instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryError {
    text: String,
    line: u64,
    column: u64,
    message: String,
}

impl QueryError {
    /// A fault at the byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, why: &str) -> QueryError {
        let place = Place::START.after(&text.as_bytes()[..offset]);
        QueryError::placed(text, place.line(), place.column(), why)
    }

    pub(crate) fn placed(text: &str, line: u64, column: u64, why: &str) -> QueryError {
        QueryError { text: text.into(), line, column, message: why.into() }
    }

    /// The line of the fault in what was refused, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The cause and the suggestion, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text.contains(['\n', '\r']) {
            true => write!(f, "line {}", self.line())?,
            false => write!(f, "'{}'", quote(self.text.as_bytes(), QUOTED))?,
        }
        write!(f, ", character {}: {}", self.column(), self.message)
    }
}

impl std::error::Error for QueryError {}

/// How many slips turn `one` into `other`, not counting letter case, if they are few for its length.
fn slips(one: &str, other: &str) -> Option<usize> {
    let most = if one.len() < 4 { one.len() / 3 } else { one.len().div_ceil(3).min(3) };
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let distance = || strsim::osa_distance(&one, &other);
    (one.len().abs_diff(other.len()) <= most).then(distance).filter(|&slips| slips <= most)
}

/// The name that was probably meant by `written`: a near spelling, or else one that contains it.
pub(crate) fn nearest<'a>(written: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let lower = written.to_lowercase();
    let contains = |name: &str| lower.len() >= 3 && name.to_lowercase().contains(&lower);
    let rank = |name| slips(written, name).or_else(|| contains(name).then_some(name.len()));
    let ranked = names.filter(|&name| name != written).filter_map(|name| Some((rank(name)?, name)));
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, name)| name)
}
