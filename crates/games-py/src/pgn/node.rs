use std::iter;

use chess_pgn::{Color, Evaluation, Move, NodeId, Score, limits};
use chess_rules::MoveErrorKind;
use pyo3::{
    prelude::*,
    types::{PyDict, PyMappingProxy, PyTuple},
};

use super::{
    Record,
    diagram::{self, Keywords, Moment},
    notes::{self, Glyph, Seconds},
};
use crate::{
    chess::{
        Game, Position,
        diagram::{Arrows, Squares},
        moves::{Given, Shared},
        values::move_error,
    },
    convert::{Reduced, within},
    diagram::Diagram,
    error::bad_argument,
    records::{self, require_short},
};

type View<'a> = chess_pgn::Node<'a>;

/// A place in a record's tree: a move, its notes, and the position after it.
///
/// It is a handle, so it sees every edit, and is equal to any other handle of the same place. Once
/// its move has been removed, using it raises `Error` of kind "removed".
#[pyclass(module = "boardref.pgn", frozen)]
pub(crate) struct Node {
    /// The record that it belongs to.
    #[pyo3(get)]
    record: Py<Record>,
    id: NodeId,
}

impl Node {
    pub(super) fn new(record: &Bound<'_, Record>, id: NodeId) -> Node {
        Node { record: record.clone().unbind(), id }
    }

    fn at(&self, py: Python<'_>, id: NodeId) -> Node {
        Node::new(self.record.bind(py), id)
    }

    fn see<T>(&self, py: Python<'_>, look: impl FnOnce(View<'_>) -> T) -> PyResult<T> {
        let record = self.record.try_borrow(py)?;
        record.census.require_living(self.id)?;
        Ok(look(record.inner.node(self.id)))
    }

    fn edit<'py>(&self, py: Python<'py>) -> PyResult<PyRefMut<'py, Record>> {
        let record = self.record.bind(py).try_borrow_mut()?;
        record.census.require_living(self.id)?;
        Ok(record)
    }

    /// Adds a line of moves that are known to be legal, and gives its last node.
    fn extend(&self, py: Python<'_>, moves: &[Move]) -> PyResult<Node> {
        let Record { inner, census, .. } = &mut *self.edit(py)?;
        census.add(moves.len(), limits::MOVES + 1, || inner.nodes().count())?;
        let add = |last, &mv| inner.add_move(last, mv).expect("the move has been played");
        Ok(self.at(py, moves.iter().fold(self.id, add)))
    }

    fn score(&self, py: Python<'_>) -> PyResult<Option<Score>> {
        self.see(py, |node| node.evaluation().map(Evaluation::score))
    }
}

/// The node, its parent, and so on to the root.
fn ancestry(node: View<'_>) -> impl Iterator<Item = View<'_>> {
    iter::successors(Some(node), |node| node.parent())
}

/// Plays a `Move`, or a move in SAN or UCI, on `position`. A record may hold null moves.
fn play(position: &mut chess_pgn::Position, mv: &Bound<'_, PyAny>) -> PyResult<Move> {
    let mv = match mv.extract::<Given<'_>>()?.read(position) {
        Err(why) if why.kind() == MoveErrorKind::NullMove => Move::NULL,
        read => read.map_err(move_error)?,
    };
    if mv == Move::NULL { position.play_null() } else { position.play(mv) }.map_err(move_error)?;
    Ok(mv)
}

#[pymethods]
impl Node {
    /// The node before its move. The root has None.
    #[getter]
    fn parent(&self, py: Python<'_>) -> PyResult<Option<Node>> {
        self.see(py, |node| node.parent().map(|parent| self.at(py, parent.id())))
    }

    /// The next move of its own line, and then the alternatives to that move.
    #[getter]
    fn children<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let handle = |child: View<'_>| self.at(py, child.id());
        PyTuple::new(py, self.see(py, |node| node.children().map(handle).collect::<Vec<_>>())?)
    }

    /// The first of its children, or None.
    #[getter]
    fn next(&self, py: Python<'_>) -> PyResult<Option<Node>> {
        self.see(py, |node| node.children().next().map(|child| self.at(py, child.id())))
    }

    /// The last node of its own line.
    #[getter]
    pub(super) fn end(&self, py: Python<'_>) -> PyResult<Node> {
        self.see(py, |mut node| {
            while let Some(next) = node.children().next() {
                node = next;
            }
            self.at(py, node.id())
        })
    }

    /// Which child leads here at each step from the root. On the main line, all are 0.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let index = |node: View<'_>| node.parent()?.children().position(|it| it.id() == node.id());
        let path: Vec<usize> = self.see(py, |node| ancestry(node).filter_map(index).collect())?;
        PyTuple::new(py, path.into_iter().rev())
    }

    /// Whether it lies on the main line.
    #[getter]
    fn is_main_line(&self, py: Python<'_>) -> PyResult<bool> {
        let is_first = |node: View<'_>| {
            node.parent().and_then(|it| it.children().next()).is_none_or(|it| it.id() == node.id())
        };
        self.see(py, |node| ancestry(node).all(is_first))
    }

    /// How many half-moves lead here from the root.
    #[getter]
    fn ply(&self, py: Python<'_>) -> PyResult<usize> {
        let plies = |position: &chess_pgn::Position| {
            2 * position.fullmove_number() as usize + usize::from(position.turn() == Color::Black)
        };
        let first = plies(self.record.try_borrow(py)?.inner.start());
        self.see(py, |node| match node.position() {
            // Move numbers stop there.
            late if late.fullmove_number() == chess_pgn::Position::MAX_CLOCK => {
                ancestry(node).count() - 1
            }
            position => plies(&position) - first,
        })
    }

    /// The move that led here. The root has None.
    #[getter]
    fn r#move(&self, py: Python<'_>) -> PyResult<Option<Shared>> {
        self.see(py, |node| node.mv().map(Shared))
    }

    /// Its move in SAN, such as "Nf3". The root has None.
    #[getter]
    fn san(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.see(py, |node| Some(node.parent()?.position().san(node.mv()?).as_str().to_owned()))
    }

    /// Who played its move. The root has None.
    #[getter]
    fn color(&self, py: Python<'_>) -> PyResult<Option<&'static str>> {
        self.see(py, |node| node.parent().map(|parent| parent.position().turn().name()))
    }

    /// The number that PGN writes before its move. The root has None.
    #[getter]
    fn move_number(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.see(py, |node| node.parent().map(|parent| parent.position().fullmove_number()))
    }

    /// A copy of the position after its move.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<Position> {
        self.see(py, |node| Position(node.position()))
    }

    /// The moves from the root to here, as a `chess.Game`.
    fn to_game(&self, py: Python<'_>) -> PyResult<Game> {
        let moves: Vec<_> = self.see(py, |node| ancestry(node).filter_map(View::mv).collect())?;
        let mut game = chess_rules::Game::from(self.record.try_borrow(py)?.inner.start().clone());
        for mv in moves.into_iter().rev() {
            let played = if mv == Move::NULL { game.play_null() } else { game.play(mv) };
            played.expect("a record holds only legal moves");
        }
        Ok(Game(game))
    }

    /// The comments after its move, joined by spaces, or "". Setting it replaces them all, and so
    /// also the clock and the evaluation.
    #[getter]
    fn comment(&self, py: Python<'_>) -> PyResult<String> {
        self.see(py, |node| notes::owned(node.comments()).join(" "))
    }

    #[setter]
    fn set_comment(&self, py: Python<'_>, text: &str) -> PyResult<()> {
        self.set_comments(PyTuple::new(py, [text])?.as_any())
    }

    /// Each comment after its move. It can be set.
    #[getter]
    fn comments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.see(py, |node| notes::owned(node.comments()))?)
    }

    #[setter]
    fn set_comments(&self, comments: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, after) = (comments.py(), notes::comment_list("comments", comments)?);
        let before = self.see(py, |node| notes::owned(node.introductions()))?;
        notes::set_comments(&mut self.edit(py)?.inner, self.id, &before, &after);
        Ok(())
    }

    /// The comments before its move, if that starts a variation. It can be set. Before any other
    /// move, they become comments of the parent.
    #[getter]
    fn introductions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.see(py, |node| notes::owned(node.introductions()))?)
    }

    #[setter]
    fn set_introductions(&self, comments: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, before) = (comments.py(), notes::comment_list("introductions", comments)?);
        let after = self.see(py, |node| notes::owned(node.comments()))?;
        notes::set_comments(&mut self.edit(py)?.inner, self.id, &before, &after);
        Ok(())
    }

    /// Adds a comment after its move. Each run of white space becomes one space, and "}", which
    /// PGN cannot escape, becomes its full-width twin.
    fn add_comment(&self, py: Python<'_>, text: &str) -> PyResult<()> {
        require_short(text.len(), limits::GAME_BYTES)?;
        self.edit(py)?.inner.add_comment(self.id, text);
        Ok(())
    }

    /// The value of the first `[%name value]` in its comments, or None.
    fn command(&self, py: Python<'_>, name: &str) -> PyResult<Option<String>> {
        self.see(py, |node| node.comments().find_map(|it| it.command(name)).map(str::to_owned))
    }

    /// The numbers of the glyphs on its move, such as 1 for "!". It can be set, with symbols too.
    #[getter]
    fn nags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let nags = self.see(py, |node| node.nags().to_vec())?;
        PyTuple::new(py, nags.into_iter().map(|nag| nag.number()))
    }

    #[setter]
    fn set_nags(&self, nags: &Bound<'_, PyAny>) -> PyResult<()> {
        let glyphs = records::items("nags", nags, limits::MOVES)?;
        let glyphs = glyphs.iter().map(|it| it.extract()).collect::<PyResult<Vec<Glyph>>>()?;
        let record = &mut self.edit(nags.py())?.inner;
        record.clear_nags(self.id);
        glyphs.into_iter().for_each(|glyph| record.add_nag(self.id, glyph.0));
        Ok(())
    }

    /// Its glyphs as books print them, such as "!?" or "±", or else as "$250".
    #[getter]
    fn symbols<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let nags = self.see(py, |node| node.nags().to_vec())?;
        let symbol = |nag: chess_pgn::Nag| nag.symbol().map_or_else(|| nag.to_string(), Into::into);
        PyTuple::new(py, nags.into_iter().map(symbol))
    }

    /// Adds a glyph, given as its number or as a symbol such as "!?".
    fn add_nag(&self, py: Python<'_>, nag: Glyph) -> PyResult<()> {
        self.edit(py)?.inner.add_nag(self.id, nag.0);
        Ok(())
    }

    /// The seconds left on the mover's clock, from `[%clk]`, or None. It can be set.
    #[getter]
    fn clock(&self, py: Python<'_>) -> PyResult<Option<f64>> {
        self.see(py, |node| node.clock().map(notes::seconds))
    }

    #[setter]
    fn set_clock(&self, py: Python<'_>, seconds: Option<Seconds>) -> PyResult<()> {
        let record = &mut self.edit(py)?.inner;
        match seconds {
            Some(seconds) => record.set_clock(self.id, seconds.0),
            None => notes::remove_command(record, self.id, "clk"),
        }
        Ok(())
    }

    /// The seconds that the move took, from `[%emt]`, or None. It can be set.
    #[getter]
    fn elapsed(&self, py: Python<'_>) -> PyResult<Option<f64>> {
        self.see(py, |node| node.elapsed().map(notes::seconds))
    }

    #[setter]
    fn set_elapsed(&self, py: Python<'_>, seconds: Option<Seconds>) -> PyResult<()> {
        let record = &mut self.edit(py)?.inner;
        match seconds {
            Some(seconds) => record.set_elapsed(self.id, seconds.0),
            None => notes::remove_command(record, self.id, "emt"),
        }
        Ok(())
    }

    /// White's lead in centipawns, from `[%eval]`. None if there is none, or it gives a mate.
    #[getter]
    fn eval(&self, py: Python<'_>) -> PyResult<Option<i32>> {
        Ok(if let Some(Score::Centipawns(lead)) = self.score(py)? { Some(lead) } else { None })
    }

    /// The moves until mate, from `[%eval]`, or None. It is negative if Black mates.
    #[getter]
    fn mate(&self, py: Python<'_>) -> PyResult<Option<i32>> {
        Ok(if let Some(Score::Mate(moves)) = self.score(py)? { Some(moves) } else { None })
    }

    /// The depth of the search behind `eval` or `mate`, or None.
    #[getter]
    fn eval_depth(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.see(py, |node| node.evaluation()?.depth())
    }

    /// Sets `[%eval]`, to either White's lead in centipawns or the moves until mate. With neither,
    /// it removes it.
    #[pyo3(signature = (centipawns=None, *, mate=None, depth=None))]
    fn set_eval(
        &self,
        py: Python<'_>,
        centipawns: Option<i64>,
        mate: Option<i64>,
        depth: Option<i64>,
    ) -> PyResult<()> {
        let score = match (centipawns, mate) {
            (Some(lead), None) => {
                Score::Centipawns(within("centipawns", lead, -i32::MAX..=i32::MAX)?)
            }
            (None, Some(moves)) => Score::Mate(within("mate", moves, -i32::MAX..=i32::MAX)?),
            (None, None) if depth.is_none() => {
                notes::remove_command(&mut self.edit(py)?.inner, self.id, "eval");
                return Ok(());
            }
            _ => return Err(bad_argument("give either centipawns or mate")),
        };
        let depth = depth.map(|depth| within("depth", depth, 0..=u32::MAX)).transpose()?;
        self.edit(py)?.inner.set_evaluation(self.id, Evaluation::new(score, depth));
        Ok(())
    }

    /// The arrows of `[%cal]`, such as `("e2", "e4", "green")`, without any that are malformed.
    /// It can be set, as `chess.Position.diagram` takes them.
    #[getter]
    fn arrows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arrows = self.see(py, |node| node.arrows())?.into_iter();
        PyTuple::new(
            py,
            arrows.map(|it| (it.from().to_string(), it.to().to_string(), it.color().name())),
        )
    }

    #[setter]
    fn set_arrows(&self, py: Python<'_>, arrows: Arrows) -> PyResult<()> {
        self.edit(py)?.inner.set_arrows(self.id, arrows.0);
        Ok(())
    }

    /// The coloured squares of `[%csl]`, as a read-only mapping such as `{"d5": "red"}`. It can be
    /// set, as `chess.Position.diagram` takes them.
    #[getter]
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        let colors = PyDict::new(py);
        for mark in self.see(py, |node| node.squares())? {
            colors.set_item(mark.square().to_string(), mark.color().name())?;
        }
        Ok(PyMappingProxy::new(py, colors.as_mapping()))
    }

    #[setter]
    fn set_squares(&self, py: Python<'_>, squares: Squares) -> PyResult<()> {
        self.edit(py)?.inner.set_squares(self.id, squares.0);
        Ok(())
    }

    /// A picture of its position, with its move, its comment and its marks. It takes the keywords
    /// of `Record.diagram`, for the line through this node.
    #[pyo3(signature = (*, r#move=None, variation=None, flip=false, arrows=None, squares=None))]
    fn diagram(
        &self,
        py: Python<'_>,
        r#move: Option<Moment>,
        variation: Option<&str>,
        flip: bool,
        arrows: Option<Arrows>,
        squares: Option<Squares>,
    ) -> PyResult<Diagram> {
        let keywords = Keywords { moment: r#move, variation, flip, arrows, squares };
        keywords.draw(self.record.bind(py), Some(self.id))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> Option<String> {
        diagram::notebook_svg(&*self.record.try_borrow(py).ok()?, Some(self.id))
    }

    /// The first child with this move, or None. The move is given as for `add_move`.
    fn child(&self, py: Python<'_>, r#move: &Bound<'_, PyAny>) -> PyResult<Option<Node>> {
        let mv = Some(play(&mut self.see(py, |node| node.position())?, r#move)?);
        self.see(py, |node| node.children().find(|it| it.mv() == mv).map(|it| self.at(py, it.id())))
    }

    /// Adds a `chess.Move`, or a move in SAN or UCI, and gives its node. It continues the line, or
    /// is a variation if the line already goes on. An illegal move raises `MoveError`.
    fn add_move(&self, py: Python<'_>, r#move: &Bound<'_, PyAny>) -> PyResult<Node> {
        self.extend(py, &[play(&mut self.see(py, |node| node.position())?, r#move)?])
    }

    /// Adds moves one after another, and gives the last node. If one is illegal, none is added.
    fn add_line(&self, py: Python<'_>, moves: &Bound<'_, PyAny>) -> PyResult<Node> {
        let moves = records::items("moves", moves, limits::MOVES)?;
        let mut position = self.see(py, |node| node.position())?;
        let moves = moves.iter().map(|mv| play(&mut position, mv));
        self.extend(py, &moves.collect::<PyResult<Vec<_>>>()?)
    }

    /// Makes it the first of its parent's children. The others keep their order.
    fn promote(&self, py: Python<'_>) -> PyResult<()> {
        self.edit(py)?.inner.promote(self.id);
        Ok(())
    }

    /// Promotes it and every node before it, so that the main line passes through it.
    fn promote_to_main(&self, py: Python<'_>) -> PyResult<()> {
        let record = &mut self.edit(py)?.inner;
        let line: Vec<NodeId> = ancestry(record.node(self.id)).map(View::id).collect();
        line.into_iter().for_each(|id| record.promote(id));
        Ok(())
    }

    /// Takes it, and all that follows it, out of the record. The root stays, and loses every move.
    fn remove(&self, py: Python<'_>) -> PyResult<()> {
        let mut record = self.edit(py)?;
        let node = record.inner.node(self.id);
        let is_root = node.parent().is_none();
        let tops = if is_root { node.children().map(View::id).collect() } else { vec![self.id] };
        record.forget(tops);
        record.inner.remove_node(self.id);
        Ok(())
    }

    fn __eq__(&self, other: &Node) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }

    fn __hash__(&self) -> u64 {
        records::hash(&self.record, self.id)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let place = (&self.record, self.path(py)?);
        Ok((py.get_type::<Record>().getattr("node_at")?, place.into_pyobject(py)?))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        if self.record.try_borrow(py)?.census.is_removed(self.id) {
            return Ok("<pgn.Node, removed>".into());
        }
        self.see(py, |node| match node.parent().map(View::position).zip(node.mv()) {
            None => "<pgn.Node, the root>".into(),
            Some((before, mv)) => {
                let dots = if before.turn() == Color::White { "." } else { "..." };
                format!("<pgn.Node {}{dots} {}>", before.fullmove_number(), before.san(mv))
            }
        })
    }
}
