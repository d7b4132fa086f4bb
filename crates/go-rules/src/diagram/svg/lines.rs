//! Lines and arrows.

use super::{Axis, PITCH, STUB, Svg};
use alloc::string::String;
use board_core::Point;
use core::fmt::{self, Write};

const BLUE: &str = "#1259d6";
const HEAD_LENGTH: f64 = 16.0;
const HEAD_HALF_WIDTH: f64 = 7.5;

/// How far short of a point's middle a line stops, if something is written there.
const CLEARANCE: f64 = 12.0;

impl Axis {
    /// As [`Axis::at`], for a line that may be outside the view.
    fn place(self, line: usize) -> f64 {
        self.start as f64 + (line as f64 - self.span.first as f64) * PITCH as f64
    }

    /// Narrows a range of distances along a line to those at which it is in view.
    fn clip(self, origin: f64, slope: f64, [from, to]: [f64; 2]) -> [f64; 2] {
        let [low, high] =
            [self.start - STUB, self.at(self.span.last) + STUB].map(|at| at as f64 - origin);
        match slope {
            0.0 if low <= 0.0 && high >= 0.0 => [from, to],
            0.0 => [to, to],
            _ => {
                [from.max((low / slope).min(high / slope)), to.min((low / slope).max(high / slope))]
            }
        }
    }
}

/// A line from one point towards another.
struct Ray {
    origin: (f64, f64),
    /// One unit long.
    direction: (f64, f64),
    length: f64,
}

impl Ray {
    /// The place so far along it, and so far to its side.
    fn at(&self, along: f64, aside: f64) -> impl fmt::Display {
        let ((x, y), (dx, dy)) = (self.origin, self.direction);
        alloc::format!("{:.1} {:.1}", x + dx * along - dy * aside, y + dy * along + dx * aside)
    }
}

impl Svg<'_> {
    fn ray(&self, from: Point, to: Point) -> Ray {
        let place = |point: Point| (self.x.place(point.column()), self.y.place(point.row()));
        let (origin, end) = (place(from), place(to));
        let (dx, dy) = (end.0 - origin.0, end.1 - origin.1);
        // Without `std` only integers have a square root. This one is good to a hundredth.
        let length = (((dx * dx + dy * dy) * 1e4) as u64).isqrt() as f64 / 1e2;
        Ray { origin, direction: (dx / length, dy / length), length }
    }

    pub(super) fn lines(&mut self) -> fmt::Result {
        let (layout, mut shafts, mut heads) = (self.layout, String::new(), String::new());
        let clearance = |point: Point| if layout[point].is_marked() { CLEARANCE } else { 0.0 };
        let lines = layout.lines.iter().map(|&ends| (ends, false));
        for ((from, to), is_arrow) in lines.chain(layout.arrows.iter().map(|&ends| (ends, true))) {
            let ray = self.ray(from, to);
            let mut end = ray.length - clearance(to);
            if is_arrow && layout.view.contains(to) {
                let (tip, base) = (ray.at(end, 0.0), end - HEAD_LENGTH);
                let (left, right) = (ray.at(base, HEAD_HALF_WIDTH), ray.at(base, -HEAD_HALF_WIDTH));
                write!(heads, "M{tip}L{left}L{right}z")?;
                end = base;
            }
            let range = self.x.clip(ray.origin.0, ray.direction.0, [clearance(from), end]);
            let [start, end] = self.y.clip(ray.origin.1, ray.direction.1, range);
            if start < end {
                write!(shafts, "M{}L{}", ray.at(start, 0.0), ray.at(end, 0.0))?;
            }
        }
        if shafts.is_empty() && heads.is_empty() {
            return Ok(());
        }
        // A pale outline parts them from black stones.
        writeln!(self.out, r#"<g stroke-linecap="round" stroke-linejoin="round">"#)?;
        for (color, shaft, head) in [("#fafafa", 6, 3), (BLUE, 4, 1)] {
            for (path, width) in
                [(&shafts, shaft), (&heads, head)].into_iter().filter(|it| !it.0.is_empty())
            {
                writeln!(
                    self.out,
                    r#"<path fill="{color}" stroke="{color}" stroke-width="{width}" d="{path}"/>"#
                )?;
            }
        }
        writeln!(self.out, "</g>")
    }
}
