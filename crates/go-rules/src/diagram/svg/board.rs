//! What lies under the stones: shading, the grid and its coordinates.

use super::{Axis, INK, PITCH, Svg, paint};
use crate::{board::star_points::is_star_point, notation::vertex::Column};
use board_core::{Color, Point};
use core::fmt::{self, Display, Write};

/// From an edge of the board to the middle of a coordinate.
const COORDINATE_GAP: usize = PITCH * 7 / 8;

impl Axis {
    /// The places of the coordinates that stand before and after it.
    fn coordinates(self) -> impl Iterator<Item = usize> {
        let [before, after] = self.span.coordinates();
        let before = before.then(|| self.start - COORDINATE_GAP - Axis::stub_room(self.span));
        before.into_iter().chain(after.then(|| self.at(self.span.last) + COORDINATE_GAP))
    }

    /// The places of those of its lines that are edges of the board.
    fn edges(self) -> impl Iterator<Item = usize> {
        let places = [self.start, self.at(self.span.last)];
        places.into_iter().zip(self.span.edges()).filter_map(|(at, is_edge)| is_edge.then_some(at))
    }
}

impl Svg<'_> {
    /// A large board is often shown small, so its lines and letters are drawn heavier.
    fn is_large(&self) -> bool {
        self.x.span.len().max(self.y.span.len()) > 13
    }

    pub(super) fn shading(&mut self) -> fmt::Result {
        let layout = self.layout;
        let mut shaded =
            layout.view.points().filter(|&at| layout[at].ownership.abs() >= 0.05).peekable();
        if shaded.peek().is_none() {
            return Ok(());
        }
        // Smoothed edges would show as seams between the squares.
        writeln!(self.out, r#"<g shape-rendering="crispEdges">"#)?;
        for point in shaded {
            let ((x, y), ownership) = (self.centre(point), layout[point].ownership);
            let (owner, most) =
                if ownership > 0.0 { (Color::Black, 0.55) } else { (Color::White, 0.7) };
            let (x, y, opacity) = (x - PITCH / 2, y - PITCH / 2, ownership.abs() * most);
            write!(self.out, r#"<rect x="{x}" y="{y}" width="{PITCH}" height="{PITCH}""#)?;
            writeln!(self.out, r#" fill="{}" fill-opacity="{opacity:.2}"/>"#, paint(owner))?;
        }
        writeln!(self.out, "</g>")
    }

    /// As in books, the lines leave room for what is written on an empty point.
    pub(super) fn grid(&mut self) -> fmt::Result {
        let (x, y, layout) = (self.x, self.y, self.layout);
        let (thin, thick) = if self.is_large() { ("1.3", "2.6") } else { ("1", "2") };
        let is_clear = |point: Point| layout[point].stone.is_none() && layout[point].is_marked();
        for (width, wants_edges) in [(thin, false), (thick, true)] {
            write!(
                self.out,
                r#"<path stroke="{INK}" stroke-width="{width}" stroke-linecap="square" d=""#
            )?;
            let is_wanted = |axis: Axis, at| axis.edges().any(|edge| edge == at) == wants_edges;
            for column in x.span.lines().filter(|&column| is_wanted(x, x.at(column))) {
                for [from, to] in pieces(y, |row| is_clear(Point::new(column, row))) {
                    write!(self.out, "M{} {from}V{to}", x.at(column))?;
                }
            }
            for row in y.span.lines().filter(|&row| is_wanted(y, y.at(row))) {
                for [from, to] in pieces(x, |column| is_clear(Point::new(column, row))) {
                    write!(self.out, "M{from} {}H{to}", y.at(row))?;
                }
            }
            writeln!(self.out, r#""/>"#)?;
        }
        for point in layout.view.points().filter(|&point| is_star_point(layout.size, point)) {
            if layout[point].stone.is_none() && !is_clear(point) {
                let ((x, y), radius) = (self.centre(point), if self.is_large() { 4 } else { 3 });
                writeln!(self.out, r#"<circle cx="{x}" cy="{y}" r="{radius}"/>"#)?;
            }
        }
        Ok(())
    }

    pub(super) fn coordinates(&mut self) -> fmt::Result {
        let (x, y, font) = (self.x, self.y, if self.is_large() { 16 } else { 13 });
        let out = &mut self.out;
        writeln!(out, r#"<g font-size="{font}">"#)?;
        // Text stands on its baseline, about a third of its size below its centre.
        let mut label = |x: usize, y: usize, text: &dyn Display| {
            writeln!(out, r#"<text x="{x}" y="{}">{text}</text>"#, y + font * 3 / 8)
        };
        for column in x.span.lines() {
            y.coordinates().try_for_each(|y| label(x.at(column), y, &Column(column)))?;
        }
        for row in y.span.lines() {
            let number = self.layout.size.height() - row;
            x.coordinates().try_for_each(|x| label(x, y.at(row), &number))?;
        }
        writeln!(out, "</g>")
    }
}

/// The pieces of one line along `axis`, with a gap at each point that is to be clear.
fn pieces(axis: Axis, is_clear: impl Fn(usize) -> bool) -> impl Iterator<Item = [usize; 2]> {
    const HALF_GAP: usize = PITCH / 2;
    let [mut from, end] = axis.ends();
    let gaps = axis.span.lines().filter(move |&line| is_clear(line)).map(move |line| axis.at(line));
    gaps.chain([end + HALF_GAP]).filter_map(move |gap| {
        let piece = [core::mem::replace(&mut from, gap + HALF_GAP), gap - HALF_GAP];
        (piece[0] < piece[1]).then_some(piece)
    })
}
