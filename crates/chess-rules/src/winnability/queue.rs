//! The nodes that wait to be expanded.

use super::tree::NodeId;
use alloc::{vec, vec::Vec};

/// Higher costs count as the highest of these.
const COSTS: usize = 1024;
const NONE: NodeId = NodeId::MAX;

/// Gives the cheapest node first, and of equals the newest. Each cost has a linked list.
pub(super) struct Queue {
    heads: Vec<NodeId>,
    next: Vec<NodeId>,
    cheapest: usize,
}

impl Queue {
    pub(super) fn new() -> Queue {
        Queue { heads: vec![NONE; COSTS], next: Vec::with_capacity(1024), cheapest: COSTS }
    }

    /// `id` must not be waiting already.
    #[inline]
    pub(super) fn push(&mut self, id: NodeId, cost: usize) {
        let cost = cost.min(COSTS - 1);
        if self.next.len() <= id as usize {
            self.next.resize(id as usize + 1, NONE);
        }
        self.next[id as usize] = core::mem::replace(&mut self.heads[cost], id);
        self.cheapest = self.cheapest.min(cost);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<NodeId> {
        self.cheapest += self.heads[self.cheapest..].iter().position(|&head| head != NONE)?;
        let id = self.heads[self.cheapest];
        self.heads[self.cheapest] = self.next[id as usize];
        Some(id)
    }
}
