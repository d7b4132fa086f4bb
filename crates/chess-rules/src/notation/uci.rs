//! Moves in the notation of the Universal Chess Interface.

use super::ascii::Ascii;
use crate::position::{castling::is_orthodox, move_error::Reason};
use crate::{Move, MoveError, Position, Role};
use alloc::vec::Vec;
use board_core::{Color, File, Rank, Square};
use core::fmt;

/// How UCI writes castling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CastlingNotation {
    /// The king's own move, `e1g1`. Castling that only Chess960 has would be unclear that way, and
    /// is written as the king taking its rook.
    #[default]
    Standard,
    /// The king takes its rook, `e1h1`, as under `UCI_Chess960`.
    KingTakesRook,
}

/// A move ready to be displayed in UCI. The null move is `0000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uci(Move, CastlingNotation);

impl Move {
    /// The move in UCI.
    ///
    /// ```
    /// use chess_rules::{CastlingNotation, Position};
    ///
    /// let mv = "4k3/8/8/8/8/8/8/4K2R w K -".parse::<Position>()?.parse_uci("e1g1")?;
    /// assert_eq!(mv.uci(CastlingNotation::Standard).to_string(), "e1g1");
    /// assert_eq!(mv.uci(CastlingNotation::KingTakesRook).to_string(), "e1h1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn uci(self, notation: CastlingNotation) -> Uci {
        Uci(self, notation)
    }
}

impl Uci {
    /// Appends the move, which is ASCII. It spares the cost of a formatter.
    ///
    /// ```
    /// use chess_rules::{CastlingNotation, Position};
    ///
    /// let mut line = b"bestmove ".to_vec();
    /// Position::START.parse_uci("g1f3")?.uci(CastlingNotation::Standard).write(&mut line);
    /// assert_eq!(line, b"bestmove g1f3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn write(self, out: &mut Vec<u8>) {
        Ascii::append(out, |text| self.push_to(text));
    }

    #[inline(always)]
    fn push_to(self, text: &mut Ascii<'_, 5>) {
        let Uci(mv, notation) = self;
        if mv == Move::NULL {
            return "0000".chars().for_each(|digit| text.push(digit));
        }
        let standard =
            notation == CastlingNotation::Standard && is_orthodox(mv.from(), mv.target());
        text.push_square(mv.from());
        text.push_square(if standard { mv.to() } else { mv.target() });
        if let Some(role) = mv.promotion() {
            text.push(role.to_char().to_ascii_lowercase());
        }
    }
}

impl fmt::Display for Uci {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ascii::display(f, |text| self.push_to(text))
    }
}

pub(crate) fn read_square(file: u8, rank: u8) -> Option<Square> {
    Some(Square::new(File::from_char(file.into())?, Rank::from_char(rank.into())?))
}

impl Position {
    /// The legal move that `text` names in UCI. Castling may be in either notation.
    ///
    /// # Errors
    ///
    /// The text is not UCI, or the move is not legal. `0000` is refused with
    /// [`MoveErrorKind::NullMove`](crate::MoveErrorKind::NullMove).
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Position, Square};
    ///
    /// let mv = Position::START.parse_uci("g1f3")?;
    /// assert_eq!((mv.from(), mv.to()), (Square::G1, Square::F3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_uci(&self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        let (&[a, b, c, d], rest) = text.as_ref().split_first_chunk().ok_or(Reason::NotUci)?;
        let promotion = match *rest {
            [] if [a, b, c, d] == *b"0000" => return Err(Reason::NullMove.into()),
            [] => None,
            [letter] => Some(Role::from_char(letter.into()).ok_or(Reason::NotUci)?),
            _ => return Err(Reason::NotUci.into()),
        };
        let (from, to) = read_square(a, b).zip(read_square(c, d)).ok_or(Reason::NotUci)?;
        self.find_move(from, to, promotion)
    }

    /// Plays the move that `text` names in UCI, and returns it.
    ///
    /// # Errors
    ///
    /// As for [`Position::parse_uci`]. Nothing changes.
    ///
    /// # Examples
    ///
    /// ```
    /// use chess_rules::{Color, Position};
    ///
    /// let mut position = Position::START;
    /// position.play_uci("g1f3")?;
    /// assert_eq!((position.turn(), position.halfmove_clock()), (Color::Black, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_uci(&mut self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        self.parse_uci(text).inspect(|&mv| self.play_unchecked(mv))
    }

    /// The notation that suits a game from this position: the king takes its rook if any castling
    /// right is one that only Chess960 has.
    ///
    /// ```
    /// use chess_rules::{BackRank, CastlingNotation, Position};
    ///
    /// assert_eq!(Position::START.castling_notation(), CastlingNotation::Standard);
    /// let chess960 = Position::from(BackRank::from_number(0)?);
    /// assert_eq!(chess960.castling_notation(), CastlingNotation::KingTakesRook);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn castling_notation(&self) -> CastlingNotation {
        let orthodox = Color::ALL.into_iter().all(|color| {
            let rooks = self.castling_rooks() & self.board.by_color(color);
            rooks.into_iter().all(|rook| is_orthodox(self.king(color), rook))
        });
        if orthodox { CastlingNotation::Standard } else { CastlingNotation::KingTakesRook }
    }
}
