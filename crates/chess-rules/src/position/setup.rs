//! From a loose description to a valid position.

use super::{en_passant, position_error::Fault, rights::Rights, zobrist};
use crate::board::ranks::{BACK_RANKS, back_rank, third_rank};
use crate::{Board, CastlingSide, Piece, Position, PositionError, Role, attacks};
use board_core::{Bitboard, Color, Square};

/// Whether to forgive faults that leave the meaning clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strictness {
    /// Refuse them.
    Strict,
    /// In a position, drop castling rights and an en passant square that cannot hold. In SAN,
    /// read moves as people type them.
    Lenient,
}

/// The parts of a position, free to edit and not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// What stands where.
    pub board: Board,
    /// The player to move.
    pub turn: Color,
    /// The rooks that have the right to castle.
    pub castling_rooks: Bitboard,
    /// The square that a pawn has just passed, whether or not it can be captured there.
    pub en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move. 0 is read as 1.
    pub fullmove_number: u32,
}

impl Setup {
    /// A setup at move 1, with no castling and no en passant.
    pub const fn new(board: Board, turn: Color) -> Setup {
        let castling_rooks = Bitboard::EMPTY;
        Setup {
            board,
            turn,
            castling_rooks,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// The position, if it can be played from. It need not be reachable from the start: nine
    /// queens and three checkers are accepted.
    ///
    /// # Errors
    ///
    /// A player lacks a king or has two, a pawn is on a back rank, the player who is not to move is
    /// in check, or a clock is too large. Unless lenient, a castling right or an en passant square
    /// that cannot hold is refused too.
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Position, Setup, Square, Strictness};
    ///
    /// let mut setup = Setup::from(&Position::START);
    /// setup.board.set_piece(Square::A1, None);
    /// assert!(setup.validate(Strictness::Strict).is_err());
    /// assert!(setup.validate(Strictness::Lenient)?.to_string().ends_with(" w Kkq - 0 1"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn validate(&self, strictness: Strictness) -> Result<Position, PositionError> {
        self.validate_hashed(zobrist::of_board(&self.board), strictness)
    }

    /// For a reader that has worked out the board's `hash` on its way.
    #[inline(always)]
    pub(crate) fn validate_hashed(
        &self,
        hash: u64,
        strictness: Strictness,
    ) -> Result<Position, PositionError> {
        self.check_board()?;
        if self.halfmove_clock.max(self.fullmove_number) > Position::MAX_CLOCK {
            return Err(Fault::ClockTooLarge.into());
        }
        let mut position = Position {
            board: self.board,
            hash,
            rights: Rights::NONE,
            halfmove_clock: self.halfmove_clock,
            ply: 2 * self.fullmove_number.saturating_sub(1) + self.turn.index() as u32,
        };
        if self.turn == Color::White {
            position.hash ^= zobrist::WHITE_TO_MOVE;
        }
        let king = position.king(!self.turn);
        if self.board.gives_check(king, self.turn)
            && let Some(checker) = self.board.attackers(king, self.turn).first()
        {
            return Err(Fault::OppositeCheck(self.turn, position.placed_piece(checker)).into());
        }
        for rook in self.castling_rooks {
            match self.castling_king(&position, rook) {
                Ok(king) => position.rights = position.rights.with(king).with(rook),
                Err(fault) => strictness.forgive(fault)?,
            }
        }
        position.hash ^= zobrist::of_castling_rooks(position.castling_rooks());
        match self.en_passant.map(|target| self.pushed_pawn(target)) {
            Some(Ok(pushed)) => position.offer_en_passant(pushed),
            Some(Err(fault)) => strictness.forgive(fault)?,
            None => {}
        }
        Ok(position)
    }

    #[inline]
    pub(crate) fn check_board(&self) -> Result<(), Fault> {
        for color in Color::ALL {
            let kings = self.board.by_piece(Piece::new(color, Role::King));
            if kings.len() != 1 {
                return Err(Fault::KingCount(color, kings));
            }
        }
        let stray = (self.board.by_role(Role::Pawn) & BACK_RANKS).first();
        stray.map_or(Ok(()), |square| Err(Fault::PawnOnBackRank(square)))
    }

    /// The king that may castle with `rook`.
    #[inline]
    fn castling_king(&self, position: &Position, rook: Square) -> Result<Square, Fault> {
        let owns = |&color: &Color| {
            rook.rank() == back_rank(color)
                && self.board.piece_at(rook) == Some(Piece::new(color, Role::Rook))
        };
        let color = Color::ALL.into_iter().find(owns).ok_or(Fault::NoCastlingRookOn(rook))?;
        let king = position.king(color);
        if king.rank() != rook.rank() {
            return Err(Fault::CastlingKingMoved(color, king));
        }
        // With two rights on one wing nothing says which is meant, so neither holds.
        let rooks = self.castling_rooks & self.board.by_piece(Piece::new(color, Role::Rook));
        match rooks & CastlingSide::of(king, rook).wing(king) {
            rivals if rivals.len() > 1 => Err(Fault::TwoCastlingRooks(rivals)),
            _ => Ok(king),
        }
    }

    /// The pawn that has just passed `target`.
    fn pushed_pawn(&self, target: Square) -> Result<Square, Fault> {
        let mover = !self.turn;
        if target.rank() != third_rank(mover) {
            return Err(Fault::EnPassantRank(self.turn, target));
        }
        let pushed = en_passant::behind(target);
        if self.board.piece_at(pushed) != Some(Piece::new(mover, Role::Pawn)) {
            return Err(Fault::EnPassantPawn(mover, target));
        }
        let path = Bitboard::from(target).step(attacks::pawn_directions(self.turn)[0]) | target;
        match (path & self.board.occupied()).first() {
            Some(blocker) => Err(Fault::EnPassantPath(target, blocker)),
            None => Ok(pushed),
        }
    }
}

impl Strictness {
    pub(crate) fn forgive(self, fault: Fault) -> Result<(), Fault> {
        match self {
            Strictness::Strict => Err(fault),
            Strictness::Lenient => Ok(()),
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        Setup {
            board: position.board,
            turn: position.turn(),
            castling_rooks: position.castling_rooks(),
            en_passant: position.rights.pushed_pawn().map(en_passant::behind),
            halfmove_clock: position.halfmove_clock(),
            fullmove_number: position.fullmove_number(),
        }
    }
}
