//! The methods that a `Position` and a `Game` share.

/// Gives a class its own methods and the shared ones, since PyO3 takes one block for each class.
/// The class has the methods `now`, `picture` and `usual_komi`.
macro_rules! with_questions {
    (impl $class:ident { $($own:tt)* }) => { const _: () = {
        use go_rules::{Color, Move, Point};
        use numpy::PyArray2;
        use $crate::convert::{Parsed, within};
        use $crate::go::arguments::{self, Komi};
        use $crate::go::{playouts, values};
        use $crate::interrupt;

        impl $class {
            fn point(&self, vertex: &str) -> PyResult<Point> {
                arguments::point(self.0.board(), vertex)
            }
        }

        #[pymethods]
        impl $class {
            $($own)*

            /// The board's width and height.
            #[getter]
            fn size(&self) -> (usize, usize) {
                (self.0.size().width(), self.0.size().height())
            }

            /// The vertex that simple ko forbids to the player to move, or None.
            #[getter]
            fn ko(&self) -> Option<String> {
                self.now().ko().map(|point| values::vertex(point, self.0.size()))
            }

            /// A 64-bit hash of the stones, the turn and the ko. It never changes.
            #[getter]
            fn zobrist(&self) -> u64 {
                self.now().zobrist()
            }

            /// The least `zobrist` of the eight turned and mirrored images.
            #[getter]
            fn canonical_zobrist(&self) -> u64 {
                self.now().canonical_zobrist()
            }

            /// The board as an array of rows from the top: 0 is empty, 1 black and 2 white.
            fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
                values::grid(py, self.0.size(), |point| match self.0.board().stone_at(point) {
                    None => 0,
                    Some(Color::Black) => 1,
                    Some(Color::White) => 2,
                })
            }

            /// The row from the top and the column of a vertex, from 0, as arrays count them.
            fn coordinates(&self, vertex: &str) -> PyResult<(usize, usize)> {
                self.point(vertex).map(|point| (point.row(), point.column()))
            }

            /// The vertex that has these `coordinates`.
            fn vertex(&self, row: i64, column: i64) -> PyResult<String> {
                let size = self.0.size();
                let row = within("row", row, 0..=size.height() - 1)?;
                let column = within("column", column, 0..=size.width() - 1)?;
                Ok(values::vertex(Point::new(column, row), size))
            }

            /// The colour of the stone on a vertex such as "Q16", or None.
            fn stone_at(&self, vertex: &str) -> PyResult<Option<&'static str>> {
                Ok(self.0.board().stone_at(self.point(vertex)?).map(Color::name))
            }

            /// The vertices of a player's stones.
            fn stones(&self, color: Parsed<Color>) -> Vec<String> {
                values::vertices(&self.0.board().stones(color.0))
            }

            /// The stones that are joined to the one on `vertex`, or none if it is empty.
            fn chain(&self, vertex: &str) -> PyResult<Vec<String>> {
                Ok(values::vertices(&self.0.board().chain(self.point(vertex)?)))
            }

            /// All of a player's chains.
            fn chains(&self, color: Parsed<Color>) -> Vec<Vec<String>> {
                self.0.board().chains(color.0).map(|chain| values::vertices(&chain)).collect()
            }

            /// The empty points beside the chain on `vertex`.
            fn liberties(&self, vertex: &str) -> PyResult<Vec<String>> {
                Ok(values::vertices(&self.0.board().liberties(self.point(vertex)?)))
            }

            /// For each of a player's chains in atari, one of its stones and its last liberty.
            fn chains_in_atari(&self, color: Parsed<Color>) -> Vec<(String, String)> {
                let name = |point| values::vertex(point, self.0.size());
                let ataris = self.0.board().chains_in_atari(color.0);
                ataris.map(|atari| (name(atari.stone()), name(atari.liberty()))).collect()
            }

            /// Whether `vertex` is an eye of `color`, which a playout would not fill.
            fn is_eye(&self, vertex: &str, color: Parsed<Color>) -> PyResult<bool> {
                Ok(self.0.board().is_eye(color.0, self.point(vertex)?))
            }

            /// The 16-bit code of the 3×3 shape around `vertex`. It never changes.
            fn pattern(&self, vertex: &str) -> PyResult<u16> {
                let pattern = self.0.board().pattern(self.point(vertex)?);
                Ok(pattern.expect("the point is on the board").code())
            }

            /// A player's stones, and the empty points that only they reach.
            fn area(&self, color: Parsed<Color>) -> Vec<String> {
                values::vertices(&self.0.board().area(color.0))
            }

            /// The stones that cannot be captured even if `color` always passes.
            fn pass_alive_stones(&self, color: Parsed<Color>) -> Vec<String> {
                values::vertices(&self.0.board().pass_alive_stones(color.0))
            }

            /// The regions that only pass-alive stones of `color` border, and in which the
            /// opponent cannot live.
            fn pass_alive_territory(&self, color: Parsed<Color>) -> Vec<String> {
                values::vertices(&self.0.board().pass_alive_territory(color.0))
            }

            /// Reads whether the chain on `vertex` dies in a ladder, in at most `max_moves` moves.
            /// It is None for an empty point.
            #[pyo3(signature = (vertex, *, max_moves=10_000))]
            fn ladder<'py>(
                &self,
                py: Python<'py>,
                vertex: &str,
                max_moves: i64,
            ) -> PyResult<Option<Bound<'py, PyAny>>> {
                let (stone, most) = (self.point(vertex)?, within("max_moves", max_moves, 0..=1_000_000)?);
                let ladder = py.detach(|| self.now().ladder(stone, most));
                ladder.map(|ladder| values::ladder(py, ladder, self.0.size())).transpose()
            }

            /// The legal moves as vertices, with "pass" last.
            fn legal_moves(&self) -> Vec<String> {
                self.0.legal_moves().iter().map(|mv| mv.vertex(self.0.size())).collect()
            }

            /// Whether a vertex or "pass" is a legal move.
            fn is_legal(&self, r#move: &str) -> bool {
                Move::from_vertex(r#move, self.0.size()).is_ok_and(|mv| self.0.is_legal(mv))
            }

            /// Guesses which chains are dead and who owns each point, as if both had passed.
            ///
            /// `effort` is the most playouts that it may run, 400 by default. A `seed`, 0 by
            /// default, gives the same estimate within one version.
            #[pyo3(signature = (*, effort=None, seed=None))]
            fn estimate<'py>(
                &self,
                py: Python<'py>,
                effort: Option<i64>,
                #[pyo3(from_py_with = $crate::convert::seed)] seed: Option<u64>,
            ) -> PyResult<Bound<'py, PyAny>> {
                let options = arguments::estimate_options(effort, seed.unwrap_or(0))?;
                values::estimate(py, &interrupt::detach(py, || self.now().estimate(options))?)
            }

            /// Plays `count` random games from here, under simple ko, and counts them by area.
            ///
            /// `komi` is by default a game's own, and 7.5 for a position.
            #[pyo3(signature = (count, *, komi=None, seed=None))]
            fn playouts<'py>(
                &self,
                py: Python<'py>,
                count: i64,
                komi: Option<Komi>,
                #[pyo3(from_py_with = $crate::convert::seed)] seed: Option<u64>,
            ) -> PyResult<Bound<'py, PyAny>> {
                let komi = komi.map_or(self.usual_komi(), |komi| komi.0);
                playouts::tally(py, self.now(), count, komi, seed)
            }

            /// A picture of the board.
            ///
            /// `crop` is True for the part with stones and marks, or two opposite corners.
            /// `ownership` shades the points by an `estimate` with this `effort` and `seed`.
            /// `labels` maps vertices to texts, the shapes take vertices, and `lines` and `arrows`
            /// pairs of them. `title` is what a screen reader says.
            ///
            /// A game also takes `numbers`, such as (1, 50) or (51, None), for a numbered figure
            /// of those moves, and `territory`, which marks its `score`.
            #[pyo3(signature = (
                *, numbers=None, crop=None, ownership=false, effort=None, seed=None,
                territory=false, labels=None, triangles=None, squares=None, circles=None,
                crosses=None, lines=None, arrows=None, title=None,
            ))]
            #[allow(clippy::too_many_arguments, reason = "they are keywords")]
            fn diagram<'py>(
                &self,
                py: Python<'py>,
                numbers: Option<$crate::go::diagram::Numbers>,
                crop: Option<Bound<'py, PyAny>>,
                ownership: bool,
                effort: Option<i64>,
                #[pyo3(from_py_with = $crate::convert::seed)] seed: Option<u64>,
                territory: bool,
                labels: Option<Bound<'py, pyo3::types::PyMapping>>,
                triangles: Option<$crate::convert::Strings>,
                squares: Option<$crate::convert::Strings>,
                circles: Option<$crate::convert::Strings>,
                crosses: Option<$crate::convert::Strings>,
                lines: Option<Bound<'py, PyAny>>,
                arrows: Option<Bound<'py, PyAny>>,
                title: Option<String>,
            ) -> PyResult<$crate::diagram::Diagram> {
                use $crate::go::diagram::{Keywords, estimate_options};
                let estimate = estimate_options(ownership, effort, seed)?;
                let shapes = [triangles, squares, circles, crosses];
                Keywords { numbers, crop, estimate, territory, labels, shapes, lines, arrows, title }
                    .draw(py, self.into())
            }

            /// A copy that can be played on by itself.
            fn copy(&self) -> Self {
                $class(self.0.clone())
            }

            fn __copy__(&self) -> Self {
                self.copy()
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
                self.copy()
            }

            fn __eq__(&self, other: &Self) -> bool {
                self.0 == other.0
            }

            fn __str__(&self) -> String {
                self.picture().to_string()
            }

            fn _repr_svg_(&self) -> String {
                self.picture().svg()
            }
        }
    }; };
}

pub(super) use with_questions;
