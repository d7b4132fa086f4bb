//! Komi as servers and people write it.

use super::text::plain;
use crate::Points;

/// A whole number from here up is in hundredths.
const HUNDREDTHS_FROM: i64 = 200;

/// The same for the Fox server, which writes 0.5 as 50.
const FOX_HUNDREDTHS_FROM: i64 = 50;

/// Words after the number, and the hundredths of a point that they add.
const UNITS: [(&str, i64); 12] = [
    ("", 0),
    ("point", 0),
    ("points", 0),
    ("pt", 0),
    ("pts", 0),
    ("moku", 0),
    ("目", 0),
    ("집", 0),
    ("½", 50),
    ("1/2", 50),
    ("目半", 50),
    ("집반", 50),
];

pub enum Komi {
    /// A number of points, as the standard has it.
    Plain(Points),
    /// Written in some other way.
    Repaired(Points),
    Unreadable,
}

impl Komi {
    /// Reads `KM`. `is_fox` is asked only when it matters.
    pub fn read(text: &str, is_fox: impl FnOnce() -> bool) -> Komi {
        let standard = text.parse::<Points>().ok();
        match standard.or_else(|| with_unit(text)).and_then(|written| in_points(written, is_fox)) {
            Some(points) if Some(points) == standard => Komi::Plain(points),
            Some(points) => Komi::Repaired(points),
            None => Komi::Unreadable,
        }
    }

    pub fn points(&self) -> Option<Points> {
        match *self {
            Komi::Plain(points) | Komi::Repaired(points) => Some(points),
            Komi::Unreadable => None,
        }
    }
}

/// Reads `6,5`, `6.5 points` or `6目半`.
fn with_unit(text: &str) -> Option<Points> {
    let text = plain(text).replace(',', ".");
    let is_numeric = |character: char| matches!(character, '0'..='9' | '.' | '-' | '−' | '+');
    let (number, unit) = text.split_at(text.find(|c| !is_numeric(c)).unwrap_or(text.len()));
    let (_, extra) = UNITS.iter().find(|(name, _)| *name == unit.trim())?;
    let points: Points = number.parse().ok()?;
    let extra = Points::from_hundredths(*extra);
    Some(if number.starts_with(['-', '−']) { points - extra } else { points + extra })
}

fn in_points(written: Points, is_fox: impl FnOnce() -> bool) -> Option<Points> {
    let whole = |hundredths: i64| (hundredths % 100 == 0).then(|| (hundredths / 100).abs());
    let mut hundredths = written.hundredths();
    let threshold = match whole(hundredths) {
        Some(FOX_HUNDREDTHS_FROM..) if is_fox() => FOX_HUNDREDTHS_FROM,
        _ => HUNDREDTHS_FROM,
    };
    let is_too_large = |hundredths| whole(hundredths).is_some_and(|whole| whole >= threshold);
    if is_too_large(hundredths) {
        hundredths /= 100;
    }
    // Quarters are Chinese stones, each worth two points.
    if matches!((hundredths % 100).abs(), 25 | 75) {
        hundredths = hundredths.checked_mul(2)?;
    }
    (!is_too_large(hundredths)).then_some(Points::from_hundredths(hundredths))
}
