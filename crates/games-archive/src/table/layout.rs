//! The columns that were asked for.

use super::column::{Fill, FillMoves};
use super::{Cells, Column, Kind, TableRows};
use crate::format::{Game, Needs};
use crate::select::Candidate;
use crate::select::values::{is_rating, number};
use crate::{Diagnostic, Format, QueryError, query_error::nearest};

/// Before a name, it asks for the tag even if a column has that name.
const TAG_PREFIX: &str = "tag:";
/// Bounds what one row can take.
const MOST_COLUMNS: usize = 256;

#[derive(Debug)]
pub(super) struct Field<F: Format> {
    pub name: String,
    pub kind: Kind,
    /// `None` for a tag.
    column: Option<&'static Column<F>>,
}

impl<F: Format> Field<F> {
    fn named(name: &str, rows: TableRows) -> Result<Field<F>, String> {
        let find = |is_of_moves| {
            F::COLUMNS.iter().find(|it| it.name == name && it.is_of_moves() == is_of_moves)
        };
        if let Some(column) = find(rows == TableRows::Moves).or_else(|| find(false)) {
            return Ok(Field { name: name.into(), kind: column.kind, column: Some(column) });
        }
        let is_offered = |column: &&Column<F>| rows == TableRows::Moves || !column.is_of_moves();
        let columns = F::COLUMNS.iter().filter(is_offered).map(|column| column.name);
        let meant = nearest(name, columns.clone().chain(F::USUAL_TAGS.split(' ')));
        let advice = meant.map(|meant| format!("did you mean {meant}?"));
        let is_lower_case = !name.contains(char::is_uppercase) && !name.starts_with(TAG_PREFIX);
        let tag = name.strip_prefix(TAG_PREFIX).unwrap_or(name);
        if tag.is_empty() {
            Err("a name is missing; write names with commas between, as in game,result".into())
        } else if find(true).is_some() {
            let or = advice.map(|advice| format!(", or {advice}")).unwrap_or_default();
            Err(format!("{name} is a column of moves; ask for a row for each move{or}"))
        } else if !F::may_be_tag(tag) {
            let all = || format!("there are {}", columns.collect::<Vec<_>>().join(", "));
            Err(format!(
                "no column or {} can have this name; {}",
                F::TAG,
                advice.unwrap_or_else(all)
            ))
        } else if let Some(advice) = advice.filter(|_| is_lower_case) {
            Err(format!("there is no column {name}; {advice} For a tag, write {TAG_PREFIX}{name}"))
        } else {
            let kind = if is_rating(tag) { Kind::Integer } else { Kind::Text };
            Ok(Field { name: name.into(), kind, column: None })
        }
    }

    pub fn tag(&self) -> Option<&str> {
        self.column.is_none().then(|| self.name.strip_prefix(TAG_PREFIX).unwrap_or(&self.name))
    }

    pub fn fill_moves(&self) -> Option<FillMoves<F>> {
        if let Fill::Moves(fill) = self.column?.fill { Some(fill) } else { None }
    }
}

#[derive(Debug)]
pub(super) struct Layout<F: Format> {
    pub rows: TableRows,
    pub fields: Vec<Field<F>>,
}

impl<F: Format> Layout<F> {
    /// There is at least one name.
    pub fn new(rows: TableRows, names: &[&str]) -> Result<Layout<F>, QueryError> {
        let (mut fields, mut at) = (Vec::<Field<F>>::new(), 0);
        for written in names {
            let field = match written.trim() {
                _ if fields.len() == MOST_COLUMNS => {
                    Err(format!("a table has at most {MOST_COLUMNS} columns; ask for fewer"))
                }
                name if fields.iter().any(|field| field.name == name) => {
                    Err(format!("{name} is there already; name each column once"))
                }
                name => Field::named(name, rows),
            };
            fields.push(field.map_err(|why| QueryError::at(&names.join(","), at, &why))?);
            at += written.len() + 1;
        }
        Ok(Layout { rows, fields })
    }

    pub fn needs(&self) -> Needs {
        // Even a table of tags leaves out a game with an illegal move.
        let least = if self.rows == TableRows::Moves { Needs::Line } else { Needs::Replay };
        self.fields.iter().filter_map(|it| it.column).map(|it| it.needs).fold(least, Ord::max)
    }

    /// Adds the cells that belong to the whole game.
    #[inline]
    pub fn fill_for_game(
        &self,
        file: &str,
        candidate: &Candidate<'_, F>,
        cells: &mut Cells,
        warnings: &mut Vec<Diagnostic>,
    ) {
        cells.reserve(self.fields.len(), 16 * self.fields.len());
        for field in &self.fields {
            let Some(name) = field.tag() else {
                field.column.inspect(|column| column.fill_for_game(file, candidate, cells));
                continue;
            };
            match candidate.game.tag(name).as_deref() {
                Some(text) if field.kind == Kind::Integer => {
                    let rating = rating(text.trim());
                    cells.integer(rating);
                    if rating.is_none() && !means_unknown(text.trim()) {
                        let text = record_text::quote(text.as_bytes(), 32);
                        let why =
                            format!("tag {name}: {text} is no whole number, so its cell is null");
                        let game = Some(candidate.game.number());
                        warnings.push(Diagnostic::new("tag", why).with_game(game));
                    }
                }
                text => cells.tag(text),
            }
        }
    }
}

/// Reads `2500`, `+8`, a spreadsheet's `2500.0` and Lichess's provisional `1500?`.
fn rating(text: &str) -> Option<i64> {
    let whole = || {
        let real = number(text.strip_suffix('?').unwrap_or(text))?;
        (real.fract() == 0.0 && real.abs() < 1e15).then_some(real as i64)
    };
    text.parse().ok().or_else(whole)
}

fn means_unknown(text: &str) -> bool {
    text.bytes().all(|byte| byte == b'?' || byte == b'-')
        || ["unrated", "none", "n/a"].iter().any(|word| text.eq_ignore_ascii_case(word))
}
