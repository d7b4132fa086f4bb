//! Where the two kings could stand at once, when one player can move nothing but a caged king.
//!
//! The other king then often cannot come near, or capture, without giving stalemate. In
//! `8/1p6/1Pp5/k1P5/p1P5/P7/5K2/8 w` Black has only a5 and a6, so White never profits by taking b7.

use crate::{Position, attacks};
use board_core::{Bitboard, Color, Square};

/// What limits one king.
#[derive(Clone, Copy)]
pub(super) struct Freedom {
    /// The squares that it can never enter.
    pub(super) closed: Bitboard,
    /// Whether its player may have some other move.
    pub(super) may_wait: bool,
}

/// Every pair of squares that the kings may have.
pub(super) struct KingPairs {
    /// By the player to move and the square of that player's king, the other king's squares.
    pairs: [[Bitboard; 64]; 2],
    freedom: [Freedom; 2],
    /// By colour, where the king may stand.
    pub(super) squares: [Bitboard; 2],
    /// By colour, where the king may step without ending the game.
    pub(super) threats: [Bitboard; 2],
}

impl KingPairs {
    /// `position` must have no castling rights.
    pub(super) fn new(position: &Position, freedom: [Freedom; 2]) -> KingPairs {
        let mut kings = KingPairs {
            pairs: [[Bitboard::EMPTY; 64]; 2],
            freedom,
            squares: Color::ALL.map(|color| position.king(color).into()),
            threats: [Bitboard::EMPTY; 2],
        };
        let turn = position.turn();
        kings.pairs[turn.index()][position.king(turn).index()] |= position.king(!turn);
        while kings.move_once(turn) | kings.move_once(!turn) {}
        kings
    }

    /// Gives `mover` a move from every known pair, and says if that led to a new one.
    fn move_once(&mut self, mover: Color) -> bool {
        let (us, them) = (mover.index(), (!mover).index());
        let mut is_wider = false;
        for ours in self.squares[us] {
            for theirs in self.pairs[us][ours.index()] {
                let steps = self.steps(mover, ours, theirs);
                let after = if self.freedom[us].may_wait { steps | ours } else { steps };
                is_wider |= !(after - self.pairs[them][theirs.index()]).is_empty();
                self.pairs[them][theirs.index()] |= after;
                self.squares[us] |= steps;
                for to in steps - self.threats[us] {
                    if self.freedom[them].may_wait || !self.steps(!mover, theirs, to).is_empty() {
                        self.threats[us] |= to;
                    }
                }
            }
        }
        is_wider
    }

    fn steps(&self, color: Color, from: Square, other_king: Square) -> Bitboard {
        attacks::king(from) - self.freedom[color.index()].closed - attacks::king(other_king)
    }

    /// Where the king of `winner` may stand after a move that checks the king on `king`: where it
    /// stood already, or where it went from one of `screens` to discover the check.
    pub(super) fn after_check(&self, winner: Color, king: Square, screens: Bitboard) -> Bitboard {
        let stood = |from: &Square| self.pairs[winner.index()][from.index()].contains(king);
        let before: Bitboard = self.squares[winner.index()].into_iter().filter(stood).collect();
        (before & screens)
            .into_iter()
            .fold(before, |all, from| all | self.steps(winner, from, king))
    }
}
