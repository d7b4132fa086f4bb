//! Sixteen playouts at once on a small board: a vector holds the same row of each.
//!
//! A step tries one move on every board. No chains are kept: a flood from the empty points finds
//! what is left without a liberty. A suicide is banned until the next move, and costs its board
//! the step.
//!
//! # Example
//!
//! Here are two of the sixteen lanes on a 3×2 board. `X` is the player to move in that lane,
//! whatever the colour, and `*` is the stone that the step has drawn. A row is a number with a
//! bit for each column; it is drawn here as on the board.
//!
//! ```text
//!                lane 0    lane 1
//! board          O * .     * O .
//!                X . .     O . .
//!
//! own[1]         0 1 0     1 0 0     One vector holds the top row of every board,
//! own[2]         1 0 0     0 0 0     and the next holds the second row.
//! opposing[1]    1 0 0     0 1 0
//! opposing[2]    0 0 0     1 0 0
//! has_liberty[1] 0 1 -     0 1 -     A stone beside an empty point has a liberty, and hands
//! has_liberty[2] 1 - -     1 - -     it along its chain. An empty point's bit is not read.
//! ```
//!
//! In lane 0 an opposing stone has no liberty, so it is captured and the move stands: `own` and
//! `opposing` change places for the next player. In lane 1 nothing is captured and the new stone
//! has no liberty, so the move is suicide: the board stays as it was, and the point joins `banned`.
//! The same instructions do both, since the mask `played` chooses between the results lane by lane.

mod rows;

pub(super) use rows::LANES;

use super::move_limit;
use crate::Position;
use crate::random::{Random, is_fair};
use board_core::vector::{Level, Vector, dispatch};
use board_core::{Color, PointSet, Size};
use rows::Rows;

/// Beyond this, one playout at a time is as fast.
const MAX_SIDE: usize = 14;
/// Room for any board. Fewer rows mean a square board that fills them: its size is then a
/// constant, and every loop unrolls.
const MAX_ROWS: usize = MAX_SIDE + 2;

pub(super) fn fits(size: Size) -> bool {
    size.width() <= MAX_SIDE && size.height() <= MAX_SIDE
}

/// Plays `count` playouts, and reports the length of each and its stones by colour.
pub(super) fn play(
    start: &Position,
    count: u64,
    random: &mut Random,
    done: &mut dyn FnMut(usize, [PointSet; 2]),
) {
    // Every level has the same sixteen lanes, so a seed gives the same games on any CPU.
    dispatch!(widest, |cpu| play_on(cpu, start, count, random, done));
}

#[inline(always)]
fn play_on<L: Level>(
    cpu: L,
    start: &Position,
    count: u64,
    random: &mut Random,
    done: &mut dyn FnMut(usize, [PointSet; 2]),
) {
    match (start.size().width(), start.size().height()) {
        (9, 9) => Boards::<L::Vector, { 9 + 2 }>::new(cpu, start).run(start, count, random, done),
        (13, 13) => {
            Boards::<L::Vector, { 13 + 2 }>::new(cpu, start).run(start, count, random, done)
        }
        _ => Boards::<L::Vector, MAX_ROWS>::new(cpu, start).run(start, count, random, done),
    }
}

/// In each array the board's rows are 1 to `height`, between two that stay empty.
struct Boards<V: Vector, const ROWS: usize> {
    dims: Dimensions<V, ROWS>,
    /// The stones of the player to move, whoever that is on each board.
    own: [V; ROWS],
    opposing: [V; ROWS],
    /// The ko, and the suicides that have been tried.
    banned: [V; ROWS],
    moves: V,
    /// How many passes in a row have just been played.
    passes: V,
}

/// What never changes.
#[derive(Clone, Copy)]
struct Dimensions<V: Vector, const ROWS: usize> {
    cpu: V::Cpu,
    size: Size,
}

impl<V: Vector, const ROWS: usize> Dimensions<V, ROWS> {
    #[inline(always)]
    fn width(self) -> usize {
        if ROWS < MAX_ROWS { ROWS - 2 } else { self.size.width() }
    }

    #[inline(always)]
    fn height(self) -> usize {
        // The `min` changes nothing, but spares every bounds check.
        if ROWS < MAX_ROWS { ROWS - 2 } else { self.size.height().min(MAX_SIDE) }
    }

    #[inline(always)]
    fn splat(self, value: usize) -> V {
        V::load(self.cpu, &[value as u16; LANES])
    }

    #[inline(always)]
    fn rows(self) -> core::ops::Range<usize> {
        1..self.height() + 1
    }

    #[inline(always)]
    fn full_row(self) -> V {
        self.splat((1 << self.width()) - 1)
    }
}

#[inline(always)]
fn beside<V: Vector>(rows: &[V], y: usize) -> V {
    rows[y - 1] | rows[y + 1] | rows[y].east() | rows[y].west()
}

impl<V: Vector, const ROWS: usize> Boards<V, ROWS> {
    #[inline(always)]
    fn new(cpu: V::Cpu, start: &Position) -> Self {
        let dims = Dimensions::<V, ROWS> { cpu, size: start.size() };
        let zero = dims.splat(0);
        let (mut own, mut opposing, mut banned) = ([zero; ROWS], [zero; ROWS], [zero; ROWS]);
        for y in dims.rows() {
            own[y] = dims.splat(start.board.stones_of(start.turn).row(y - 1) as usize);
            opposing[y] = dims.splat(start.board.stones_of(!start.turn).row(y - 1) as usize);
            let ko = start.ko.filter(|ko| ko.row() == y - 1);
            banned[y] = dims.splat(ko.map_or(0, |ko| 1 << ko.column()));
        }
        Boards { dims, own, opposing, banned, moves: zero, passes: zero }
    }

    #[inline(always)]
    fn run(
        mut self,
        start: &Position,
        count: u64,
        random: &mut Random,
        done: &mut dyn FnMut(usize, [PointSet; 2]),
    ) {
        let (dims, fresh) = (self.dims, Boards { ..self });
        // Every playout that starts is counted. Stopping at the first `count` to finish would
        // favour short ones.
        let mut waiting = count.saturating_sub(LANES as u64);
        let mut counted = (1_u32 << (count - waiting)) - 1;
        while counted != 0 {
            self.step(random);
            let limit = dims.splat(move_limit(start.size()));
            let over = self.passes.equals_u16(dims.splat(2)) | self.moves.equals_u16(limit);
            if over.is_zero() {
                continue;
            }
            let mut ended = 0;
            for (lane, over) in over.lanes().into_iter().enumerate() {
                ended |= u32::from(over != 0) << lane & counted;
            }
            while ended != 0 {
                let lane = ended.trailing_zeros() as usize;
                ended ^= 1 << lane;
                let moves = self.moves.lanes()[lane].into();
                done(moves, self.stones(start, lane, moves));
                match waiting.checked_sub(1) {
                    Some(left) => waiting = left,
                    None => counted ^= 1 << lane,
                }
            }
            for y in dims.rows() {
                self.own[y] = over.choose(fresh.own[y], self.own[y]);
                self.opposing[y] = over.choose(fresh.opposing[y], self.opposing[y]);
                self.banned[y] = over.choose(fresh.banned[y], self.banned[y]);
            }
            (self.moves, self.passes) = (self.moves.without(over), self.passes.without(over));
        }
    }

    /// One board's stones, by colour.
    #[inline(always)]
    fn stones(&self, start: &Position, lane: usize, moves: usize) -> [PointSet; 2] {
        let set = |rows: &[V; ROWS]| {
            PointSet::from_rows(start.size(), |row| rows[row + 1].lanes()[lane].into())
        };
        let white_to_play = (start.turn == Color::White) == moves.is_multiple_of(2);
        let (white, black) =
            if white_to_play { (&self.own, &self.opposing) } else { (&self.opposing, &self.own) };
        [set(white), set(black)]
    }

    /// The empty points that are not banned, and are no [eye](crate::Board::is_eye) of the player.
    #[inline(always)]
    fn candidates(&self) -> [V; ROWS] {
        let dims = self.dims;
        let (mut not_own, mut candidates) = ([dims.splat(0); ROWS], [dims.splat(0); ROWS]);
        for y in dims.rows() {
            not_own[y] = dims.full_row() ^ self.own[y];
        }
        let sides = dims.splat(1 | 1 << (dims.width() - 1));
        for y in dims.rows() {
            let (above, below) = (self.opposing[y - 1], self.opposing[y + 1]);
            let edge = if y == 1 || y == dims.height() { dims.full_row() } else { sides };
            let (left, right) = ((above | below).east(), (above | below).west());
            // Two opposing diagonals on one side make an eye false, as a gap in its wall there does.
            let breach = not_own[y] | above & below;
            let walls = not_own[y - 1] | not_own[y + 1] | breach.east() | breach.west();
            let no_eye = walls | left & right | (left | right) & edge;
            candidates[y] = not_own[y].without(self.opposing[y] | self.banned[y]) & no_eye;
        }
        candidates
    }

    /// A uniformly drawn candidate on each board that has one, and the mask of those with none.
    #[inline(always)]
    fn draw(&self, random: &mut Random) -> ([V; ROWS], V) {
        let (dims, candidates) = (self.dims, self.candidates());
        let zero = dims.splat(0);
        let (mut before, mut count) = ([zero; ROWS], zero);
        for y in dims.rows() {
            before[y] = count;
            count = count.add_u16(candidates[y].count_ones_u16());
        }
        let nth = below(dims.cpu, count, random);

        // Find the row, and then clear that row's lowest bit once for each earlier candidate.
        let (mut bits, mut skipped, mut row) = (candidates[1], zero, dims.splat(dims.height()));
        for y in 2..dims.rows().end {
            let earlier = before[y].exceeds_u16(nth);
            bits = earlier.choose(bits, candidates[y]);
            skipped = earlier.choose(skipped, before[y]);
            // A mask is -1, so adding one counts down.
            row = row.add_u16(earlier);
        }
        for cleared in 0..dims.width() - 1 {
            bits = bits & bits.add_u16(nth.sub_u16(skipped).exceeds_u16(dims.splat(cleared)));
        }
        let lowest = bits & zero.sub_u16(bits);
        let mut stone = [zero; ROWS];
        for y in dims.rows() {
            stone[y] = lowest & row.equals_u16(dims.splat(y));
        }
        (stone, count.equals_u16(zero))
    }

    /// The stones of both colours whose chains have a liberty, among other points.
    #[inline(always)]
    fn with_liberty(&self, own: &[V; ROWS], empty: &[V; ROWS]) -> [V; ROWS] {
        let (dims, opposing) = (self.dims, &self.opposing);
        let zero = dims.splat(0);
        // Links join a stone to one of its colour on its right, and to one above.
        let (mut has_liberty, mut across, mut upward) = ([zero; ROWS], [zero; ROWS], [zero; ROWS]);
        for y in dims.rows() {
            has_liberty[y] = beside(empty, y);
            across[y] = own[y] & own[y].west() | opposing[y] & opposing[y].west();
            upward[y] = own[y] & own[y - 1] | opposing[y] & opposing[y - 1];
        }
        loop {
            for y in 2..dims.rows().end {
                has_liberty[y] = has_liberty[y] | has_liberty[y - 1] & upward[y];
            }
            for y in (2..dims.rows().end).rev() {
                has_liberty[y - 1] = has_liberty[y - 1] | has_liberty[y] & upward[y];
            }
            let mut changed = zero;
            for y in dims.rows() {
                // A carry runs the whole way to the right. To the left there are two steps.
                let mut row =
                    has_liberty[y] | (has_liberty[y] & across[y]).add_u16(across[y]) ^ across[y];
                row = row | row.west() & across[y];
                row = row | row.west() & across[y];
                changed = changed | row ^ has_liberty[y];
                has_liberty[y] = row;
            }
            if changed.is_zero() {
                return has_liberty;
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, random: &mut Random) {
        let dims = self.dims;
        let (zero, one) = (dims.splat(0), dims.splat(1));
        let (stone, passing) = self.draw(random);
        let (mut own, mut empty) = ([zero; ROWS], [zero; ROWS]);
        for y in dims.rows() {
            own[y] = self.own[y] | stone[y];
            empty[y] = dims.full_row() ^ (own[y] | self.opposing[y]);
        }
        let has_liberty = self.with_liberty(&own, &empty);

        let (mut captured, mut without_liberty, mut own_or_empty_neighbor) = (zero, zero, zero);
        let mut own_or_empty = empty;
        for y in dims.rows() {
            own_or_empty[y] = empty[y] | own[y];
        }
        for y in dims.rows() {
            captured = captured.add_u16(self.opposing[y].without(has_liberty[y]).count_ones_u16());
            without_liberty = without_liberty | stone[y].without(has_liberty[y]);
            own_or_empty_neighbor = own_or_empty_neighbor | stone[y] & beside(&own_or_empty, y);
        }
        let played = captured.exceeds_u16(zero) | without_liberty.equals_u16(zero);
        // A ko is one stone captured by a stone that had nothing but opposing stones beside it.
        let is_ko = captured.equals_u16(one) & own_or_empty_neighbor.equals_u16(zero);
        for y in dims.rows() {
            let ko = self.opposing[y].without(has_liberty[y]) & is_ko;
            self.banned[y] = (self.banned[y] | stone[y]).without(played) | ko;
            self.own[y] = played.choose(self.opposing[y] & has_liberty[y], self.own[y]);
            self.opposing[y] = played.choose(own[y], self.opposing[y]);
        }
        self.moves = self.moves.sub_u16(played);
        self.passes = played.choose(self.passes.add_u16(one) & passing, self.passes);
    }
}

/// In each lane, a number below `bounds`, each exactly as likely; or 0 if there is none.
#[inline(always)]
fn below<V: Vector>(cpu: V::Cpu, bounds: V, random: &mut Random) -> V {
    let mut bits = [0; LANES];
    for four in bits.chunks_exact_mut(4) {
        let word = random.next();
        four.copy_from_slice(&[0, 16, 32, 48].map(|shift| (word >> shift) as u16));
    }
    let bits = V::load(cpu, &bits);
    let (draws, lows) = (bits.mul_high_u16(bounds), bits.mul_low_u16(bounds));
    if bounds.saturating_sub_u16(lows).is_zero() {
        return draws;
    }
    V::load(cpu, &redraw_unfair(draws.lanes(), lows.lanes(), bounds.lanes(), random))
}

#[cold]
fn redraw_unfair(
    mut draws: [u16; LANES],
    lows: [u16; LANES],
    bounds: [u16; LANES],
    random: &mut Random,
) -> [u16; LANES] {
    for lane in 0..LANES {
        if !is_fair(lows[lane].into(), bounds[lane].into(), u16::BITS) {
            draws[lane] = random.below(bounds[lane].into()) as u16;
        }
    }
    draws
}

#[cfg(test)]
mod tests;
