//! Finding sekis on a finished board.
//!
//! The players have agreed that every stone not marked as dead is alive. A group that cannot make
//! two eyes must then owe its life to a neighbour who is no better off, and the neutral points
//! between two such groups are those that neither dares to fill. Neutral points beside a group
//! with two eyes are only unfilled. In a double ko they share no such point, but each has a stone
//! in atari. A seki also takes in any other such group that it touches.

use super::{Regions, groups::Groups};
use crate::Board;
use board_core::{Color, PointSet};

/// The groups that are called alive, but cannot make two eyes.
pub(crate) struct Seki {
    /// Their stones, and the points that they enclose.
    pub lacking_eyes: PointSet,
    /// The stones of those that face another.
    pub stones: PointSet,
}

impl Seki {
    pub fn find(board: &Board, regions: &Regions) -> Seki {
        let neutral = &regions.neutral;
        let [white, black] =
            Color::ALL.map(|color| Groups::new(board, color, regions).lacking_eyes() - neutral);
        let shared = white.flood(neutral) & black.flood(neutral);
        let lacking_eyes = white | black;
        let [white_ko, black_ko] = Color::ALL.map(|color| {
            let in_atari = board.chains_in_atari(color).map(|atari| atari.stone());
            let in_atari = PointSet::from_points(board.size(), in_atari);
            (in_atari & &regions.living[color.index()] & &lacking_eyes).flood(&lacking_eyes)
        });
        let stones = (shared.flood(&lacking_eyes) | white_ko & black_ko)
            & (&regions.living[0] | &regions.living[1]);
        Seki { lacking_eyes, stones }
    }
}
