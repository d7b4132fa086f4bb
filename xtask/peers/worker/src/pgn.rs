//! The answer that both sides give for a PGN file.

use std::fmt;

/// The number of games, and the last positions of the first few. They are written as FENs only
/// after the clock has stopped.
pub struct Ends<P> {
    games: u64,
    first: Vec<P>,
    wanted: usize,
    fen: fn(&P) -> String,
}

impl<P> Ends<P> {
    /// `wanted` is the workload's argument for how many positions to keep.
    pub fn new(wanted: &str, fen: fn(&P) -> String) -> Ends<P> {
        Ends { games: 0, first: Vec::new(), wanted: wanted.parse().expect("a count"), fen }
    }

    #[inline]
    pub fn add(&mut self, end: P) {
        self.games += 1;
        if self.first.len() < self.wanted {
            self.first.push(end);
        }
    }
}

impl<P> fmt::Display for Ends<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.games)?;
        self.first.iter().try_for_each(|end| write!(f, ",{}", (self.fen)(end)))
    }
}
