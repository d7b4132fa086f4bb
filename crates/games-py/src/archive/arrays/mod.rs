//! Chess games as arrays of numbers.

mod columns;
mod plies;

use std::{io, mem, sync::Arc};

use chess_pgn::{Color, GameResult, RawGame};
use games_archive::{Report, pgn::Pgn};
use pyo3::{prelude::*, types::PyDict};

use super::{Faults, Log, Query};
use columns::Columns;
use plies::{Plies, Recorder};

struct Game {
    file: Arc<str>,
    game: i64,
    plies: i64,
    /// White's points.
    result: f32,
}

/// Some games in a row.
#[derive(Default)]
struct Batch {
    plies: Plies,
    games: Vec<Game>,
    /// A line feed ends each name and value, and a carriage return each game. No tag holds either.
    tags: Vec<u8>,
    faults: Vec<Faults>,
    /// How many of the errors are of games that the job has counted as kept.
    late_errors: u64,
}

impl Batch {
    fn add(&mut self, report: &Report<RawGame<'_>>, is_strict: bool) {
        let Some(raw) = report.content().filter(|_| report.error().is_none()) else {
            return self.faults.extend(Faults::of(report));
        };
        let same_file = self.games.last().map(|it| &it.file).filter(|it| ***it == *report.file());
        let file = same_file.map_or_else(|| report.file().into(), Arc::clone);
        let mut recorder = Recorder::new(&mut self.plies);
        let replayed = raw.replay(&mut recorder);
        let faults = Faults::of_replay(&file, replayed.error(), replayed.warnings(), is_strict);
        let has_error = faults.as_ref().is_some_and(Faults::has_error);
        self.faults.extend(faults);
        if has_error {
            self.late_errors += 1;
            return recorder.discard();
        }
        for (name, value) in raw.tags() {
            for text in [name, &value] {
                self.tags.extend_from_slice(text.as_bytes());
                self.tags.push(b'\n');
            }
        }
        self.tags.push(b'\r');
        let result = match replayed.result() {
            GameResult::Win(Color::White) => 1.0,
            GameResult::Win(Color::Black) => 0.0,
            GameResult::Draw => 0.5,
            GameResult::Unknown => f32::NAN,
        };
        let (game, plies) = (raw.number() as i64, recorder.length() as i64);
        self.games.push(Game { file, game, plies, result });
    }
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
        let mut all = Box::<Columns>::default();
        let gather = |batch: &mut Batch, report: Report<RawGame<'_>>| batch.add(&report, is_strict);
        let summary = archive.read(gather, |mut batch| -> io::Result<()> {
            outbox.tell(mem::take(&mut batch.faults))?;
            all.add(batch)
        })?;
        all.flush()?;
        outbox.send(all)?;
        Ok(summary)
    });
    let (fields, reading) = (PyDict::new(py), job.reading.clone());
    job.for_each(py, |all| {
        reading.count_late_errors(all.late_errors);
        all.set(&fields)
    })?;
    Ok(fields)
}
