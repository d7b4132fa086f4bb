//! Insufficient material.

use crate::{Board, Role};
use board_core::{Bitboard, Color};

impl Board {
    /// Whether `color` could never give mate with the material on the board, however badly the
    /// opponent played. A player who resigns or runs out of time against such an opponent draws.
    ///
    /// Only material counts. [`Position::winnability`](crate::Position::winnability) also sees
    /// where it stands.
    ///
    /// ```
    /// use chess_rules::{Board, Color};
    ///
    /// let board: Board = "4k3/8/8/8/8/8/8/R3K3".parse()?;
    /// assert!(board.cannot_mate(Color::Black) && !board.cannot_mate(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn cannot_mate(&self, color: Color) -> bool {
        let ours = self.by_color(color);
        let [pawns, knights, bishops, rooks, queens, _] = Role::ALL.map(|role| self.by_role(role));
        let (dark, light) = (bishops & Bitboard::DARK, bishops & Bitboard::LIGHT);

        // The smallest mates. Even in a corner, a king and a minor piece leave one flight open, so
        // a partner of either colour must attack it or stand on it.
        let minor_mates = [
            // `kr6/2N5/1K6`. A queen on b8 would take the knight.
            (knights, pawns | knights | bishops | rooks),
            // `kn6/8/1K6/3B4`. The flight is of the other shade, and a rook or queen on it would
            // step between.
            (light, pawns | knights | dark),
            (dark, pawns | knights | light),
        ];
        let is_on_board = |(checkers, partners): (Bitboard, Bitboard)| {
            (checkers & ours).first().is_some_and(|checker| !(partners - checker).is_empty())
        };
        // `k6R/8/1K6` needs no partner, and a pawn may become that rook.
        let needs_partner = (ours & (pawns | rooks | queens)).is_empty();
        needs_partner && !minor_mates.into_iter().any(is_on_board)
    }

    /// Whether neither player can mate.
    ///
    /// ```
    /// use chess_rules::Board;
    ///
    /// assert!("4k3/8/8/8/8/8/8/1N2K3".parse::<Board>()?.is_insufficient_material());
    /// assert!(!"4k3/8/8/8/8/8/8/NN2K3".parse::<Board>()?.is_insufficient_material());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_insufficient_material(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.cannot_mate(color))
    }
}
