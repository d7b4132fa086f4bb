//! Going back: one move, or to a checkpoint.

use super::Game;
use crate::Move;
use board_core::{Color, Point};

/// A moment of a [`Game`] to [rewind](Game::rewind) to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Checkpoint {
    moves: usize,
    changes: usize,
    hash: u64,
    handicap: usize,
    turn: Color,
    ko: Option<Point>,
}

impl Game {
    /// Takes back the last move, and any setup, marks and outcome that followed it.
    pub fn undo(&mut self) -> Option<Move> {
        for &(owner, _) in self.history.last_removed() {
            self.prisoners[(!owner).index()] -= 1;
        }
        let mv = self.history.pop(&mut self.position)?;
        self.ending.rewind(self.history.moves().len());
        Some(mv)
    }

    /// The present moment. It costs nothing to take.
    #[inline]
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            moves: self.moves().len(),
            changes: self.history.changes(),
            hash: self.board().zobrist(),
            handicap: self.handicap,
            turn: self.turn(),
            ko: self.position.ko,
        }
    }

    /// Takes back every move, setup, handicap and change of turn since `checkpoint`, and drops
    /// the marks and the outcome. This is how to leave a variation.
    ///
    /// # Panics
    ///
    /// If the checkpoint is not in this game's past: it is another game's, or has been undone.
    pub fn rewind(&mut self, checkpoint: Checkpoint) {
        let Checkpoint { moves, changes, hash, handicap, turn, ko } = checkpoint;
        while self.moves().len() > moves {
            self.undo();
        }
        assert!(
            self.moves().len() == moves && self.history.is_setup_since(changes, self.board(), hash),
            "the checkpoint is not in this game's past"
        );
        if changes < self.history.changes() {
            self.history.revert(&mut self.position.board, changes);
        }
        (self.position.turn, self.position.ko, self.handicap) = (turn, ko, handicap);
        self.ending.rewind(moves);
    }
}
