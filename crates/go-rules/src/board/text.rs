//! A board as plain rows of text.

use super::Board;
use crate::{SetupError, vertex::Column};
use alloc::{format, string::ToString, vec::Vec};
use board_core::{Color, Size};
use core::{fmt, str::FromStr};

pub(crate) const fn symbol(stone: Option<Color>) -> char {
    match stone {
        None => '.',
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
    }
}

/// The lines that hold anything, trimmed and numbered from 1. LF, CRLF and CR all end a line.
pub(crate) fn content_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // Besides spaces, editors leave byte-order marks, Ctrl-Z and NULs at the ends of files.
    let padding =
        |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a' | '\0');
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..)
        .zip(lines.map(move |line| line.trim_matches(padding)))
        .filter(|(_, line)| !line.is_empty())
}

fn is_column_labels(line: &str) -> bool {
    let label = |(column, word)| column < Size::MAX_SIDE && Column(column).to_string() == word;
    line.split_whitespace().enumerate().all(label)
}

impl Board {
    /// Reads numbered lines as [`FromStr`] does.
    pub(crate) fn from_lines<'a>(
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<Board, SetupError> {
        let (mut numbers, mut stones) = (Vec::new(), Vec::new());
        let (mut width, mut labeled) = (None, false);
        for (number, mut line) in lines {
            let fault = |why| Err(SetupError::syntax(why).on_line(number));
            if is_column_labels(line) {
                labeled = true;
                continue;
            } else if labeled {
                line = line.trim_matches(|c: char| c.is_ascii_digit());
            }
            let start = stones.len();
            for c in line.chars().filter(|&c| !c.is_whitespace() && c != '(' && c != ')') {
                stones.push(match c {
                    '.' | '+' | '0' => None,
                    'X' | 'x' | '1' => Some(Color::Black),
                    'O' | 'o' | '2' => Some(Color::White),
                    _ => return fault(format!("{c:?} is not a point: write X, O or a dot")),
                });
            }
            numbers.push(number);
            let points = stones.len() - start;
            let width = *width.get_or_insert(points);
            if points != width {
                return fault(format!("the first row has {width} points, but this has {points}"));
            } else if let Err(why) = Size::new(width, numbers.len()) {
                return fault(why.to_string());
            }
        }
        let size = Size::new(width.unwrap_or(0), numbers.len())
            .map_err(|_| SetupError::syntax("the diagram has no rows".into()))?;
        let mut board = Board::new(size);
        board.setup(size.points().zip(stones)).map_err(|error| match error.point() {
            Some(point) => error.on_line(numbers[point.row()]),
            None => error,
        })?;
        Ok(board)
    }
}

/// Reads a row a line, from the top: `X` or `1` is Black, `O` or `2` is White, and `.`, `+` or `0`
/// is empty. Letter case, spaces, blank lines and the labels of a [`Diagram`](crate::Diagram)
/// make no difference.
impl FromStr for Board {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Board, SetupError> {
        Board::from_lines(content_lines(text))
    }
}

/// Writes a line of `X`, `O` and `.` for each row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.size().points() {
            let end = if point.column() + 1 == self.size().width() { '\n' } else { ' ' };
            write!(f, "{}{end}", symbol(self.stone_at(point)))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\n{self})")
    }
}
