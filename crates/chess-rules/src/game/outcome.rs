use board_core::Color;
use core::fmt;

/// How a game ended. It is displayed as PGN's result: `1-0`, `0-1` or `1/2-1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome {
    /// The loser was mated.
    Checkmate {
        /// The other player.
        winner: Color,
    },
    /// The loser resigned.
    Resignation {
        /// The other player.
        winner: Color,
    },
    /// The loser's flag fell.
    Time {
        /// The other player.
        winner: Color,
    },
    /// The loser forfeited the game.
    Forfeit {
        /// The other player.
        winner: Color,
    },
    /// Neither player has the material to mate.
    InsufficientMaterial,
    /// The player to move is not in check and has no move.
    Stalemate,
    /// Each player has made 75 moves without a capture or pawn move.
    SeventyfiveMoves,
    /// The position has stood five times.
    FivefoldRepetition,
    /// A player claimed a draw.
    Claimed(Claim),
    /// The players agreed to a draw.
    Agreement,
    /// A flag fell, and the opponent lacks the material to mate.
    TimeWithoutMaterial,
    /// A flag fell, and the opponent has material, but no series of legal moves mates with it.
    TimeWithoutMate,
    /// A player resigned, and the opponent cannot mate.
    ResignationWithoutMate,
    /// No series of legal moves ends in mate, though there is material for one.
    DeadPosition,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Outcome::Checkmate { winner }
            | Outcome::Resignation { winner }
            | Outcome::Time { winner }
            | Outcome::Forfeit { winner } => Some(winner),
            _ => None,
        }
    }

    /// The cause in snake case, such as `checkmate` or `fifty_moves`.
    pub const fn name(self) -> &'static str {
        match self {
            Outcome::Checkmate { .. } => "checkmate",
            Outcome::Resignation { .. } => "resignation",
            Outcome::Time { .. } => "time",
            Outcome::Forfeit { .. } => "forfeit",
            Outcome::InsufficientMaterial => "insufficient_material",
            Outcome::Stalemate => "stalemate",
            Outcome::SeventyfiveMoves => "seventyfive_moves",
            Outcome::FivefoldRepetition => "fivefold_repetition",
            Outcome::Claimed(claim) => claim.name(),
            Outcome::Agreement => "agreement",
            Outcome::TimeWithoutMaterial => "time_without_material",
            Outcome::TimeWithoutMate => "time_without_mate",
            Outcome::ResignationWithoutMate => "resignation_without_mate",
            Outcome::DeadPosition => "dead_position",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.winner() {
            Some(Color::White) => "1-0",
            Some(Color::Black) => "0-1",
            None => "1/2-1/2",
        })
    }
}

/// A draw that the player to move has to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Claim {
    /// The position has stood three times.
    ThreefoldRepetition,
    /// Each player has made 50 moves without a capture or pawn move.
    FiftyMoves,
}

impl Claim {
    /// `threefold_repetition` or `fifty_moves`.
    pub const fn name(self) -> &'static str {
        match self {
            Claim::ThreefoldRepetition => "threefold_repetition",
            Claim::FiftyMoves => "fifty_moves",
        }
    }
}
