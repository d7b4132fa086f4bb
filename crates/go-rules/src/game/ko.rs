//! Ko, superko and longer cycles.

use super::{Game, change_log::Change, legality::Ban};
use crate::KoRule;
use board_core::{Color, Point, PointSet, vector::dispatch};
use smallvec::SmallVec;

#[inline]
pub(super) fn is_superko(rule: KoRule) -> bool {
    matches!(rule, KoRule::Positional | KoRule::Situational)
}

impl Game {
    /// If the last stone brought back an earlier board with the same player to move, how many
    /// moves had been played when it last stood.
    ///
    /// Simple ko allows such long cycles, a triple ko for one. They block no move: it is for the
    /// players to [annul](Game::annul) the game.
    ///
    /// ```
    /// # use go_rules::{Game, Outcome, Position, Rules};
    /// let position: Position = "
    ///     . X O . . . O X . . . X O .
    ///     X O . O . O X . X . X O . O
    ///     . X O . . . O X . . . X O .
    ///     black to play".parse()?;
    /// let mut game = Game::from_position(position, Rules::JAPANESE);
    /// for vertex in ["C2", "H2", "N2", "B2", "G2", "M2"] {
    ///     game.play_vertex(vertex)?;
    /// }
    /// assert_eq!(game.repetition(), Some(0));
    /// assert_eq!(game.annul(), Outcome::NoResult);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn repetition(&self) -> Option<usize> {
        self.moves().last()?.1.point()?;
        self.history.find(self.board(), &[], Some(self.turn()))
    }

    #[inline]
    pub(super) fn has_superko(&self) -> bool {
        is_superko(self.rules.ko())
    }

    /// A new stone can bring back an earlier board only where one like it has stood before.
    #[inline]
    pub(super) fn may_break_superko(&self, color: Color, point: Point) -> bool {
        self.has_superko() && self.vacated[color.index()].contains(point)
    }

    /// Takes the moves that superko bans out of some that the board allows.
    pub(super) fn remove_superko(&self, color: Color, allowed: &mut PointSet) {
        dispatch(
            #[inline(always)]
            || {
                let mut banned = &*allowed & &self.vacated[color.index()];
                if banned.is_empty() {
                    return;
                }
                banned.retain(
                    #[inline(always)]
                    |point| self.may_repeat(color, point) && self.ko_ban(color, point).is_some(),
                );
                *allowed -= &banned;
            },
        );
    }

    /// False only if a move that the board allows leads to a board that has never stood.
    #[inline(always)]
    fn may_repeat(&self, color: Color, point: Point) -> bool {
        self.history.may_have_stood(self.board().zobrist_after(color, point))
    }

    /// What the ko rule has against a stone on an empty point.
    #[inline]
    pub(super) fn ko_ban(&self, color: Color, point: Point) -> Option<Ban> {
        let board = self.board();
        let next_player = match self.rules.ko() {
            KoRule::None => return None,
            _ if self.position.ko == Some(point) && color == self.turn() => return Some(Ban::Ko),
            KoRule::Simple => return None,
            KoRule::Positional => None,
            KoRule::Situational => Some(!color),
        };
        if board.allows(color, point) && !self.may_repeat(color, point) {
            return None;
        }
        let (loser, removed) = board.removed_by(color, point);
        let removed = removed.iter().map(|stone| (loser, stone));
        let changes: SmallVec<[Change; 16]> = removed.chain([(color, point)]).collect();
        let moves = self.history.find(board, &changes, next_player)?;
        (moves >= self.moves_to_button()).then_some(Ban::Superko { moves })
    }
}
