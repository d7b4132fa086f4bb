//! A best-first search of the positions that can arise, in which both players work for one mate.
//!
//! It visits each position once, and leaves out only what follows a position that is proved
//! hopeless. So when it runs out of positions, there is no mate.

use super::estimate::Estimator;
use super::mating_net::{is_hopeless, mating_squares};
use super::novelty::{Novelty, Structure};
use super::queue::Queue;
use super::reach::Reach;
use super::tree::{Node, NodeId, ROOT, Tree};
use super::{NodeBudget, Winnability};
use crate::Position;
use alloc::vec::Vec;
use board_core::{Color, vector::dispatch};

pub(super) fn decide(root: &Position, winner: Color, budget: NodeBudget) -> Winnability {
    if is_won(root, winner) {
        return Winnability::Yes(Vec::new());
    }
    if root.board().cannot_mate(winner) || !root.has_moves() {
        return Winnability::No;
    }
    let reach = Reach::new(root, winner);
    if reach.as_ref().is_some_and(|reach| mating_squares(reach).next().is_none()) {
        return Winnability::No;
    }
    let estimator = Estimator::new(winner, reach.as_ref());
    dispatch(
        #[inline(always)]
        || search(root, winner, &estimator, budget),
    )
}

#[inline(always)]
fn search(
    root: &Position,
    winner: Color,
    estimator: &Estimator,
    budget: NodeBudget,
) -> Winnability {
    let (mut tree, mut queue, mut novelty) = (Tree::new(root), Queue::new(), Novelty::new());
    queue.push(ROOT, 0);
    while let Some(id) = queue.pop() {
        let Node { position, mv: last, .. } = tree.node(id).clone();
        if deserves_proof(&tree, id) && is_hopeless(&position, winner) {
            continue;
        }
        novelty.make_room(tree.len());
        let structure = Structure::of(&position);
        for &mv in &position.legal_moves() {
            let next = position.after_unchecked(mv);
            let is_irreversible = next.halfmove_clock() == 0;
            if is_irreversible && next.board().cannot_mate(winner) {
                continue;
            }
            let Some(child) = tree.insert(&next, id, mv) else { continue };
            if budget.is_spent_by(child) {
                return Winnability::Unknown;
            }
            if is_won(&next, winner) {
                return Winnability::Yes(tree.line_to(child));
            }
            let structure = if is_irreversible { Structure::of(&next) } else { structure };
            let estimate = estimator.cost(&next);
            queue.push(child, estimate + novelty.visit([last, mv], structure, estimate));
        }
    }
    Winnability::No
}

#[inline(always)]
fn is_won(position: &Position, winner: Color) -> bool {
    position.turn() != winner && position.is_checkmate()
}

/// Whether the ranges may have shrunk with the last move: it cannot be taken back, or it ended a
/// check or a right to take en passant that came with such a move.
#[inline(always)]
fn deserves_proof(tree: &Tree, id: NodeId) -> bool {
    let node = tree.node(id);
    let before = &tree.node(node.parent).position;
    let was_fresh = node.parent == ROOT || before.halfmove_clock() == 0;
    id != ROOT
        && (node.position.halfmove_clock() == 0
            || was_fresh && (before.is_check() || before.en_passant().is_some()))
}
