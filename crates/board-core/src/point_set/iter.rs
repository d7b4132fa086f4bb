use super::PointSet;
use crate::Point;
use core::iter::FusedIterator;

/// The points of a [`PointSet`], in reading order.
#[derive(Clone, Debug)]
pub struct PointSetIter<'a> {
    set: &'a PointSet,
    /// A bit for each row that holds a point and has not been started.
    rows: u64,
    row: usize,
    /// What is left of `row`.
    columns: u64,
}

impl<'a> IntoIterator for &'a PointSet {
    type Item = Point;
    type IntoIter = PointSetIter<'a>;

    #[inline]
    fn into_iter(self) -> PointSetIter<'a> {
        PointSetIter { set: self, rows: self.occupied_rows(), row: 0, columns: 0 }
    }
}

/// Clears the lowest set bit, by borrowing from it, and returns its place.
#[inline(always)]
fn take_lowest(bits: &mut u64) -> usize {
    let lowest = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    lowest
}

impl Iterator for PointSetIter<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.columns == 0 {
            if self.rows == 0 {
                return None;
            }
            self.row = take_lowest(&mut self.rows);
            self.columns = self.set.row(self.row);
        }
        Some(Point::new(take_lowest(&mut self.columns), self.row))
    }
}

impl FusedIterator for PointSetIter<'_> {}
