//! A filter, with its names looked up among a format's columns.

use super::filter::{Comparison, Verdict};
use super::{Candidate, Census, Filter};
use crate::format::{Game, Needs};
use crate::table::{Cells, Column, Kind, push_plain};
use crate::{Format, QueryError, query_error::nearest};

#[derive(Debug)]
pub(super) struct Test<F: Format> {
    /// Each with the column that stands in where a game has no such tag.
    comparisons: Vec<(Comparison, Option<&'static Column<F>>)>,
    /// Whether the games that pass are the ones to leave out.
    pub is_negated: bool,
}

impl<F: Format> Test<F> {
    pub fn new(filter: Filter, census: &mut Census) -> Result<Test<F>, QueryError> {
        let resolve = |mut comparison: Comparison| {
            let is_named = |column: &&Column<F>| column.name == comparison.name;
            let column = F::COLUMNS.iter().filter(|column| !column.is_of_moves()).find(is_named);
            match column.map(|column| column.kind) {
                None => census.watch(&comparison.name, None),
                Some(Kind::Integer | Kind::Real) => comparison.check_for_numbers()?,
                Some(Kind::Word(words)) => watch_word(&comparison, words, census),
                Some(Kind::Size) => {
                    if let Ok(size) = comparison.value.parse::<board_core::Size>() {
                        comparison.value = crate::table::size_text(size.width(), size.height());
                    }
                }
                Some(_) => {}
            }
            Ok((comparison, column))
        };
        let comparisons = filter.into_comparisons().into_iter().map(resolve);
        Ok(Test { comparisons: comparisons.collect::<Result<_, _>>()?, is_negated: false })
    }

    pub fn advice(&self) -> Option<String> {
        self.comparisons.first()?.0.advice()
    }

    pub fn needs(&self) -> Needs {
        let columns = self.comparisons.iter().filter_map(|(_, column)| *column);
        columns.map(|column| column.needs).max().unwrap_or(Needs::Tags)
    }

    /// Whether the game is kept. `None` if that takes more than is `known` of it.
    pub fn judge(&self, file: &str, candidate: &Candidate<'_, F>, known: Needs) -> Option<Verdict> {
        let (mut verdict, mut is_pending) = (Verdict::Fails, false);
        for (comparison, column) in &self.comparisons {
            let found = match (candidate.game.tag(&comparison.name), column) {
                (Some(value), _) => comparison.judge(&value),
                (None, Some(column)) if column.needs <= known => {
                    let (mut cells, mut text) = (Cells::default(), Vec::new());
                    column.fill_for_game(file, candidate, &mut cells);
                    let cell = cells.iter().next().filter(|cell| !cell.is_null());
                    cell.map_or(Verdict::Fails, |cell| {
                        push_plain(&mut text, column.kind, cell);
                        comparison.judge(&String::from_utf8_lossy(&text))
                    })
                }
                (None, column) => {
                    is_pending |= column.is_some();
                    Verdict::Fails
                }
            };
            match found {
                Verdict::Passes => return Some((!self.is_negated).into()),
                Verdict::Fails => {}
                Verdict::Ambiguous(_) => verdict = found,
            }
        }
        let verdict = if let Verdict::Fails = verdict { self.is_negated.into() } else { verdict };
        (!is_pending).then_some(verdict)
    }
}

/// A word that the column never holds is a slip, unless the games have a tag of the same name.
fn watch_word(comparison: &Comparison, words: &[&'static str], census: &mut Census) {
    let Comparison { name, value, .. } = comparison;
    if comparison.is_equality() && !words.contains(&value.as_str()) {
        let advice = match nearest(value, words.iter().copied()) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("it is one of {}", words.join(", ")),
        };
        census.watch(name, Some(format!("{name} is never {value}; {advice}")));
    }
}
