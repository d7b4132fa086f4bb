//! `boardref.chess960`.

use chess960::{BackRank, BackRankError, Color, Draws, FenDialect, Mode};
use pyo3::{prelude::*, types::PyString};

use crate::convert::{Reduced, add_class, seed_or_random, within, wrong_type};
use crate::error::{Class, Fault};

const MAX_DRAWS: usize = 10_000_000;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_class::<Start>(module)?;
    module.add_function(wrap_pyfunction!(draw, module)?)?;
    module.add_function(wrap_pyfunction!(draws, module)?)
}

fn refuse(why: BackRankError) -> PyErr {
    Fault::new(Class::Position, why.kind().name(), why).into()
}

/// A back rank, as its number or its letters.
struct Rank(BackRank);

impl FromPyObject<'_, '_> for Rank {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let rank = if let Ok(letters) = value.cast::<PyString>() {
            letters.to_str()?.parse()
        } else if value.hasattr("__index__")? {
            BackRank::from_number(value.extract().unwrap_or(u16::MAX))
        } else {
            return Err(wrong_type(&value, "a number from 0 to 959, or eight letters"));
        };
        rank.map(Rank).map_err(refuse)
    }
}

/// A Chess960 start, from its Scharnagl number or the letters of its back rank.
///
/// Give Black's rank too for Double Chess960. `chess.Game(start)` plays from it.
#[pyclass(module = "boardref.chess960", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub(crate) struct Start(pub chess960::Start);

#[pymethods]
impl Start {
    #[new]
    #[pyo3(signature = (white, black=None))]
    fn new(white: Rank, black: Option<Rank>) -> Start {
        Start(chess960::Start::new(white.0, black.map_or(white.0, |black| black.0)))
    }

    /// White's back rank from the a-file, such as "rnbqkbnr".
    #[getter]
    fn rank(&self) -> String {
        self.0.rank(Color::White).into()
    }

    /// The Scharnagl number of White's rank, from 0 to 959. Ordinary chess is 518.
    #[getter]
    fn number(&self) -> u16 {
        self.0.rank(Color::White).number()
    }

    /// Black's back rank, which differs only in Double Chess960.
    #[getter]
    fn black_rank(&self) -> String {
        self.0.rank(Color::Black).into()
    }

    /// The Scharnagl number of Black's rank.
    #[getter]
    fn black_number(&self) -> u16 {
        self.0.rank(Color::Black).number()
    }

    /// The position in X-FEN.
    #[getter]
    fn fen(&self) -> String {
        self.0.fen(FenDialect::XFen)
    }

    /// The position in Shredder-FEN, which names the rooks' files.
    #[getter]
    fn shredder_fen(&self) -> String {
        self.0.fen(FenDialect::Shredder)
    }

    fn _repr_svg_(&self) -> String {
        chess_rules::Position::from(self.0).diagram().svg()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Start('{}')", self.__str__().replace(' ', "', '"))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let numbers = (self.number(), self.black_number());
        Ok((py.get_type::<Start>().into_any(), numbers.into_pyobject(py)?))
    }
}

fn mode(double: bool) -> Mode {
    if double { Mode::Double } else { Mode::Mirrored }
}

/// Draws a start, each with the same chance.
///
/// A `seed` gives the same draw in every release. With `double`, each player gets a rank.
#[pyfunction]
#[pyo3(signature = (seed=None, *, double=false))]
fn draw(
    py: Python<'_>,
    #[pyo3(from_py_with = crate::convert::seed)] seed: Option<u64>,
    double: bool,
) -> PyResult<Option<Start>> {
    Ok(Draws::new(mode(double), seed_or_random(py, seed)?).next().map(Start))
}

/// Draws `count` starts, as `draw` does one. With `unique`, none comes twice.
#[pyfunction]
#[pyo3(signature = (count, *, seed=None, double=false, unique=false))]
fn draws(
    py: Python<'_>,
    count: i64,
    #[pyo3(from_py_with = crate::convert::seed)] seed: Option<u64>,
    double: bool,
    unique: bool,
) -> PyResult<Vec<Start>> {
    let most = if unique { mode(double).count() as usize } else { MAX_DRAWS };
    let count = within("count", count, 0..=most)?;
    let draws = Draws::new(mode(double), seed_or_random(py, seed)?);
    Ok(if unique {
        draws.unique().take(count).map(Start).collect()
    } else {
        draws.take(count).map(Start).collect()
    })
}
