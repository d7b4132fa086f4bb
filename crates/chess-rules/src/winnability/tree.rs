//! The positions that a search has met, each once, with the way to it.

use crate::{Move, Position};
use alloc::{vec, vec::Vec};

/// The number of a node, in the order of meeting.
pub(super) type NodeId = u32;

pub(super) const ROOT: NodeId = 0;
/// This keeps every id below the one that marks a vacancy.
pub(super) const MAX_NODES: NodeId = NodeId::MAX - 2;

#[derive(Clone)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) parent: NodeId,
    /// The move from the parent. The root has the null move.
    pub(super) mv: Move,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    node: NodeId,
}

const VACANT: Slot = Slot { hash: 0, node: NodeId::MAX };

pub(super) struct Tree {
    nodes: Vec<Node>,
    /// An open-addressed index of the nodes: a power of two of slots, at most half of them taken.
    slots: Vec<Slot>,
}

impl Tree {
    pub(super) fn new(root: &Position) -> Tree {
        let mut tree = Tree { nodes: Vec::with_capacity(1024), slots: vec![VACANT; 2048] };
        tree.insert(root, ROOT, Move::NULL);
        tree
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    /// Adds `position`, unless it is here already. The hash only finds candidates.
    #[inline(always)]
    pub(super) fn insert(
        &mut self,
        position: &Position,
        parent: NodeId,
        mv: Move,
    ) -> Option<NodeId> {
        let hash = position.zobrist() as u32;
        let is_same = |slot: Slot| slot.hash == hash && self.node(slot.node).position == *position;
        let at = vacancy(&self.slots, hash, is_same)?;
        let id = self.nodes.len() as NodeId;
        self.slots[at] = Slot { hash, node: id };
        self.nodes.push(Node { position: position.clone(), parent, mv });
        if 2 * self.nodes.len() > self.slots.len() {
            self.grow();
        }
        Some(id)
    }

    fn grow(&mut self) {
        let mut slots = vec![VACANT; 2 * self.slots.len()];
        for &slot in self.slots.iter().filter(|slot| slot.node != VACANT.node) {
            if let Some(at) = vacancy(&slots, slot.hash, |_| false) {
                slots[at] = slot;
            }
        }
        self.slots = slots;
    }

    /// The moves from the root to a node.
    pub(super) fn line_to(&self, mut id: NodeId) -> Vec<Move> {
        let mut line = Vec::new();
        while id != ROOT {
            line.push(self.node(id).mv);
            id = self.node(id).parent;
        }
        line.reverse();
        line
    }
}

/// The first vacant slot for `hash`, unless one before it `is_same`.
#[inline]
fn vacancy(slots: &[Slot], hash: u32, is_same: impl Fn(Slot) -> bool) -> Option<usize> {
    let mask = slots.len() - 1;
    let mut at = hash as usize & mask;
    while slots[at].node != VACANT.node {
        if is_same(slots[at]) {
            return None;
        }
        at = (at + 1) & mask;
    }
    Some(at)
}
