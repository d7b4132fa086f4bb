//! Legality under a game's rules: ko, superko and suicide.

use super::{Game, history::Change};
use crate::{KoRule, Move, MoveError, MoveSet, Suicide};
use board_core::{Color, Point};
use smallvec::SmallVec;

/// Why a move on an empty point is illegal.
enum Ban {
    Suicide,
    Ko,
    Superko { moves: usize },
}

impl Game {
    /// Whether the player to move may play `mv`.
    pub fn is_legal(&self, mv: impl Into<Move>) -> bool {
        self.is_legal_for(self.turn(), mv)
    }

    /// Whether `color` may play `mv`, in turn or not.
    pub fn is_legal_for(&self, color: Color, mv: impl Into<Move>) -> bool {
        let legal = |point| self.board().is_vacant(point) && self.ban(color, point).is_none();
        mv.into().point().is_none_or(legal)
    }

    /// All the legal moves of the player to move.
    pub fn legal_moves(&self) -> MoveSet {
        self.legal_moves_for(self.turn())
    }

    /// All the legal moves of `color`, in turn or not.
    pub fn legal_moves_for(&self, color: Color) -> MoveSet {
        let mut legal = self.board().allowed_points(color, &self.position.ataris);
        let mut doubtful = &legal & &self.vacated[color.index()];
        doubtful.extend(self.position.ko);
        if self.rules.suicide() == Suicide::Allowed {
            doubtful |= self.board().empty_points() - &legal;
        }
        for point in &doubtful {
            _ = match self.ban(color, point) {
                None => legal.insert(point),
                Some(_) => legal.remove(point),
            };
        }
        MoveSet(legal)
    }

    /// If the last stone brought back an earlier board with the same player to move, how many
    /// moves had been played when it last stood.
    ///
    /// Simple ko allows such long cycles, a triple ko for one. They block no move: it is for the
    /// players to [annul](Game::annul) the game.
    pub fn repetition(&self) -> Option<usize> {
        self.moves().last()?.1.point()?;
        self.history.find(self.board(), &[], Some(self.turn()))
    }

    #[inline]
    pub(super) fn check(&self, color: Color, point: Point) -> Result<(), MoveError> {
        if self.board().allows(color, point) && !self.may_repeat(color, point) {
            return Ok(());
        }
        self.check_closely(color, point)
    }

    /// A new stone can bring back an earlier board only where one like it has stood before.
    #[inline]
    fn may_repeat(&self, color: Color, point: Point) -> bool {
        self.vacated[color.index()].contains(point) || self.position.ko == Some(point)
    }

    #[inline(never)]
    fn check_closely(&self, color: Color, point: Point) -> Result<(), MoveError> {
        self.board().check(color, point, Suicide::Allowed)?;
        Err(match self.ban(color, point) {
            None => return Ok(()),
            Some(Ban::Suicide) => self.board().refusal(color, point),
            Some(Ban::Ko) => MoveError::ko(self.size(), point),
            Some(Ban::Superko { moves }) => MoveError::superko(self.size(), point, moves),
        })
    }

    fn ban(&self, color: Color, point: Point) -> Option<Ban> {
        let (board, ko_rule) = (self.board(), self.rules.ko());
        if !board.allows(color, point) {
            let alone = !self.size().neighbors(point).any(|at| board.held_by(color).contains(at));
            if self.rules.suicide() == Suicide::Forbidden || alone {
                return Some(Ban::Suicide);
            }
        }
        let next_player = match ko_rule {
            KoRule::None => return None,
            _ if self.position.ko == Some(point) && color == self.turn() => return Some(Ban::Ko),
            KoRule::Simple => return None,
            KoRule::Positional => None,
            KoRule::Situational => Some(!color),
        };
        let (loser, removed) = board.removed_by(color, point);
        let removed = removed.iter().map(|stone| (loser, stone));
        let changes: SmallVec<[Change; 16]> = removed.chain([(color, point)]).collect();
        self.history.find(board, &changes, next_player).map(|moves| Ban::Superko { moves })
    }
}
