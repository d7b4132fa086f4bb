//! A position, and the rules that judge and play one move in it.

pub(crate) mod castling;
mod changes;
mod check;
pub(crate) mod en_passant;
mod exchange;
mod legality;
pub(crate) mod move_error;
pub(crate) mod moves;
mod play;
pub(crate) mod position_error;
mod repetition;
mod rights;
pub(crate) mod setup;
pub(crate) mod zobrist;

use crate::{Board, Piece, Role, Setup, Strictness};
use board_core::{Color, File, Rank, Square};
use chess960::{BackRank, Start};
use core::fmt;
use core::hash::{Hash, Hasher};
use rights::Rights;

/// A board with all that is needed to move: the turn, castling, en passant and the clocks.
///
/// It is valid by construction, serves chess and Chess960 alike, and is cheap to clone: a search
/// clones it and plays, and never takes a move back. It is written and read as a FEN.
///
/// Two positions are equal when the repetition rule says so: the clocks do not count, and an en
/// passant square counts only if the capture is legal.
///
/// ```
/// use chess_rules::{BackRank, Color, Position, Square};
///
/// let mut position = Position::START;
/// position.play_uci("e2e4")?;
/// let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
/// assert_eq!(position.to_string(), fen);
///
/// let chess960 = Position::from(BackRank::from_number(0)?);
/// assert_eq!(chess960.king(Color::White), Square::G1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[repr(C)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) hash: u64,
    pub(crate) rights: Rights,
    pub(crate) halfmove_clock: u32,
    /// Half-moves since White's first. Its parity is the turn.
    pub(crate) ply: u32,
}

/// All that the repetition rule compares. The hash comes first, to end most comparisons early.
pub(crate) type RepetitionKey = (u64, [u64; 4], u64, Color);

impl Position {
    /// The start of ordinary chess.
    pub const START: Position = Position {
        board: Board::START,
        hash: zobrist::START,
        rights: Rights::START,
        halfmove_clock: 0,
        ply: 0,
    };

    /// The value at which the halfmove clock and the move number stop.
    pub const MAX_CLOCK: u32 = 999_999_999;

    /// What stands where.
    #[inline(always)]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The player to move.
    #[inline(always)]
    pub const fn turn(&self) -> Color {
        if self.ply & 1 == 0 { Color::White } else { Color::Black }
    }

    /// The square of the king of `color`.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        let kings = self.board.by_piece(Piece::new(color, Role::King));
        Square::from_index_wrapping(kings.bits().trailing_zeros() as usize)
    }

    /// Half-moves since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock.min(Position::MAX_CLOCK)
    }

    /// The number of the move, from 1. It goes up after Black's.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        (self.ply / 2 + 1).min(Position::MAX_CLOCK)
    }

    #[inline]
    pub(crate) fn repetition_key(&self) -> RepetitionKey {
        (self.hash, self.board.planes(), self.rights.effective().bits(), self.turn())
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::START
    }
}

impl From<Start> for Position {
    fn from(start: Start) -> Position {
        let mut setup = Setup::new(Board::START, Color::White);
        for (color, rank) in [(Color::White, Rank::First), (Color::Black, Rank::Eighth)] {
            for (file, letter) in File::ALL.into_iter().zip(start.rank(color).letters()) {
                let piece = Role::from_char(letter).map(|role| Piece::new(color, role));
                setup.board.set_piece(Square::new(file, rank), piece);
            }
        }
        setup.castling_rooks = setup.board.by_role(Role::Rook);
        setup.validate(Strictness::Strict).expect("every Chess960 start is valid")
    }
}

impl From<BackRank> for Position {
    fn from(rank: BackRank) -> Position {
        Position::from(Start::from(rank))
    }
}

impl PartialEq for Position {
    #[inline]
    fn eq(&self, other: &Position) -> bool {
        self.repetition_key() == other.repetition_key()
    }
}

impl Eq for Position {}

impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
