//! Chess games as arrays of numbers.

mod plies;

use std::{collections::HashMap, sync::Arc};

use chess_pgn::{GameResult, RawGame};
use games_archive::{Report, pgn::Pgn};
use numpy::{Element, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use super::{Faults, Log, Query, numpy::extend};
use plies::{Plies, Ply, Recorder, Squares};

struct Game {
    file: Arc<str>,
    number: u64,
    plies: usize,
    result: GameResult,
    last_board: Squares,
    tags: usize,
}

/// Some games in a row.
#[derive(Default)]
struct Batch {
    plies: Plies,
    games: Vec<Game>,
    /// The names and values of all their tags, end to end, and the length of each.
    tag_text: String,
    tags: Vec<(usize, usize)>,
    faults: Vec<Faults>,
    /// How many of the errors are of games that the job has counted as kept.
    late_errors: u64,
}

impl Batch {
    fn add(&mut self, report: &Report<RawGame<'_>>, is_strict: bool) {
        let Some(game) = report.content().filter(|_| report.error().is_none()) else {
            return self.faults.extend(Faults::of(report));
        };
        let (file, mut recorder) = (Arc::from(report.file()), Recorder::new(&mut self.plies));
        let replayed = game.replay(&mut recorder);
        let (first, last_board) = (recorder.first, recorder.board);
        let faults = Faults::of_replay(&file, replayed.error(), replayed.warnings(), is_strict);
        let has_error = faults.as_ref().is_some_and(Faults::has_error);
        self.faults.extend(faults);
        if has_error {
            self.late_errors += 1;
            self.plies.boards.truncate(first);
            return self.plies.rest.truncate(first);
        }
        for (name, value) in game.tags() {
            self.tag_text.extend([name, &value]);
            self.tags.push((name.len(), value.len()));
        }
        let (number, plies, tags) = (game.number(), replayed.plies(), game.tags().len());
        self.games.push(Game { file, number, plies, result: replayed.result(), last_board, tags });
    }
}

/// All the games so far.
struct Collected<'py> {
    plies: Plies,
    games: Vec<Game>,
    tags: Bound<'py, PyList>,
    names: HashMap<String, Bound<'py, PyString>>,
}

impl<'py> Collected<'py> {
    fn add(&mut self, batch: Batch) -> PyResult<()> {
        let py = self.tags.py();
        let (mut text, mut lengths) = (batch.tag_text.as_str(), batch.tags.into_iter());
        for game in &batch.games {
            let tags = PyDict::new(py);
            for (name, value) in lengths.by_ref().take(game.tags) {
                let tag;
                (tag, text) = text.split_at(name + value);
                let (name, value) = tag.split_at(name);
                let key = self.names.get(name).cloned().unwrap_or_else(|| {
                    self.names.entry(name.into()).or_insert(PyString::new(py, name)).clone()
                });
                tags.set_item(key, value)?;
            }
            self.tags.append(tags)?;
        }
        extend(&mut self.plies.boards, batch.plies.boards.into_iter())?;
        extend(&mut self.plies.rest, batch.plies.rest.into_iter())?;
        extend(&mut self.games, batch.games.into_iter())
    }

    fn into_fields(self) -> PyResult<Bound<'py, PyDict>> {
        let Collected { plies: Plies { boards, rest }, games, tags, .. } = self;
        let (py, fields) = (tags.py(), PyDict::new(tags.py()));
        fields.set_item("board", PyArray1::from_vec(py, boards.into_flattened()))?;
        set(&fields, "white_to_move", &rest, |ply: &Ply| [ply.white_to_move])?;
        set(&fields, "castling", &rest, |ply| ply.castling)?;
        set(&fields, "en_passant", &rest, |ply| [ply.en_passant])?;
        set(&fields, "halfmove_clock", &rest, |ply| [ply.halfmove_clock])?;
        set(&fields, "from_square", &rest, |ply| [ply.from_square])?;
        set(&fields, "to_square", &rest, |ply| [ply.to_square])?;
        set(&fields, "promotion", &rest, |ply| [ply.promotion])?;
        set(&fields, "clock", &rest, |ply| [ply.clock])?;
        set(&fields, "eval", &rest, |ply| [ply.eval])?;
        set(&fields, "mate", &rest, |ply| [ply.mate])?;
        set(&fields, "game", &games, |game| [game.number as i64])?;
        set(&fields, "plies", &games, |game| [game.plies as i64])?;
        set(&fields, "result", &games, |game| [points_of_white(game.result)])?;
        set(&fields, "last_board", &games, |game| game.last_board)?;
        let files = PyList::empty(py);
        for same in games.chunk_by(|one, other| one.file == other.file) {
            let file = PyString::new(py, &same[0].file);
            same.iter().try_for_each(|_| files.append(&file))?;
        }
        fields.set_item("file", files)?;
        fields.set_item("tags", tags)?;
        Ok(fields)
    }
}

fn points_of_white(result: GameResult) -> f32 {
    match result {
        GameResult::Win(chess_pgn::Color::White) => 1.0,
        GameResult::Win(chess_pgn::Color::Black) => 0.0,
        GameResult::Draw => 0.5,
        GameResult::Unknown => f32::NAN,
    }
}

/// Gives `fields` a flat array of the `values` of each row.
fn set<R, T: Element, const N: usize>(
    fields: &Bound<'_, PyDict>,
    name: &str,
    rows: &[R],
    values: impl Fn(&R) -> [T; N],
) -> PyResult<()> {
    let mut all = Vec::new();
    extend(&mut all, rows.iter().map(values))?;
    fields.py().check_signals()?;
    fields.set_item(name, PyArray1::from_vec(fields.py(), all.into_flattened()))
}

/// The fields of a `pgn.Arrays`, with every array flat.
#[pyfunction]
pub(super) fn arrays<'py>(
    query: Query<'py>,
    log: &Bound<'py, Log>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = log.py();
    super::numpy::import(py)?;
    let ((archive, plan), is_strict) = (query.open::<Pgn, _>(log)?, query.get("strict")?);
    let job = plan.job(move |outbox| {
        let gather = |batch: &mut Batch, report: Report<RawGame<'_>>| batch.add(&report, is_strict);
        Ok(archive.read(gather, |batch| outbox.send(batch))?)
    });
    let (plies, games, names) = Default::default();
    let mut all = Collected { plies, games, tags: PyList::empty(py), names };
    let reading = job.reading.clone();
    job.for_each(py, |mut batch| {
        reading.count_late_errors(batch.late_errors);
        reading.add(Some(py), std::mem::take(&mut batch.faults))?;
        all.add(batch)
    })?;
    all.into_fields()
}
