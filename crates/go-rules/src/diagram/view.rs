//! The part of a board that a picture shows.

use board_core::{Point, Size};
use core::ops::RangeInclusive;

/// The empty lines that a crop leaves around what it shows.
const SPARE_LINES: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) enum Crop {
    None,
    ToContents,
    To(View),
}

/// Some neighbouring columns, or rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub first: usize,
    pub last: usize,
    /// How many the board has.
    side: usize,
}

impl Span {
    fn between(one: usize, other: usize, side: usize) -> Span {
        Span { first: one.min(other).min(side - 1), last: one.max(other).min(side - 1), side }
    }

    /// With spare lines. Cutting off only the edge would save little and hide where the stones are.
    fn widened(self) -> Span {
        let (first, last) = (self.first.saturating_sub(SPARE_LINES), self.last + SPARE_LINES);
        let first = if first <= 1 { 0 } else { first };
        let last = if last + 2 >= self.side { self.side - 1 } else { last };
        Span { first, last, ..self }
    }

    pub fn lines(self) -> RangeInclusive<usize> {
        self.first..=self.last
    }

    pub fn len(self) -> usize {
        self.last - self.first + 1
    }

    /// Whether its first and its last line are edges of the board, and not cut.
    pub fn edges(self) -> [bool; 2] {
        [self.first == 0, self.last == self.side - 1]
    }

    /// Whether coordinates stand before and after it. A cut looks more open without them.
    pub fn coordinates(self) -> [bool; 2] {
        let [before, after] = self.edges();
        [before || !after, after]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub columns: Span,
    pub rows: Span,
}

impl View {
    pub fn whole(size: Size) -> View {
        View::between(Point::new(0, 0), Point::new(size.width() - 1, size.height() - 1), size)
    }

    pub fn between(one: Point, other: Point, size: Size) -> View {
        View {
            columns: Span::between(one.column(), other.column(), size.width()),
            rows: Span::between(one.row(), other.row(), size.height()),
        }
    }

    /// Without any points, it is the whole board.
    pub fn around(points: impl Iterator<Item = Point> + Clone, size: Size) -> View {
        let span = |line: fn(Point) -> usize, side| {
            let lines = points.clone().map(line);
            Span::between(lines.clone().min().unwrap_or(0), lines.max().unwrap_or(side), side)
        };
        View {
            columns: span(Point::column, size.width()).widened(),
            rows: span(Point::row, size.height()).widened(),
        }
    }

    pub fn is_whole(self) -> bool {
        [self.columns.edges(), self.rows.edges()] == [[true; 2]; 2]
    }

    pub fn contains(self, point: Point) -> bool {
        self.columns.lines().contains(&point.column()) && self.rows.lines().contains(&point.row())
    }

    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let row = move |row| self.columns.lines().map(move |column| Point::new(column, row));
        self.rows.lines().flat_map(row)
    }
}
