//! A picture as text.

use super::caption::width;
use super::layout::{Layout, Spot};
use super::{Diagram, mark::Shape};
use crate::board::star_points::is_star_point;
use crate::notation::{board::symbol, vertex::Column};
use alloc::{format, string::String, string::ToString, vec::Vec};
use board_core::{Color, Point};
use core::fmt;

/// The ownership from which a point is written as a player's: three playouts in four agree.
const OWNED: f64 = 0.5;

/// Notes are joined into lines of up to this width.
const LINE_WIDTH: usize = 72;

/// Stands for a label that is listed below the board.
const LISTED: char = '?';

const fn sign(shape: Shape) -> char {
    match shape {
        Shape::Triangle => '^',
        Shape::Square => '#',
        Shape::Circle => '@',
        Shape::Cross => '*',
    }
}

/// Only ASCII is one column wide on every terminal. A label must not pass for a shape either.
fn fits_grid(label: &str) -> bool {
    let is_sign = |c| c == LISTED || c == '(' || c == ')' || Shape::ALL.map(sign).contains(&c);
    label.len() <= 3 && label.chars().all(|c| c.is_ascii_graphic() && !is_sign(c))
}

fn owner(spot: &Spot<'_>) -> Option<Color> {
    let likelier = if spot.ownership > 0.0 { Color::Black } else { Color::White };
    spot.territory.or((spot.ownership.abs() >= OWNED).then_some(likelier))
}

struct Text<'a> {
    layout: Layout<'a>,
    /// What a label on an empty point may not start with, as it would be read as the point itself.
    symbols: &'static str,
}

impl Text<'_> {
    fn cell(&self, point: Point) -> String {
        let spot = &self.layout[point];
        let symbol = match (spot.stone, owner(spot)) {
            (stone @ Some(_), _) if spot.is_dead => symbol(stone).to_ascii_lowercase(),
            (None, Some(Color::Black)) => 'b',
            (None, Some(Color::White)) => 'w',
            (None, None) if is_star_point(self.layout.size, point) => '+',
            (stone, _) => symbol(stone),
        };
        let mut cell = match spot.text() {
            Some(text) if spot.number.is_some() || fits_grid(&text) => text.into_owned(),
            Some(_) => LISTED.into(),
            None => String::new(),
        };
        cell.extend(spot.shapes().map(sign));
        let speaks_for_itself = cell.starts_with(|c| !self.symbols.contains(c));
        if !(matches!(symbol, '.' | '+') && speaks_for_itself) {
            cell.insert(0, symbol);
        }
        cell
    }

    /// The lines of the board. A part of one has a border where the board really ends.
    fn board(&self) -> Vec<String> {
        let Layout { size, view, last_move, .. } = self.layout;
        let cells: Vec<_> = view.points().map(|point| (point, self.cell(point))).collect();
        let room = cells.iter().map(|(_, cell)| cell.len()).max().unwrap_or(1);
        // On the widest boards a column's name has two letters, and ends above its stones.
        let indent = Column(view.columns.last).to_string().len() - 1;
        let pitch = 1 + indent + room;
        let border = |edges: [bool; 2]| edges.map(|is_edge| is_edge && !view.is_whole());
        let ([left, right], [top, bottom]) =
            (border(view.columns.edges()), border(view.rows.edges()));
        let [numbers_left, numbers_right] = view.columns.coordinates();
        let [letters_above, letters_below] = view.rows.coordinates();
        let digits = (size.height() - view.rows.first).to_string().len();
        let margin = if numbers_left { digits } else { 0 };

        let mut letters = format!("{:margin$}{}", "", only_if(left, "  "));
        for column in view.columns.lines() {
            letters +=
                &format!("{:>1$}{2:3$}", Column(column).to_string(), indent + 2, "", room - 1);
        }
        let dashes = "-".repeat(pitch * view.columns.len() - 1);
        let rule =
            format!("{:margin$} {}{dashes}{}", "", only_if(left, "+-"), only_if(right, "-+"));

        let mut lines = Vec::from_iter(letters_above.then(|| letters.clone()));
        lines.extend(top.then(|| rule.clone()));
        for (row, cells) in view.rows.lines().zip(cells.chunks(view.columns.len())) {
            let number = (size.height() - row).to_string();
            let mut line =
                format!("{:>margin$}{}", only_if(numbers_left, &number), only_if(left, " |"));
            let start = line.len();
            for (index, (point, cell)) in cells.iter().enumerate() {
                let is_last = last_move == Some(*point);
                pad(&mut line, start + index * pitch + indent + usize::from(!is_last));
                line += &if is_last { format!("({cell})") } else { cell.clone() };
            }
            pad(&mut line, start + cells.len() * pitch + 1);
            lines.push(line + only_if(right, "| ") + only_if(numbers_right, &number));
        }
        lines.extend(bottom.then_some(rule));
        lines.extend(letters_below.then_some(letters));
        lines
    }

    /// What only text needs spelt out: its signs, and the labels and lines that it cannot draw.
    fn key(&self) -> Vec<String> {
        let (layout, view) = (&self.layout, self.layout.view);
        let is_used =
            |&shape: &Shape| view.points().any(|at| layout[at].shapes().any(|it| it == shape));
        let shapes = Shape::ALL.into_iter().filter(is_used);
        let mut key: Vec<_> =
            shapes.map(|shape| format!("{} {}", sign(shape), shape.name())).collect();
        for point in view.points() {
            let label = layout[point].label.as_deref().filter(|label| !fits_grid(label));
            key.extend(label.map(|label| format!("{LISTED} at {}: {label}", layout.vertex(point))));
        }
        for (name, ends) in [("line", &layout.lines), ("arrow", &layout.arrows)] {
            let words =
                |&(from, to)| format!("{name} {} to {}", layout.vertex(from), layout.vertex(to));
            key.extend(ends.iter().map(words));
        }
        key
    }
}

fn only_if(is_wanted: bool, text: &str) -> &str {
    if is_wanted { text } else { "" }
}

fn pad(line: &mut String, length: usize) {
    line.extend((line.len()..length).map(|_| ' '));
}

/// Writes as many items on each line as fit.
fn write_list(f: &mut fmt::Formatter<'_>, items: &[String]) -> fmt::Result {
    let mut used = 0;
    for (index, item) in items.iter().enumerate() {
        f.write_str(item)?;
        used += width(item) + 2;
        match items.get(index + 1) {
            Some(next) if used + width(next) < LINE_WIDTH => f.write_str("; ")?,
            _ => {
                used = 0;
                writeln!(f)?;
            }
        }
    }
    Ok(())
}

impl fmt::Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_owners = self.score.is_some() || self.estimate.is_some();
        let symbols = if has_owners { "XO.+xobw" } else { "XO.+" };
        let text = Text { layout: Layout::new(self), symbols };
        text.board().iter().try_for_each(|line| writeln!(f, "{}", line.trim_end()))?;
        write_list(f, &text.layout.notes)?;
        write_list(f, &text.key())
    }
}
