use alloc::string::String;
use board_core::Point;

/// Something that a teacher draws on a board, for [`Diagram::marks`](crate::Diagram::marks).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A letter, a number or any other text. One that is too long for its point goes below the board.
    Label(Point, String),
    /// A triangle, `^` in text.
    Triangle(Point),
    /// A square, `#` in text.
    Square(Point),
    /// A circle, `@` in text.
    Circle(Point),
    /// A cross, `*` in text.
    Cross(Point),
    /// A line between two points.
    Line(Point, Point),
    /// An arrow from the first point to the second.
    Arrow(Point, Point),
}

impl Mark {
    /// `label`, `triangle`, `square`, `circle`, `cross`, `line` or `arrow`.
    pub const fn name(&self) -> &'static str {
        match self {
            Mark::Label(..) => "label",
            Mark::Triangle(_) => Shape::Triangle.name(),
            Mark::Square(_) => Shape::Square.name(),
            Mark::Circle(_) => Shape::Circle.name(),
            Mark::Cross(_) => Shape::Cross.name(),
            Mark::Line(..) => "line",
            Mark::Arrow(..) => "arrow",
        }
    }

    /// Where it starts and ends. Except for a line or an arrow, that is the same point twice.
    pub const fn ends(&self) -> (Point, Point) {
        match *self {
            Mark::Label(at, _)
            | Mark::Triangle(at)
            | Mark::Square(at)
            | Mark::Circle(at)
            | Mark::Cross(at) => (at, at),
            Mark::Line(from, to) | Mark::Arrow(from, to) => (from, to),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Shape {
    pub const ALL: [Shape; 4] = [Shape::Triangle, Shape::Square, Shape::Circle, Shape::Cross];

    pub const fn name(self) -> &'static str {
        match self {
            Shape::Triangle => "triangle",
            Shape::Square => "square",
            Shape::Circle => "circle",
            Shape::Cross => "cross",
        }
    }
}
