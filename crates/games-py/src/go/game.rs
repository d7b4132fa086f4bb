use go_rules::{self as rules, Points, Rules};
use pyo3::{prelude::*, types::PyType};

use super::questions::with_questions;
use super::values::{move_error, setup_error};
use super::{Position, arguments::BoardSize};
use crate::convert::{Reduced, Strings};
use crate::error::bad_argument;

/// A position with its history and rules: enough for undo, superko, scoring and the outcome.
///
/// `size` is a side, or width and height, and 19 by default. `rules` names a rule set and any
/// changes to it, as in "japanese,ko=positional", and is "chinese" by default. `handicap` is a
/// number of stones on the star points, or their vertices. An outcome blocks no move.
#[pyclass(module = "boardref.go")]
pub(crate) struct Game(pub Box<rules::Game>);

impl From<rules::Game> for Game {
    fn from(game: rules::Game) -> Game {
        Game(Box::new(game))
    }
}

type Ending<'py> = PyResult<Bound<'py, PyAny>>;

#[derive(FromPyObject)]
enum Handicap {
    #[pyo3(annotation = "int")]
    Fixed(i64),
    #[pyo3(annotation = "vertices")]
    Free(Strings),
}

impl Game {
    fn now(&self) -> &rules::Position {
        self.0.position()
    }

    fn picture(&self) -> rules::Diagram<'_> {
        self.0.diagram()
    }

    fn usual_komi(&self) -> Points {
        self.0.rules().komi()
    }
}

with_questions!(
    impl Game {
        #[new]
        #[pyo3(signature = (size=None, rules=None, *, komi=None, handicap=None))]
        fn new(
            size: Option<BoardSize>,
            rules: Option<Parsed<Rules>>,
            komi: Option<Komi>,
            handicap: Option<Handicap>,
        ) -> PyResult<Game> {
            let size = BoardSize::or_19(size)?;
            let mut game = rules::Game::new(size, arguments::rules(rules, komi));
            let placed = match handicap {
                None | Some(Handicap::Fixed(0)) => Ok(()),
                Some(Handicap::Fixed(stones)) => {
                    game.place_fixed_handicap(within("handicap", stones, 0..=size.area())?)
                }
                Some(Handicap::Free(vertices)) => {
                    game.place_free_handicap(arguments::points(game.board(), &vertices)?)
                }
            };
            placed.map(|()| game.into()).map_err(|why| setup_error(&why, Some(size)))
        }

        /// A game that begins with `position`.
        #[staticmethod]
        #[pyo3(signature = (position, rules=None, *, komi=None))]
        fn from_position(
            position: &Position,
            rules: Option<Parsed<Rules>>,
            komi: Option<Komi>,
        ) -> Game {
            rules::Game::from_position((*position.0).clone(), arguments::rules(rules, komi)).into()
        }

        /// The rules, as the text that `Game` reads.
        #[getter]
        fn rules(&self) -> String {
            self.0.rules().to_string()
        }

        /// The points that White adds. It can be set.
        #[getter]
        fn komi(&self) -> f64 {
            self.0.rules().komi().to_f64()
        }

        #[setter]
        fn set_komi(&mut self, komi: Komi) {
            self.0.set_komi(komi.0);
        }

        /// The number of handicap stones.
        #[getter]
        fn handicap(&self) -> usize {
            self.0.handicap()
        }

        /// The player to move, "black" or "white". It can be set.
        #[getter]
        fn turn(&self) -> &'static str {
            self.0.turn().name()
        }

        #[setter]
        fn set_turn(&mut self, color: Parsed<Color>) {
            self.0.set_turn(color.0);
        }

        /// A copy of the position now.
        #[getter]
        fn position(&self) -> Position {
            self.now().clone().into()
        }

        /// A copy of the position before the first move.
        #[getter]
        fn start(&self) -> Position {
            self.0.start().into()
        }

        /// The moves that were played, as a new list of pairs of colour and vertex.
        #[getter]
        fn moves(&self) -> Vec<(&'static str, String)> {
            let moves = self.0.moves().iter();
            moves.map(|(color, mv)| (color.name(), mv.vertex(self.0.size()))).collect()
        }

        /// Plays a vertex or "pass", and returns the stones that it captures. A refusal changes
        /// nothing.
        ///
        /// `color` plays out of turn. With `force`, even a suicide or a forbidden ko is played.
        #[pyo3(signature = (r#move, color=None, *, force=false))]
        fn play(
            &mut self,
            r#move: &str,
            color: Option<Parsed<Color>>,
            force: bool,
        ) -> PyResult<Vec<String>> {
            let (size, color) = (self.0.size(), color.map_or(self.0.turn(), |color| color.0));
            let played = Move::from_vertex(r#move, size).and_then(|mv| match mv.point() {
                Some(point) if force => self.0.force(color, point),
                _ => self.0.play_as(color, mv),
            });
            played.map_err(|why| move_error(&why, size, Some(self.0.moves().len() + 1)))?;
            Ok(self.0.last_captured().map(|point| values::vertex(point, size)).collect())
        }

        /// Takes the last move back and returns it, or None at the start.
        fn undo(&mut self) -> Option<String> {
            self.0.undo().map(|mv| mv.vertex(self.0.size()))
        }

        /// Adds and clears stones without a move. It takes no prisoners, and keeps the turn.
        #[pyo3(signature = (*, black=None, white=None, empty=None))]
        fn setup(
            &mut self,
            black: Option<Strings>,
            white: Option<Strings>,
            empty: Option<Strings>,
        ) -> PyResult<()> {
            let mut changes = Vec::new();
            let lists = [(empty, None), (black, Some(Color::Black)), (white, Some(Color::White))];
            for (vertices, stone) in lists.into_iter().filter_map(|it| Some((it.0?, it.1))) {
                let points = arguments::points(self.0.board(), &vertices)?;
                changes.extend(points.into_iter().map(|point| (point, stone)));
            }
            self.0.setup(changes).map_err(|why| setup_error(&why, Some(self.0.size())))
        }

        /// A random legal move that fills no eye of the player, or else "pass".
        #[pyo3(signature = (seed=None))]
        fn random_move(&self, py: Python<'_>, #[pyo3(from_py_with = crate::convert::seed)] seed: Option<u64>) -> PyResult<String> {
            let mv = self.0.random_move(self.0.turn(), &mut playouts::generator(py, seed)?);
            Ok(mv.vertex(self.0.size()))
        }

        /// How many stones `color` has taken.
        fn prisoners(&self, color: Parsed<Color>) -> usize {
            self.0.prisoners(color.0)
        }

        /// How many pass stones `color` has been handed, under rules that have them.
        fn pass_stones(&self, color: Parsed<Color>) -> usize {
            self.0.pass_stones(color.0)
        }

        /// Who has taken the button, under rules that have one, or None.
        #[getter]
        fn button_holder(&self) -> Option<&'static str> {
            self.0.button_holder().map(Color::name)
        }

        /// The move after which this position last stood, with 0 for the start, or None.
        #[getter]
        fn repetition(&self) -> Option<usize> {
            self.0.repetition()
        }

        /// "playing", "scoring" after two passes, or "finished".
        #[getter]
        fn phase(&self) -> &'static str {
            self.0.phase().name()
        }

        /// How the game has ended, or None. A count ends it only through `accept_score`.
        #[getter]
        fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
            self.0.outcome().map(|outcome| values::outcome(py, outcome)).transpose()
        }

        /// The stones that are marked as dead, as a new list. Setting it marks whole chains.
        #[getter]
        fn dead(&self) -> Vec<String> {
            values::vertices(self.0.dead_stones())
        }

        #[setter]
        fn set_dead(&mut self, vertices: Strings) -> PyResult<()> {
            self.0.set_dead_stones(&arguments::stones(self.0.board(), &vertices)?);
            Ok(())
        }

        /// Marks the chain on `vertex` as dead, and says whether there is one.
        fn mark_dead(&mut self, vertex: &str) -> PyResult<bool> {
            Ok(self.0.mark_dead(self.point(vertex)?))
        }

        /// Takes the mark off the chain on `vertex`, and says whether there is one.
        fn mark_alive(&mut self, vertex: &str) -> PyResult<bool> {
            Ok(self.0.mark_alive(self.point(vertex)?))
        }

        /// Counts the board as it stands. Every stone that is not marked as `dead` is alive.
        fn score<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
            values::score(py, &self.0.score())
        }

        /// Ends the game with its `score`. Like every ending, it leaves an earlier one standing.
        fn accept_score<'py>(&mut self, py: Python<'py>) -> Ending<'py> {
            values::outcome(py, self.0.accept_score())
        }

        /// `loser` resigns.
        fn resign<'py>(&mut self, py: Python<'py>, loser: Parsed<Color>) -> Ending<'py> {
            values::outcome(py, self.0.resign(loser.0))
        }

        /// The time of `loser` runs out.
        fn lose_on_time<'py>(&mut self, py: Python<'py>, loser: Parsed<Color>) -> Ending<'py> {
            values::outcome(py, self.0.lose_on_time(loser.0))
        }

        /// `loser` forfeits.
        fn forfeit<'py>(&mut self, py: Python<'py>, loser: Parsed<Color>) -> Ending<'py> {
            values::outcome(py, self.0.forfeit(loser.0))
        }

        /// Ends the game with no result, as for a triple ko.
        fn annul<'py>(&mut self, py: Python<'py>) -> Ending<'py> {
            values::outcome(py, self.0.annul())
        }

        /// Goes back to playing, without the marks or the outcome.
        fn resume(&mut self) {
            self.0.resume();
        }

        fn __repr__(&self) -> String {
            let state = match self.0.outcome() {
                Some(outcome) => outcome.to_string(),
                None => format!("{} to play", self.0.turn()),
            };
            let (size, rules, moves) = (self.0.size(), self.0.rules(), self.0.moves().len());
            format!("<go.Game on {size}, {rules}, move {moves}, {state}>")
        }

        fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
            let json = serde_json::to_string(&self.0).map_err(bad_argument)?;
            Ok((py.get_type::<Game>().getattr("_restore")?, (json,).into_pyobject(py)?))
        }

        #[classmethod]
        fn _restore(_: &Bound<'_, PyType>, json: &str) -> PyResult<Game> {
            serde_json::from_str(json).map(Game).map_err(bad_argument)
        }
    }
);
