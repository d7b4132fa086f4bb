//! The moves so far, taking them back, and counting repetitions.

use crate::position::RepetitionKey;
use crate::{Game, Move, Position};

/// So many of the last positions are searched one by one. Only a longer run of reversible moves
/// needs the map, which keeps the cost of a move from growing with the game.
const RECENT: usize = 64;

impl Game {
    /// The position that the game began from.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move so far, with the position that it was played from.
    ///
    /// ```
    /// use chess_rules::Game;
    ///
    /// let mut game = Game::default();
    /// game.play_uci("e2e4")?;
    /// game.play_uci("g8f6")?;
    /// let sans: Vec<_> = game.history().map(|(before, mv)| before.san(mv).to_string()).collect();
    /// assert_eq!(sans, ["e4", "Nf6"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn history(&self) -> impl ExactSizeIterator<Item = (Position, Move)> + DoubleEndedIterator {
        self.positions.iter().cloned().zip(self.moves.iter().copied())
    }

    pub(super) fn record(&mut self, mv: Move) {
        let next = self.position().after_unchecked(mv);
        self.positions.push(next);
        self.moves.push(mv);
        if let Some(key) = self.just_aged() {
            *self.older.entry(key).or_default() += 1;
        }
    }

    /// The position that the last move pushed out of the recent ones, if it can still come again.
    fn just_aged(&self) -> Option<RepetitionKey> {
        let aged = &self.positions[self.moves.len().checked_sub(RECENT)?];
        (self.position().halfmove_clock() as usize >= RECENT).then(|| aged.repetition_key())
    }

    /// Takes back the last move, and with it any ending that was declared after that move.
    ///
    /// ```
    /// use chess_rules::Game;
    ///
    /// let mut game = Game::default();
    /// let mv = game.play_san("e4")?;
    /// assert_eq!((game.undo(), game.undo()), (Some(mv), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Move> {
        if let Some(key) = self.just_aged() {
            match self.older.get_mut(&key) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = self.older.remove(&key),
            }
        }
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.declared = self.declared.filter(|&(_, plies)| plies <= self.moves.len());
        Some(mv)
    }

    /// How often the position now has stood, from 1.
    ///
    /// ```
    /// use chess_rules::Game;
    ///
    /// let mut game = Game::default();
    /// for san in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     game.play_san(san)?;
    /// }
    /// assert_eq!(game.repetitions(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn repetitions(&self) -> u32 {
        self.times_seen(self.position())
    }

    pub(super) fn times_seen(&self, position: &Position) -> u32 {
        let reach = RECENT.min(position.halfmove_clock() as usize + 1);
        let recent = self.positions.iter().rev().take(reach);
        let same = recent.filter(|it| it.zobrist() == position.zobrist() && *it == position);
        same.count() as u32 + self.older.get(&position.repetition_key()).unwrap_or(&0)
    }
}
