//! How a format describes its columns.

use std::{fmt, ops::Range};

use super::Cells;
use crate::format::{Ending, Game, Line, Needs, Records};
use crate::{Format, select::Candidate};

/// The type of a column, which its name alone decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(all(feature = "chess", feature = "go")), allow(dead_code, reason = "each has some"))]
pub(crate) enum Kind {
    Integer,
    Real,
    Text,
    /// Text that is one of these.
    Word(&'static [&'static str]),
    /// Text that hardly ever repeats, and has no useful order.
    Position,
    Integers,
    Reals,
    /// A list of moves.
    Moves,
    /// A list of a board's rows.
    Board,
    /// A list of a width and a height.
    Size,
}

/// What a column holds, or a list of.
#[cfg(any(feature = "arrow_60", feature = "parquet"))]
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scalar {
    Integer,
    Real,
    Text,
}

#[cfg(any(feature = "arrow_60", feature = "parquet"))]
impl Kind {
    pub fn scalar(self) -> Scalar {
        match self {
            Kind::Integer | Kind::Integers | Kind::Size => Scalar::Integer,
            Kind::Real | Kind::Reals => Scalar::Real,
            Kind::Text | Kind::Word(_) | Kind::Position | Kind::Moves | Kind::Board => Scalar::Text,
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Kind::Integers | Kind::Reals | Kind::Moves | Kind::Board | Kind::Size)
    }
}

/// Adds a cell for each of these moves.
pub(crate) type FillMoves<F> = fn(&<F as Records>::Line, Range<usize>, &mut Cells);

pub(crate) enum Fill<F: Records> {
    File,
    MatchPly,
    Game(fn(&F::Game<'_>, &mut Cells)),
    /// A column of games that lists their moves.
    List(FillMoves<F>),
    Moves(FillMoves<F>),
}

pub(crate) struct Column<F: Records> {
    pub name: &'static str,
    pub kind: Kind,
    pub needs: Needs,
    pub fill: Fill<F>,
}

impl<F: Records> fmt::Debug for Column<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl<F: Records> Column<F> {
    pub const FILE: Self = Column::new("file", Kind::Text, Needs::Tags, Fill::File);
    pub const GAME: Self = Column::of_games("game", Kind::Integer, Needs::Tags, |game, cells| {
        cells.integer(i64::try_from(game.number()).ok());
    });
    pub const MATCH_PLY: Self =
        Column::new("match_ply", Kind::Integer, Needs::Replay, Fill::MatchPly);
    pub const PLY: Self = Column::of_moves("ply", Kind::Integer, Needs::Line, |_, plies, cells| {
        plies.for_each(|ply| cells.count(ply));
    });

    pub const fn winner(needs: Needs) -> Self {
        Column::of_games("winner", Kind::Word(&["white", "black"]), needs, |game, cells| {
            cells.text(if let Ending::Win(color) = game.ending() {
                Some(color.name())
            } else {
                None
            });
        })
    }

    const fn new(name: &'static str, kind: Kind, needs: Needs, fill: Fill<F>) -> Self {
        Column { name, kind, needs, fill }
    }

    pub const fn of_games(
        name: &'static str,
        kind: Kind,
        needs: Needs,
        fill: fn(&F::Game<'_>, &mut Cells),
    ) -> Self {
        Column::new(name, kind, needs, Fill::Game(fill))
    }

    pub const fn list(name: &'static str, kind: Kind, needs: Needs, fill: FillMoves<F>) -> Self {
        Column::new(name, kind, needs, Fill::List(fill))
    }

    pub const fn of_moves(
        name: &'static str,
        kind: Kind,
        needs: Needs,
        fill: FillMoves<F>,
    ) -> Self {
        Column::new(name, kind, needs, Fill::Moves(fill))
    }

    pub fn is_of_moves(&self) -> bool {
        matches!(self.fill, Fill::Moves(_))
    }
}

impl<F: Format> Column<F> {
    /// Adds the game's cell. A column of moves has none.
    #[inline]
    pub fn fill_for_game(&self, file: &str, candidate: &Candidate<'_, F>, cells: &mut Cells) {
        let game = &candidate.game;
        match self.fill {
            Fill::File => cells.text(Some(file)),
            Fill::MatchPly => cells.integer(candidate.match_ply.map(|ply| ply as i64)),
            Fill::Game(fill) => fill(game, cells),
            Fill::List(fill) => {
                cells.list(|cells| fill(game.line(), 0..game.line().plies(), cells))
            }
            Fill::Moves(_) => {}
        }
    }
}
