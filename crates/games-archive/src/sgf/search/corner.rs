//! A pattern that is tied to a corner.
//!
//! In each corner it can lie in four ways: mirrored or not, and in either colours. A word counts the
//! points that are wrong for each way, in 16 bits apiece. A stone changes all four counts with one
//! addition, and the pattern stands when any is zero.

use go_rules::{Color, Point, Size, Symmetry};

use super::diagram::{Diagram, Spot};
use crate::sgf::line::{MainLine, Tracker};

const LANE_BITS: usize = 16;
const LOW_BITS: u64 = 0x0001_0001_0001_0001;

/// What a stone adds to the counts, by its rows and columns from the corner, and its colour.
type Effects = [[[u64; 2]; Size::MAX_SIDE]; Size::MAX_SIDE];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Corner {
    ways: Vec<Diagram>,
    effects: Box<Effects>,
    stones: u64,
    is_whole_board: bool,
}

impl Corner {
    pub fn pattern(diagram: &Diagram) -> Corner {
        let ways = [diagram.clone(), diagram.with_colors_swapped()];
        Corner::new(ways.iter().flat_map(mirrored).collect(), false)
    }

    /// A position is a pattern that fills the board, in its own colours.
    pub fn position(diagram: &Diagram) -> Corner {
        Corner::new(mirrored(diagram).into(), true)
    }

    fn new(ways: Vec<Diagram>, is_whole_board: bool) -> Corner {
        let mut effects = Box::new([[[0_u64; 2]; Size::MAX_SIDE]; Size::MAX_SIDE]);
        for (lane, way) in ways.iter().enumerate() {
            let one = 1 << (LANE_BITS * lane);
            for (point, spot) in way.spots() {
                for (color, effect) in
                    Color::ALL.into_iter().zip(&mut effects[point.row()][point.column()])
                {
                    // No count goes below zero, so a borrow from the next lane is always paid back.
                    *effect = match spot {
                        Spot::Empty => effect.wrapping_add(one),
                        Spot::Stone(wanted) if wanted == color => effect.wrapping_sub(one),
                        _ => *effect,
                    };
                }
            }
        }
        Corner { stones: ways[0].stones() as u64, ways, effects, is_whole_board }
    }

    pub fn find(&self, line: &MainLine) -> Option<usize> {
        let size = line.size;
        let fits =
            |way: &Diagram| if self.is_whole_board { way.size == size } else { way.fits(size) };
        // A way that does not fit is wrong by one point for ever.
        let count = |lane| self.stones + u64::from(!self.ways.get(lane).is_some_and(fits));
        let counts = (0..4).map(|lane| count(lane) << (LANE_BITS * lane)).sum();
        let mut wrong = Wrong { effects: &self.effects, size, counts: [counts; 4] };
        self.ways.iter().any(fits).then(|| line.find(&mut wrong, |wrong| wrong.has_zero()))?
    }
}

fn mirrored(diagram: &Diagram) -> [Diagram; 2] {
    [diagram.clone(), diagram.transform(Symmetry::Transpose)]
}

struct Wrong<'a> {
    effects: &'a Effects,
    size: Size,
    /// For each corner.
    counts: [u64; 4],
}

impl Wrong<'_> {
    /// Taking one from a lane sets its top bit only if it was zero, as no count is that large.
    #[inline(always)]
    fn has_zero(&self) -> bool {
        let less_one =
            self.counts.iter().fold(0, |all, counts| all | counts.wrapping_sub(LOW_BITS));
        less_one & LOW_BITS << (LANE_BITS - 1) != 0
    }
}

impl Tracker for Wrong<'_> {
    #[inline(always)]
    fn toggle(&mut self, color: Color, point: Point, is_added: bool) {
        let (left, top) = (point.column(), point.row());
        let (right, bottom) = (self.size.width() - 1 - left, self.size.height() - 1 - top);
        let from_corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
        for (counts, (row, column)) in self.counts.iter_mut().zip(from_corners) {
            let effect = self.effects[row][column][color.index()];
            *counts = counts.wrapping_add(if is_added { effect } else { effect.wrapping_neg() });
        }
    }
}
