//! The records of an archive, one by one.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    sync::{Arc, Mutex},
    vec,
};

use chess_pgn::RawGame;
use games_archive::{Control, Report, pgn::Pgn, sgf::Sgf};
use pyo3::{IntoPyObjectExt, prelude::*};

use super::{Faults, Job, Log, Outbox, Query, job::Stopped};
use crate::error::{Class, Fault};
use crate::{pgn, sgf};

/// What the caller is to meet next. A game's faults come before its record.
enum Event {
    Faults(Faults),
    /// Of a game that the job has counted as kept.
    LateError(Faults),
    Pgn(Box<pgn::Record>),
    Sgf(Box<sgf::Record>),
}

fn send(outbox: &Outbox<Vec<Event>>, events: Vec<Event>) -> Result<(), Stopped> {
    if events.is_empty() { Ok(()) } else { outbox.send(events) }
}

fn gather_pgn(events: &mut Vec<Event>, report: &Report<RawGame<'_>>, is_strict: bool) {
    let Some(game) = report.content().filter(|_| report.error().is_none()) else {
        return events.extend(Faults::of(report).map(Event::Faults));
    };
    // Building the tree is the game's one replay, so its faults show only now.
    let (file, record) = (Arc::from(report.file()), game.to_record());
    let warnings = record.as_ref().map_or(&[][..], |record| record.warnings());
    match Faults::of_replay(&file, record.as_ref().err(), warnings, is_strict) {
        Some(faults) if faults.has_error() => return events.push(Event::LateError(faults)),
        faults => events.extend(faults.map(Event::Faults)),
    }
    events.extend(record.map(|it| Event::Pgn(Box::new(pgn::Record::new(it, Some(file))))));
}

fn gather_sgf<T>(events: &mut Vec<Event>, report: Report<T>, record: fn(T) -> go_sgf::Record) {
    events.extend(Faults::of(&report).map(Event::Faults));
    if report.error().is_none() {
        let (file, warnings) = (Some(report.file().into()), report.warnings().to_vec());
        let record = report.into_content().map(|it| sgf::Record::new(record(it), file));
        events.extend(record.map(|record| Event::Sgf(Box::new(record.with_warnings(warnings)))));
    }
}

fn job(query: &Query<'_>, log: &Bound<'_, Log>, replay: bool) -> PyResult<Job<Vec<Event>>> {
    if query.is_pgn()? {
        let ((archive, plan), is_strict) = (query.open::<Pgn, _>(log)?, query.get("strict")?);
        return Ok(plan.job(move |outbox| {
            let deliver = |events| send(outbox, events);
            Ok(archive.read(|events, report| gather_pgn(events, &report, is_strict), deliver)?)
        }));
    }
    let (archive, plan) = query.open::<Sgf, _>(log)?;
    Ok(plan.job(move |outbox| {
        let deliver = |events| send(outbox, events);
        Ok(match replay {
            true => archive.check(|all, it| gather_sgf(all, it, |it| it.into_record()), deliver),
            false => archive.read(|all, it| gather_sgf(all, it, |record| record), deliver),
        }?)
    }))
}

struct Open {
    job: Job<Vec<Event>>,
    events: vec::IntoIter<Event>,
}

impl Open {
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        loop {
            match self.events.next() {
                Some(Event::Pgn(record)) => return record.into_py_any(py).map(Some),
                Some(Event::Sgf(record)) => return record.into_py_any(py).map(Some),
                Some(Event::Faults(faults)) => self.job.reading.add(Some(py), [faults])?,
                Some(Event::LateError(faults)) => {
                    self.job.reading.count_late_errors(1);
                    self.job.reading.add(Some(py), [faults])?;
                }
                None => match self.job.next(py)? {
                    Some(events) => self.events = events.into_iter(),
                    None => return Ok(None),
                },
            }
        }
    }
}

/// An iterator of records.
#[pyclass(frozen, module = "boardref._native.archive")]
pub(super) struct Reader {
    open: Mutex<Option<Open>>,
    /// These two let one thread close it while another waits.
    control: Control,
    is_closed: AtomicBool,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(query: Query<'_>, log: &Bound<'_, Log>, replay: bool) -> PyResult<Reader> {
        let job = job(&query, log, replay)?;
        let control = job.control();
        let open = Mutex::new(Some(Open { job, events: Vec::new().into_iter() }));
        Ok(Reader { open, control, is_closed: AtomicBool::new(false) })
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        let busy = |_| Fault::new(Class::Error, "busy", "another call is reading these records");
        let mut open = self.open.try_lock().map_err(busy)?;
        let is_open = !self.is_closed.load(Relaxed);
        let record = open.as_mut().filter(|_| is_open).map_or(Ok(None), |open| open.next(py))?;
        if record.is_none() {
            *open = None;
        }
        Ok(record)
    }

    /// Stops the work.
    fn close(&self) {
        self.is_closed.store(true, Relaxed);
        self.control.stop();
        drop(self.open.try_lock().ok().and_then(|mut open| open.take()));
    }
}
