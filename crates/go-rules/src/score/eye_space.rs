//! How many eyes an enclosed space is worth, found by reading out the small ones.

use alloc::collections::BTreeMap;
use board_core::{Point, PointSet};

/// With this many empty points and the first move, the owner always makes two eyes.
const ROOM_FOR_TWO_EYES: u32 = 6;

/// The largest killing shape, the rabbity six, and the five empty points that may be left with it.
const LARGEST_SINGLE_EYE: usize = 11;

/// Whether a connected `space` is worth two eyes if its owner moves first.
pub(super) fn makes_two_eyes(space: &PointSet, dead: &PointSet) -> bool {
    space.len() > LARGEST_SINGLE_EYE || {
        let (mut reader, shape) = Reader::new(space, dead);
        // The players agree that the dead stones come off, even where capturing them is a risk.
        reader.owner_divides(shape) || (space & dead).components().any(|it| leaves_two_eyes(&it))
    }
}

/// Whether the points of a connected group of `stones` are worth two eyes once they are captured,
/// with the opponent to move.
pub(super) fn leaves_two_eyes(stones: &PointSet) -> bool {
    stones.len() > LARGEST_SINGLE_EYE || {
        let (mut reader, shape) = Reader::new(stones, &PointSet::new(stones.size()));
        !reader.opponent_kills(shape)
    }
}

/// Points of one space, with a bit for each.
type Mask = u16;

/// What is left of a space as its owner fills it, and the opposing stones in that.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shape {
    space: Mask,
    dead: Mask,
}

impl Shape {
    fn empty(self) -> Mask {
        self.space & !self.dead
    }
}

/// Plays out one space. The owner's stones are taken to be one chain with no liberty outside it. So
/// each of them shrinks the space for good, and no line can repeat.
struct Reader {
    neighbors: [Mask; LARGEST_SINGLE_EYE],
    /// The points beside the stones that enclose the space.
    rim: Mask,
    whole: Mask,
    known: BTreeMap<Shape, bool>,
}

impl Reader {
    fn new(space: &PointSet, dead: &PointSet) -> (Reader, Shape) {
        let size = space.size();
        let mask = |keep: &dyn Fn(Point) -> bool| {
            space.iter().enumerate().fold(0, |mask, (bit, at)| mask | Mask::from(keep(at)) << bit)
        };
        let mut neighbors = [0; LARGEST_SINGLE_EYE];
        for (beside, point) in neighbors.iter_mut().zip(space) {
            *beside = mask(&|at| size.neighbors(point).any(|neighbor| neighbor == at));
        }
        let rim = mask(&|at| size.neighbors(at).any(|neighbor| !space.contains(neighbor)));
        let whole = mask(&|_| true);
        let shape = Shape { space: whole, dead: mask(&|at| dead.contains(at)) };
        (Reader { neighbors, rim, whole, known: BTreeMap::new() }, shape)
    }

    fn owner_divides(&mut self, shape: Shape) -> bool {
        if shape.empty().count_ones() >= ROOM_FOR_TWO_EYES {
            return true;
        } else if let Some(&known) = self.known.get(&shape) {
            return known;
        }
        let divides = points(shape.empty()).any(|point| {
            self.after_owner(shape, point)
                .is_some_and(|next| self.is_divided(next.space) || !self.opponent_kills(next))
        });
        self.known.insert(shape, divides);
        divides
    }

    fn opponent_kills(&mut self, shape: Shape) -> bool {
        // The empty mask is a pass.
        core::iter::once(0).chain(points(shape.empty())).any(|point| {
            let next = Shape { dead: shape.dead | point, ..shape };
            next.empty() == 0 || self.breathing(next) == next.dead && !self.owner_divides(next)
        })
    }

    /// `None` if the move is suicide.
    fn after_owner(&self, shape: Shape, point: Mask) -> Option<Shape> {
        let space = shape.space & !point;
        let next = Shape { space, dead: self.breathing(Shape { space, ..shape }) };
        let friends_and_liberties = self.whole & !point & !next.dead;
        (point & self.rim != 0 || self.beside(point) & friends_and_liberties != 0).then_some(next)
    }

    /// The opposing stones whose chains have a liberty.
    fn breathing(&self, shape: Shape) -> Mask {
        self.flood(shape.empty(), shape.dead) & shape.dead
    }

    fn is_divided(&self, space: Mask) -> bool {
        points(space).next().is_some_and(|first| self.flood(first, space) != space)
    }

    fn beside(&self, mask: Mask) -> Mask {
        points(mask).fold(0, |all, point| all | self.neighbors[point.trailing_zeros() as usize])
    }

    fn flood(&self, mut reached: Mask, within: Mask) -> Mask {
        let mut frontier = reached;
        while frontier != 0 {
            frontier = self.beside(frontier) & within & !reached;
            reached |= frontier;
        }
        reached
    }
}

/// Each point of `mask` as a mask of its own.
fn points(mut mask: Mask) -> impl Iterator<Item = Mask> {
    core::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
