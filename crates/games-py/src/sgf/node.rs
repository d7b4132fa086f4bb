use std::iter;

use go_sgf::{Board, NodeId, Point, Property, limits};
use pyo3::{
    prelude::*,
    types::{PyDict, PyMapping, PyMappingProxy, PyTuple},
};

use super::{
    Record, diagram,
    moves::{self, Given},
    properties,
};
use crate::{
    convert::Reduced,
    diagram::Diagram,
    go::{
        Game, Position,
        arguments::point,
        diagram::{Numbers, estimate_options},
        values::{vertex, vertices},
    },
    records::{self, python_part},
};

type View<'a> = go_sgf::Node<'a>;

/// A place in a record's tree: some properties, among them perhaps a move.
///
/// It is a handle, so it sees every edit, and is equal to any other handle of the same place. Once
/// it has been removed, using it raises `Error` of kind "removed".
#[pyclass(module = "boardref.sgf", frozen)]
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

    fn read<'py>(&self, py: Python<'py>) -> PyResult<PyRef<'py, Record>> {
        let record = self.record.bind(py).try_borrow()?;
        record.census.require_living(self.id)?;
        Ok(record)
    }

    fn see<T>(&self, py: Python<'_>, look: impl FnOnce(View<'_>) -> T) -> PyResult<T> {
        Ok(look(self.read(py)?.inner.node(self.id)))
    }

    fn edit<'py>(&self, py: Python<'py>) -> PyResult<PyRefMut<'py, Record>> {
        let record = self.record.bind(py).try_borrow_mut()?;
        record.census.require_living(self.id)?;
        Ok(record)
    }

    /// Adds a line of moves if all are legal, and gives its last node.
    fn extend(&self, py: Python<'_>, moves: &[Given]) -> PyResult<Node> {
        let record = &mut *self.edit(py)?;
        let mut kept = record.placed(record.cursor.take(&record.inner, self.id))?;
        let (last, game) = &mut *kept;
        let played = moves.iter().map(|mv| mv.play(game)).collect::<PyResult<Vec<_>>>()?;
        record.spend(32 * played.len())?;
        record.census.add(played.len(), limits::NODES, || record.inner.nodes().count())?;
        for (color, mv) in played {
            *last = record.inner.add_move(*last, color, mv);
        }
        let node = self.at(py, *last);
        // Black's first moves may be the handicap, which a replay knows from its start.
        if game.moves().len() - moves.len() > record.inner.handicap() {
            record.cursor.keep(kept);
        }
        Ok(node)
    }
}

/// The node, its parent, and so on to the root.
fn ancestry(node: View<'_>) -> impl Iterator<Item = View<'_>> {
    iter::successors(Some(node), |node| node.parent())
}

#[pymethods]
impl Node {
    /// The node before it. The root has None.
    #[getter]
    fn parent(&self, py: Python<'_>) -> PyResult<Option<Node>> {
        self.see(py, |node| node.parent().map(|parent| self.at(py, parent.id())))
    }

    /// The next node of its own line, and then the alternatives to that node.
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

    /// How many moves have been played from the root to here. It walks back to count them.
    #[getter]
    fn ply(&self, py: Python<'_>) -> PyResult<usize> {
        self.see(py, |node| ancestry(node).filter(|node| node.has_move()).count())
    }

    /// Its move, such as ("black", "Q16") or ("white", "pass"), or None.
    #[getter]
    fn r#move<'py>(&self, py: Python<'py>) -> PyResult<Option<&'py Bound<'py, PyTuple>>> {
        let record = self.read(py)?;
        let size = record.board_size()?;
        let played = record.placed(record.inner.node(self.id).mv(size))?;
        played.map(|(color, mv)| moves::pair(py, color, mv, size)).transpose()
    }

    /// Who played its move, or None.
    #[getter]
    fn color<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.r#move(py)?.map(|pair| pair.get_item(0)).transpose()
    }

    /// Where its move was played, such as "Q16" or "pass", or None.
    #[getter]
    fn vertex<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.r#move(py)?.map(|pair| pair.get_item(1)).transpose()
    }

    /// A copy of the position after it. An illegal move on the way raises `RecordError`.
    #[getter]
    fn position(&self, py: Python<'_>) -> PyResult<Position> {
        self.read(py)?.with_game(self.id, |game| Position::from(game.position().clone()))
    }

    /// The moves from the root to here as a `go.Game`, under `rules` or else the record's own.
    #[pyo3(signature = (rules=None))]
    fn to_game(&self, py: Python<'_>, rules: Option<&str>) -> PyResult<Game> {
        let record = self.read(py)?;
        record.placed(record.inner.to_game_at(self.id, record.rules_for(rules)?)).map(Game::from)
    }

    /// A picture of the board after it, with its marks. It takes the keywords of `Record.diagram`,
    /// for the line through this node. So `numbers=(10, None)` numbers the moves from 10 to here.
    #[pyo3(signature = (
        *, r#move=None, numbers=None, variation=None, crop=false, ownership=false, effort=None,
        seed=None, rules=None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are keywords")]
    fn diagram(
        &self,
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
        let record = self.read(py)?.copy();
        diagram::Keywords { moves: r#move, numbers, variation, crop, estimate, rules }.draw(
            py,
            &record,
            Some(self.id),
        )
    }

    fn _repr_svg_(&self, py: Python<'_>) -> Option<String> {
        diagram::notebook_svg(&*self.read(py).ok()?, Some(self.id))
    }

    /// Its comment, `C`, or "". It can be set, and "" removes it.
    #[getter]
    fn comment(&self, py: Python<'_>) -> PyResult<String> {
        self.see(py, |node| node.comment().unwrap_or_default())
    }

    #[setter]
    fn set_comment(&self, py: Python<'_>, text: &str) -> PyResult<()> {
        self.edit(py)?.put_texts(self.id, "C", (!text.is_empty()).then_some(text).as_slice())
    }

    /// Adds `text` to its comment, on a line of its own.
    fn add_comment(&self, py: Python<'_>, text: &str) -> PyResult<()> {
        let old = self.comment(py)?;
        let gap = if old.is_empty() || text.is_empty() { "" } else { "\n" };
        self.set_comment(py, &[&old, gap, text].concat())
    }

    /// The seconds left on the mover's clock, from `BL` or `WL`, or None.
    #[getter]
    fn clock(&self, py: Python<'_>) -> PyResult<Option<f64>> {
        self.see(py, |node| {
            let name = node.property("B").map(|_| "BL").or(node.property("W").map(|_| "WL"))?;
            node.property(name)?.real()
        })
    }

    /// Its properties, as a mutable mapping from each name to its values, without SGF's escapes.
    #[getter]
    fn properties<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        python_part(this.py(), "Properties")?.call1((this,))
    }

    fn _values<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyTuple>> {
        let texts = self.see(py, |node| node.property(name).map(properties::texts))?;
        PyTuple::new(py, texts.unwrap_or_default())
    }

    fn _names(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        self.see(py, |node| node.properties().map(|it| it.name().to_owned()).collect())
    }

    fn _set_values(&self, name: &str, values: &Bound<'_, PyAny>) -> PyResult<()> {
        let texts = records::texts("values", values, limits::VALUES)?;
        self.edit(values.py())?.put_texts(self.id, name, &texts)
    }

    /// The first value of the property `name` as a number, or None if it is missing or no number.
    fn number(&self, py: Python<'_>, name: &str) -> PyResult<Option<f64>> {
        self.see(py, |node| node.property(name).and_then(Property::real))
    }

    /// The values of the property `name` as they stand between their brackets, with any escapes.
    fn raw_values<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyTuple>> {
        let record = self.read(py)?;
        let property = record.inner.node(self.id).property(name);
        PyTuple::new(py, property.into_iter().flat_map(Property::raw_values).collect::<Vec<_>>())
    }

    /// Gives the property `name` values as `raw_values` has them. Only a bare "]" is escaped.
    fn set_raw_values(&self, name: &str, values: &Bound<'_, PyAny>) -> PyResult<()> {
        let raw = records::texts("values", values, limits::VALUES)?;
        self.edit(values.py())?.put_raw(self.id, name, &raw)
    }

    /// The vertices that the property `name` lists, such as `AB` or `TR`, rectangles included.
    fn points(&self, py: Python<'_>, name: &str) -> PyResult<Vec<String>> {
        let record = self.read(py)?;
        let Some(property) = record.inner.node(self.id).property(name) else {
            return Ok(Vec::new());
        };
        let size = record.board_size()?;
        Ok(vertices(&record.placed(property.points(size))?))
    }

    /// Makes the property `name` list these vertices, or removes it if there are none.
    fn set_points(&self, name: &str, vertices: &Bound<'_, PyAny>) -> PyResult<()> {
        let texts = records::texts("vertices", vertices, limits::VALUES)?;
        let mut record = self.edit(vertices.py())?;
        let board = Board::new(record.board_size()?);
        let mut points =
            texts.iter().map(|text| point(&board, text)).collect::<PyResult<Vec<Point>>>()?;
        // SGF forbids naming a point twice.
        points.sort_by_key(|point| (point.row(), point.column()));
        points.dedup();
        records::require_short(name.len(), limits::GAME_BYTES)?;
        record.prepare_edit(self.id, name, points.len(), name.len() + 2 * points.len())?;
        record.inner.set_points(self.id, name, points).map_err(|why| properties::refusal(name, why))
    }

    /// Its labels, `LB`, as a read-only mapping of texts by vertex. It can be set as a whole.
    #[getter]
    fn labels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyMappingProxy>> {
        let (record, labels) = (self.read(py)?, PyDict::new(py));
        let size = record.board_size()?;
        let pairs = record.inner.node(self.id).property("LB").into_iter().flat_map(Property::pairs);
        for (place, text) in pairs.filter(|(place, text)| !place.is_empty() || text.is_some()) {
            let point =
                properties::label_point(&place, size).map_err(|it| record.origin.fault(it))?;
            labels.set_item(vertex(point, size), text.unwrap_or_default())?;
        }
        Ok(PyMappingProxy::new(py, labels.as_mapping()))
    }

    #[setter]
    fn set_labels(&self, labels: &Bound<'_, PyMapping>) -> PyResult<()> {
        let board = Board::new(self.read(labels.py())?.board_size()?);
        let value = |item: Bound<'_, PyAny>| {
            let (place, text): (String, String) = item.extract()?;
            Ok(properties::label(point(&board, &place)?, &text))
        };
        let values = labels.items()?.into_iter().map(value).collect::<PyResult<Vec<_>>>()?;
        self.edit(labels.py())?.put_raw(self.id, "LB", &values)
    }

    /// The first child with this move, or None. The move is given as for `add_move`.
    fn child(&self, py: Python<'_>, r#move: Given) -> PyResult<Option<Node>> {
        let record = self.read(py)?;
        let size = record.board_size()?;
        let wanted = r#move.on(size)?;
        let is_wanted = |child: &View<'_>| {
            let played = child.mv(size).ok().flatten();
            played.is_some_and(|(color, mv)| {
                mv == wanted && r#move.color.is_none_or(|it| it == color)
            })
        };
        Ok(record.inner.node(self.id).children().find(is_wanted).map(|it| self.at(py, it.id())))
    }

    /// Adds a move, and gives its node. It continues the line, or is a variation if the line
    /// already goes on. An illegal move raises `MoveError`.
    ///
    /// The move is a vertex or "pass" for the player whose turn it is, or a pair such as
    /// ("white", "Q16").
    fn add_move(&self, py: Python<'_>, r#move: Given) -> PyResult<Node> {
        self.extend(py, &[r#move])
    }

    /// Adds moves one after another, and gives the last node. If one is illegal, none is added.
    fn add_line(&self, py: Python<'_>, moves: &Bound<'_, PyAny>) -> PyResult<Node> {
        let moves = records::items("moves", moves, limits::NODES)?;
        self.extend(py, &moves.iter().map(|mv| mv.extract()).collect::<PyResult<Vec<_>>>()?)
    }

    /// Adds a child with no properties, such as for setup stones, and gives it.
    fn add_node(&self, py: Python<'_>) -> PyResult<Node> {
        let record = &mut *self.edit(py)?;
        record.spend(32)?;
        record.census.add(1, limits::NODES, || record.inner.nodes().count())?;
        Ok(self.at(py, record.inner.add_node(self.id)))
    }

    /// Makes it the first of its parent's children. The others keep their order.
    fn promote(&self, py: Python<'_>) -> PyResult<()> {
        let mut record = self.edit(py)?;
        record.cursor.reset();
        record.inner.promote(self.id);
        Ok(())
    }

    /// Promotes it and every node before it, so that the main line passes through it.
    fn promote_to_main(&self, py: Python<'_>) -> PyResult<()> {
        let mut record = self.edit(py)?;
        record.cursor.reset();
        let line: Vec<NodeId> = ancestry(record.inner.node(self.id)).map(View::id).collect();
        line.into_iter().for_each(|id| record.inner.promote(id));
        Ok(())
    }

    /// Takes it, and all that follows it, out of the record. The root stays, and loses its children.
    fn remove(&self, py: Python<'_>) -> PyResult<()> {
        let mut record = self.edit(py)?;
        let node = record.inner.node(self.id);
        if node.parent().is_some() {
            record.forget(vec![self.id]);
            record.inner.remove_node(self.id);
            return Ok(());
        }
        let children: Vec<NodeId> = node.children().map(View::id).collect();
        if let Some(&first) = children.first() {
            record.forget(children);
            // One by one, each removal would relink all the others.
            record.inner.remove_variations();
            record.inner.remove_node(first);
        }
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
        let record = self.record.try_borrow(py)?;
        if record.census.is_removed(self.id) {
            return Ok("<sgf.Node, removed>".into());
        }
        let (node, ply) = (record.inner.node(self.id), self.ply(py)?);
        let played = record.inner.size().ok().and_then(|size| Some((size, node.mv(size).ok()??)));
        Ok(match played {
            Some((size, (color, mv))) => format!("<sgf.Node {ply}. {color} {}>", mv.vertex(size)),
            None if node.parent().is_none() => "<sgf.Node, the root>".into(),
            None => format!("<sgf.Node after move {ply}>"),
        })
    }
}
