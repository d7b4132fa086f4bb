//! Points as two letters: the column and then the row, `a` to `z` and then `A` to `Z`.

use crate::{Move, Point, Size};

const LETTERS: &[u8; Size::MAX_SIDE] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The largest side on which `tt` is a pass.
const TT_PASSES_UP_TO: usize = 19;

#[derive(Clone, Copy)]
pub enum PointFault {
    Malformed,
    OffBoard,
}

pub fn name(point: Point) -> String {
    [point.column(), point.row()].iter().map(|&line| char::from(LETTERS[line])).collect()
}

#[inline(always)]
pub fn coordinates(value: &[u8]) -> Option<(usize, usize)> {
    let line = |letter: u8| match letter {
        b'a'..=b'z' => Some(usize::from(letter - b'a')),
        b'A'..=b'Z' => Some(usize::from(letter - b'A') + 26),
        _ => None,
    };
    let &[column, row] = value else { return None };
    Some((line(column)?, line(row)?))
}

fn parse_point(value: &str, size: Size) -> Result<Point, PointFault> {
    let (column, row) = coordinates(value.trim().as_bytes()).ok_or(PointFault::Malformed)?;
    size.point(column, row).ok_or(PointFault::OffBoard)
}

pub fn parse_move(value: &str, size: Size) -> Result<Move, PointFault> {
    match value {
        "" => Ok(Move::PASS),
        "tt" if size.width().max(size.height()) <= TT_PASSES_UP_TO => Ok(Move::PASS),
        _ => parse_point(value, size).map(Move::from),
    }
}

/// Adds a point, or the rectangle between two corners, to `rows`: a bit for each column.
pub fn add_points(value: &str, size: Size, rows: &mut [u64]) -> Result<(), PointFault> {
    if value.trim().is_empty() {
        return Ok(());
    }
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let (one, other) = (parse_point(one, size)?, parse_point(other, size)?);
    let (left, right) = (one.column().min(other.column()), one.column().max(other.column()));
    let columns = (2 << right) - (1 << left);
    for row in &mut rows[one.row().min(other.row())..=one.row().max(other.row())] {
        *row |= columns;
    }
    Ok(())
}
