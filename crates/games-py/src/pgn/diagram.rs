//! Pictures of a record's positions.

use chess_pgn::{NodeId, PictureOptions};
use pyo3::{prelude::*, types::PyString};

use super::Record;
use crate::{
    chess::diagram::{Arrows, Squares, bottom},
    diagram::Diagram,
    error::{Class, Fault},
};

/// The argument `move`: a count of half-moves, or a text such as "12b".
pub(super) struct Moment(String);

impl FromPyObject<'_, '_> for Moment {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if value.is_instance_of::<PyString>() {
            return value.extract().map(Moment);
        }
        Ok(Moment(value.extract::<i64>()?.to_string()))
    }
}

pub(super) fn options(
    flip: bool,
    arrows: Option<Arrows>,
    squares: Option<Squares>,
) -> PictureOptions {
    PictureOptions::default()
        .seen_from(bottom(flip))
        .with_arrows(arrows.unwrap_or_default().0)
        .with_squares(squares.unwrap_or_default().0)
}

impl Moment {
    pub fn choose(self, options: PictureOptions) -> PictureOptions {
        options.with_move_text(self.0)
    }
}

/// Draws the node `id`, or else what the options name, and warns of each mark that is left out.
pub(super) fn draw(
    record: &Bound<'_, Record>,
    id: Option<NodeId>,
    options: &PictureOptions,
) -> PyResult<Diagram> {
    let py = record.py();
    // A filter of warnings may run any Python, so the record is let go first.
    let (picture, faults) = {
        let Record { inner, census, origin } = &*record.try_borrow()?;
        id.map_or(Ok(()), |id| census.require_living(id))?;
        let picture =
            id.map_or_else(|| inner.picture(options), |id| inner.node(id).picture(options));
        let picture =
            picture.map_err(|why| Fault::new(Class::Error, why.kind().name(), why.message()))?;
        let faults = origin.faults(py, picture.warnings())?;
        (picture, faults)
    };
    for fault in faults {
        let warning = py.import("boardref")?.call_method1("RecordWarning", (fault,))?;
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    Ok(Diagram { text: picture.to_string(), svg: picture.svg() })
}
