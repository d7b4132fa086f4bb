//! One line of play through a record, and the path that names it.

use crate::error::shown;
use crate::{Error, ErrorKind, Node, Record};

/// The nodes from the root on, each with the number of moves played by then. Never empty.
pub(super) struct Line<'a>(pub Vec<(Node<'a>, usize)>);

/// The fault of a caller who asks for what the record does not have.
pub(super) fn not_found(record: &Record, message: String) -> Error {
    record.error(ErrorKind::NotFound, message, None, record.root()).with_move_number(None)
}

fn is_fork(node: Node<'_>) -> bool {
    node.children().nth(1).is_some()
}

/// The move that a step goes on to, if it names one, and the branch that it takes.
fn parse_step(step: &str) -> Option<(Option<usize>, usize)> {
    let number = |digits: &str| digits.trim().parse().ok().filter(|&number| number > 0);
    match step.split_once(':') {
        Some((at, branch)) => Some((Some(number(at)?), number(branch)?)),
        None => Some((None, number(step)?)),
    }
}

impl<'a> Line<'a> {
    /// From the root to `node`.
    pub fn to(node: Node<'a>) -> Line<'a> {
        let mut line = Line(Vec::new());
        Vec::from_iter(node.ancestry()).into_iter().rev().for_each(|node| line.push(node));
        line
    }

    pub fn last(&self) -> Node<'a> {
        self.0[self.0.len() - 1].0
    }

    pub fn moves(&self) -> usize {
        self.0.last().map_or(0, |&(_, moves)| moves)
    }

    fn push(&mut self, node: Node<'a>) {
        self.0.push((node, self.moves() + usize::from(node.has_move())));
    }

    /// Takes first branches until the line `is_there` or ends, and says which.
    pub fn go_on_until(&mut self, is_there: impl Fn(&Line<'a>) -> bool) -> bool {
        while !is_there(self) {
            let Some(next) = self.last().first_child() else { return false };
            self.push(next);
        }
        true
    }

    /// Goes on as far as the last branch that `path` names, or says why it cannot.
    pub fn follow(&mut self, path: &str) -> Result<(), String> {
        if path.trim().is_empty() {
            return Ok(());
        }
        let refusal = |why: String| format!("there is no variation {}: {why}", shown(path));
        let steps: Option<Vec<_>> = path.split(['.', ',', '/']).map(parse_step).collect();
        let advice =
            "name a branch at each fork, from 1, as in 2.1, or a move and a branch, as in 45:2";
        for (at, branch) in steps.ok_or_else(|| refusal(advice.into()))? {
            let from = self.moves();
            let is_there = |line: &Line<'_>| {
                is_fork(line.last()) && at.is_none_or(|at| at == line.moves() + 1)
            };
            if !self.go_on_until(is_there) {
                match at {
                    // Where a line no longer forks, it is its own first branch.
                    None if branch == 1 => continue,
                    None if from == 0 => {
                        return Err(refusal("the line has no further fork".into()));
                    }
                    None => return Err(refusal(format!("the line has no fork after move {from}"))),
                    Some(at) => return Err(refusal(format!("the line has no fork at move {at}"))),
                }
            }
            let mut branches = self.last().children();
            let (count, at) = (branches.clone().count(), self.moves() + 1);
            let too_few = || refusal(format!("the fork at move {at} has only {count} branches"));
            self.push(branches.nth(branch - 1).ok_or_else(too_few)?);
        }
        Ok(())
    }

    /// The moves at which it forks, from the node with this index on.
    pub fn forks(&self, from: usize) -> Vec<usize> {
        let forks = self.0[from..].iter().filter(|(node, _)| is_fork(*node));
        let mut moves: Vec<_> = forks.map(|(_, moves)| moves + 1).collect();
        moves.dedup();
        moves
    }

    /// Ends it at its last node with so many moves played.
    pub fn stop_after(&mut self, moves: usize) {
        self.0.truncate(self.0.partition_point(|&(_, played)| played <= moves).max(1));
    }

    /// The nodes at its end that all have the same board, the latest first.
    pub fn still_nodes(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let is_still = |node: &Node<'_>| !node.has_move() && !node.has_setup();
        std::iter::successors(Some(self.last()), move |node| {
            node.parent().filter(|_| is_still(node))
        })
    }

    /// What a figure calls this move of the line: the same, unless an `MN` has renumbered it.
    pub fn number_of(&self, wanted: usize) -> usize {
        let renumbered = self.0.iter().rev().find_map(|&(node, played)| {
            let number =
                usize::try_from(node.property("MN")?.number()?).ok().filter(|&it| it > 0)?;
            // In a node without a move, it numbers the next.
            let since = wanted.checked_sub(played + usize::from(!node.has_move()))?;
            u32::try_from(number.checked_add(since)?).ok()
        });
        renumbered.map_or(wanted, |number| number as usize)
    }
}
