//! One player's groups on a finished board, and their eyes.

use super::Regions;
use super::eye_space::{leaves_two_eyes, makes_two_eyes};
use crate::{Board, board::eye::has_false_eye_diagonals};
use board_core::{Color, Direction, Point, PointSet};

/// The living stones of one player, joined into groups.
pub(super) struct Groups<'a> {
    stones: &'a PointSet,
    /// The opponent's dead stones.
    dead: PointSet,
    /// The stones, what they enclose, and the neutral points through which they connect. Each
    /// connected part is a group.
    extent: PointSet,
    /// The points of the real eyes. Each connected part is worth at least one.
    eyes: PointSet,
    /// Those of them that are now under a throw-in, and are an eye only once it is captured.
    buried: PointSet,
}

impl<'a> Groups<'a> {
    pub fn new(board: &Board, color: Color, regions: &'a Regions) -> Groups<'a> {
        let Regions { living, enclosed, neutral } = regions;
        let (stones, opposing) = (&living[color.index()], &living[(!color).index()]);
        let (enclosed, dead) = (&enclosed[color.index()], board.stones_of(!color) - opposing);

        // Where a border is still open, the opponent gets the neutral points beside their stones.
        // The player blocks on the next ones, and what lies close behind those is eye space.
        let contested = opposing.adjacent(neutral);
        let free = neutral - &contested;
        let open = stones.adjacent(&free).dilate() & free;
        let loose = &open - contested.dilate();
        let links = beside_two(&(stones | &open)) & contested;
        let extent = stones | enclosed | open | links;

        // A false eye is a joint: the only connection between two parts of a group.
        let mut joints = enclosed.clone();
        joints.retain(|point| {
            has_false_eye_diagonals(point, opposing)
                && sides(&extent, point).filter(|side| !side.is_disjoint(stones)).nth(1).is_some()
        });

        // To connect at a joint that holds a dead stone, the player must fill that chain's liberties.
        let thrown_in = (&joints & &dead).flood(&dead);
        let buried = &thrown_in - (&joints & &dead).dilate() - &joints;
        let mut eyes = (enclosed | loose) - &joints - thrown_in.dilate();
        // A lone point between two joints is lost to a throw-in at whichever is not connected first.
        eyes -= beside_two(&joints) - eyes.adjacent(&eyes);
        eyes |= &buried;
        Groups { stones, dead, extent, eyes, buried }
    }

    /// The extent of each group.
    fn iter(&self) -> impl Iterator<Item = PointSet> {
        self.stones.flood(&self.extent).components()
    }

    /// The group tax: up to two points of each group's `territory`.
    pub fn tax(&self, territory: &PointSet) -> usize {
        self.iter().map(|group| (group & territory).len().min(2)).sum()
    }

    /// The extent of the groups that cannot make two eyes.
    pub fn lacking_eyes(&self) -> PointSet {
        let lacking = self.iter().filter(|group| !self.has_two_eyes(group));
        lacking.fold(PointSet::new(self.extent.size()), |all, group| all | group)
    }

    fn has_two_eyes(&self, group: &PointSet) -> bool {
        let mut eyes = (group & &self.eyes).components();
        match (eyes.next(), eyes.next()) {
            (None, _) => false,
            (Some(eye), None) if eye.is_subset(&self.buried) => leaves_two_eyes(&eye),
            (Some(eye), None) => makes_two_eyes(&eye, &self.dead),
            (Some(_), Some(_)) => true,
        }
    }
}

/// The parts into which `extent` falls around `point` without it.
fn sides(extent: &PointSet, point: Point) -> impl Iterator<Item = PointSet> {
    let mut rest = extent.clone();
    rest.remove(point);
    extent.size().neighbors(point).map(move |neighbor| {
        let side = rest.component(neighbor);
        rest -= &side;
        side
    })
}

/// The points with at least two neighbours in `set`.
fn beside_two(set: &PointSet) -> PointSet {
    let [north, east, south, west] = Direction::ORTHOGONAL.map(|direction| set.step(direction));
    (&north & &south) | (&east & &west) | ((north | south) & (east | west))
}
