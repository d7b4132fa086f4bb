use board_core::Bitboard;
use core::{error::Error, fmt};

/// Why a text or a number is no [`BackRank`](crate::BackRank).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BackRankError(pub(crate) Fault);

/// The rule that a [`BackRankError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BackRankErrorKind {
    /// The text is not eight of the letters `k`, `q`, `r`, `b` and `n`.
    Syntax,
    /// The number is 960 or more.
    OutOfRange,
    /// The pieces are not a king, a queen, two rooks, two bishops and two knights.
    PieceCount,
    /// The bishops stand on squares of one colour.
    BishopColors,
    /// The king does not stand between the rooks.
    KingOutsideRooks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Number,
    Letter { found: char, place: usize },
    Length(usize),
    Pieces { name: &'static str, wanted: usize, found: usize },
    Bishops(Bitboard),
    King { king: Bitboard, rooks: Bitboard },
}

impl BackRankErrorKind {
    /// The kind in snake case, such as `bishop_colors`.
    pub const fn name(self) -> &'static str {
        match self {
            BackRankErrorKind::Syntax => "syntax",
            BackRankErrorKind::OutOfRange => "out_of_range",
            BackRankErrorKind::PieceCount => "piece_count",
            BackRankErrorKind::BishopColors => "bishop_colors",
            BackRankErrorKind::KingOutsideRooks => "king_outside_rooks",
        }
    }
}

impl BackRankError {
    /// The rule that was broken.
    pub const fn kind(&self) -> BackRankErrorKind {
        match self.0 {
            Fault::Number => BackRankErrorKind::OutOfRange,
            Fault::Letter { .. } | Fault::Length(_) => BackRankErrorKind::Syntax,
            Fault::Pieces { .. } => BackRankErrorKind::PieceCount,
            Fault::Bishops(_) => BackRankErrorKind::BishopColors,
            Fault::King { .. } => BackRankErrorKind::KingOutsideRooks,
        }
    }
}

impl fmt::Display for BackRankError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Number => f.write_str("positions are numbered from 0 to 959"),
            Fault::Letter { found, place } => {
                write!(f, "letter {place} is {found:?}, but the pieces are k, q, r, b and n")
            }
            Fault::Length(found) => write!(f, "a rank has 8 pieces, not {found}"),
            Fault::Pieces { name, wanted, found } => {
                let plural = if wanted == 1 { "" } else { "s" };
                write!(f, "a rank has {wanted} {name}{plural}, not {found}")
            }
            Fault::Bishops(bishops) => {
                write!(f, "the bishops on {} stand on squares of one colour", And(bishops))
            }
            Fault::King { king, rooks } => {
                write!(f, "the king on {} is not between the rooks on {}", And(king), And(rooks))
            }
        }
    }
}

impl Error for BackRankError {}

/// Writes `a1 and c1`.
struct And(Bitboard);

impl fmt::Display for And {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, square) in self.0.into_iter().enumerate() {
            write!(f, "{}{square}", if index == 0 { "" } else { " and " })?;
        }
        Ok(())
    }
}
