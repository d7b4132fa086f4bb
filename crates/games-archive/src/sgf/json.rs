//! The fields of the reports.

use std::borrow::Cow;

use go_sgf::{Color, Game, PointSet, Points, Size};
use serde::{Serialize, Serializer, ser::SerializeSeq};

use super::{Checked, Exported, Written};
use crate::{Diagnostic, Report};

/// A board as reports have it: rows from the top, with 1 for Black's points, 2 for White's and 0
/// for the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    black: PointSet,
    white: PointSet,
}

impl Rows {
    /// The board on which each player has the `points_of` their colour.
    pub fn new(points_of: impl Fn(Color) -> PointSet) -> Rows {
        Rows { black: points_of(Color::Black), white: points_of(Color::White) }
    }
}

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.black.size();
        let mut rows = serializer.serialize_seq(Some(size.height()))?;
        let digits = &mut [0; Size::MAX_SIDE][..size.width()];
        for row in 0..size.height() {
            let (black, white) = (self.black.row(row), self.white.row(row));
            for (column, digit) in digits.iter_mut().enumerate() {
                *digit = b'0' + (black >> column & 1) as u8 + 2 * (white >> column & 1) as u8;
            }
            rows.serialize_element(str::from_utf8(digits).expect("digits are ASCII"))?;
        }
        rows.end()
    }
}

/// As a line of `games sgf check --json`.
impl Serialize for Report<Checked> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            file: &'a str,
            game: Option<u64>,
            size: Option<[usize; 2]>,
            black: Option<Cow<'a, str>>,
            white: Option<Cow<'a, str>>,
            komi: Option<f64>,
            moves: usize,
            board: Option<Rows>,
            error: Option<&'a Diagnostic>,
            warnings: &'a [Diagnostic],
        }
        let record = self.content().map(Checked::record);
        let game = self.content().and_then(Checked::game);
        let fields = Fields {
            file: self.file(),
            game: self.game(),
            size: game.map(Game::size).map(|size| [size.width(), size.height()]),
            black: record.and_then(|record| record.player(Color::Black)),
            white: record.and_then(|record| record.player(Color::White)),
            komi: record.and_then(|record| record.komi()).map(Points::to_f64),
            moves: game.map_or(0, |game| game.moves().len()),
            board: game.map(|game| Rows::new(|color| game.board().stones(color))),
            error: self.error(),
            warnings: self.warnings(),
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ExportFields<'a> {
    file: &'a str,
    game: Option<u64>,
    sgf: Option<&'a str>,
    out_file: Option<Cow<'a, str>>,
    error: Option<&'a Diagnostic>,
    warnings: &'a [Diagnostic],
}

impl ExportFields<'_> {
    fn of<T>(report: &Report<T>) -> ExportFields<'_> {
        let (error, warnings) = (report.error(), report.warnings());
        let (file, game) = (report.file(), report.game());
        ExportFields { file, game, sgf: None, out_file: None, error, warnings }
    }
}

/// As a line of `games sgf export --json`.
impl Serialize for Report<Exported> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sgf = self.content().map(|exported| exported.text.as_str());
        ExportFields { sgf, ..ExportFields::of(self) }.serialize(serializer)
    }
}

/// As a line of `games sgf export --out-dir DIR --json`.
impl Serialize for Report<Written> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let out_file = self.content().map(|written| written.path().to_string_lossy());
        ExportFields { out_file, ..ExportFields::of(self) }.serialize(serializer)
    }
}
