//! A guess at how far a position is from a mate. It orders the search, and proves nothing.

use crate::{Board, Piece, Position, Role, attacks};
use board_core::{Bitboard, Color, Square};

pub(super) fn distance(one: Square, other: Square) -> usize {
    let files = one.file().index().abs_diff(other.file().index());
    files.max(one.rank().index().abs_diff(other.rank().index()))
}

fn from_edge(line: usize) -> usize {
    line.min(7 - line)
}

fn promotion(board: &Board, color: Color) -> Option<usize> {
    let pawns = board.by_role(Role::Pawn);
    (pawns & board.by_color(color))
        .into_iter()
        .map(|pawn| {
            let (ahead, ranks) = match color {
                Color::White => (0x0101_0101_0101_0100u64 << pawn.index(), 7 - pawn.rank().index()),
                Color::Black => {
                    (0x0080_8080_8080_8080u64 >> (63 - pawn.index()), pawn.rank().index())
                }
            };
            let ahead = Bitboard::from_bits(ahead);
            3 * ranks
                + 8 * (ahead & (pawns - board.by_color(color))).len()
                + 2 * (ahead & board.occupied()).len()
        })
        .min()
}

pub(super) struct Guide {
    walk: [u8; 64],
    locked: bool,
}
impl Guide {
    pub(super) fn new(root: &Position, winner: Color) -> Guide {
        use super::reach::*;
        let mut walk = [0; 64];
        let Some(reach) = Reach::new(root, winner) else { return Guide { walk, locked: false } };
        let mut near: Bitboard = super::mating_net::mating_squares(&reach, winner).collect();
        let open = !(reach.walls | reach.guarded[winner.index()]);
        for _ in 0..16 {
            for s in !near {
                walk[s.index()] += 1;
            }
            near |= steps(Piece::new(winner, Role::King), near) & open;
        }
        Guide { walk, locked: true }
    }
}
#[inline(always)]
pub(super) fn estimate(guide: &Guide, position: &Position, winner: Color) -> usize {
    let (board, king) = (position.board(), position.king(!winner));
    let (ours, theirs) = (board.by_color(winner), board.by_color(!winner) - king);
    let occupied = board.occupied() - king;
    let [pawns, knights, bishops, rooks, queens, kings] = Role::ALL.map(|role| board.by_role(role));
    let our_king = position.king(winner);
    let mut attacked = attacks::all_pawns(winner, pawns & ours) | attacks::king(our_king);
    for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
        for from in board.by_role(role) & ours {
            attacked |= attacks::of(Piece::new(winner, role), from, occupied);
        }
    }
    let two = |set: Bitboard, least: usize| {
        set.into_iter()
            .map(|s| distance(s, king).max(least))
            .fold([8, 8], |n: [usize; 2], d| [n[0].min(d), n[1].min(n[0].max(d))])
    };
    let nearest = two(ours - pawns - kings, 2);
    let flights = (attacks::king(king) - attacked - theirs).len();
    let (file, rank) = (from_edge(king.file().index()), from_edge(king.rank().index()));
    let promo =
        if !guide.locked && (queens & ours).is_empty() { promotion(board, winner) } else { None };
    if ((queens | rooks) & ours).is_empty() && promo.is_none() {
        let shade = if !(knights & ours).is_empty() {
            Bitboard::FULL
        } else {
            [Bitboard::DARK, Bitboard::LIGHT]
                .into_iter()
                .filter(|&s| !(s & bishops & ours).is_empty())
                .fold(Bitboard::EMPTY, |a, s| a | s)
        };
        let corner = (Bitboard::from_bits(0x8100_0000_0000_0081) & shade)
            .into_iter()
            .map(|c| {
                c.file().index().abs_diff(king.file().index())
                    + c.rank().index().abs_diff(king.rank().index())
            })
            .min()
            .unwrap_or(0);
        let blockers = theirs
            & if shade == Bitboard::FULL {
                knights | bishops | rooks
            } else {
                knights | (bishops - shade)
            };
        let mut cost = 2 * guide.walk[king.index()] as usize
            + 10
            + 3 * flights
            + 2 * corner
            + 2 * distance(our_king, king).max(2)
            + nearest[0];
        cost += two(blockers, 1)[0] + (theirs - pawns - blockers).len();
        if blockers.is_empty() {
            cost += promotion(board, !winner).unwrap_or(0);
        }
        return cost;
    }
    let mut cost = 2 * guide.walk[king.index()] as usize
        + 3 * flights
        + 2 * file.min(rank)
        + file.max(rank)
        + 2 * distance(our_king, king)
        + nearest[0];
    if (queens & ours).is_empty() {
        cost += 4 + promo.unwrap_or(8);
        if (rooks & ours).is_empty() {
            cost += 4;
        }
    }
    cost
}
