//! A guess at how far a position is from a mate. It orders the search, and proves nothing.
//!
//! The weights were fitted to make searches short, on the ends of games and on composed positions.

use super::mating_net::mating_squares;
use super::reach::Reach;
use super::walk::{ahead, king_steps};
use crate::{Board, Piece, Position, Role, attacks};
use board_core::{Bitboard, Color, Square};

/// For each step between the loser's king and a square where a locked position allows a mate.
const WALK: usize = 8;

// With a queen or a rook, or a pawn that may become one.
const FLIGHT: usize = 2;
const FROM_NEAR_EDGE: usize = 6;
const FROM_FAR_EDGE: usize = 4;
const KING_DISTANCE: usize = 8;
const PIECE_DISTANCE: usize = 4;
const SECOND_DISTANCE: usize = 3;
const NO_QUEEN: usize = 11;
const NO_ROOK: usize = 16;
const NO_PAWN: usize = 48;
const DEFENDER: usize = 9;
/// For each pawn that the winner has fewer than [`SPARE_PAWNS`].
const LOST_PAWN: usize = 3;
const SPARE_PAWNS: usize = 3;

// With minor pieces alone.
const MINOR_BASE: usize = 60;
const MINOR_FLIGHT: usize = 8;
const FROM_CORNER: usize = 12;
const MINOR_KING_DISTANCE: usize = 8;
const MINOR_DISTANCE: usize = 4;
const BLOCKER_DISTANCE: usize = 4;
const SPOILER: usize = 10;
const MINOR_DEFENDER: usize = 3;

// For a pawn on its way to promotion.
const RANK_TO_GO: usize = 8;
const ENEMY_PAWN_AHEAD: usize = 32;
const PIECE_AHEAD: usize = 6;

const CORNERS: Bitboard = Bitboard::from_bits(0x8100_0000_0000_0081);
/// The distance to a piece that is not there.
const FAR: usize = 8;

pub(super) struct Estimator {
    winner: Color,
    /// Whether the ranges at the root show that no pawn of the winner can promote.
    never_promotes: bool,
    /// The steps from each square to one where the loser's king might be mated.
    walk: [u8; 64],
}

impl Estimator {
    /// `reach` is that of the root.
    pub(super) fn new(winner: Color, reach: Option<&Reach>) -> Estimator {
        let mut walk = [0; 64];
        if let Some(reach) = reach {
            let mut near: Bitboard = mating_squares(reach).collect();
            let closed = reach.walls | reach.guarded[winner.index()];
            for _ in 0..2 * FAR {
                (!near).into_iter().for_each(|square| walk[square.index()] += 1);
                near |= king_steps(near) - closed;
            }
        }
        Estimator { winner, never_promotes: reach.is_some(), walk }
    }

    #[inline(always)]
    pub(super) fn cost(&self, position: &Position) -> usize {
        let (board, winner) = (position.board(), self.winner);
        let (ours, king) = (board.by_color(winner), position.king(!winner));
        let [pawns, _, _, rooks, queens, kings] = Role::ALL.map(|role| board.by_role(role));
        let unattacked = attacks::king(king) - attacked(board, winner, king);
        let net = Net {
            king,
            flights: (unattacked - board.by_color(!winner)).len(),
            king_distance: distance(king, ours & kings),
            piece_distance: distance(king, ours - pawns - kings).max(2),
        };
        let has_queen = !(queens & ours).is_empty();
        let has_rook = !(rooks & ours).is_empty();
        let promotion =
            if has_queen || self.never_promotes { None } else { promotion_cost(board, winner) };
        let walk = WALK * usize::from(self.walk[king.index()]);
        if !has_queen && !has_rook && promotion.is_none() {
            return walk + net.cost_with_minor_pieces(board, winner);
        }
        let armament = match (has_queen, has_rook) {
            (true, _) => 0,
            (false, true) => NO_QUEEN + promotion.unwrap_or(NO_PAWN),
            (false, false) => NO_QUEEN + NO_ROOK + promotion.unwrap_or(NO_PAWN),
        };
        walk + armament + net.cost_with_major_piece(board, winner)
    }
}

/// How closely the loser's king is surrounded.
struct Net {
    king: Square,
    flights: usize,
    king_distance: usize,
    /// To the nearest of the winner's knights, bishops, rooks and queens.
    piece_distance: usize,
}

impl Net {
    /// Any edge will do. The loser's pieces can only get in the way.
    #[inline(always)]
    fn cost_with_major_piece(&self, board: &Board, winner: Color) -> usize {
        let (ours, pawns) = (board.by_color(winner), board.by_role(Role::Pawn));
        let pieces = board.occupied() - pawns - board.by_role(Role::King);
        let lines = [self.king.file().index(), self.king.rank().index()];
        let [files, ranks] = lines.map(|line| line.min(7 - line));
        FLIGHT * self.flights
            + FROM_NEAR_EDGE * files.min(ranks)
            + FROM_FAR_EDGE * files.max(ranks)
            + KING_DISTANCE * self.king_distance
            + PIECE_DISTANCE * self.piece_distance
            + SECOND_DISTANCE * second_distance(self.king, pieces & ours).max(2)
            + DEFENDER * (pieces - ours).len()
            + LOST_PAWN * SPARE_PAWNS.saturating_sub((pawns & ours).len())
    }

    /// The king must go to a corner where it can be checked, and be hemmed in by a blocker: a piece
    /// of its own that can neither take the checker nor step between. Other pieces spoil the mate.
    #[inline(always)]
    fn cost_with_minor_pieces(&self, board: &Board, winner: Color) -> usize {
        let [pawns, knights, bishops, rooks, _, kings] = Role::ALL.map(|role| board.by_role(role));
        let (ours, theirs) = (board.by_color(winner), board.by_color(!winner) - pawns - kings);
        let checkable = match (ours & bishops & Bitboard::DARK, ours & bishops & Bitboard::LIGHT) {
            _ if !(ours & knights).is_empty() => Bitboard::FULL,
            (_, Bitboard::EMPTY) => Bitboard::DARK,
            (Bitboard::EMPTY, _) => Bitboard::LIGHT,
            _ => Bitboard::FULL,
        };
        let blockers = theirs
            & match checkable {
                Bitboard::FULL => knights | bishops | rooks,
                _ => knights | (bishops - checkable),
            };
        let to_corner = |corner: Square| {
            corner.file().index().abs_diff(self.king.file().index())
                + corner.rank().index().abs_diff(self.king.rank().index())
        };
        let new_blocker = if blockers.is_empty() { promotion_cost(board, !winner) } else { None };
        MINOR_BASE
            + MINOR_FLIGHT * self.flights
            + FROM_CORNER * (CORNERS & checkable).into_iter().map(to_corner).min().unwrap_or(0)
            + MINOR_KING_DISTANCE * self.king_distance
            + MINOR_DISTANCE * self.piece_distance
            + BLOCKER_DISTANCE * distance(self.king, blockers)
            + MINOR_DEFENDER * theirs.len()
            + SPOILER * (theirs - blockers).len()
            + new_blocker.unwrap_or(0)
    }
}

/// What `color` attacks, through the other king on `king`.
#[inline(always)]
fn attacked(board: &Board, color: Color, king: Square) -> Bitboard {
    let pawns = board.by_piece(Piece::new(color, Role::Pawn));
    let mut attacked = attacks::all_pawns(color, pawns);
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
        let piece = Piece::new(color, role);
        for from in board.by_piece(piece) {
            attacked |= attacks::of(piece, from, board.occupied() - king);
        }
    }
    attacked
}

/// The cost for the best placed pawn of `color`, if it has one.
#[inline(always)]
fn promotion_cost(board: &Board, color: Color) -> Option<usize> {
    let enemy_pawns = board.by_piece(Piece::new(!color, Role::Pawn));
    let mut least = None;
    for pawn in board.by_piece(Piece::new(color, Role::Pawn)) {
        let path = ahead(color, pawn);
        let cost = RANK_TO_GO * path.len()
            + ENEMY_PAWN_AHEAD * (path & enemy_pawns).len()
            + PIECE_AHEAD * (path & board.occupied()).len();
        least = Some(cost.min(least.unwrap_or(cost)));
    }
    least
}

/// The king steps from `square` to the nearest of `pieces`.
#[inline(always)]
fn distance(square: Square, pieces: Bitboard) -> usize {
    WITHIN[square.index()].iter().filter(|&&near| (near & pieces).is_empty()).count()
}

/// The same to the second nearest.
#[inline(always)]
fn second_distance(square: Square, pieces: Bitboard) -> usize {
    WITHIN[square.index()].iter().filter(|&&near| (near & pieces).len() < 2).count()
}

/// For each square, those within 0, 1, 2... king steps of it.
static WITHIN: [[Bitboard; FAR]; 64] = {
    let (mut table, mut index) = ([[Bitboard::EMPTY; FAR]; 64], 0);
    while index < 64 {
        let (mut near, mut steps) = (Bitboard::from_bits(1 << index), 0);
        while steps < FAR {
            table[index][steps] = near;
            near = Bitboard::from_bits(near.bits() | king_steps(near).bits());
            steps += 1;
        }
        index += 1;
    }
    table
};
