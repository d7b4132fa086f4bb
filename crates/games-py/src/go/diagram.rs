//! Pictures of Go positions and games.

use std::ops::Bound as End;

use go_rules::{Board, EstimateOptions, Figure, Mark, Point};
use pyo3::{
    prelude::*,
    types::{PyBool, PyMapping, PyRange, PyRangeMethods, PyString},
};

use super::{Game, Position, arguments};
use crate::{
    convert::{Strings, within, wrong_type},
    diagram::Diagram,
    error::bad_argument,
    interrupt, records,
};

/// As many as a record may have.
const MAX_MARKS: usize = go_sgf::limits::VALUES;

pub(crate) fn draw(diagram: &go_rules::Diagram<'_>) -> Diagram {
    Diagram { text: diagram.to_string(), svg: diagram.svg() }
}

/// The moves of a figure: a pair such as (1, 50) or (51, None), a range, or "1-50".
#[derive(Clone, Copy)]
pub(crate) struct Numbers {
    first: usize,
    last: Option<usize>,
}

impl Numbers {
    pub fn range(self) -> (End<usize>, End<usize>) {
        (End::Included(self.first), self.last.map_or(End::Unbounded, End::Included))
    }
}

impl FromPyObject<'_, '_> for Numbers {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (first, last): (i64, Option<i64>) = if value.is_instance_of::<PyString>() {
            let text: &str = value.extract()?;
            let refusal =
                |_| bad_argument(format!("numbers is written like \"1-50\", not {text:?}"));
            let number = |digits: &str| digits.trim().parse().map_err(refusal);
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            (number(first)?, (!last.is_empty()).then(|| number(last)).transpose()?)
        } else if let Ok(range) = value.cast::<PyRange>() {
            if range.step()? != 1 {
                return Err(bad_argument("numbers cannot skip moves"));
            }
            (range.start()? as i64, Some((range.stop()? as i64).saturating_sub(1)))
        } else {
            let pair = value.extract::<[Option<i64>; 2]>();
            let [first, last] = pair.map_err(|_| wrong_type(&value, "two move numbers"))?;
            (first.unwrap_or(1), last)
        };
        let first = within("the first of numbers", first, 1..=usize::MAX)?;
        let last = last.map(|last| within("the last of numbers", last, first..=usize::MAX));
        Ok(Numbers { first, last: last.transpose()? })
    }
}

/// The options of the estimate, if `ownership` asks for one.
pub(crate) fn estimate_options(
    ownership: bool,
    effort: Option<i64>,
    seed: Option<u64>,
) -> PyResult<Option<EstimateOptions>> {
    if !ownership && (effort.is_some() || seed.is_some()) {
        return Err(bad_argument("effort and seed are for ownership=True"));
    }
    ownership.then(|| arguments::estimate_options(effort, seed.unwrap_or(0))).transpose()
}

/// What a picture is of.
pub(super) enum Subject {
    Position(Box<go_rules::Position>),
    Game(Box<go_rules::Game>),
}

impl From<&Position> for Subject {
    fn from(position: &Position) -> Subject {
        Subject::Position(position.0.clone())
    }
}

impl From<&Game> for Subject {
    fn from(game: &Game) -> Subject {
        Subject::Game(game.0.clone())
    }
}

impl Subject {
    fn position(&self) -> &go_rules::Position {
        match self {
            Subject::Position(position) => position,
            Subject::Game(game) => game.position(),
        }
    }

    fn game(&mut self, keyword: &str) -> PyResult<&mut go_rules::Game> {
        match self {
            Subject::Position(_) => Err(bad_argument(format!("{keyword} takes a Game"))),
            Subject::Game(game) => Ok(game),
        }
    }

    /// Also goes back to the figure's last move, so that any estimate or count is of that board.
    fn figure(&mut self, Numbers { first, last }: Numbers) -> PyResult<Figure> {
        let game = self.game("numbers")?;
        while last.is_some_and(|last| game.moves().len() > last) {
            game.undo();
        }
        let last = game.moves().len();
        let too_short = || bad_argument(format!("the game has no move {first}, only {last}"));
        game.figure(first..=last).ok_or_else(too_short)
    }
}

type Given<'py> = Option<Bound<'py, PyAny>>;

/// The keywords of `diagram`.
pub(super) struct Keywords<'py> {
    pub numbers: Option<Numbers>,
    pub crop: Given<'py>,
    pub estimate: Option<EstimateOptions>,
    pub territory: bool,
    pub labels: Option<Bound<'py, PyMapping>>,
    /// Triangles, squares, circles and crosses.
    pub shapes: [Option<Strings>; 4],
    pub lines: Given<'py>,
    pub arrows: Given<'py>,
    pub title: Option<String>,
}

fn two_points(board: &Board, pair: &Bound<'_, PyAny>) -> PyResult<(Point, Point)> {
    let [from, to]: [String; 2] = pair.extract().map_err(|_| wrong_type(pair, "two vertices"))?;
    Ok((arguments::point(board, &from)?, arguments::point(board, &to)?))
}

impl Keywords<'_> {
    fn marks(&self, board: &Board) -> PyResult<Vec<Mark>> {
        let mut marks = Vec::new();
        let shapes = [Mark::Triangle, Mark::Square, Mark::Circle, Mark::Cross];
        for (shape, vertices) in shapes.into_iter().zip(&self.shapes) {
            let points = vertices.as_ref().map(|vertices| arguments::points(board, vertices));
            marks.extend(points.transpose()?.into_iter().flatten().map(shape));
        }
        if let Some(labels) = &self.labels {
            for vertex in records::items("labels", labels, MAX_MARKS)? {
                let point = arguments::point(board, vertex.extract()?)?;
                marks.push(Mark::Label(point, labels.get_item(vertex)?.str()?.extract()?));
            }
        }
        let given = [("lines", &self.lines), ("arrows", &self.arrows)];
        for ((name, pairs), mark) in given.into_iter().zip([Mark::Line, Mark::Arrow]) {
            let Some(pairs) = pairs else { continue };
            for pair in records::items(name, pairs, MAX_MARKS)? {
                match two_points(board, &pair)? {
                    (from, to) if from != to => marks.push(mark(from, to)),
                    _ => return Err(bad_argument(format!("{name} cannot end where they start"))),
                }
            }
        }
        Ok(marks)
    }

    pub fn draw(self, py: Python<'_>, mut subject: Subject) -> PyResult<Diagram> {
        let board = subject.position().board();
        let marks = self.marks(board)?;
        let (is_cropped, corners) = match &self.crop {
            None => (false, None),
            Some(crop) if crop.is_instance_of::<PyBool>() => (crop.is_truthy()?, None),
            Some(corners) => (true, Some(two_points(board, corners)?)),
        };
        let figure = self.numbers.map(|numbers| subject.figure(numbers)).transpose()?;
        let score = self.territory.then(|| subject.game("territory").map(|game| game.score()));
        let (score, options, title) = (score.transpose()?, self.estimate, self.title);
        interrupt::detach(py, || {
            let estimate = options.map(|options| subject.position().estimate(options));
            let mut diagram = match (&figure, &subject) {
                (Some(figure), _) => figure.diagram(),
                (None, Subject::Game(game)) => game.diagram(),
                (None, Subject::Position(position)) => position.board().diagram(),
            };
            diagram = estimate.iter().fold(diagram, go_rules::Diagram::ownership);
            diagram = score.iter().fold(diagram, go_rules::Diagram::territory);
            diagram = title.as_deref().into_iter().fold(diagram, go_rules::Diagram::title);
            diagram = match corners {
                Some((corner, opposite)) => diagram.crop_to(corner, opposite),
                None if is_cropped => diagram.crop(),
                None => diagram,
            };
            draw(&diagram.marks(&marks))
        })
    }
}
