//! Points as two letters: the column and then the row, `a` to `z` and then `A` to `Z`.

use crate::{Color, Move, Point, Size};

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

/// The line that each letter names. Any other byte names one that is off every board.
const LINES: [u8; 256] = {
    let (mut lines, mut line) = ([u8::MAX; 256], 0);
    while line < LETTERS.len() {
        lines[LETTERS[line] as usize] = line as u8;
        line += 1;
    }
    lines
};

#[inline(always)]
fn line(letter: u8) -> usize {
    LINES[usize::from(letter)].into()
}

pub fn coordinates(value: &[u8]) -> Option<(usize, usize)> {
    let &[column, row] = value else { return None };
    Some((line(column), line(row))).filter(|&(column, row)| column.max(row) < LETTERS.len())
}

/// The player whose move a property of this name is.
#[inline(always)]
pub fn mover(name: &[u8]) -> Option<Color> {
    let &[letter] = name else { return None };
    let color = if letter == b'B' { Color::Black } else { Color::White };
    matches!(letter, b'B' | b'W').then_some(color)
}

/// The stone that a property plays, if it is a move on the board.
#[inline(always)]
pub fn stone(name: &[u8], value: &[u8], size: Size) -> Option<(Color, Point)> {
    let &[column, row] = value else { return None };
    let (color, column, row) = (mover(name)?, line(column), line(row));
    // With this bound in sight, `Point::new` has nothing left to check.
    let (width, height) = (size.width().min(Size::MAX_SIDE), size.height().min(Size::MAX_SIDE));
    (column < width && row < height).then(|| (color, Point::new(column, row)))
}

pub fn parse_point(value: &str, size: Size) -> Result<Point, PointFault> {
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
