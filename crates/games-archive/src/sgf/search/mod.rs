//! Looking for a position or a pattern, in any symmetry.

mod anywhere;
mod corner;
mod diagram;

use std::fmt;

use super::MainLine;
use crate::QueryError;
use anywhere::Anywhere;
use corner::Corner;
use diagram::{Diagram, Wildcards};

/// Something that a game's main line may meet, for [`Archive::with_search`](crate::Archive::with_search).
///
/// Each is read from rows of `X` for Black, `O` for White and `.` for an empty point, with `/` or
/// line breaks between them. A board as text or as digits does as well, and an SGF record stands
/// for its last board.
///
/// ```
/// use games_archive::{Archive, Input, sgf::Search};
///
/// let sgf = "(;B[pd];W[qc]) (;B[cq];W[dp]) (;B[pd];W[qf])";
/// let invasion = Search::corner("..../..../..O./...X")?;
/// let archive = Archive::sgf([Input::stream("club", sgf.as_bytes())]).with_search(invasion);
/// assert_eq!(archive.check(|(), _| (), Ok::<(), ()>).unwrap().kept(), 2);
/// # Ok::<(), games_archive::QueryError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Search(Wanted);

#[derive(Clone, PartialEq, Eq)]
enum Wanted {
    Corner(Corner),
    Anywhere(Box<Anywhere>),
}

impl Search {
    /// The whole board, in any symmetry, whoever is to play.
    ///
    /// # Errors
    ///
    /// The rows have some other character, or differ in length.
    pub fn position(rows: &str) -> Result<Search, QueryError> {
        Ok(Search(Wanted::Corner(Corner::position(&Diagram::read(rows, Wildcards::Refused)?))))
    }

    /// These points anywhere on the board, in any symmetry and either colours. `?` is any point.
    ///
    /// # Errors
    ///
    /// As [`Search::position`].
    pub fn pattern(rows: &str) -> Result<Search, QueryError> {
        Ok(Search(Wanted::Anywhere(
            Anywhere::new(&Diagram::read(rows, Wildcards::Allowed)?).into(),
        )))
    }

    /// As [`Search::pattern`], with the first point of the first row in a corner of the board.
    ///
    /// # Errors
    ///
    /// As [`Search::position`].
    pub fn corner(rows: &str) -> Result<Search, QueryError> {
        Ok(Search(Wanted::Corner(Corner::pattern(&Diagram::read(rows, Wildcards::Allowed)?))))
    }

    /// After how many moves it is first met.
    pub(super) fn find(&self, line: &MainLine) -> Option<usize> {
        match &self.0 {
            Wanted::Corner(corner) => corner.find(line),
            Wanted::Anywhere(anywhere) => anywhere.find(line),
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
