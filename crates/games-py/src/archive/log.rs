//! The faults and totals of a reading, and what `errors=` makes of them.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use games_archive::{Diagnostic, Report, Summary};
use pyo3::{prelude::*, types::PyDict};

use super::{failure::Failure, foreign};
use crate::{convert::choose, error::Fault};

/// So many errors of one reading become a Python warning each.
const MOST_ANNOUNCED: usize = 20;

/// What is wrong with one game or file.
pub(crate) struct Faults {
    pub file: Arc<str>,
    pub error: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl Faults {
    /// Those of `report`, if it has any.
    pub fn of<T>(report: &Report<T>) -> Option<Faults> {
        let (error, warnings) = (report.error().cloned(), report.warnings().to_vec());
        let has_any = error.is_some() || !warnings.is_empty();
        has_any.then(|| Faults { file: report.file().into(), error, warnings })
    }

    /// Those of a replay that the job did not see, if there are any.
    pub fn of_replay(
        file: &Arc<str>,
        error: Option<&chess_pgn::Error>,
        warnings: &[chess_pgn::Error],
        is_strict: bool,
    ) -> Option<Faults> {
        let mut warnings = warnings.iter().map(Diagnostic::from);
        let error = error.map(Diagnostic::from).or_else(|| is_strict.then(|| warnings.next())?);
        let has_any = error.is_some() || warnings.len() > 0;
        has_any.then(|| Faults { file: file.clone(), error, warnings: warnings.collect() })
    }

    pub fn has_error(&self) -> bool {
        self.error.is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Policy {
    Warn,
    Raise,
    Collect,
}

#[derive(Clone)]
struct Entry(Arc<str>, Diagnostic);

impl Entry {
    fn fault(&self) -> Fault {
        Fault::of_record(&self.1, Some(&self.0))
    }
}

/// What a Python warning is to say.
enum Notice {
    Error(Entry),
    Text(String),
}

#[derive(Clone, Default)]
struct Findings {
    errors: Vec<Entry>,
    warnings: Vec<Entry>,
    warning_count: usize,
    /// Once the reading has ended.
    summary: Option<Summary>,
    /// Games that the job counted as kept, and that turned out to have an error.
    late_errors: u64,
}

/// No Python code may run under such a lock, since the garbage collector can run anything.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What the latest reading of some files has found.
#[pyclass(frozen, module = "boardref._native.archive")]
pub(crate) struct Log {
    policy: Policy,
    most_warnings: usize,
    warn: Py<PyAny>,
    latest: Mutex<Arc<Mutex<Findings>>>,
    due: Mutex<VecDeque<Notice>>,
}

#[pymethods]
impl Log {
    #[new]
    fn new(errors: &str, warn: Py<PyAny>, most_warnings: usize) -> PyResult<Log> {
        let policies =
            [("warn", Policy::Warn), ("raise", Policy::Raise), ("collect", Policy::Collect)];
        let (policy, latest) = (choose("errors", errors, &policies)?, Mutex::default());
        Ok(Log { policy, most_warnings, warn, latest, due: Mutex::default() })
    }

    /// The errors so far.
    fn errors<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let errors = lock(&lock(&self.latest)).errors.clone();
        exceptions(py, &errors)
    }

    /// The fields of a `Summary`, once the reading has come to its end.
    fn summary<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let found = lock(&lock(&self.latest)).clone();
        let Some(summary) = found.summary.filter(|it| !it.is_stopped()) else { return Ok(None) };
        let fields = PyDict::new(py);
        fields.set_item("files", summary.files())?;
        fields.set_item("games", summary.games())?;
        fields.set_item("kept", summary.kept() - found.late_errors)?;
        fields.set_item("moves", summary.moves())?;
        fields.set_item("errors", exceptions(py, &found.errors)?)?;
        fields.set_item("warnings", exceptions(py, &found.warnings)?)?;
        fields.set_item("warning_count", found.warning_count)?;
        fields.set_item("notes", summary.notes())?;
        Ok(Some(fields))
    }
}

fn exceptions<'py>(py: Python<'py>, entries: &[Entry]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    entries.iter().map(|entry| entry.fault().into_value(py)).collect()
}

impl Log {
    pub(super) fn raises(&self) -> bool {
        self.policy == Policy::Raise
    }

    /// Gives the warnings that are due.
    pub(super) fn announce(&self, py: Python<'_>) -> PyResult<()> {
        let next = || lock(&self.due).pop_front();
        while let Some(notice) = next() {
            match notice {
                Notice::Error(entry) => self.warn.call1(py, (entry.fault().into_value(py)?,)),
                Notice::Text(text) => self.warn.call1(py, (text,)),
            }?;
        }
        Ok(())
    }
}

/// One job's part of a [`Log`]. A table may be read many times, even at once.
#[derive(Clone)]
pub(crate) struct Reading {
    log: Arc<Py<Log>>,
    findings: Arc<Mutex<Findings>>,
}

impl Reading {
    pub(super) fn new(log: Py<Log>) -> Reading {
        Reading { log: Arc::new(log), findings: Arc::default() }
    }

    pub(super) fn begin(&self) {
        *lock(&self.log.get().latest) = self.findings.clone();
    }

    /// Records `faults`, and raises or warns as the caller chose.
    pub fn add(
        &self,
        py: Option<Python<'_>>,
        faults: impl IntoIterator<Item = Faults>,
    ) -> Result<(), Failure> {
        let (log, mut notices, mut raised) = (self.log.get(), Vec::new(), None);
        let mut found = lock(&self.findings);
        for Faults { file, error, warnings } in faults {
            found.warning_count += warnings.len();
            let room = log.most_warnings - found.warnings.len();
            found
                .warnings
                .extend(warnings.into_iter().take(room).map(|it| Entry(file.clone(), it)));
            let Some(entry) = error.map(|error| Entry(file, error)) else { continue };
            found.errors.push(entry.clone());
            match (log.policy, found.errors.len()) {
                (Policy::Raise, _) => {
                    raised = Some(entry);
                    break;
                }
                (Policy::Warn, ..=MOST_ANNOUNCED) => notices.push(Notice::Error(entry)),
                (Policy::Warn, count) if count == MOST_ANNOUNCED + 1 => {
                    let why = "further errors get no warning of their own; `errors` lists them all";
                    notices.push(Notice::Text(why.into()));
                }
                _ => {}
            }
        }
        drop(found);
        self.announce(py, notices)?;
        raised.map_or(Ok(()), |Entry(file, error)| Err(Failure::Record(file, error)))
    }

    /// Fails if no game could be read at all, for then no file is replaced.
    pub(super) fn require_input(&self) -> Result<(), Failure> {
        let found = lock(&self.findings);
        let is_empty = found.summary.as_ref().is_some_and(|it| it.games() == 0);
        let error = found.errors.first().filter(|_| is_empty).cloned();
        error.map_or(Ok(()), |Entry(file, error)| Err(Failure::Record(file, error)))
    }

    /// Takes so many games that the job kept off its total.
    pub fn count_late_errors(&self, games: u64) {
        lock(&self.findings).late_errors += games;
    }

    pub(super) fn end(&self, py: Option<Python<'_>>, summary: Summary) -> PyResult<()> {
        let mut found = lock(&self.findings);
        let (errors, games) = (found.errors.len(), summary.games());
        let total = (self.log.get().policy == Policy::Warn && errors > MOST_ANNOUNCED)
            .then(|| format!("there were {errors} errors in all, in {games} games"));
        let notices = summary.notes().iter().cloned().chain(total).map(Notice::Text).collect();
        found.summary = Some(summary);
        drop(found);
        self.announce(py, notices)
    }

    fn announce(&self, py: Option<Python<'_>>, notices: Vec<Notice>) -> PyResult<()> {
        if notices.is_empty() {
            return Ok(());
        }
        lock(&self.log.get().due).extend(notices);
        let Some(py) = py else {
            foreign::announce_later(self.log.clone());
            return Ok(());
        };
        self.log.get().announce(py)
    }
}
