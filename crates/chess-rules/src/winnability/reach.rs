//! Where each piece could ever stand, in any series of legal moves.
//!
//! It begins by supposing that nothing moves and nothing is captured, and grants every move that
//! the supposition fails to rule out, until none is left. No legal move can then be the first to
//! leave the sets. Turns, pins and pieces in each other's way are ignored, so the sets may be too
//! large, but never too small.

use super::kings::{Freedom, KingPairs};
use super::walk::{ahead, flood, steps};
use crate::board::ranks::BACK_RANKS;
use crate::position::castling::{CastlingPaths, nearest};
use crate::{CastlingSide, Piece, Position, Role, attacks};
use alloc::vec::Vec;
use board_core::{Bitboard, Color, Square};

/// A king with no more squares than this is caged.
const CAGE: usize = 4;

/// The future of one piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Range {
    pub(super) piece: Piece,
    pub(super) home: Square,
    /// Where it may stand in its present role.
    pub(super) squares: Bitboard,
    /// Where a pawn may stand as a queen, which does all that a rook or a bishop can.
    pub(super) as_queen: Bitboard,
    pub(super) as_knight: Bitboard,
    may_be_captured: bool,
    may_change_file: bool,
}

impl Range {
    fn new(piece: Piece, home: Square) -> Range {
        Range {
            piece,
            home,
            squares: home.into(),
            as_queen: Bitboard::EMPTY,
            as_knight: Bitboard::EMPTY,
            may_be_captured: false,
            may_change_file: false,
        }
    }

    pub(super) fn anywhere(&self) -> Bitboard {
        self.squares | self.as_queen | self.as_knight
    }

    fn may_move(&self) -> bool {
        self.anywhere() != self.home.into()
    }

    /// Where it may stand as it gives a new check. A pawn must have just moved, and any other piece
    /// needs an open line, along which it could move.
    pub(super) fn checking_squares(&self) -> Bitboard {
        if self.piece.role == Role::Pawn || !self.may_move() {
            self.squares - self.home
        } else {
            self.squares
        }
    }

    /// Whether it stays where it is for ever.
    pub(super) fn is_fixed(&self) -> bool {
        !self.may_move() && !self.may_be_captured
    }

    /// Whether it is a pawn that stays a pawn on its file for ever.
    fn bars_file(&self) -> bool {
        let may_vanish = self.may_be_captured || !self.as_queen.is_empty();
        self.piece.role == Role::Pawn && !self.may_change_file && !may_vanish
    }
}

/// The future of every piece.
pub(super) struct Reach {
    pub(super) winner: Color,
    pub(super) ranges: Vec<Range>,
    /// The squares of the fixed pieces.
    pub(super) walls: Bitboard,
    /// Where the pawns that [bar their files](Range::bars_file) stand now.
    bars: Bitboard,
    /// For each colour, what its fixed pieces attack with no square between.
    pub(super) guarded: [Bitboard; 2],
    /// A closer look at the kings, if one is caged and is all that its player can move.
    pub(super) kings: Option<KingPairs>,
}

impl Reach {
    /// Gives up, with `None`, once a pawn of `winner` may promote: little can be proved then.
    pub(super) fn new(position: &Position, winner: Color) -> Option<Reach> {
        // Any move ends the right, so a search can ask again one move later.
        if position.en_passant().is_some() {
            return None;
        }
        let board = position.board();
        let mut ranges = Vec::with_capacity(board.occupied().len());
        for role in Role::ALL {
            for color in Color::ALL {
                let piece = Piece::new(color, role);
                ranges
                    .extend(board.by_piece(piece).into_iter().map(|home| Range::new(piece, home)));
            }
        }
        let mut reach = Reach {
            winner,
            ranges,
            walls: Bitboard::EMPTY,
            bars: Bitboard::EMPTY,
            guarded: [Bitboard::EMPTY; 2],
            kings: None,
        };
        while reach.widen(position) {
            let promotes =
                |range: &Range| range.piece.color == winner && !range.as_queen.is_empty();
            if reach.ranges.iter().any(promotes) {
                return None;
            }
        }
        Some(reach)
    }

    /// Grants the moves and captures that the present ranges allow, and says if any was new.
    fn widen(&mut self, position: &Position) -> bool {
        let mut prey = [Bitboard::EMPTY; 2];
        (self.walls, self.bars) = (Bitboard::EMPTY, Bitboard::EMPTY);
        self.guarded = [Bitboard::EMPTY; 2];
        for range in &self.ranges {
            let Piece { color, role } = range.piece;
            if range.is_fixed() {
                self.walls |= range.home;
                self.guarded[color.index()] |= steps(range.piece, range.squares);
            }
            if range.bars_file() {
                self.bars |= range.home;
            }
            if role != Role::King {
                prey[(!color).index()] |= range.anywhere();
            }
        }

        let (mut is_wider, mut threats) = (false, [Bitboard::EMPTY; 2]);
        for index in 0..self.ranges.len() {
            // The kings come last, because what they may do depends on who else can move.
            if index + Color::ALL.len() == self.ranges.len() {
                self.kings = self.pair_kings(position);
            }
            let mut range = self.ranges[index];
            let side = range.piece.color.index();
            threats[side] |= match (range.piece.role, &self.kings) {
                (Role::Pawn, _) => self.widen_pawn(&mut range, prey[side]),
                (Role::King, Some(kings)) => {
                    range.squares |= kings.squares[side];
                    kings.threats[side]
                }
                _ => self.widen_piece(&mut range, position),
            };
            is_wider |= range != self.ranges[index];
            // The next round would see this, but those after it in this round can use it too.
            if range.may_move() {
                self.walls -= range.home;
            }
            self.ranges[index] = range;
        }
        for range in self.ranges.iter_mut().filter(|range| range.piece.role != Role::King) {
            let is_threatened =
                !(threats[(!range.piece.color).index()] & range.anywhere()).is_empty();
            is_wider |= is_threatened && !range.may_be_captured;
            range.may_be_captured |= is_threatened;
        }
        is_wider
    }

    fn pair_kings(&self, position: &Position) -> Option<KingPairs> {
        let freedom = Color::ALL.map(|color| {
            let mut others = self.ranges.iter().filter(|range| range.piece.role != Role::King);
            Freedom {
                closed: self.walls & position.board().by_color(color)
                    | self.guarded[(!color).index()],
                may_wait: others.any(|range| range.piece.color == color && range.may_move()),
            }
        });
        let is_caged = |color: Color| {
            let (Freedom { closed, may_wait }, king) =
                (freedom[color.index()], position.king(color));
            !may_wait && flood(Piece::new(color, Role::King), king.into(), closed).len() <= CAGE
        };
        let caged = [!self.winner, self.winner].into_iter().find(|&color| is_caged(color))?;
        position.castling_rooks().is_empty().then(|| KingPairs::new(position, caged, freedom))
    }

    /// Returns the squares where the piece may capture.
    fn widen_piece(&self, range: &mut Range, position: &Position) -> Bitboard {
        let Piece { color, role } = range.piece;
        let king = position.king(color);
        for rook in position.castling_rooks() & position.board().by_color(color) {
            if (CastlingPaths::new(king, rook).empty & self.walls).is_empty() {
                let side = CastlingSide::of(king, rook);
                if range.home == king {
                    range.squares |= side.king_target(king.rank());
                } else if range.home == rook {
                    range.squares |= side.rook_target(king.rank());
                }
            }
        }
        let forbidden =
            if role == Role::King { self.guarded[(!color).index()] } else { Bitboard::EMPTY };
        range.squares = flood(range.piece, range.squares, self.walls | forbidden);
        steps(range.piece, range.squares) - forbidden
    }

    /// Returns the squares where the pawn, or what it becomes, may capture.
    ///
    /// En passant needs no case of its own: the victim could have stopped on the square it passed.
    fn widen_pawn(&self, range: &mut Range, prey: Bitboard) -> Bitboard {
        let color = range.piece.color;
        let [forward, ..] = attacks::pawn_directions(color);
        let barrier = if range.may_change_file { None } else { self.barrier(range) };
        let closed = barrier.map_or(self.walls, |barrier| self.walls | barrier);
        let mut front = range.squares;
        while !front.is_empty() {
            let captures = steps(range.piece, front) & prey;
            range.may_change_file |= !captures.is_empty();
            let next = (front.step(forward) - closed) | captures;
            range.as_queen |= next & BACK_RANKS;
            range.as_knight |= next & BACK_RANKS;
            front = next - BACK_RANKS - range.squares;
            range.squares |= front;
        }
        let mut threats = steps(range.piece, range.squares);
        if !range.as_queen.is_empty() {
            for (role, squares) in
                [(Role::Queen, &mut range.as_queen), (Role::Knight, &mut range.as_knight)]
            {
                let piece = Piece::new(color, role);
                *squares = flood(piece, *squares, self.walls);
                threats |= steps(piece, *squares);
            }
        }
        threats
    }

    /// A square that a pawn cannot reach while it keeps to its file, because pawns do not pass each
    /// other: where an enemy pawn stands now, or the furthest that a friendly one can go.
    fn barrier(&self, pawn: &Range) -> Option<Square> {
        let color = pawn.piece.color;
        let nearest = nearest(pawn.home, ahead(color, pawn.home) & self.bars)?;
        let other = self.ranges.iter().find(|range| range.home == nearest)?;
        match color {
            _ if other.piece.color != color => Some(other.home),
            Color::White => other.squares.last(),
            Color::Black => other.squares.first(),
        }
    }
}
