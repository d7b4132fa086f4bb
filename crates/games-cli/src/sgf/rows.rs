//! A board in JSON, written straight from its point sets: `check` prints one for every game.

use go_sgf::{Color, PointSet, Size};
use serde::{Serialize, Serializer, ser::SerializeSeq};

/// Rows from the top, with 1 for Black's points, 2 for White's and 0 for the rest.
pub struct Rows {
    black: PointSet,
    white: PointSet,
}

impl Rows {
    pub fn new(points_of: impl Fn(Color) -> PointSet) -> Rows {
        Rows { black: points_of(Color::Black), white: points_of(Color::White) }
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.black.size();
        let mut rows = serializer.serialize_seq(Some(size.height()))?;
        let digits = &mut [0; Size::MAX_SIDE][..size.width()];
        for row in 0..size.height() {
            let (black, white) = (self.black.row(row), self.white.row(row));
            for (column, digit) in digits.iter_mut().enumerate() {
                *digit = b'0' + (black >> column & 1) as u8 + 2 * (white >> column & 1) as u8;
            }
            rows.serialize_element(str::from_utf8(digits).expect("digits are ASCII"))?;
        }
        rows.end()
    }
}
