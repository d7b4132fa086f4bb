use crate::{EstimateOptions, Rules};
use std::ops::{Bound, RangeBounds};

/// What [`Record::picture`](crate::Record::picture) is to show. The default is the whole board at
/// the end of the main line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PictureOptions {
    pub(super) variation: String,
    pub(super) moves: Option<usize>,
    /// The first move, and the last if it is named.
    pub(super) numbers: Option<(usize, Option<usize>)>,
    pub(super) is_cropped: bool,
    pub(super) ownership: Option<EstimateOptions>,
    pub(super) rules: Option<Rules>,
}

impl PictureOptions {
    /// Follows another line than the main one.
    ///
    /// `path` names the branch to take at each fork in turn, from 1, so `1.3` keeps to the main
    /// line at the first fork and takes the third branch at the next. A step such as `45:2` first
    /// goes on to the fork at move 45. After the last step, the line takes every first branch.
    ///
    /// ```
    /// # use go_sgf::{PictureOptions, Record};
    /// let record: Record = "(;SZ[9](;B[ee](;W[cc])(;W[gg];B[cc]))(;B[dd]))".parse()?;
    /// for path in ["1.2", "2:2"] {
    ///     let picture = record.picture(&PictureOptions::default().with_variation(path))?;
    ///     assert_eq!(picture.game().moves().len(), 3);
    /// }
    /// # Ok::<(), go_sgf::Error>(())
    /// ```
    #[must_use]
    pub fn with_variation(self, path: impl Into<String>) -> PictureOptions {
        PictureOptions { variation: path.into(), ..self }
    }

    /// Shows the board after so many moves of the line.
    #[must_use]
    pub fn with_move(self, moves: usize) -> PictureOptions {
        PictureOptions { moves: Some(moves), ..self }
    }

    /// Draws these moves of the line, which count from 1, as a numbered
    /// [figure](crate::Game::figure). A range that runs past the end of the line stops there, and
    /// one without an end stops at the move that would be shown anyway.
    #[must_use]
    pub fn with_numbers(self, moves: impl RangeBounds<usize>) -> PictureOptions {
        let first = match moves.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let last = match moves.end_bound() {
            Bound::Included(&last) => Some(last),
            Bound::Excluded(after) => Some(after.saturating_sub(1)),
            Bound::Unbounded => None,
        };
        PictureOptions { numbers: Some((first, last)), ..self }
    }

    /// Shows only the part of the board that `VW` names, or else the part with stones and marks.
    #[must_use]
    pub fn with_crop(self) -> PictureOptions {
        PictureOptions { is_cropped: true, ..self }
    }

    /// Shades each point by its owner in an [estimate](crate::Game::estimate).
    #[must_use]
    pub fn with_ownership(self, options: EstimateOptions) -> PictureOptions {
        PictureOptions { ownership: Some(options), ..self }
    }

    /// Plays the moves by `rules`, in place of the record's own.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> PictureOptions {
        PictureOptions { rules: Some(rules), ..self }
    }
}
