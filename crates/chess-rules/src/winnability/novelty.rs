//! How often a search has seen the like of a position.

use crate::Move;
use alloc::{vec, vec::Vec};

pub(super) struct Novelty {
    counts: Vec<u8>,
}

pub(super) fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

impl Novelty {
    pub(super) fn new(nodes: usize) -> Novelty {
        Novelty { counts: vec![0; nodes.next_power_of_two()] }
    }

    pub(super) fn see(&mut self, context: u64, mv: Move) -> usize {
        let role = mv.piece().map_or(0, |piece| piece.role.index() * 2 + piece.color.index());
        let at =
            mix(context, (role * 64 + mv.to().index()) as u64) as usize & (self.counts.len() - 1);
        let seen = self.counts[at];
        self.counts[at] = seen.saturating_add(1);
        seen.into()
    }
}
