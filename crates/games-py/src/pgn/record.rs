use std::sync::Arc;

use chess_pgn::{Color, Error, Language, NodeId, limits};
use pyo3::{
    prelude::*,
    types::{PyIterator, PyList, PyTuple, PyType},
};

use super::{
    diagram::{self, Keywords, Moment},
    node::Node,
    tags,
};
use crate::{
    chess::{
        Game, Position,
        diagram::{Arrows, Squares},
        moves,
    },
    convert::{Parsed, Reduced},
    diagram::Diagram,
    error::{Fault, bad_argument},
    records::{self, Census, Origin, python_part},
};

/// One game of PGN: its tags, and a tree of legal moves with their comments.
///
/// A new record starts from the usual position, or from `start`: a FEN, a `chess.Position`, a
/// `chess960.Start`, or a `chess.Game`, whose moves and outcome it takes. Iterating gives the node
/// of each move of the main line, and `str` gives PGN. Records are equal when their tags and trees
/// are.
#[pyclass(module = "boardref.pgn")]
pub(crate) struct Record {
    pub inner: chess_pgn::Record,
    pub(super) census: Census<NodeId>,
    pub(super) origin: Origin,
}

impl Record {
    /// A record that was read from `file`. It needs no GIL.
    pub(crate) fn new(inner: chess_pgn::Record, file: Option<Arc<str>>) -> Record {
        Record { origin: Origin::new(file, inner.number()), census: Census::new(), inner }
    }

    /// Notes that these nodes, and all after them, are about to leave the tree.
    pub(super) fn forget(&mut self, tops: Vec<NodeId>) {
        self.census.remove(tops, |&id| self.inner.node(id).children().map(|child| child.id()));
    }

    fn handles(
        this: &Bound<'_, Record>,
        pick: impl FnOnce(&chess_pgn::Record) -> Vec<NodeId>,
    ) -> PyResult<Vec<Node>> {
        let ids = pick(&this.try_borrow()?.inner);
        Ok(ids.into_iter().map(|id| Node::new(this, id)).collect())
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
            None => chess_pgn::Record::new(),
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

    /// The tags, as a mutable mapping. Deleting one of the seven standard tags makes it unknown.
    #[getter]
    fn tags<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        python_part(this.py(), "Tags")?.call1((this,))
    }

    fn _tag(&self, name: &str) -> Option<&str> {
        self.inner.tag(name)
    }

    fn _tag_names(&self) -> Vec<&str> {
        self.inner.tags().map(|(name, _)| name).collect()
    }

    fn _set_tag(&mut self, name: &str, value: &str) -> PyResult<()> {
        tags::set(self, name, value)
    }

    fn _remove_tag(&mut self, name: &str) -> PyResult<()> {
        self.inner.remove_tag(name).map_err(|why| tags::refusal(name, why))
    }

    fn _clear_tags(&mut self) {
        let names: Vec<String> = self.inner.tags().map(|(name, _)| name.to_owned()).collect();
        // Those that follow from the start position refuse, and stay.
        names.iter().for_each(|name| _ = self.inner.remove_tag(name));
    }

    /// White's name, or None if it is unknown.
    #[getter]
    fn white(&self) -> Option<&str> {
        self.inner.player(Color::White)
    }

    /// Black's name, or None if it is unknown.
    #[getter]
    fn black(&self) -> Option<&str> {
        self.inner.player(Color::Black)
    }

    /// "1-0", "0-1", "1/2-1/2" or "*". It can be set.
    #[getter]
    fn result(&self) -> &'static str {
        self.inner.result().name()
    }

    #[setter]
    fn set_result(&mut self, result: &str) -> PyResult<()> {
        tags::set(self, "Result", result)
    }

    /// "white" or "black" as the result has it, or None.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.inner.result().winner().map(Color::name)
    }

    /// Whether the result is a draw.
    #[getter]
    fn is_draw(&self) -> bool {
        self.inner.result() == chess_pgn::GameResult::Draw
    }

    /// The position before the first move.
    #[getter]
    fn start(&self) -> Position {
        Position(self.inner.start().clone())
    }

    /// The moves of the main line, as a new list.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::list(py, &self.inner.moves().collect::<Vec<_>>())
    }

    /// The root: the node before the first move. Its comments are on the whole game.
    #[getter]
    fn tree(this: &Bound<'_, Self>) -> PyResult<Node> {
        Ok(Node::new(this, this.try_borrow()?.inner.root()))
    }

    /// The last node of the main line.
    #[getter]
    fn end(this: &Bound<'_, Self>) -> PyResult<Node> {
        Record::tree(this)?.end(this.py())
    }

    /// The root, and then the node of each move of the main line.
    fn main_line(this: &Bound<'_, Self>) -> PyResult<Vec<Node>> {
        Record::handles(this, |record| record.main_line().map(|node| node.id()).collect())
    }

    /// Every node, each before its children, and main lines before their variations.
    fn nodes(this: &Bound<'_, Self>) -> PyResult<Vec<Node>> {
        Record::handles(this, |record| record.nodes().map(|node| node.id()).collect())
    }

    /// The node of the main line after so many half-moves.
    fn after_moves(this: &Bound<'_, Self>, moves: i64) -> PyResult<Node> {
        let record = &this.try_borrow()?.inner;
        let node = usize::try_from(moves).ok().and_then(|moves| record.main_line().nth(moves));
        node.map(|node| Node::new(this, node.id())).ok_or_else(|| {
            bad_argument(format!("moves must be from 0 to {}, not {moves}", record.moves().count()))
        })
    }

    /// The node whose `path` this is.
    fn node_at(this: &Bound<'_, Self>, path: &Bound<'_, PyAny>) -> PyResult<Node> {
        let path = records::items("path", path, limits::MOVES)?;
        let path = path.iter().map(|index| index.extract()).collect::<PyResult<Vec<usize>>>()?;
        let record = &this.try_borrow()?.inner;
        let root = record.node(record.root());
        let node = records::follow(root, &path, |node, index| node.children().nth(index))?;
        Ok(Node::new(this, node.id()))
    }

    /// The main line as a `chess.Game`, which knows only an ending on the board.
    fn to_game(&self) -> Game {
        Game(self.inner.to_game())
    }

    /// The main line as a `chess.Game` that has ended as the tags say, such as by resignation.
    fn restore_game(&self) -> Game {
        Game(self.inner.restore_game())
    }

    /// A picture of a position, with its move, its comment, and the marks of that comment.
    ///
    /// `move` counts half-moves, or is such as "12w" or "12b" for White's or Black's twelfth move.
    /// The default is the end of the line. `variation` names the branch to take at each fork, from
    /// 1, as in "2.1", or a move and a branch, as in "12b:2". The other keywords are as in
    /// `chess.Position.diagram`. A malformed mark is reported through `warnings`.
    #[pyo3(signature = (*, r#move=None, variation=None, flip=false, arrows=None, squares=None))]
    fn diagram(
        this: &Bound<'_, Self>,
        r#move: Option<Moment>,
        variation: Option<&str>,
        flip: bool,
        arrows: Option<Arrows>,
        squares: Option<Squares>,
    ) -> PyResult<Diagram> {
        Keywords { moment: r#move, variation, flip, arrows, squares }.draw(this, None)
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

    /// Removes every comment, clocks and evaluations included. Glyphs stay.
    fn remove_comments(&mut self) {
        self.inner.remove_comments();
    }

    /// The game in PGN's export format, ending in a line feed.
    ///
    /// `language` names the piece letters of the moves, such as "de". Only English is standard.
    #[pyo3(signature = (*, variations=true, comments=true, language=None))]
    fn to_string(
        &self,
        variations: bool,
        comments: bool,
        language: Option<Parsed<Language>>,
    ) -> String {
        let mut record = std::borrow::Cow::Borrowed(&self.inner);
        if !variations {
            record.to_mut().remove_variations();
        }
        if !comments {
            record.to_mut().remove_comments();
        }
        record.display_in(language.map(|it| it.0).unwrap_or_default()).to_string()
    }

    /// Writes `to_string` and an empty line: as UTF-8 in place of the file at a path, or to an
    /// open file, which may take any number of games.
    #[pyo3(signature = (target, *, variations=true, comments=true, language=None))]
    fn write(
        this: &Bound<'_, Self>,
        target: &Bound<'_, PyAny>,
        variations: bool,
        comments: bool,
        language: Option<Parsed<Language>>,
    ) -> PyResult<()> {
        let text = this.try_borrow()?.to_string(variations, comments, language) + "\n";
        python_part(this.py(), "write")?.call1((target, text)).map(drop)
    }

    /// A record of its own, which can be edited without changing this one.
    fn copy(&self) -> Record {
        Record {
            inner: self.inner.clone(),
            census: self.census.clone(),
            origin: self.origin.clone(),
        }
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
        text.parse::<chess_pgn::Record>().map_err(|why| self.origin.fault(&why))?;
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
        PyList::new(this.py(), Record::main_line(this)?.into_iter().skip(1))?.try_iter()
    }

    fn __eq__(&self, other: &Record) -> bool {
        self.inner == other.inner
    }

    fn __str__(&self) -> String {
        self.inner.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (players, moves) = ([self.white(), self.black()], self.inner.moves().count());
        records::summary(py, "pgn.Record", players, Some(self.result()), moves)
    }
}

fn from_start(start: &Bound<'_, PyAny>) -> PyResult<chess_pgn::Record> {
    if let Ok(game) = start.cast::<Game>() {
        return Ok((&game.try_borrow()?.0).into());
    }
    let position = start.py().get_type::<Position>().call1((start,))?.cast_into::<Position>()?;
    Ok(position.try_borrow()?.0.clone().into())
}
