//! What is left when the dead stones are lifted.

use crate::Board;
use board_core::{Color, PointSet};

/// Every point of a board, in one of five sets. The pairs go by [`Color::index`].
pub(crate) struct Regions {
    pub living: [PointSet; 2],
    /// The empty points and dead stones that reach the living stones of one player only.
    pub enclosed: [PointSet; 2],
    pub neutral: PointSet,
}

impl Regions {
    pub fn new(board: &Board, dead: &PointSet) -> Regions {
        let living = Color::ALL.map(|color| board.stones_of(color) - dead);
        let vacant = !(&living[0] | &living[1]);
        let reach = living.each_ref().map(|stones| stones.flood(&vacant) & &vacant);
        let enclosed = [&reach[0] - &reach[1], &reach[1] - &reach[0]];
        Regions { neutral: vacant - &enclosed[0] - &enclosed[1], living, enclosed }
    }
}
