//! Where the two kings could stand at once, when one player can move nothing but a caged king.
//!
//! The other king then often cannot come near, or capture, without giving stalemate. In
//! `8/8/6p1/5pP1/5P1k/5P1p/7P/2K5 w` Black has only h4 and h5, so taking g6 ends the game.

use super::walk::king_steps;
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
    /// The player who has only king moves. The other king is called free.
    pub(super) caged: Color,
    /// By the player to move and the square of the caged king, the squares of the free one.
    pairs: [[Bitboard; 64]; 2],
    freedom: [Freedom; 2],
    /// By colour, where the king may stand.
    pub(super) squares: [Bitboard; 2],
    /// By colour, where the king may step without ending the game.
    pub(super) threats: [Bitboard; 2],
}

impl KingPairs {
    /// `position` must have no castling rights, and `caged` no way to wait.
    pub(super) fn new(position: &Position, caged: Color, freedom: [Freedom; 2]) -> KingPairs {
        let mut kings = KingPairs {
            caged,
            pairs: [[Bitboard::EMPTY; 64]; 2],
            freedom,
            squares: Color::ALL.map(|color| position.king(color).into()),
            threats: [Bitboard::EMPTY; 2],
        };
        kings.add(position.turn(), position.king(caged), position.king(!caged).into());
        while kings.move_free_king() | kings.move_caged_king() {}
        kings
    }

    /// Says if any of the pairs is new.
    fn add(&mut self, turn: Color, caged_king: Square, free_king: Bitboard) -> bool {
        let known = &mut self.pairs[turn.index()][caged_king.index()];
        let is_new = !(free_king - *known).is_empty();
        *known |= free_king;
        is_new
    }

    /// Gives the free player a move from every known pair, and says if that led to a new one.
    fn move_free_king(&mut self) -> bool {
        let (free, mut is_wider) = ((!self.caged).index(), false);
        for king in self.squares[self.caged.index()] {
            let from = self.pairs[free][king.index()];
            let to = self.free_steps(from, king);
            self.squares[free] |= to;
            for reply in self.caged_steps(king) {
                self.threats[free] |= to - attacks::king(reply);
            }
            is_wider |= self.add(self.caged, king, to | self.waiting(from));
        }
        is_wider
    }

    /// The same for the caged player.
    fn move_caged_king(&mut self) -> bool {
        let (caged, mut is_wider) = (self.caged.index(), false);
        for from in self.squares[caged] {
            for to in self.caged_steps(from) {
                let free_king = self.pairs[caged][from.index()] - attacks::king(to);
                if !free_king.is_empty() {
                    self.squares[caged] |= to;
                    is_wider |= self.add(!self.caged, to, free_king);
                }
                if !(self.free_steps(free_king, to) | self.waiting(free_king)).is_empty() {
                    self.threats[caged] |= to;
                }
            }
        }
        is_wider
    }

    fn caged_steps(&self, from: Square) -> Bitboard {
        attacks::king(from) - self.freedom[self.caged.index()].closed
    }

    fn free_steps(&self, from: Bitboard, caged_king: Square) -> Bitboard {
        king_steps(from) - self.freedom[(!self.caged).index()].closed - attacks::king(caged_king)
    }

    /// Where the free king is after its player moves something else.
    fn waiting(&self, free_king: Bitboard) -> Bitboard {
        if self.freedom[(!self.caged).index()].may_wait { free_king } else { Bitboard::EMPTY }
    }

    /// Where the free king may stand after a move that checks the caged one on `king`: where it
    /// stood already, or where it went from one of `screens` to discover the check.
    pub(super) fn after_check(&self, king: Square, screens: Bitboard) -> Bitboard {
        let before = self.pairs[(!self.caged).index()][king.index()];
        before | self.free_steps(before & screens, king)
    }
}
