//! Pictures of Go positions.

use crate::diagram::Diagram;

pub(crate) fn draw(diagram: &go_rules::Diagram<'_>) -> Diagram {
    Diagram { text: diagram.to_string(), svg: diagram.svg() }
}
