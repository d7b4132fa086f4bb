//! What the records of PGN and of SGF have in common.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::Arc,
};

use games_archive::{Diagnostic, Encoding};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
    types::{PyString, PyTuple},
};

use crate::error::{Class, Fault, Place, bad_argument};

/// Shorter texts are parsed sooner than a busy thread would hand the GIL back.
const LONG_TEXT: usize = 64 << 10;

/// The argument of `parse`.
pub(crate) enum Source {
    Text(PyBackedStr),
    Bytes(PyBackedBytes),
}

impl FromPyObject<'_, '_> for Source {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return value.extract().map(Source::Text);
        }
        value.extract().map(Source::Bytes).map_err(|_| {
            PyTypeError::new_err("parse takes a game as str or bytes; read takes paths and files")
        })
    }
}

impl Source {
    /// Gives the bytes to `read`, which should find one game and say whether another follows.
    pub fn parse<T: Send>(
        &self,
        py: Python<'_>,
        encoding: Option<Encoding>,
        read: impl FnOnce(&[u8]) -> Result<(T, bool), Diagnostic> + Send,
    ) -> PyResult<T> {
        let bytes: &[u8] = match self {
            Source::Text(_) if encoding.is_some() => {
                return Err(bad_argument("encoding is for bytes, and a str is already decoded"));
            }
            Source::Text(text) => text.as_bytes(),
            Source::Bytes(bytes) => bytes,
        };
        match if bytes.len() < LONG_TEXT { read(bytes) } else { py.detach(|| read(bytes)) } {
            Ok((record, false)) => Ok(record),
            Ok((_, true)) => {
                let why = "the text holds more than one game; read gives them all, from a path, a StringIO or a BytesIO";
                let place = Place { game: Some(2), ..Place::default() };
                Err(Fault::new(Class::Record, "syntax", why).at(place).into())
            }
            Err(fault) => {
                let is_path = bytes.ends_with(b".pgn") || bytes.ends_with(b".sgf");
                let hint = if is_path { "; read takes a path" } else { "" };
                Err(Fault::of_record(&fault.with_hint(hint), None).into())
            }
        }
    }
}

/// Where a record was read, and what was found then. Copies and pickles keep it.
#[derive(Clone)]
pub(crate) struct Origin {
    pub file: Option<Arc<str>>,
    pub game: u64,
    warnings: Warnings,
}

#[derive(Clone)]
enum Warnings {
    /// Those that the record holds itself.
    Own,
    /// Those of a replay that came with the reading.
    Found(Vec<Diagnostic>),
    /// Those from a pickle, whose text may have been repaired.
    Unpickled(Arc<Py<PyTuple>>),
}

impl Origin {
    pub fn new(file: Option<Arc<str>>, game: u64) -> Origin {
        Origin { file, game, warnings: Warnings::Own }
    }

    pub fn unpickled(file: Option<&str>, game: u64, warnings: Py<PyTuple>) -> Origin {
        Origin {
            file: file.map(Arc::from),
            game,
            warnings: Warnings::Unpickled(Arc::new(warnings)),
        }
    }

    pub fn set_warnings(&mut self, warnings: Vec<Diagnostic>) {
        self.warnings = Warnings::Found(warnings);
    }

    /// A fault of this record.
    pub fn fault(&self, fault: impl Into<Diagnostic>) -> Fault {
        Fault::of_record(&fault.into().with_game(Some(self.game)), self.file.as_deref())
    }

    /// Faults of this record, as exceptions that have not been raised.
    pub fn faults<'py>(
        &self,
        py: Python<'py>,
        faults: impl IntoIterator<Item: Into<Diagnostic>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let values = faults.into_iter().map(|fault| self.fault(fault).into_value(py));
        PyTuple::new(py, values.collect::<PyResult<Vec<_>>>()?)
    }

    pub fn warnings<'py>(
        &self,
        py: Python<'py>,
        own: impl IntoIterator<Item: Into<Diagnostic>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        match &self.warnings {
            Warnings::Own => self.faults(py, own),
            Warnings::Found(warnings) => self.faults(py, warnings.iter().cloned()),
            Warnings::Unpickled(warnings) => Ok(warnings.bind(py).clone()),
        }
    }
}

/// Which nodes of a record are gone, and how many are left. A record never reuses an id.
#[derive(Clone)]
pub(crate) struct Census<Id> {
    removed: HashSet<Id>,
    /// Counted when a node is first added, since most records are only read.
    living: Option<usize>,
}

impl<Id: Hash + Eq> Census<Id> {
    pub fn new() -> Census<Id> {
        Census { removed: HashSet::new(), living: None }
    }

    pub fn has_removals(&self) -> bool {
        !self.removed.is_empty()
    }

    pub fn is_removed(&self, id: Id) -> bool {
        self.removed.contains(&id)
    }

    pub fn require_living(&self, id: Id) -> PyResult<()> {
        if self.is_removed(id) {
            let why = "the node has been removed from its record";
            return Err(Fault::new(Class::Error, "removed", why).into());
        }
        Ok(())
    }

    /// Notes that `tops`, and all the nodes after them, are gone.
    pub fn remove<I: Iterator<Item = Id>>(
        &mut self,
        mut tops: Vec<Id>,
        children: impl Fn(&Id) -> I,
    ) {
        while let Some(id) = tops.pop() {
            tops.extend(children(&id));
            self.removed.insert(id);
            self.living = self.living.map(|living| living - 1);
        }
    }

    /// Makes room for `more` nodes, unless the reader would refuse a record of so many.
    pub fn add(&mut self, more: usize, most: usize, count: impl FnOnce() -> usize) -> PyResult<()> {
        let living = self.living.get_or_insert_with(count);
        if *living + more > most {
            return Err(past_limit(format!("a record has at most {most} nodes")));
        }
        *living += more;
        Ok(())
    }
}

pub(crate) fn past_limit(why: String) -> PyErr {
    Fault::new(Class::Record, "limit", why).into()
}

/// The items of a list, which may have at most `most`. A str is refused: its items are letters.
pub(crate) fn items<'py>(
    name: &str,
    list: &Bound<'py, PyAny>,
    most: usize,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if list.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!("{name} must be a list, not one str")));
    }
    let items = list.try_iter()?.take(most + 1).collect::<PyResult<Vec<_>>>()?;
    if items.len() > most {
        return Err(past_limit(format!("{name} may have at most {most} items")));
    }
    Ok(items)
}

/// As [`items`], for strings.
pub(crate) fn texts(
    name: &str,
    list: &Bound<'_, PyAny>,
    most: usize,
) -> PyResult<Vec<PyBackedStr>> {
    items(name, list, most)?.iter().map(|item| item.extract()).collect()
}

/// Refuses text that alone would make a record too long to be read again.
pub(crate) fn require_short(bytes: usize, most: usize) -> PyResult<()> {
    if bytes > most {
        return Err(past_limit(format!("a record has at most {most} bytes")));
    }
    Ok(())
}

/// Goes from `node` through the children that `path` numbers.
pub(crate) fn follow<N>(
    mut node: N,
    path: &[usize],
    child: impl Fn(N, usize) -> Option<N>,
) -> PyResult<N> {
    for (step, &index) in path.iter().enumerate() {
        let missing = || bad_argument(format!("there is no child {index} at path[{step}]"));
        node = child(node, index).ok_or_else(missing)?;
    }
    Ok(node)
}

/// What `repr` shows of a record.
pub(crate) fn summary(
    py: Python<'_>,
    class: &str,
    players: [Option<&str>; 2],
    result: Option<&str>,
    moves: usize,
) -> PyResult<String> {
    // Python's quoting keeps control characters away from the terminal.
    let quoted = |text: Option<&str>| PyString::new(py, text.unwrap_or("?")).repr();
    let (first, second, result) = (quoted(players[0])?, quoted(players[1])?, quoted(result)?);
    let unit = if moves == 1 { "move" } else { "moves" };
    Ok(format!("<{class} {first} against {second}, {moves} {unit}, result {result}>"))
}

/// A class or function of `_records.py`.
pub(crate) fn python_part<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static MODULE: pyo3::sync::PyOnceLock<Py<PyModule>> = pyo3::sync::PyOnceLock::new();
    let module =
        MODULE.get_or_try_init(py, || py.import("boardref._records").map(Bound::unbind))?;
    module.bind(py).getattr(name)
}

/// The hash of a handle, which stays the same through every edit.
pub(crate) fn hash<R>(record: &Py<R>, node: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one((record.as_ptr(), node))
}
