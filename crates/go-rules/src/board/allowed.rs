//! Every point that is no suicide, found mostly by whole sets.
//!
//! An empty point is allowed if it is beside another, or beside a friendly stone. The only
//! exceptions, either way, are enclosed points that are a chain's last liberty.

use super::chains::color_bit;
use super::{Board, with_chains};
use board_core::{Avx2, Color, Point, PointSet};

impl Board {
    /// Every point that the board [allows](Board::allows). `ataris` must hold the last liberty of
    /// each chain in atari. Any other points in it only cost time.
    pub(crate) fn allowed_points(&self, color: Color, ataris: &PointSet) -> PointSet {
        match Avx2::detect() {
            Some(cpu) => cpu.run(
                #[inline(always)]
                || self.find_allowed(color, ataris),
            ),
            None => self.find_allowed(color, ataris),
        }
    }

    #[inline(always)]
    fn find_allowed(&self, color: Color, ataris: &PointSet) -> PointSet {
        let empty = !(self.held_by(color) | self.held_by(!color));
        let mut doubtful = (ataris & &empty) - empty.adjacent(&empty);
        let sure = (self.held_by(color) | &empty).adjacent(&empty) - &doubtful;
        let (layout, own) = (self.layout(), color_bit(color));
        with_chains!(&self.chains, |chains| doubtful.retain(
            #[inline(always)]
            |point| chains.playable_by(layout.slot(point)) & own != 0
        ));
        sure | doubtful
    }

    /// Brings `ataris` up to date after a move on `point`. A capture only gives liberties, so no
    /// chain further away can have come into atari.
    #[inline]
    pub(crate) fn note_ataris(&self, point: Point, ataris: &mut PointSet) {
        let (layout, slot) = (self.layout(), self.layout().slot(point));
        let near = with_chains!(&self.chains, |chains| {
            let [a, b, c, d] = chains.around(slot);
            let of = |slot| chains.liberties(chains.cell(slot));
            [of(slot), of(a), of(b), of(c), of(d)]
        });
        ataris.remove(point);
        let mut found =
            (0..near.len()).fold(0_u32, |found, at| found | u32::from(near[at].is_atari()) << at);
        while found != 0 {
            ataris.extend(layout.point(near[found.trailing_zeros() as usize].last()));
            found &= found - 1;
        }
    }
}
