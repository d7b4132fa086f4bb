//! Playing a position out many times, to see who ends up with each point.

use super::{EstimateOptions, playout::Playout};
use crate::board::chains::{BOTH, color_bit};
use crate::board::{tracked::Tracked, with_chains};
use crate::{Position, random::Random};
use alloc::{boxed::Box, vec, vec::Vec};
use board_core::{Color, Point, PointSet, Size};

/// The fewest playouts between two looks at whether more are needed.
const SHORTEST_ROUND: u32 = 16;

/// A chain's fate is clear when its lead is this many standard deviations of a fair coin's.
const CLEAR: i64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Survey {
    size: Size,
    playouts: u32,
    /// By [`Size::index`]: how many more playouts gave the point to Black than to White.
    leads: Vec<i64>,
}

impl Survey {
    pub fn new(position: &Position, options: EstimateOptions) -> Survey {
        let (board, size) = (position.board(), position.size());
        let mut survey = Survey { size, playouts: 0, leads: vec![0; size.area()] };
        // What Benson's algorithm proves needs no playouts, and they must not spoil it.
        let [white, black] = Color::ALL
            .map(|color| board.pass_alive_stones(color) | board.pass_alive_territory(color));
        let unproved = !(&white | &black);
        with_chains!(&board.chains, |chains| survey.run(chains, position, &unproved, options));
        for (point, lead) in size.points().zip(&mut survey.leads) {
            if !unproved.contains(point) {
                *lead = i64::from(survey.playouts) * if black.contains(point) { 1 } else { -1 };
            }
        }
        survey
    }

    /// Out of line, so that only large boards need a large stack frame.
    #[inline(never)]
    fn run<const SLOTS: usize>(
        &mut self,
        chains: &Tracked<SLOTS>,
        position: &Position,
        unproved: &PointSet,
        options: EstimateOptions,
    ) {
        let empty = position.board.empty_points() & unproved;
        let (start, stones) = (Box::new(Playout::new(chains, &empty)), unproved - &empty);
        let (mut playout, mut random) = (start.clone(), Random::new(options.seed));
        let slots: Vec<usize> = self.size.points().map(|point| chains.slot(point)).collect();
        // An even number, so that each player has moved first as often.
        let round = (options.effort / 32 * 2).max(SHORTEST_ROUND);
        while self.playouts < options.effort {
            // Neither player has the first move by right, since both are taken to have passed.
            let first = color_bit(position.turn) ^ (BOTH * (self.playouts as usize % 2));
            *playout = *start;
            playout.finish(first, &mut random);
            for (lead, &slot) in self.leads.iter_mut().zip(&slots) {
                *lead += playout.lead_at(slot);
            }
            self.playouts += 1;
            if self.playouts.is_multiple_of(round) && self.is_clear(&stones)
                || options.interrupt.is_some_and(|interrupt| interrupt())
            {
                return;
            }
        }
    }

    fn is_clear(&self, stones: &PointSet) -> bool {
        let least = (CLEAR * CLEAR * i64::from(self.playouts)).isqrt();
        stones.iter().all(|stone| self.lead(stone).abs() >= least)
    }

    fn lead(&self, point: Point) -> i64 {
        self.size.index(point).map_or(0, |index| self.leads[index])
    }

    /// From −1 for a point that is always White's to 1 for one that is always Black's.
    pub fn ownership(&self, point: Point) -> f64 {
        self.lead(point) as f64 / f64::from(self.playouts)
    }

    /// The mean [ownership](Self::ownership) of some points, in hundredths.
    pub fn percent(&self, points: &PointSet) -> i32 {
        let sum: i64 = points.iter().map(|point| self.lead(point)).sum();
        (100 * sum / (i64::from(self.playouts) * points.len().max(1) as i64)) as i32
    }

    /// The points whose ownership is less than `percent` hundredths either way.
    pub fn within(&self, percent: i32) -> PointSet {
        let limit = i64::from(percent) * i64::from(self.playouts);
        PointSet::from_fn(self.size, |point| 100 * self.lead(point).abs() < limit)
    }
}
