//! A pattern that may lie anywhere.
//!
//! It can come to stand only over a point that has just changed, and only with a spot on that point
//! which asks for what is there now. The 5×5 points around the change, as one word, rule out nearly
//! all such placings at once.

use go_rules::{Color, Point, Size, Symmetry};

use super::diagram::{Diagram, Spot};
use crate::sgf::line::{MainLine, Tracker};

/// How far the window reaches from its centre.
const REACH: usize = 2;
const SIDE: usize = 2 * REACH + 1;

/// The bit of a window for a stone so many rows and columns from its top left.
fn window_bit(color: Color, row: usize, column: usize) -> u64 {
    1 << ((2 * row + color.index()) * SIDE + column)
}

/// The pattern in one symmetry and colouring.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Way {
    size: Size,
    /// For each row, the points that count, and each colour's stones.
    rows: Vec<(u64, [u64; 2])>,
}

/// The placings that put a spot of one kind on a given point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Placings {
    /// The bits of the window that count, and what they must be.
    masks: Vec<u64>,
    windows: Vec<u64>,
    /// The way, and the spot in it.
    spots: Vec<(usize, Point)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Anywhere {
    ways: Vec<Way>,
    /// For a stone of each colour, and last for an empty point.
    placings: [Placings; 3],
    has_stones: bool,
}

impl Way {
    fn new(diagram: &Diagram) -> Way {
        let mut rows = vec![(0, [0; 2]); diagram.size.height()];
        for (point, spot) in diagram.spots() {
            let (counted, stones) = &mut rows[point.row()];
            *counted |= u64::from(spot != Spot::Anything) << point.column();
            if let Spot::Stone(color) = spot {
                stones[color.index()] |= 1 << point.column();
            }
        }
        Way { size: diagram.size, rows }
    }

    /// The mask and the window around `spot`.
    fn window(&self, spot: Point) -> (u64, u64) {
        let (mut mask, mut window) = (0, 0);
        for row in 0..SIDE {
            let found = (spot.row() + row).checked_sub(REACH).and_then(|row| self.rows.get(row));
            let (counted, stones) = found.copied().unwrap_or_default();
            let near = |bits: u64| (bits << REACH >> spot.column()) % (1 << SIDE);
            for color in Color::ALL {
                mask |= near(counted) * window_bit(color, row, 0);
                window |= near(stones[color.index()]) * window_bit(color, row, 0);
            }
        }
        (mask, window)
    }
}

impl Anywhere {
    pub fn new(diagram: &Diagram) -> Anywhere {
        let (mut ways, mut placings) = (Vec::new(), <[Placings; 3]>::default());
        let colorings = [diagram.clone(), diagram.with_colors_swapped()];
        for diagram in colorings.iter().flat_map(|it| Symmetry::ALL.map(|turn| it.transform(turn)))
        {
            let way = Way::new(&diagram);
            if ways.contains(&way) {
                continue;
            }
            for (point, spot) in diagram.spots() {
                let placings = match spot {
                    Spot::Stone(color) => &mut placings[color.index()],
                    Spot::Empty => &mut placings[2],
                    Spot::Anything => continue,
                };
                let (mask, window) = way.window(point);
                placings.masks.push(mask);
                placings.windows.push(window);
                placings.spots.push((ways.len(), point));
            }
            ways.push(way);
        }
        Anywhere { ways, placings, has_stones: diagram.stones() > 0 }
    }

    pub fn find(&self, line: &MainLine) -> Option<usize> {
        let rows = [[0; 2]; Size::MAX_SIDE + 2 * REACH];
        let mut board = Padded { size: line.size, rows, changed: Vec::with_capacity(32) };
        // Without stones it may stand from the start, where nothing has changed.
        let mut is_start = !self.has_stones;
        line.find(
            &mut board,
            #[inline(always)]
            |board| {
                let is_met = std::mem::take(&mut is_start) && self.stands_anywhere(board)
                    || board
                        .changed
                        .iter()
                        .any(|&(kind, point)| self.stands_over(board, kind, point));
                board.changed.clear();
                is_met
            },
        )
    }

    #[cold]
    fn stands_anywhere(&self, board: &Padded) -> bool {
        let stands = |way| board.size.points().any(|at| board.has(way, at.row(), at.column()));
        self.ways.iter().any(stands)
    }

    #[inline(always)]
    fn stands_over(&self, board: &Padded, kind: usize, point: Point) -> bool {
        let (placings, around) = (&self.placings[kind], board.window(point));
        let wrong =
            placings.masks.iter().zip(&placings.windows).map(|(mask, it)| around & mask ^ it);
        // Taking one from a word this small sets its top bit only if it was zero.
        if wrong.clone().fold(0, |all, wrong| all | wrong.wrapping_sub(1)) >> 63 == 0 {
            return false;
        }
        wrong.zip(&placings.spots).any(|(wrong, &(way, spot))| {
            wrong == 0
                && spot.row() <= point.row()
                && spot.column() <= point.column()
                && board.has(
                    &self.ways[way],
                    point.row() - spot.row(),
                    point.column() - spot.column(),
                )
        })
    }
}

/// Each colour's stones, row by row, with empty lines around the board for the window to reach.
struct Padded {
    size: Size,
    rows: [[u64; 2]; Size::MAX_SIDE + 2 * REACH],
    /// Since the last look, each with the kind of spot that it now is.
    changed: Vec<(usize, Point)>,
}

impl Padded {
    #[inline(always)]
    fn window(&self, centre: Point) -> u64 {
        let near = |bits: u64| (bits >> centre.column()) % (1 << SIDE);
        let rows = self.rows[centre.row()..][..SIDE].iter().rev();
        rows.fold(0, |window, row| (window << SIDE | near(row[1])) << SIDE | near(row[0]))
    }

    fn has(&self, way: &Way, top: usize, left: usize) -> bool {
        top + way.size.height() <= self.size.height()
            && left + way.size.width() <= self.size.width()
            && way.rows.iter().zip(&self.rows[top + REACH..]).all(|(&(counted, stones), row)| {
                row.map(|bits| bits >> (left + REACH) & counted) == stones
            })
    }
}

impl Tracker for Padded {
    #[inline(always)]
    fn toggle(&mut self, color: Color, point: Point, is_added: bool) {
        self.rows[point.row() + REACH][color.index()] ^= 1 << (point.column() + REACH);
        self.changed.push((if is_added { color.index() } else { 2 }, point));
    }
}
