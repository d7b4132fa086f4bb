use chess_rules::{Arrow, Color, ColoredSquare};

/// What [`Record::picture`](crate::Record::picture) is to show. The default is the end of the main
/// line, from White's side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PictureOptions {
    pub(super) variation: String,
    pub(super) moment: Option<String>,
    pub(super) bottom: Option<Color>,
    pub(super) arrows: Vec<Arrow>,
    pub(super) squares: Vec<ColoredSquare>,
}

impl PictureOptions {
    /// Follows another line than the main one.
    ///
    /// `path` names the branch to take at each fork in turn, from 1, so `1.3` keeps to the main
    /// line at the first fork and takes the third branch at the next. A step such as `24:2` or
    /// `12b:2` first goes on to the fork at that move. After the last step, the line takes every
    /// first branch.
    ///
    /// ```
    /// # use chess_pgn::{PictureOptions, Record};
    /// let record: Record = "1. e4 (1. d4) e5 (1... c5 2. Nf3) *".parse()?;
    /// for path in ["1.2", "2:2", "1b:2"] {
    ///     let picture = record.picture(&PictureOptions::default().with_variation(path))?;
    ///     assert_eq!(picture.last_move(), Some("2. Nf3"));
    /// }
    /// # Ok::<(), chess_pgn::Error>(())
    /// ```
    #[must_use]
    pub fn with_variation(self, path: impl Into<String>) -> PictureOptions {
        PictureOptions { variation: path.into(), ..self }
    }

    /// Shows the position after so many half-moves of the line.
    #[must_use]
    pub fn with_move(self, plies: usize) -> PictureOptions {
        self.with_move_text(plies.to_string())
    }

    /// As [`PictureOptions::with_move`], for a number in text, or for a move as a scoresheet numbers
    /// it: `12w` or `12.` for White's twelfth, and `12b` or `12...` for Black's.
    #[must_use]
    pub fn with_move_text(self, text: impl Into<String>) -> PictureOptions {
        PictureOptions { moment: Some(text.into()), ..self }
    }

    /// Puts `color` at the bottom.
    #[must_use]
    pub fn seen_from(self, color: Color) -> PictureOptions {
        PictureOptions { bottom: Some(color), ..self }
    }

    /// Draws these arrows besides the record's.
    #[must_use]
    pub fn with_arrows(self, arrows: impl IntoIterator<Item = Arrow>) -> PictureOptions {
        PictureOptions { arrows: arrows.into_iter().collect(), ..self }
    }

    /// Colours these squares besides the record's.
    #[must_use]
    pub fn with_squares(self, squares: impl IntoIterator<Item = ColoredSquare>) -> PictureOptions {
        PictureOptions { squares: squares.into_iter().collect(), ..self }
    }
}
