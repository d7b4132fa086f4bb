//! Pieces and where they stand, with no turn and no rights.

pub mod attacks;
mod insufficient_material;
pub(crate) mod piece;
pub(crate) mod piece_bits;
pub(crate) mod placement;
pub(crate) mod ranks;

use crate::{Piece, Role};
use attacks::between;
use board_core::{Bitboard, Color, Square};
use core::fmt;
use piece_bits::{BLACK, DIAGONAL, LEAPER, ORTHOGONAL, PieceBits};
use placement::Placement;

/// What stands where. Any placement is a board, with or without kings.
///
/// It is written and read as the first field of a FEN.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    /// A quad-bitboard: a square's four bits are the [`PieceBits`] of what stands on it.
    planes: [u64; 4],
}

impl Board {
    /// The board with no pieces.
    pub const EMPTY: Board = Board { planes: [0; 4] };

    /// The board at the start of ordinary chess.
    pub const START: Board = {
        use Role::*;
        let (mut board, mut file) = (Board::EMPTY, 0);
        while file < 8 {
            let role = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook][file];
            let (back, front) = (Square::ALL[file], Square::ALL[8 + file]);
            board.toggle(Placement::new(PieceBits::new(Color::White, role), back));
            board.toggle(Placement::new(PieceBits::new(Color::White, Pawn), front));
            board.toggle(Placement::new(PieceBits::new(Color::Black, role), back.flip_vertical()));
            board.toggle(Placement::new(PieceBits::new(Color::Black, Pawn), front.flip_vertical()));
            file += 1;
        }
        board
    };

    /// The piece on `square`.
    ///
    /// ```
    /// use chess_rules::{Board, Color, Piece, Role, Square};
    ///
    /// let king = Piece::new(Color::White, Role::King);
    /// assert_eq!(Board::START.piece_at(Square::E1), Some(king));
    /// assert_eq!(Board::START.piece_at(Square::E4), None);
    /// ```
    #[inline]
    pub const fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece_bits_at(square).piece()
    }

    /// Puts `piece` on `square`, or empties it.
    ///
    /// ```
    /// use chess_rules::{Board, Color, Piece, Role, Square};
    ///
    /// let mut board = Board::EMPTY;
    /// board.set_piece(Square::A8, Some(Piece::new(Color::Black, Role::Rook)));
    /// assert_eq!(board.to_string(), "r7/8/8/8/8/8/8/8");
    /// ```
    #[inline]
    pub fn set_piece(&mut self, square: Square, piece: Option<Piece>) {
        let bits = piece.map_or(PieceBits::EMPTY, |piece| PieceBits::new(piece.color, piece.role));
        self.toggle(Placement::new(self.piece_bits_at(square).difference(bits), square));
    }

    /// Every piece with its square, from a1 to h8.
    ///
    /// ```
    /// use chess_rules::Board;
    ///
    /// let board: Board = "4k3/8/8/8/8/8/8/R3K3".parse()?;
    /// let letters: String = board.iter().map(|(_, piece)| piece.to_char()).collect();
    /// assert_eq!(letters, "RKk");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        let board = *self;
        self.occupied()
            .into_iter()
            .filter_map(move |square| Some((square, board.piece_at(square)?)))
    }

    /// The squares that hold a piece.
    #[inline(always)]
    pub const fn occupied(&self) -> Bitboard {
        Bitboard::from_bits(self.planes[DIAGONAL] | self.planes[ORTHOGONAL] | self.planes[LEAPER])
    }

    /// The squares of one player's pieces.
    ///
    /// ```
    /// use chess_rules::{Board, Color, Square};
    ///
    /// let black = Board::START.by_color(Color::Black);
    /// assert_eq!((black.len(), black.first()), (16, Some(Square::A7)));
    /// ```
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        match color {
            Color::White => self.occupied() ^ self.plane(BLACK),
            Color::Black => self.plane(BLACK),
        }
    }

    /// The squares of one role, in both colours.
    ///
    /// ```
    /// use chess_rules::{Board, Role, Square};
    ///
    /// assert!(Board::START.by_role(Role::Queen).into_iter().eq([Square::D1, Square::D8]));
    /// ```
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        let (diagonal, orthogonal) = (self.plane(DIAGONAL), self.plane(ORTHOGONAL));
        let leaper = self.plane(LEAPER);
        match role {
            Role::Pawn => leaper - (diagonal | orthogonal),
            Role::Knight => leaper & diagonal,
            Role::Bishop => diagonal - (orthogonal | leaper),
            Role::Rook => orthogonal - (diagonal | leaper),
            Role::Queen => diagonal & orthogonal,
            Role::King => leaper & orthogonal,
        }
    }

    /// The squares of one piece.
    ///
    /// ```
    /// use chess_rules::{Board, Color, Piece, Role, Square};
    ///
    /// let rooks = Board::START.by_piece(Piece::new(Color::White, Role::Rook));
    /// assert!(rooks.into_iter().eq([Square::A1, Square::H1]));
    /// ```
    #[inline(always)]
    pub fn by_piece(&self, piece: Piece) -> Bitboard {
        self.by_role(piece.role) & self.side(piece.color)
    }

    /// The squares that the piece on `square` attacks or defends.
    ///
    /// ```
    /// use chess_rules::{Board, Square};
    ///
    /// let attacked = Board::START.attacks_from(Square::B1);
    /// assert!(attacked.into_iter().eq([Square::D2, Square::A3, Square::C3]));
    /// ```
    #[inline]
    pub fn attacks_from(&self, square: Square) -> Bitboard {
        self.piece_at(square)
            .map_or(Bitboard::EMPTY, |piece| attacks::of(piece, square, self.occupied()))
    }

    /// The pieces of `color` that attack or defend `square`, pinned or not.
    ///
    /// ```
    /// use chess_rules::{Board, Color, Square};
    ///
    /// let attackers = Board::START.attackers(Square::F3, Color::White);
    /// assert!(attackers.into_iter().eq([Square::G1, Square::E2, Square::G2]));
    /// ```
    #[inline]
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_through(square, color, self.occupied())
    }

    /// As [`Board::attackers`], if only the squares of `occupied` blocked. An exchange evaluation
    /// uses this to see behind the pieces that it has traded off.
    ///
    /// ```
    /// use chess_rules::{Board, Color, Square};
    ///
    /// let board: Board = "8/8/8/3p4/8/8/3R4/3Q4".parse()?;
    /// let without_rook = board.occupied() - Square::D2;
    /// let attackers = board.attackers_through(Square::D5, Color::White, without_rook);
    /// assert_eq!((attackers & without_rook).single(), Some(Square::D1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn attackers_through(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let all = attacks::pawn(!color, square) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.orthogonal_sliders();
        all & self.side(color)
    }

    /// Whether `color` attacks `king`, with no look in the large tables.
    #[inline(always)]
    pub(crate) fn gives_check(&self, king: Square, color: Color) -> bool {
        let leapers = attacks::pawn(!color, king) & self.by_role(Role::Pawn)
            | attacks::knight(king) & self.by_role(Role::Knight)
            | attacks::king(king) & self.by_role(Role::King);
        !(leapers & self.side(color)).is_empty()
            || self.slider_attacks(king, self.side(color), self.occupied())
    }

    /// Whether a slider among `pieces` attacks `king`, if only the squares of `occupied` block.
    ///
    /// Few sliders stand in line with a king, so trying each beats a look in the large tables.
    #[inline(always)]
    pub(crate) fn slider_attacks(
        &self,
        king: Square,
        pieces: Bitboard,
        occupied: Bitboard,
    ) -> bool {
        let lines = attacks::lines(king);
        let in_line =
            lines.diagonal & self.diagonal_sliders() | lines.orthogonal & self.orthogonal_sliders();
        (in_line & pieces).into_iter().any(|from| (between(king, from) & occupied).is_empty())
    }

    /// Among pieces, the same as [`Board::by_color`], and cheaper: White has the empty squares too.
    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> Bitboard {
        // Subtracting 1 turns White's 0 into all ones, and Black's 1 into none.
        Bitboard::from_bits(self.planes[BLACK] ^ (color.index() as u64).wrapping_sub(1))
    }

    #[inline(always)]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.plane(DIAGONAL) - self.plane(LEAPER)
    }

    #[inline(always)]
    pub(crate) fn orthogonal_sliders(&self) -> Bitboard {
        self.plane(ORTHOGONAL) - self.plane(LEAPER)
    }

    /// As [`Board::by_piece`], with no branch on the role: the squares where no plane differs.
    #[inline(always)]
    pub(crate) fn by_piece_bits(&self, piece: PieceBits) -> Bitboard {
        let ([a, b, c, d], [p, q, r, s]) = (self.planes, piece.planes());
        Bitboard::from_bits(!(a ^ p | b ^ q | c ^ r | d ^ s))
    }

    #[inline(always)]
    pub(crate) const fn piece_bits_at(&self, square: Square) -> PieceBits {
        let black = (self.planes[BLACK] >> square.index() & 1) as u32;
        PieceBits::from_bits(self.role_bits_at(square).bits() | black << BLACK)
    }

    /// What stands on `square`, as if it were White's.
    #[inline(always)]
    pub(crate) const fn role_bits_at(&self, square: Square) -> PieceBits {
        let ([a, b, c, _], at) = (self.planes, square.index());
        PieceBits::from_bits((a >> at & 1 | (b >> at & 1) << 1 | (c >> at & 1) << 2) as u32)
    }

    /// Puts a piece on an empty square, or lifts it off.
    #[inline(always)]
    pub(crate) const fn toggle(&mut self, placement: Placement) {
        self.toggle_planes(placement.planes());
    }

    #[inline(always)]
    pub(crate) const fn toggle_planes(&mut self, [p, q, r, s]: [u64; 4]) {
        let [a, b, c, d] = self.planes;
        self.planes = [a ^ p, b ^ q, c ^ r, d ^ s];
    }

    #[inline(always)]
    const fn plane(&self, plane: usize) -> Bitboard {
        Bitboard::from_bits(self.planes[plane])
    }

    pub(crate) const fn planes(&self) -> [u64; 4] {
        self.planes
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
