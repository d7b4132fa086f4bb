//! Pictures of a record and of its nodes.

use go_sgf::{ErrorKind, EstimateOptions, NodeId, Picture, PictureOptions};
use pyo3::prelude::*;

use super::Record;
use crate::{
    convert::{warn, within},
    diagram::Diagram,
    error::bad_argument,
    go::diagram::{Numbers, draw},
    interrupt,
};

/// The keywords of `diagram`.
pub(super) struct Keywords<'a> {
    pub moves: Option<i64>,
    pub numbers: Option<Numbers>,
    pub variation: Option<&'a str>,
    pub crop: bool,
    pub estimate: Option<EstimateOptions>,
    pub rules: Option<&'a str>,
}

fn picture(
    record: &go_sgf::Record,
    node: Option<NodeId>,
    options: &PictureOptions,
) -> Result<Picture, go_sgf::Error> {
    node.map_or_else(|| record.picture(options), |node| record.node(node).picture(options))
}

/// What a notebook shows. Without it, as for an illegal move, it shows the `repr`.
pub(super) fn notebook_svg(record: &Record, node: Option<NodeId>) -> Option<String> {
    picture(&record.inner, node, &PictureOptions::default()).ok().map(|picture| picture.svg())
}

impl Keywords<'_> {
    /// Draws without the GIL, so `record` should be a copy that no other thread can edit.
    pub fn draw(self, py: Python<'_>, record: &Record, node: Option<NodeId>) -> PyResult<Diagram> {
        let mut options = PictureOptions::default().with_rules(record.rules_for(self.rules)?);
        if let Some(moves) = self.moves {
            options = options.with_move(within("move", moves, 0..=go_sgf::limits::NODES)?);
        }
        options = self
            .numbers
            .map(Numbers::range)
            .into_iter()
            .fold(options, PictureOptions::with_numbers);
        options = self.variation.into_iter().fold(options, PictureOptions::with_variation);
        options = self.estimate.into_iter().fold(options, PictureOptions::with_ownership);
        if self.crop {
            options = options.with_crop();
        }
        let drawn = interrupt::detach(py, || {
            picture(&record.inner, node, &options)
                .map(|picture| (draw(&picture.diagram()), picture))
        })?;
        let (diagram, picture) = drawn.map_err(|why| match why.kind() {
            ErrorKind::NotFound => bad_argument(why.message()),
            _ => record.origin.fault(&why).into(),
        })?;
        picture.warnings().iter().try_for_each(|warning| warn(py, record.origin.fault(warning)))?;
        Ok(diagram)
    }
}
