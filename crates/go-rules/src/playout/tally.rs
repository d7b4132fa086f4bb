use crate::Outcome;
use board_core::Color;
use core::iter::Sum;
use core::ops::{Add, AddAssign};

/// The totals of many playouts, from [`Position::playouts`](crate::Position::playouts). Tallies
/// can be added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    playouts: u64,
    moves: u64,
    wins: [u64; 2],
}

impl Tally {
    /// How many were played.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// The moves in all of them, passes included.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How many `color` won. With a whole komi, some may be drawn.
    pub fn wins(&self, color: Color) -> u64 {
        self.wins[color.index()]
    }

    pub(super) fn record(&mut self, moves: usize, outcome: Outcome) {
        let wins = Color::ALL.map(|color| u64::from(outcome.winner() == Some(color)));
        *self += Tally { playouts: 1, moves: moves as u64, wins };
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            playouts: self.playouts + other.playouts,
            moves: self.moves + other.moves,
            wins: Color::ALL.map(|color| self.wins(color) + other.wins(color)),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        *self = *self + other;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), Add::add)
    }
}
