//! Who can mate, by listing positions breadth first, with no reasoning at all.

use std::collections::HashMap;

use chess_rules::{Color, Position};

pub struct Graph {
    /// The first is the root.
    pub positions: Vec<Position>,
    parents: Vec<Vec<usize>>,
    /// Whether every position that can arise is listed.
    pub is_complete: bool,
}

impl Graph {
    pub fn explore(root: &Position, limit: usize) -> Graph {
        let (mut positions, mut parents) = (vec![root.clone()], vec![Vec::new()]);
        let (mut numbers, mut expanded) = (HashMap::from([(root.clone(), 0)]), 0);
        while expanded < positions.len() && positions.len() < limit {
            for mv in positions[expanded].legal_moves() {
                let next = positions[expanded].after_unchecked(mv);
                let number = *numbers.entry(next.clone()).or_insert(positions.len());
                if number == positions.len() {
                    positions.push(next);
                    parents.push(Vec::new());
                }
                parents[number].push(expanded);
            }
            expanded += 1;
        }
        Graph { is_complete: expanded == positions.len(), positions, parents }
    }

    /// For each position, whether the listed moves lead from it to a mate by `winner`.
    pub fn leads_to_mate(&self, winner: Color) -> Vec<bool> {
        let is_mate = |position: &Position| position.turn() != winner && position.is_checkmate();
        let mut leads: Vec<bool> = self.positions.iter().map(is_mate).collect();
        let mut waiting: Vec<usize> = (0..leads.len()).filter(|&number| leads[number]).collect();
        while let Some(number) = waiting.pop() {
            for &parent in &self.parents[number] {
                if !std::mem::replace(&mut leads[parent], true) {
                    waiting.push(parent);
                }
            }
        }
        leads
    }
}
