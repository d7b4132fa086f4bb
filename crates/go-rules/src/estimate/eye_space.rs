//! Small eye spaces: their vital points, and the shapes that kill.

use super::{few::Few, playout::Playout};
use crate::board::chains::BOTH;
use crate::random::Random;

/// A space of this many points is too large to have one vital point.
const LARGE: usize = 8;

pub(super) type Space = Few<LARGE>;

impl<const SLOTS: usize> Playout<SLOTS> {
    /// The empty points and opposing stones around `start` that `owner` encloses, if they are few.
    #[inline]
    pub fn eye_space(&self, start: usize, owner: usize) -> Option<Space> {
        let (mut space, mut done) = (Space::NONE, 0);
        space.add(start);
        while let Some(&slot) = space.get(done) {
            if self.chains.size(self.chains.cell(slot)) >= LARGE - 1 {
                return None;
            }
            for beside in self.chains.around(slot) {
                if self.color(beside) & owner == 0 {
                    space.add(beside);
                }
            }
            if space.is_full() {
                return None;
            }
            done += 1;
        }
        Some(space)
    }

    fn neighbors_in(&self, slot: usize, shape: &Space) -> usize {
        self.chains.around(slot).into_iter().filter(|&beside| shape.has(beside)).count()
    }

    fn edges_beside(&self, slot: usize) -> usize {
        self.chains.cells_around(slot).iter().filter(|&cell| cell & BOTH == BOTH).count()
    }

    /// The empty point that does most to divide a space, if it is sensible to play there.
    pub fn vital_move(&self, space: &Space, own: usize, random: &mut Random) -> Option<usize> {
        let inner = space.iter().filter(|&&slot| self.is_empty(slot)).filter_map(|&slot| {
            let neighbors = self.neighbors_in(slot, space);
            // Of the two middle points of a bent four, the one beside the corner is vital.
            let worth = || (self.divides(slot, space), neighbors, self.edges_beside(slot) < 2);
            (neighbors >= 2).then(|| (worth(), random.next(), slot))
        });
        inner.max().map(|best| best.2).filter(|&slot| self.is_sensible(slot, own))
    }

    /// Whether the neighbours of a point in a shape are not all joined round its corners.
    fn divides(&self, slot: usize, shape: &Space) -> bool {
        let [north, west, east, south] = self.chains.around(slot).map(|beside| shape.has(beside));
        let corners = self.chains.diagonals(slot).map(|corner| shape.has(corner));
        let sides = [north, east, south, west];
        let joins = (0..4).filter(|&at| sides[at] && corners[at] && sides[(at + 1) % 4]).count();
        self.neighbors_in(slot, shape) > joins + 1
    }

    /// Whether the chain that a move makes would leave room for only one eye when it is captured.
    pub fn makes_dead_shape(&self, slot: usize, own: usize) -> bool {
        let mut shape = Space::NONE;
        shape.add(slot);
        for &chain in &*self.chains_beside(slot, own) {
            self.chains.stones(chain).take(LARGE).for_each(|stone| shape.add(stone));
        }
        let neighbors = shape.iter().map(|&stone| self.neighbors_in(stone, &shape));
        let (most, sum) = neighbors.fold((0, 0), |(most, sum), n| (n.max(most), sum + n));
        // Only a shape with a loop has as many links as stones.
        let has_square = sum / 2 >= shape.len();
        match shape.len() {
            ..=3 => true,
            // The pyramid, the square, the crossed and bulky fives, and the rabbity six.
            4 => most == 3 || has_square || self.is_bent_four_in_the_corner(&shape),
            5 => most == 4 || has_square,
            6 => most == 4 && has_square,
            _ => false,
        }
    }

    fn is_bent_four_in_the_corner(&self, shape: &Space) -> bool {
        let is_bend = |stone| self.edges_beside(stone) == 2 && self.neighbors_in(stone, shape) == 2;
        shape.iter().all(|&stone| self.edges_beside(stone) > 0)
            && shape.iter().copied().any(is_bend)
    }
}
