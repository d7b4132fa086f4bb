//! The picture has no ids, classes or style sheet, so any number can stand in one page.

use super::{Arrow, Diagram, MarkColor, shapes};
use crate::Piece;
use alloc::{string::String, string::ToString, vec::Vec};
use board_core::{Bitboard, Color, Square};
use core::{cmp::Reverse, fmt, fmt::Write};

/// The side of a square, and the margin that holds the coordinates.
const CELL: i32 = 100;
const MARGIN: i32 = 36;
const SIDE: i32 = 8 * CELL + 2 * MARGIN;

const FRAME: &str = "#3a4450";
/// Sets the frame off from a dark page.
const RIM: &str = "#77828f";
const CHECK: &str = "#e5484d";
const INK: &str = "#1b1f24";
const PAPER: &str = "#fdfdfb";

const fn paint(color: MarkColor) -> &'static str {
    match color {
        MarkColor::Green => "#148a3c",
        MarkColor::Red => "#d92b2b",
        MarkColor::Yellow => "#f5c000",
        MarkColor::Blue => "#1b55d6",
        MarkColor::Orange => "#f2720c",
        MarkColor::Cyan => "#00b3c7",
    }
}

impl Diagram {
    /// The diagram as an SVG document. The pieces are paths, and need no font. A screen reader is
    /// told whose move it is, and where each piece and mark stands.
    ///
    /// ```
    /// use chess_rules::Position;
    ///
    /// let svg = Position::START.diagram().svg();
    /// assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    /// ```
    pub fn svg(&self) -> String {
        self.svg_with_text(&self.title(), "")
    }

    /// Like [`Diagram::svg`], with a title of your own, and a comment, which may be empty, at the
    /// start of its description. Neither is drawn. A character that XML forbids becomes U+FFFD.
    ///
    /// ```
    /// let svg = chess_rules::Position::START.diagram().svg_with_text("Q & A", "");
    /// assert!(svg.contains("<title>Q &amp; A</title>"));
    /// ```
    pub fn svg_with_text(&self, title: &str, comment: &str) -> String {
        Svg { diagram: self, title, comment }.to_string()
    }
}

struct Svg<'a> {
    diagram: &'a Diagram,
    title: &'a str,
    comment: &'a str,
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}" width="{0}" height="{0}" role="img">"#,
            SIDE / 2,
        )?;
        writeln!(f, "<title>{}</title>", Text(self.title))?;
        let gap = if self.comment.is_empty() { "" } else { "\n" };
        writeln!(f, "<desc>{}{gap}{}</desc>", Text(self.comment), self.diagram.description())?;
        writeln!(
            f,
            r#"<rect x="1" y="1" width="{0}" height="{0}" rx="12" fill="{FRAME}" stroke="{RIM}" stroke-width="2"/>"#,
            SIDE - 2,
        )?;
        self.coordinates(f)?;
        self.turn(f)?;
        writeln!(f, r#"<g stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">"#)?;
        Square::ALL.into_iter().try_for_each(|square| self.square(f, square))?;
        writeln!(f, "</g>")?;
        // A long arrow must not hide a short one along the same line.
        let mut arrows: Vec<Arrow> = self.diagram.marks.arrows().collect();
        arrows.sort_by_key(|&arrow| Reverse(self.span(arrow).2));
        arrows.into_iter().try_for_each(|arrow| self.arrow(f, arrow))?;
        writeln!(f, "</svg>")
    }
}

impl Svg<'_> {
    /// The top left corner of `square`.
    fn corner(&self, square: Square) -> (i32, i32) {
        let point = self.diagram.place(square);
        (MARGIN + CELL * point.column() as i32, MARGIN + CELL * point.row() as i32)
    }

    fn center(&self, square: Square) -> (i32, i32) {
        let (x, y) = self.corner(square);
        (x + CELL / 2, y + CELL / 2)
    }

    fn coordinates(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            r#"<g fill="{PAPER}" font-family="sans-serif" font-size="29" font-weight="bold" text-anchor="middle">"#
        )?;
        for square in (0..8).map(|line| self.diagram.square(line, line)) {
            // `y` is the baseline, which leaves room below it for the tail of a g.
            let (x, y) = self.center(square);
            writeln!(f, r#"<text x="{x}" y="{}">{}</text>"#, SIDE - 11, square.file())?;
            writeln!(f, r#"<text x="{}" y="{}">{}</text>"#, MARGIN / 2 + 1, y + 10, square.rank())?;
        }
        writeln!(f, "</g>")
    }

    /// A dot in the colour of the player to move, beside that player's edge.
    fn turn(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(turn) = self.diagram.turn else { return Ok(()) };
        let y = MARGIN + CELL / 2 + if turn == self.diagram.bottom { 7 * CELL } else { 0 };
        let fill = if turn == Color::White { PAPER } else { INK };
        writeln!(
            f,
            r#"<circle cx="{}" cy="{y}" r="11" fill="{fill}" stroke="{PAPER}" stroke-width="3"/>"#,
            SIDE - MARGIN / 2 - 1,
        )
    }

    fn square(&self, f: &mut fmt::Formatter<'_>, square: Square) -> fmt::Result {
        let (diagram, (x, y)) = (self.diagram, self.corner(square));
        let shade = match (Bitboard::DARK.contains(square), diagram.last_move.contains(square)) {
            (false, false) => "#dde4eb",
            (true, false) => "#8fa5ba",
            (false, true) => "#ebe5a6",
            (true, true) => "#c5c27c",
        };
        write!(f, r#"<g transform="translate({x} {y})">"#)?;
        write!(
            f,
            r#"<rect width="{CELL}" height="{CELL}" fill="{shade}" shape-rendering="crispEdges"/>"#
        )?;
        if let Some(paint) = diagram.marks.color_at(square).map(paint) {
            write!(
                f,
                r#"<rect x="4" y="4" width="92" height="92" fill="{paint}" fill-opacity=".45" stroke="{paint}" stroke-width="8"/>"#
            )?;
        }
        if diagram.check == Some(square) {
            write!(f, r#"<circle cx="50" cy="50" r="48" fill="{CHECK}"/>"#)?;
        }
        if let Some(Piece { color, role }) = diagram.board.piece_at(square) {
            let (outline, details) = shapes::paths(role);
            let (body, lines) = if color == Color::White { (PAPER, INK) } else { (INK, PAPER) };
            write!(f, r#"<path d="{outline}" fill="{body}" stroke="{INK}"/>"#)?;
            if !details.is_empty() {
                write!(f, r#"<path d="{details}" fill="none" stroke="{lines}"/>"#)?;
            }
        }
        writeln!(f, "</g>")
    }

    /// How far an arrow goes right and down, and its length.
    fn span(&self, arrow: Arrow) -> (i32, i32, i32) {
        let ((x0, y0), (x1, y1)) = (self.center(arrow.from()), self.center(arrow.to()));
        let (dx, dy) = (x1 - x0, y1 - y0);
        (dx, dy, (dx * dx + dy * dy).isqrt())
    }

    fn arrow(&self, f: &mut fmt::Formatter<'_>, arrow: Arrow) -> fmt::Result {
        let ((x, y), (dx, dy, length)) = (self.center(arrow.from()), self.span(arrow));
        let paint = paint(arrow.color());
        if length == 0 {
            return writeln!(
                f,
                r#"<circle cx="{x}" cy="{y}" r="45" fill="none" stroke="{paint}" stroke-width="9"/>"#
            );
        }
        // It stops short of both centres, which leaves the pieces there in view.
        let (tail, neck, tip) = (24, length - 52, length - 10);
        let outline =
            [(tail, 9), (neck, 9), (neck, 27), (tip, 0), (neck, -27), (neck, -9), (tail, -9)];
        f.write_str(r#"<polygon points=""#)?;
        for (index, (along, across)) in outline.into_iter().enumerate() {
            let (right, down) = (dx * along - dy * across, dy * along + dx * across);
            let gap = if index == 0 { "" } else { " " };
            write!(f, "{gap}{},{}", x + right / length, y + down / length)?;
        }
        // The edge sets it off from a square or an arrow of its own colour.
        writeln!(
            f,
            r#"" fill="{paint}" opacity=".85" stroke="{PAPER}" stroke-width="2" stroke-linejoin="round"/>"#
        )
    }
}

/// Anybody's text, as the content of an element.
struct Text<'a>(&'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|found| match found {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            _ if found.is_control() => f.write_char(char::REPLACEMENT_CHARACTER),
            '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(found),
        })
    }
}
