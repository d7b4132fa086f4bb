//! Playing a stone, and taking off the chains that it leaves with no liberty.

use super::chains::{BOTH, NOWHERE, color_bit};
use super::{Board, tracked::Tracked, with_chains, zobrist};
use crate::{MoveError, Suicide};
use board_core::{Color, Point, PointSet};
use core::ops::Deref;
use smallvec::SmallVec;

/// The stones that a move took off the board, in no set order. It reads as a slice of points.
#[derive(Clone, Debug, Default)]
pub struct Captured(SmallVec<[Point; 16]>);

impl Captured {
    #[inline(always)]
    pub(crate) fn push(&mut self, point: Point) {
        self.0.push(point);
    }
}

impl Deref for Captured {
    type Target = [Point];

    #[inline]
    fn deref(&self) -> &[Point] {
        &self.0
    }
}

impl Board {
    /// Plays a stone, and removes the opposing chains that it leaves with no liberty.
    ///
    /// ```
    /// # use go_rules::{Board, Color};
    /// let mut board: Board = "
    ///     O O X
    ///     X . .".parse()?;
    /// let captured = board.play(Color::Black, board.vertex("B1")?)?;
    /// assert_eq!(captured.len(), 2);
    /// assert_eq!(board.to_string(), ". . X\nX X .\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the point is off the board or occupied, or the move is suicide. The board is unchanged.
    pub fn play(&mut self, color: Color, point: Point) -> Result<Captured, MoveError> {
        self.check(color, point, Suicide::Forbidden)?;
        let mut captured = Captured::default();
        self.put(color, point, |_, stone| captured.push(stone));
        Ok(captured)
    }

    /// The stones that a move on an empty point would remove, and whose they are. After a suicide
    /// they are the player's own, the new one included.
    pub(crate) fn removed_by(&self, color: Color, point: Point) -> (Color, PointSet) {
        let size = self.size();
        let in_atari = |&stone: &Point| {
            with_chains!(&self.chains, |chains| {
                chains.ataris().contains(chains.cell(chains.slot(stone)))
            })
        };
        let (loser, seeds) = if self.allows(color, point) {
            let opposing = size.neighbors(point).filter(|&at| self.stones_of(!color).contains(at));
            (!color, PointSet::from_points(size, opposing.filter(in_atari)))
        } else {
            (color, PointSet::from_points(size, [point]))
        };
        (loser, seeds.flood(self.stones_of(loser)))
    }

    /// The hash after a move that the board [allows](Board::allows).
    #[inline(always)]
    pub(crate) fn zobrist_after(&self, color: Color, point: Point) -> u64 {
        self.zobrist() ^ with_chains!(&self.chains, |chains| hash_change(chains, color, point))
    }

    /// Starts to fetch what a move on `point` will read.
    #[inline(always)]
    pub(crate) fn prefetch(&self, point: Option<Point>) {
        with_chains!(&self.chains, |chains| {
            chains.prefetch(point.map_or(NOWHERE, |point| chains.slot(point)));
            chains.ataris().prefetch();
        });
    }

    /// Plays a move if it is allowed and touches no chain in atari, as most do not, and says whether
    /// it was. Such a *quiet* move captures nothing, and so neither takes nor makes a ko.
    #[inline(always)]
    pub(crate) fn put_if_quiet(&mut self, color: Color, point: Point) -> bool {
        with_chains!(&mut self.chains, |chains| match chains.find(point) {
            Some(slot) if chains.is_quiet(slot, color_bit(color)) => {
                chains.play_quiet(slot, color_bit(color));
            }
            _ => return false,
        });
        self.stones.add(color, point);
        true
    }

    /// Plays on an empty point, even if that is suicide, and reports each stone that comes off.
    /// Returns the point where the opponent may not retake at once.
    #[inline(always)]
    pub(crate) fn put(
        &mut self,
        color: Color,
        point: Point,
        mut removed: impl FnMut(Color, Point),
    ) -> Option<Point> {
        with_chains!(&mut self.chains, |chains| {
            let (slot, points) = (chains.slot(point), chains.points());
            self.stones.add(color, point);
            chains.play(
                slot,
                color,
                #[inline(always)]
                |owner, stone| {
                    self.stones.remove(owner, points[stone]);
                    removed(owner, points[stone]);
                },
            )
        })
    }
}

/// The keys of a new stone and of all that it captures.
#[inline(always)]
fn hash_change<const SLOTS: usize>(chains: &Tracked<SLOTS>, color: Color, point: Point) -> u64 {
    let (slot, mut change) = (chains.slot(point), zobrist::stone(color, point));
    if chains.is_quiet(slot, color_bit(color)) {
        return change;
    }
    let cells = chains.cells_around(slot);
    for (index, &cell) in cells.iter().enumerate() {
        let is_taken = (cell & BOTH == color_bit(!color)) & chains.ataris().contains(cell);
        if is_taken && !cells[..index].contains(&cell) {
            for stone in chains.stones(cell) {
                change ^= zobrist::stone(!color, chains.point(stone));
            }
        }
    }
    change
}
