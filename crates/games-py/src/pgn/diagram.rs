//! Pictures of a record's positions.

use chess_pgn::{Error, NodeId, Picture, PictureOptions};
use pyo3::{prelude::*, types::PyString};

use super::Record;
use crate::{
    chess::diagram::{Arrows, Squares, bottom},
    convert::warn,
    diagram::Diagram,
    error::bad_argument,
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

/// The keywords of `diagram`.
pub(super) struct Keywords<'a> {
    pub moment: Option<Moment>,
    pub variation: Option<&'a str>,
    pub flip: bool,
    pub arrows: Option<Arrows>,
    pub squares: Option<Squares>,
}

fn picture(
    record: &chess_pgn::Record,
    node: Option<NodeId>,
    options: &PictureOptions,
) -> Result<Picture, Error> {
    node.map_or_else(|| record.picture(options), |node| record.node(node).picture(options))
}

/// What a notebook shows. Without it, as for a node that was removed, it shows the `repr`.
pub(super) fn notebook_svg(record: &Record, node: Option<NodeId>) -> Option<String> {
    if node.is_some_and(|node| record.census.is_removed(node)) {
        return None;
    }
    Some(picture(&record.inner, node, &PictureOptions::default()).ok()?.svg())
}

impl Keywords<'_> {
    fn options(self) -> PictureOptions {
        let options = PictureOptions::default()
            .with_variation(self.variation.unwrap_or_default())
            .seen_from(bottom(self.flip))
            .with_arrows(self.arrows.unwrap_or_default().0)
            .with_squares(self.squares.unwrap_or_default().0);
        self.moment.into_iter().fold(options, |options, moment| options.with_move_text(moment.0))
    }

    /// Draws a line of the record, or the one through `node`, and warns of each mark left out.
    pub fn draw(self, record: &Bound<'_, Record>, node: Option<NodeId>) -> PyResult<Diagram> {
        let py = record.py();
        // A filter of warnings may run any Python, so the record is let go first.
        let (picture, origin) = {
            let Record { inner, census, origin } = &*record.try_borrow()?;
            node.map_or(Ok(()), |node| census.require_living(node))?;
            (picture(inner, node, &self.options()), origin.clone())
        };
        let picture = picture.map_err(|why| bad_argument(why.message()))?;
        picture.warnings().iter().try_for_each(|warning| warn(py, origin.fault(warning)))?;
        Ok(Diagram { text: picture.to_string(), svg: picture.svg() })
    }
}
