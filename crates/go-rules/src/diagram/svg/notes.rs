//! The notes below the board, set in columns.

use super::PITCH;
use crate::diagram::caption::{width, wrap, xml};
use alloc::string::String;
use core::fmt::{self, Write};

/// The narrowest picture that has room for notes.
pub(super) const LEAST_WIDTH: usize = 7 * PITCH;

const INSET: usize = PITCH / 2;

/// The [`width`] of the longest note that a column is made wide enough for: `100 at 100`.
const COLUMN_WIDTH: usize = 10;

/// The elements for notes that start at `top`, and the height that they take.
pub(super) fn set(
    notes: &[String],
    image_width: usize,
    top: usize,
) -> Result<(String, usize), fmt::Error> {
    let mut out = String::new();
    if notes.is_empty() {
        return Ok((out, 0));
    }
    // The letters grow with the board, so that they can be read when the whole is shown small.
    let font = (image_width / 27).max(15);
    let (digit, leading) = (font * 5 / 8 + 1, font * 4 / 3);
    let line_width = (image_width - 2 * INSET) / digit;
    let short = notes.iter().map(|note| width(note)).filter(|&width| width <= COLUMN_WIDTH);
    let column = short.max().unwrap_or(COLUMN_WIDTH) + 1;

    writeln!(out, r#"<g font-size="{font}" text-anchor="start">"#)?;
    let (mut used, mut baseline) = (0, top + font);
    for line in notes.iter().flat_map(|note| wrap(note, line_width)) {
        if used > 0 && used + width(line) > line_width {
            (used, baseline) = (0, baseline + leading);
        }
        writeln!(out, r#"<text x="{}" y="{baseline}">{}</text>"#, INSET + used * digit, xml(line))?;
        used += (width(line) + 1).next_multiple_of(column);
    }
    writeln!(out, "</g>")?;
    Ok((out, baseline + font * 2 / 3 - top))
}
