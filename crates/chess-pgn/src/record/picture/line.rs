//! One line of play through a record, and the path that names it.

use chess_rules::{Color, Position};

use crate::{Node, text::shown};

/// The nodes from the root on, so a node's index is its number of half-moves. Never empty.
pub(super) struct Line<'a>(pub Vec<Node<'a>>);

fn is_fork(node: Node<'_>) -> bool {
    node.children().len() > 1
}

/// A move as a user names it.
#[derive(Clone, Copy)]
enum Moment {
    Plies(usize),
    Scoresheet(u32, Color),
}

impl Moment {
    fn read(text: &str) -> Option<Moment> {
        let text = text.trim();
        let side = text.trim_start_matches(|found: char| found.is_ascii_digit());
        let number = &text[..text.len() - side.len()];
        match side {
            "" => number.parse().ok().map(Moment::Plies),
            "w" | "." => Some(Moment::Scoresheet(number.parse().ok()?, Color::White)),
            "b" | "..." | "…" => Some(Moment::Scoresheet(number.parse().ok()?, Color::Black)),
            _ => None,
        }
    }

    /// How many half-moves after `start` it is, unless it was played before.
    fn plies(self, start: &Position) -> Option<usize> {
        let count = |number, color| 2 * u64::from(number) + u64::from(color == Color::Black);
        match self {
            Moment::Plies(plies) => Some(plies),
            Moment::Scoresheet(number, color) => {
                let first = count(start.fullmove_number(), start.turn());
                usize::try_from(count(number, color).checked_sub(first)? + 1).ok()
            }
        }
    }
}

/// The move that a step goes on to, if it names one, and the branch that it takes.
fn read_step(step: &str) -> Option<(Option<Moment>, usize)> {
    let (at, branch) = match step.split_once(':') {
        Some((at, branch)) => (Some(Moment::read(at)?), branch),
        None => (None, step),
    };
    Some((at, branch.trim().parse().ok().filter(|&branch| branch > 0)?))
}

impl<'a> Line<'a> {
    /// From the root to `node`.
    pub fn to(node: Node<'a>) -> Line<'a> {
        let mut nodes: Vec<_> = std::iter::successors(Some(node), |node| node.parent()).collect();
        nodes.reverse();
        Line(nodes)
    }

    fn start(&self) -> &'a Position {
        &self.0[0].data.position
    }

    fn last(&self) -> Node<'a> {
        self.0[self.plies()]
    }

    pub fn plies(&self) -> usize {
        self.0.len() - 1
    }

    /// Takes first branches until the line `is_there` or ends, and says which.
    pub fn go_on_until(&mut self, is_there: impl Fn(&Line<'a>) -> bool) -> bool {
        while !is_there(self) {
            let Some(next) = self.last().children().next() else { return false };
            self.0.push(next);
        }
        true
    }

    /// Goes on as far as the last branch that `path` names, or says why it cannot.
    pub fn follow(&mut self, path: &str) -> Result<(), String> {
        if path.trim().is_empty() {
            return Ok(());
        }
        let refusal =
            |why: &str| format!("there is no variation {}: {why}", shown(path.as_bytes()));
        let steps: Option<Vec<_>> = path.split(['.', ',', '/']).map(read_step).collect();
        let advice =
            "name a branch at each fork, from 1, as in 2.1, or a move and a branch, as in 12b:2";
        for (at, branch) in steps.ok_or_else(|| refusal(advice))? {
            let (from, at) = (self.plies(), at.map(|at| at.plies(self.start())));
            let is_there = |line: &Line<'_>| {
                is_fork(line.last()) && at.is_none_or(|at| at == Some(line.plies() + 1))
            };
            if !self.go_on_until(is_there) {
                let place = match at {
                    // Where a line no longer forks, it is its own first branch.
                    None if branch == 1 => continue,
                    None if from == 0 => String::new(),
                    None => format!(" after half-move {from}"),
                    Some(Some(at)) => format!(" at half-move {at}"),
                    Some(None) => " before its start".into(),
                };
                return Err(refusal(&format!("the line has no fork{place}")));
            }
            let mut branches = self.last().children();
            let (count, at) = (branches.len(), self.plies() + 1);
            let too_few =
                || refusal(&format!("the fork at half-move {at} has only {count} branches"));
            self.0.push(branches.nth(branch - 1).ok_or_else(too_few)?);
        }
        Ok(())
    }

    /// How many of its half-moves lead to the move that `text` names. `noun` is what it is called.
    pub fn find(&self, text: &str, noun: &str) -> Result<usize, String> {
        let refusal = |why: &str| format!("there is no move {}: {why}", shown(text.as_bytes()));
        let advice =
            "count half-moves, as in 24, or name White's or Black's move, as in 12w or 12b";
        let moment = Moment::read(text).ok_or_else(|| refusal(advice))?;
        let (start, length) = (self.start(), self.plies());
        match moment.plies(start) {
            Some(plies) if plies <= length => Ok(plies),
            Some(_) => {
                let plural = if length == 1 { "" } else { "s" };
                Err(refusal(&format!("the {noun} has only {length} half-move{plural}")))
            }
            None => {
                let (number, turn) = (start.fullmove_number(), start.turn());
                Err(refusal(&format!("the game starts with {turn}'s move {number}")))
            }
        }
    }

    /// The half-moves at which it forks, after the first `plies`.
    pub fn forks(&self, plies: usize) -> Vec<usize> {
        (plies..self.plies()).filter(|&at| is_fork(self.0[at])).map(|at| at + 1).collect()
    }
}
