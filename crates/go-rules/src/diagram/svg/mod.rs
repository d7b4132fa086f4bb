//! A picture as SVG. It has no ids and no style sheet, so any number can stand in one page.

mod board;
mod lines;
mod notes;
mod points;

use super::caption::xml;
use super::{Diagram, layout::Layout, view::Span};
use alloc::{format, string::String};
use board_core::{Color, Point};
use core::fmt::{self, Write};

/// The distance between lines. Every other length is chosen to go with it.
const PITCH: usize = 32;
/// From the image's edge to the first line: room for the coordinates and half a stone.
const MARGIN: usize = PITCH * 5 / 4;
/// The same where there are no coordinates.
const BARE_MARGIN: usize = PITCH * 7 / 8;
/// How far the lines run on past the last point where the board is cut.
const STUB: usize = PITCH * 5 / 8;

const WOOD: &str = "#e3bb6f";
const INK: &str = "#2b2112";
/// For what must stand out on wood and on both colours of stone.
const RED: &str = "#e5322d";

const fn paint(color: Color) -> &'static str {
    match color {
        Color::Black => "#161616",
        Color::White => "#fafafa",
    }
}

/// Where the columns, or the rows, are drawn.
#[derive(Clone, Copy)]
struct Axis {
    span: Span,
    /// The place of the first line.
    start: usize,
    /// The whole length, with the margins.
    length: usize,
}

impl Axis {
    /// If it is shorter than `least`, it is put in the middle of that.
    fn new(span: Span, least: usize) -> Axis {
        let [before, after] = span.coordinates().map(|has| if has { MARGIN } else { BARE_MARGIN });
        let before = before + Axis::stub_room(span);
        let length = before + (span.len() - 1) * PITCH + after;
        Axis { span, start: before + least.saturating_sub(length) / 2, length: length.max(least) }
    }

    /// How much further out coordinates stand where they are at a cut, to be clear of the stubs.
    fn stub_room(span: Span) -> usize {
        if span.edges() == [false; 2] { STUB - PITCH / 2 } else { 0 }
    }

    fn at(self, line: usize) -> usize {
        self.start + (line - self.span.first) * PITCH
    }

    /// Where the lines that run along this axis begin and end.
    fn ends(self) -> [usize; 2] {
        let [before, after] = self.span.edges().map(|is_edge| if is_edge { 0 } else { STUB });
        [self.start - before, self.at(self.span.last) + after]
    }
}

struct Svg<'a> {
    layout: &'a Layout<'a>,
    x: Axis,
    y: Axis,
    out: String,
}

impl Svg<'_> {
    fn centre(&self, point: Point) -> (usize, usize) {
        (self.x.at(point.column()), self.y.at(point.row()))
    }

    fn write(&mut self, title: &str) -> fmt::Result {
        let (notes, notes_height) = notes::set(&self.layout.notes, self.x.length, self.y.length)?;
        let (width, height) = (self.x.length, self.y.length + notes_height);
        let out = &mut self.out;
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}""#)?;
        writeln!(out, r#" width="{width}" height="{height}" role="img">"#)?;
        writeln!(out, "<title>{}</title>", xml(title))?;
        if !self.layout.notes.is_empty() {
            writeln!(out, "<desc>{}</desc>", xml(&self.layout.notes.join("; ")))?;
        }
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{WOOD}"/>"#)?;
        let font = r#"font-family="Helvetica,Arial,sans-serif" text-anchor="middle""#;
        writeln!(out, r#"<g fill="{INK}" {font}>"#)?;
        self.shading()?;
        self.grid()?;
        self.coordinates()?;
        self.layout.view.points().try_for_each(|point| self.stone(point))?;
        self.lines()?;
        self.layout.view.points().try_for_each(|point| self.marks(point))?;
        writeln!(self.out, "{notes}</g>\n</svg>")
    }
}

impl Diagram<'_> {
    /// The picture as an SVG document that needs no other file. Dead stones are faint, territory
    /// has small squares, and the last move a red dot.
    ///
    /// ```
    /// # use go_rules::Board;
    /// let board: Board = "X . O".parse()?;
    /// assert_eq!(board.diagram().svg().matches("<circle").count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn svg(&self) -> String {
        let layout = &Layout::new(self);
        let least_width = if layout.notes.is_empty() { 0 } else { notes::LEAST_WIDTH };
        let (x, y) = (Axis::new(layout.view.columns, least_width), Axis::new(layout.view.rows, 0));
        let title = self.title.map_or_else(|| self.plain_title(), Into::into);
        let mut svg = Svg { layout, x, y, out: String::new() };
        svg.write(&title).expect("writing to a string cannot fail");
        svg.out
    }

    fn plain_title(&self) -> String {
        let moves = self.figure.map(|figure| {
            let (first, count) = (figure.first_number, figure.steps.len());
            match count {
                1 => format!(" with move {first}"),
                _ => format!(" with moves {first} to {}", first + count - 1),
            }
        });
        format!("A {} Go board{}", self.board.size(), moves.unwrap_or_default())
    }
}
