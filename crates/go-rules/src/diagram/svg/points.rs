//! What stands on a point: its stone, shapes, and number or label.

use super::{INK, PITCH, RED, Svg, paint};
use crate::diagram::caption::{width, xml};
use crate::diagram::mark::Shape;
use board_core::Point;
use core::fmt::{self, Write};

const STONE_RADIUS: usize = PITCH / 2 - 1;

/// The largest letters in which a text of this [`width`] fits a stone.
fn font_size(width: usize) -> usize {
    match width {
        ..=1 => 23,
        2 => 20,
        3 => 15,
        _ => 50 / width.min(50),
    }
}

impl Svg<'_> {
    pub(super) fn stone(&mut self, point: Point) -> fmt::Result {
        let (spot, (x, y)) = (&self.layout[point], self.centre(point));
        if let Some(color) = spot.stone {
            // The last move's dot would hide a mark, so a marked stone gets a rim in its place.
            let has_rim = self.layout.last_move == Some(point) && spot.is_marked();
            let (stroke, width) = if has_rim { (RED, "3") } else { (INK, "1.2") };
            let faint = if spot.is_dead { r#" opacity="0.45""# } else { "" };
            write!(
                self.out,
                r#"<circle cx="{x}" cy="{y}" r="{STONE_RADIUS}" fill="{}""#,
                paint(color)
            )?;
            writeln!(self.out, r#" stroke="{stroke}" stroke-width="{width}"{faint}/>"#)?;
        }
        if let Some(owner) = spot.territory.filter(|_| !spot.is_marked()) {
            let side = PITCH * 3 / 8;
            let (x, y, fill) = (x - side / 2, y - side / 2, paint(owner));
            writeln!(
                self.out,
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}"/>"#
            )?;
        }
        Ok(())
    }

    pub(super) fn marks(&mut self, point: Point) -> fmt::Result {
        let (spot, (x, y)) = (&self.layout[point], self.centre(point));
        let is_on_dark_shade = spot.ownership > 0.6;
        let ink = match spot.stone {
            Some(color) if !spot.is_dead => paint(!color),
            None if is_on_dark_shade => paint(board_core::Color::White),
            _ => paint(board_core::Color::Black),
        };
        let (text, out) = (spot.text(), &mut self.out);
        if self.layout.last_move == Some(point) && !spot.is_marked() {
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="6" fill="{RED}"/>"#)?;
        }
        for shape in spot.shapes() {
            match shape {
                Shape::Triangle => write!(out, r#"<path d="M{x} {}l9.5 16.5h-19z""#, y - 11),
                Shape::Square => write!(out, r#"<path d="M{} {}h16v16h-16z""#, x - 8, y - 8),
                Shape::Circle => write!(out, r#"<circle cx="{x}" cy="{y}" r="8.5""#),
                Shape::Cross => write!(out, r#"<path d="M{} {}l16 16m0-16l-16 16""#, x - 8, y - 8),
            }?;
            // In the colour of a text on top of it, neither could be read.
            let stroke = if text.is_some() { RED } else { ink };
            writeln!(
                out,
                r#" fill="none" stroke="{stroke}" stroke-width="2.6" stroke-linejoin="round"/>"#
            )?;
        }
        let Some(text) = text else { return Ok(()) };
        let font = font_size(width(&text));
        // Small letters have their weight lower down than digits and capitals.
        let is_small = text.chars().all(|c| c.is_ascii_lowercase());
        let baseline = y + if is_small { font * 3 / 10 } else { font * 3 / 8 };
        write!(
            out,
            r#"<text x="{x}" y="{baseline}" font-size="{font}" font-weight="bold" fill="{ink}""#
        )?;
        // A transform would narrow it more, but librsvg then sets it off centre.
        if text.chars().count() > 1 {
            write!(out, r#" font-stretch="condensed" letter-spacing="-0.8""#)?;
        }
        writeln!(out, ">{}</text>", xml(&text))
    }
}
