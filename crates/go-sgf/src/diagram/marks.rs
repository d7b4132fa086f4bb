//! Reading what a node draws on the board. A faulty value costs only itself.

use crate::error::warn;
use crate::values::points::{self, PointFault};
use crate::{Error, ErrorKind, Mark, Node, Point, PointSet, Property, Size};

/// A bit for each column of each row.
type Rows = [u64; Size::MAX_SIDE];

type Shape = fn(Point) -> Mark;

const SHAPES: [(&str, Shape); 4] =
    [("TR", Mark::Triangle), ("SQ", Mark::Square), ("CR", Mark::Circle), ("MA", Mark::Cross)];

pub(super) struct MarkReader<'a> {
    pub size: Size,
    pub warnings: &'a mut Vec<Error>,
}

impl MarkReader<'_> {
    /// The marks of all these nodes: shapes first, and then the rest in written order.
    pub fn marks<'n>(&mut self, nodes: impl Iterator<Item = Node<'n>>) -> Vec<Mark> {
        let (mut shapes, mut others) = ([[0; Size::MAX_SIDE]; SHAPES.len()], Vec::new());
        for property in nodes.flat_map(Node::properties) {
            match property.name() {
                "LB" => self.add_labels(property, &mut others),
                "L" => self.add_letters(property, &mut others),
                "LN" => self.add_lines(property, Mark::Line, &mut others),
                "AR" => self.add_lines(property, Mark::Arrow, &mut others),
                name => {
                    // Old files have `M` as their only shape.
                    let name = if name == "M" { "MA" } else { name };
                    if let Some(shape) = SHAPES.iter().position(|shape| shape.0 == name) {
                        self.add_points(property, &mut shapes[shape]);
                    }
                }
            }
        }
        let mut marks = Vec::new();
        for ((_, mark), rows) in SHAPES.into_iter().zip(shapes) {
            marks.extend(PointSet::from_rows(self.size, |row| rows[row]).iter().map(mark));
        }
        marks.append(&mut others);
        marks
    }

    /// The corners of the view at `node`. A `VW` holds until the next, and an empty one ends it.
    pub fn view(&mut self, node: Node<'_>) -> Option<(Point, Point)> {
        let mut rows = [0; Size::MAX_SIDE];
        self.add_points(node.ancestry().find_map(|node| node.property("VW"))?, &mut rows);
        let (top, bottom) =
            (rows.iter().position(|&it| it != 0)?, rows.iter().rposition(|&it| it != 0)?);
        let columns = rows.iter().fold(0, |all, row| all | row);
        let (left, right) = (columns.trailing_zeros() as usize, columns.ilog2() as usize);
        Some((Point::new(left, top), Point::new(right, bottom)))
    }

    fn add_points(&mut self, property: Property<'_>, rows: &mut Rows) {
        for (index, value) in property.raw_values().enumerate() {
            let added = points::add_points(value, self.size, rows);
            self.checked(added, property, index);
        }
    }

    fn add_labels(&mut self, property: Property<'_>, marks: &mut Vec<Mark>) {
        let mut labelled = PointSet::new(self.size);
        for (index, (at, text)) in property.pairs().enumerate() {
            if at.trim().is_empty() && text.is_none() {
                continue;
            }
            let Some(point) = self.point(&at, property, index) else { continue };
            let Some(text) = text.filter(|text| !text.trim().is_empty()) else {
                self.refuse(property, index, "has no text: a label is written like dd:A");
                continue;
            };
            if !labelled.insert(point) {
                self.refuse(property, index, "takes the place of an earlier label on its point");
            }
            marks.push(Mark::Label(point, text.into_owned()));
        }
    }

    /// In old files, `L` lists the points that are lettered a, b, c and so on.
    fn add_letters(&mut self, property: Property<'_>, marks: &mut Vec<Mark>) {
        for ((index, at), letter) in property.raw_values().enumerate().zip(('a'..='z').cycle()) {
            marks.extend(self.point(at, property, index).map(|at| Mark::Label(at, letter.into())));
        }
    }

    fn add_lines(
        &mut self,
        property: Property<'_>,
        mark: fn(Point, Point) -> Mark,
        marks: &mut Vec<Mark>,
    ) {
        for (index, (from, to)) in property.pairs().enumerate() {
            let Some(to) = to else {
                if !from.trim().is_empty() {
                    self.refuse(property, index, "needs two points, as in aa:cc");
                }
                continue;
            };
            let Some(from) = self.point(&from, property, index) else { continue };
            match self.point(&to, property, index) {
                Some(to) if to == from => self.refuse(property, index, "ends where it starts"),
                to => marks.extend(to.map(|to| mark(from, to))),
            }
        }
    }

    fn point(&mut self, text: &str, property: Property<'_>, index: usize) -> Option<Point> {
        self.checked(points::parse_point(text, self.size), property, index)
    }

    fn checked<T>(
        &mut self,
        read: Result<T, PointFault>,
        property: Property<'_>,
        index: usize,
    ) -> Option<T> {
        let warning = |fault| {
            let error = property.point_error(index, fault, self.size);
            let message = error.message().to_owned();
            error.reworded(ErrorKind::Mark, message)
        };
        read.map_err(|fault| warn(self.warnings, || warning(fault))).ok()
    }

    fn refuse(&mut self, property: Property<'_>, index: usize, why: &str) {
        warn(self.warnings, || property.value_error(index, ErrorKind::Mark, why));
    }
}
