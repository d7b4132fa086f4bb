use super::Winnability;
use super::estimate::*;
use super::mating_net::is_hopeless;
use super::novelty::{Novelty, mix};
use super::queue::Queue;
use super::tree::{Node, Tree};
use crate::{Position, Role};
use board_core::{Color, vector::dispatch};

pub(super) fn decide(root: &Position, winner: Color, nodes: usize) -> Winnability {
    if root.is_checkmate() && root.turn() != winner {
        return Winnability::Yes(alloc::vec::Vec::new());
    }
    dispatch(
        #[inline(always)]
        || search(root, winner, nodes),
    )
}

fn phase(position: &Position) -> u64 {
    let board = position.board();
    let mut counts = 0;
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for color in Color::ALL {
            counts = counts << 4 | (board.by_role(role) & board.by_color(color)).len() as u64;
        }
    }
    mix(mix(0, counts), board.by_role(Role::Pawn).bits())
}

#[inline(always)]
fn search(root: &Position, winner: Color, nodes: usize) -> Winnability {
    let (mut tree, mut queue, mut novelty) = (Tree::new(root), Queue::new(), Novelty::new(1 << 16));
    queue.push(0, 0);
    let guide = Guide::new(root, winner);
    while let Some(id) = queue.pop() {
        let node = tree.node(id);
        let (position, last, before) =
            (node.position.clone(), node.mv, &tree.node(node.parent).position);
        let is_new = node.parent == 0
            || position.halfmove_clock() == 0
            || before.halfmove_clock() == 0 && (before.is_check() || before.en_passant().is_some());
        if is_new && is_hopeless(&position, winner) {
            continue;
        }
        let here = phase(&position);
        for mv in &position.legal_moves() {
            let mv = *mv;
            let next = position.after_unchecked(mv);
            let Some(child) = tree.insert(Node { position: next.clone(), parent: id, mv }) else {
                continue;
            };
            if next.turn() != winner && next.is_checkmate() {
                return Winnability::Yes(tree.line_to(child));
            }
            if tree.len() > nodes {
                return Winnability::Unknown;
            }
            let cost = estimate(&guide, &next, winner);
            let ph = if next.halfmove_clock() == 0 { phase(&next) } else { here };
            let t = next.turn().index() as u64;
            let c1 = mix(ph, t);
            let c2 = mix(77, 2 * cost as u64 + t);
            let c3 = mix(ph, 2 * cost as u64 + t + 2);
            let mut f = |c| (novelty.see(c, mv).min(novelty.see(c, last)) + 1).ilog2() as usize;
            let total = cost + 2 * (f(c1) + f(c2) + f(c3));
            queue.push(child, total);
        }
    }
    Winnability::No
}
