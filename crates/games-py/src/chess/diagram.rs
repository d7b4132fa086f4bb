//! Pictures of chess positions.

use chess_rules::Color;

use crate::diagram::Diagram;

pub(crate) fn draw(diagram: chess_rules::Diagram, flip: bool) -> Diagram {
    let diagram = diagram.seen_from(if flip { Color::Black } else { Color::White });
    Diagram { text: diagram.to_string(), svg: diagram.svg() }
}
