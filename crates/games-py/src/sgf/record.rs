use std::{borrow::Cow, sync::Arc};

use games_archive::Diagnostic;
use go_sgf::{Color, CountOptions, Error, NodeId, Rules, Size, limits};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyList, PyTuple, PyType},
};

use super::{count, diagram, moves, node::Node, replay::Cursor, tags};
use crate::{
    convert::Reduced,
    diagram::Diagram,
    error::{Fault, bad_argument},
    go::{
        Game, Position,
        arguments::{BoardSize, Komi},
        diagram::{Numbers, estimate_options},
        values::vertices,
    },
    records::{self, Census, Origin, python_part},
};

/// One game of SGF: a tree of nodes, each with its properties, known or not.
///
/// A new record is of an empty board of the size `start`, such as 9 or (9, 13), or of a
/// `go.Position`. If `start` is a `go.Game`, it takes its rules, setup, moves, dead stones and
/// outcome. Iterating gives the node of each move of the main line, and `str` gives SGF. Records
/// are equal when that text is.
#[pyclass(module = "boardref.sgf")]
pub(crate) struct Record {
    pub inner: go_sgf::Record,
    pub(super) census: Census<NodeId>,
    pub(super) origin: Origin,
    pub(super) cursor: Cursor,
    /// The most bytes that its edits can have taken.
    pub(super) written: usize,
}

impl Record {
    /// A record that was read from `file`. It needs no GIL.
    pub(crate) fn new(inner: go_sgf::Record, file: Option<Arc<str>>) -> Record {
        let origin = Origin::new(file, inner.number());
        Record { inner, census: Census::new(), origin, cursor: Cursor::default(), written: 0 }
    }

    /// The same with the warnings of its reading, which may have played its variations too.
    pub(crate) fn with_warnings(mut self, warnings: Vec<Diagnostic>) -> Record {
        self.origin.set_warnings(warnings);
        self
    }

    /// The value, or else the exception with this record's file and number.
    pub(super) fn placed<T>(&self, result: Result<T, Error>) -> PyResult<T> {
        result.map_err(|fault| self.origin.fault(&fault).into())
    }

    pub(super) fn board_size(&self) -> PyResult<Size> {
        self.placed(self.inner.size())
    }

    /// The rules that `text` names, or else the record's. As in a count, the record's komi holds
    /// unless the text spells one out.
    pub(super) fn rules_for(&self, text: Option<&str>) -> PyResult<Rules> {
        let Some(text) = text else { return Ok(self.inner.rules()) };
        let options = CountOptions::default().with_rules_text(text).map_err(bad_argument)?;
        Ok(options.rules_for(&self.inner))
    }

    /// Lends the game at a node.
    pub(super) fn with_game<T>(
        &self,
        id: NodeId,
        look: impl FnOnce(&go_sgf::Game) -> T,
    ) -> PyResult<T> {
        let game = self.placed(self.cursor.take(&self.inner, id))?;
        let seen = look(&game.1);
        self.cursor.keep(game);
        Ok(seen)
    }

    /// Notes that these nodes, and all after them, are about to leave the tree.
    pub(super) fn forget(&mut self, tops: Vec<NodeId>) {
        self.cursor.reset();
        self.census.remove(tops, |&id| self.inner.node(id).children().map(|child| child.id()));
    }

    fn handles(
        this: &Bound<'_, Record>,
        pick: impl FnOnce(&go_sgf::Record) -> Vec<NodeId>,
    ) -> PyResult<Vec<Node>> {
        let ids = pick(&this.try_borrow()?.inner);
        Ok(ids.into_iter().map(|id| Node::new(this, id)).collect())
    }

    fn move_count(&self) -> usize {
        self.inner.main_line().filter(|node| node.has_move()).count()
    }
}

fn from_start(start: &Bound<'_, PyAny>) -> PyResult<go_sgf::Record> {
    if let Ok(game) = start.cast::<Game>() {
        Ok((&*game.try_borrow()?.0).into())
    } else if let Ok(position) = start.cast::<Position>() {
        let position = (*position.try_borrow()?.0).clone();
        let mut record =
            go_sgf::Record::from(&go_sgf::Game::from_position(position, Rules::CHINESE));
        // A position has no rules, as an empty board has none.
        ["RU", "KM"].into_iter().for_each(|name| record.remove_property(record.root(), name));
        Ok(record)
    } else {
        Ok(go_sgf::Record::new(start.extract::<BoardSize>()?.0))
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (start=None, *, tags=None))]
    fn create<'py>(
        py: Python<'py>,
        start: Option<&Bound<'py, PyAny>>,
        tags: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, Record>> {
        let inner = match start {
            None => go_sgf::Record::default(),
            Some(start) => from_start(start)?,
        };
        let record = Bound::new(py, Record::new(inner, None))?;
        if let Some(tags) = tags {
            Record::tags(&record)?.call_method1("update", (tags,))?;
        }
        Ok(record)
    }

    /// The name of the file that it was read from, or None.
    #[getter]
    fn file(&self) -> Option<&str> {
        self.origin.file.as_deref()
    }

    /// Which game of its file it is, from 1.
    #[getter]
    fn game(&self) -> u64 {
        self.origin.game
    }

    /// What was repaired or skipped when it was read, as `RecordError`s that were not raised.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.origin.warnings(py, self.inner.warnings())
    }

    /// The text that it was read from, or "". Edits do not change it.
    #[getter]
    fn source(&self) -> &str {
        self.inner.source()
    }

    /// The root's properties, and game information from later nodes, as a mutable mapping of texts.
    ///
    /// `AB`, `AW` and `AE` have commas between their points. Of any other list this gives the
    /// first value, and `tree.properties` gives them all.
    #[getter]
    fn tags<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        python_part(this.py(), "Tags")?.call1((this,))
    }

    fn _tag(&self, name: &str) -> Option<Cow<'_, str>> {
        tags::get(&self.inner, name)
    }

    fn _tag_names(&self) -> Vec<&str> {
        tags::names(&self.inner)
    }

    fn _set_tag(&mut self, name: &str, value: &str) -> PyResult<()> {
        records::require_short(value.len(), limits::GAME_BYTES)?;
        let holder = tags::holders(&self.inner, name).first().copied();
        self.put_texts(holder.unwrap_or(self.inner.root()), name, &tags::values(name, value))
    }

    fn _remove_tag(&mut self, name: &str) {
        tags::holders(&self.inner, name).into_iter().for_each(|id| self.remove_property(id, name));
    }

    fn _clear_tags(&mut self) {
        let names: Vec<String> = self._tag_names().into_iter().map(str::to_owned).collect();
        names.iter().for_each(|name| self._remove_tag(name));
    }

    /// Black's name, `PB`, or None.
    #[getter]
    fn black(&self) -> Option<Cow<'_, str>> {
        self.inner.player(Color::Black)
    }

    /// White's name, `PW`, or None.
    #[getter]
    fn white(&self) -> Option<Cow<'_, str>> {
        self.inner.player(Color::White)
    }

    /// `RE` as it is written, such as "W+R", or None. It can be set.
    #[getter]
    fn result(&self) -> Option<Cow<'_, str>> {
        self._tag("RE")
    }

    #[setter]
    fn set_result(&mut self, result: Option<&str>) -> PyResult<()> {
        match result {
            Some(result) => self._set_tag("RE", result)?,
            None => self._remove_tag("RE"),
        }
        Ok(())
    }

    /// "black" or "white" as the result has it, in any of the usual languages, or None.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.inner.winner().map(Color::name)
    }

    /// Whether the result is a draw.
    #[getter]
    fn is_draw(&self) -> bool {
        self.inner.is_draw()
    }

    /// The board's width and height. A malformed `SZ` raises `RecordError`.
    #[getter]
    fn size(&self) -> PyResult<(usize, usize)> {
        self.board_size().map(|size| (size.width(), size.height()))
    }

    /// The komi in points, however the server wrote it, or None.
    #[getter]
    fn komi(&self) -> Option<f64> {
        self.inner.komi().map(|komi| komi.to_f64())
    }

    /// The number of handicap stones, or 0.
    #[getter]
    fn handicap(&self) -> usize {
        self.inner.handicap()
    }

    /// The rules that `RU` names, or else Japanese, with the record's komi or else none, as
    /// the text that `go.Game` reads.
    #[getter]
    fn rules(&self) -> String {
        self.inner.rules().to_string()
    }

    /// The position before the first move, with any handicap and setup stones.
    #[getter]
    fn start(&self) -> PyResult<Position> {
        // Setup may stand in the node of the first move.
        let first = self.inner.main_line().find(|node| node.has_move());
        let last = first.or_else(|| self.inner.main_line().last()).expect("there is a root");
        let game = self.placed(self.inner.to_game_at(last.id(), self.inner.rules()))?;
        Ok(Position::from(game.start()))
    }

    /// The moves of the main line, as a new list of pairs such as ("black", "Q16"). They are not
    /// played, but one that names no point of the board raises `RecordError`.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (size, mut pairs) = (self.board_size()?, Vec::with_capacity(256));
        for node in self.inner.main_line() {
            if let Some((color, mv)) = self.placed(node.mv(size))? {
                pairs.push(moves::pair(py, color, mv, size)?);
            }
        }
        PyList::new(py, pairs)
    }

    /// The root node.
    #[getter]
    fn tree(this: &Bound<'_, Self>) -> PyResult<Node> {
        Ok(Node::new(this, this.try_borrow()?.inner.root()))
    }

    /// The last node of the main line.
    #[getter]
    fn end(this: &Bound<'_, Self>) -> PyResult<Node> {
        Record::tree(this)?.end(this.py())
    }

    /// The root, its first child, that node's first child, and so on.
    fn main_line(this: &Bound<'_, Self>) -> PyResult<Vec<Node>> {
        Record::handles(this, |record| record.main_line().map(|node| node.id()).collect())
    }

    /// Every node, each before its children, and main lines before their variations.
    fn nodes(this: &Bound<'_, Self>) -> PyResult<Vec<Node>> {
        Record::handles(this, |record| record.nodes().map(|node| node.id()).collect())
    }

    /// The main line's last node with so many moves played.
    fn after_moves(this: &Bound<'_, Self>, moves: i64) -> PyResult<Node> {
        let record = this.try_borrow()?;
        let id = usize::try_from(moves).ok().and_then(|moves| record.inner.after_moves(moves));
        id.map(|id| Node::new(this, id)).ok_or_else(|| {
            let least = usize::from(record.inner.node(record.inner.root()).has_move());
            bad_argument(format!(
                "moves must be from {least} to {}, not {moves}",
                record.move_count()
            ))
        })
    }

    /// The node whose `path` this is.
    fn node_at(this: &Bound<'_, Self>, path: &Bound<'_, PyAny>) -> PyResult<Node> {
        let path = records::items("path", path, limits::NODES)?;
        let path = path.iter().map(|index| index.extract()).collect::<PyResult<Vec<usize>>>()?;
        let record = &this.try_borrow()?.inner;
        let root = record.node(record.root());
        let node = records::follow(root, &path, |node, index| node.children().nth(index))?;
        Ok(Node::new(this, node.id()))
    }

    /// The main line as a `go.Game` with no outcome, under `rules` or else the record's own.
    /// An illegal move raises `RecordError`.
    #[pyo3(signature = (rules=None))]
    fn to_game(&self, rules: Option<&str>) -> PyResult<Game> {
        self.placed(self.inner.to_game(self.rules_for(rules)?)).map(Game::from)
    }

    /// The main line as a `go.Game` with the record's dead stones, that has ended as `RE` says.
    fn restore_game(&self) -> PyResult<Game> {
        self.placed(self.inner.restore_game()).map(Game::from)
    }

    /// Plays every line, under `rules` or else the record's own. A fault in the main line raises
    /// `RecordError`. It gives the warnings, among them the first fault of each variation.
    #[pyo3(signature = (rules=None))]
    fn check<'py>(&self, py: Python<'py>, rules: Option<&str>) -> PyResult<Bound<'py, PyTuple>> {
        let report = self.inner.check(self.rules_for(rules)?);
        self.placed(report.error().cloned().map_or(Ok(()), Err))?;
        self.origin.faults(py, report.warnings())
    }

    /// Counts the position at the end of the main line.
    ///
    /// `rules` and `komi` overrule the record's. `dead` lists a vertex of each dead chain, or is
    /// "auto" for an estimate with at most `effort` playouts and this `seed`. Without it, the dead
    /// stones are those inside the record's `TB` and `TW`, if any.
    #[pyo3(signature = (*, rules=None, komi=None, dead=None, effort=None, seed=None))]
    fn count<'py>(
        this: &Bound<'py, Self>,
        rules: Option<&str>,
        komi: Option<Komi>,
        dead: Option<&Bound<'_, PyAny>>,
        effort: Option<i64>,
        #[pyo3(from_py_with = crate::convert::seed)] seed: Option<u64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let options = count::options(rules, komi, dead, effort, seed)?;
        let record = this.try_borrow()?.copy();
        count::value(this.py(), &record, &count::run(this.py(), &record, &options)?)
    }

    /// The stones that the record's `TB` and `TW` leave alive, but that a quick estimate finds
    /// plainly dead. If there are any, `count(dead="auto")` is nearer the truth than `count()`.
    fn unmarked_dead_stones(this: &Bound<'_, Self>) -> PyResult<Vec<String>> {
        let record = this.try_borrow()?.copy();
        let count = count::run(this.py(), &record, &CountOptions::default())?;
        Ok(vertices(&this.py().detach(|| count.unmarked_dead_stones())))
    }

    /// A picture of the board after `move` moves, by default all, with the record's marks.
    ///
    /// `numbers`, such as (1, 50) or (51, None), gives a numbered figure of those moves.
    /// `variation` names the branch to take at each fork, from 1, as in "2.1", or a move and a
    /// branch, as in "45:2". `crop` keeps what `VW` names, or else the part with stones and marks.
    /// `ownership` shades the points by an estimate with this `effort` and `seed`.
    ///
    /// A mark that is malformed or off the board is reported through `warnings`.
    #[pyo3(signature = (
        *, r#move=None, numbers=None, variation=None, crop=false, ownership=false, effort=None,
        seed=None, rules=None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords")]
    fn diagram(
        this: &Bound<'_, Self>,
        py: Python<'_>,
        r#move: Option<i64>,
        numbers: Option<Numbers>,
        variation: Option<&str>,
        crop: bool,
        ownership: bool,
        effort: Option<i64>,
        #[pyo3(from_py_with = crate::convert::seed)] seed: Option<u64>,
        rules: Option<&str>,
    ) -> PyResult<Diagram> {
        let estimate = estimate_options(ownership, effort, seed)?;
        let record = this.try_borrow()?.copy();
        diagram::Keywords { moves: r#move, numbers, variation, crop, estimate, rules }
            .draw(py, &record, None)
    }

    fn _repr_svg_(&self) -> Option<String> {
        diagram::notebook_svg(self, None)
    }

    /// Leaves only the main line.
    fn remove_variations(&mut self) {
        let variations = self.inner.main_line().flat_map(|node| node.children().skip(1));
        self.forget(variations.map(|node| node.id()).collect());
        self.inner.remove_variations();
    }

    /// Removes every comment on a node (`C`) and on the game (`GC`).
    fn remove_comments(&mut self) {
        self.inner.remove_comments();
    }

    /// Makes it plain FF[4] in UTF-8, with the komi, handicap and size written as they were read.
    fn normalize(&mut self) -> PyResult<()> {
        let values =
            self.inner.nodes().flat_map(|it| it.properties()).flat_map(|it| it.raw_values());
        self.spend(values.map(|value| 2 * value.len() + 32).sum())?;
        self.cursor.reset();
        self.inner.normalize();
        Ok(())
    }

    /// The game as SGF, ending in a line feed. `CA` is made to say UTF-8.
    #[pyo3(signature = (*, variations=true, comments=true))]
    fn to_string(&self, variations: bool, comments: bool) -> String {
        let mut record = Cow::Borrowed(&self.inner);
        if !variations {
            record.to_mut().remove_variations();
        }
        if !comments {
            record.to_mut().remove_comments();
        }
        format!("{record}\n")
    }

    /// Writes `to_string`: as UTF-8 in place of the file at a path, or to an open file, which may
    /// take any number of games.
    #[pyo3(signature = (target, *, variations=true, comments=true))]
    fn write(
        this: &Bound<'_, Self>,
        target: &Bound<'_, PyAny>,
        variations: bool,
        comments: bool,
    ) -> PyResult<()> {
        let text = this.try_borrow()?.to_string(variations, comments);
        python_part(this.py(), "write_sgf")?.call1((target, text)).map(drop)
    }

    /// A record of its own, which can be edited without changing this one.
    pub(super) fn copy(&self) -> Record {
        let (inner, census, origin) =
            (self.inner.clone(), self.census.clone(), self.origin.clone());
        Record { inner, census, origin, cursor: Cursor::default(), written: self.written }
    }

    fn __copy__(&self) -> Record {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Record {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let text = self.inner.to_string();
        // Edits may have gone past a limit of the reader. That must not show only on loading.
        self.placed(text.parse::<go_sgf::Record>())?;
        let state = (text, self.file(), self.game(), self.warnings(py)?);
        Ok((py.get_type::<Record>().getattr("_restore")?, state.into_pyobject(py)?))
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        text: &str,
        file: Option<&str>,
        game: u64,
        warnings: Py<PyTuple>,
    ) -> PyResult<Record> {
        let inner = text.parse().map_err(|why: Error| Fault::of_record(&(&why).into(), file))?;
        Ok(Record { origin: Origin::unpickled(file, game, warnings), ..Record::new(inner, None) })
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        let played = Record::handles(this, |record| {
            record.main_line().filter(|node| node.has_move()).map(|node| node.id()).collect()
        });
        PyList::new(this.py(), played?)?.try_iter()
    }

    fn __eq__(&self, other: &Record) -> bool {
        self.inner == other.inner || self.inner.to_string() == other.inner.to_string()
    }

    fn __str__(&self) -> String {
        self.to_string(true, true)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (black, white, result) = (self.black(), self.white(), self.result());
        let players = [black.as_deref(), white.as_deref()];
        records::summary(py, "sgf.Record", players, result.as_deref(), self.move_count())
    }
}
