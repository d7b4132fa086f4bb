//! A surcharge on the moves that a search has often tried.
//!
//! By its estimate alone, a search that is stuck would shuffle every idle piece through every square
//! before it accepted a worse position. So each arrival of a piece on a square is counted, and costs
//! more each time that its count doubles. The counts are kept in a lossy table, and only order the
//! search.

use crate::{Move, Position, Role};
use alloc::{vec, vec::Vec};
use board_core::Color;

// The cost of a doubling, among the positions that share these.
const SAME_STRUCTURE: usize = 12;
const SAME_ESTIMATE: usize = 90;
const SAME_BOTH: usize = 6;

const FIRST_SIZE: usize = 8192;
/// The table has at least this many counts for each node.
const ROOM: usize = 2;

pub(super) struct Novelty {
    /// A power of two of them.
    counts: Vec<u8>,
}

/// A hash of what no reversible move changes: the pawns, and how many of each piece there are.
#[derive(Clone, Copy)]
pub(super) struct Structure(u64);

impl Structure {
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Structure {
        let (board, mut material) = (position.board(), 0);
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for color in Color::ALL {
                let count = (board.by_role(role) & board.by_color(color)).len();
                material = material << 8 | count as u64;
            }
        }
        Structure(mix(mix(0, material), board.by_role(Role::Pawn).bits()))
    }
}

impl Novelty {
    pub(super) fn new() -> Novelty {
        Novelty { counts: vec![0; FIRST_SIZE] }
    }

    /// Starts afresh with a larger table, if a search of so many nodes has crowded this one.
    #[inline]
    pub(super) fn make_room(&mut self, nodes: usize) {
        if ROOM * nodes > self.counts.len() {
            self.counts = vec![0; 4 * self.counts.len()];
        }
    }

    /// Counts the two moves that led to a position, and returns the surcharge for the rarer.
    #[inline(always)]
    pub(super) fn visit(
        &mut self,
        moves: [Move; 2],
        structure: Structure,
        estimate: usize,
    ) -> usize {
        let estimate = mix(!0, estimate as u64);
        SAME_STRUCTURE * self.doublings(structure.0, moves)
            + SAME_ESTIMATE * self.doublings(estimate, moves)
            + SAME_BOTH * self.doublings(structure.0 ^ estimate, moves)
    }

    #[inline(always)]
    fn doublings(&mut self, context: u64, [earlier, later]: [Move; 2]) -> usize {
        let rarer = self.count(context, earlier, 0).min(self.count(context, later, 1));
        rarer.ilog2() as usize
    }

    /// Adds one to a count, and returns it. `order` tells the earlier move from the later.
    #[inline(always)]
    fn count(&mut self, context: u64, mv: Move, order: u64) -> u8 {
        let piece = mv.piece().map_or(0, |piece| 2 * piece.role.index() + piece.color.index());
        let arrival = (64 * piece + mv.to().index()) as u64;
        let at = mix(context, 2 * arrival + order) as usize & (self.counts.len() - 1);
        self.counts[at] = self.counts[at].saturating_add(1);
        self.counts[at]
    }
}

/// Multiplying by 2⁶⁴ over the golden ratio stirs the high bits, and the shift brings them down.
#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
