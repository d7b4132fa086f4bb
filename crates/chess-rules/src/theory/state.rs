use super::names::{number, piece_name};
use crate::{Board, Piece, Position, PositionError, Role, Setup, Strictness};
use alloc::{format, string::String};
use board_core::{Bitboard, Color, Square};
use core::fmt;

/// A placement of pieces under the theory's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State(Board);

/// A move, displayed as the theory's term `op(FROM,TO,MOVED,TAKEN)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Op {
    /// The square that the piece leaves.
    pub from: Square,
    /// The square that it lands on.
    pub to: Square,
    /// The piece.
    pub moved: Piece,
    /// What stood on the target.
    pub taken: Option<Piece>,
}

impl State {
    /// What stands where.
    pub const fn board(&self) -> &Board {
        &self.0
    }

    /// The squares that the piece on `from` reaches, up to and including whatever is in its way.
    pub fn move_pattern(&self, from: Square) -> Bitboard {
        if self.pawns().contains(from) { Bitboard::EMPTY } else { self.0.attacks_from(from) }
    }

    /// The moves of `side` to an empty square or onto an enemy piece other than a pawn, whether or
    /// not they leave `side` in check. They come sorted by origin and target.
    pub fn possible_moves(&self, side: Color) -> impl Iterator<Item = Op> + use<> {
        let state = *self;
        let open = !(self.0.by_color(side) | self.pawns());
        self.0.iter().filter(move |(_, piece)| piece.color == side).flat_map(
            move |(from, moved)| {
                let targets = (state.move_pattern(from) & open).into_iter();
                targets.map(move |to| Op { from, to, moved, taken: state.0.piece_at(to) })
            },
        )
    }

    /// Whether the opponent has a possible move that takes a king of `side`.
    pub fn in_check(&self, side: Color) -> bool {
        let mut kings = self.0.by_piece(Piece::new(side, Role::King)).into_iter();
        kings.any(|king| !(self.0.attackers(king, !side) - self.pawns()).is_empty())
    }

    /// The possible moves after which `side` is not in check.
    pub fn legal_moves(&self, side: Color) -> impl Iterator<Item = Op> + use<> {
        let state = *self;
        self.possible_moves(side).filter(move |&op| !state.after(op).in_check(side))
    }

    /// The next state, the theory's `do(OP,STATE)`, or `None` if `op` is not a possible move.
    pub fn apply(&self, op: Op) -> Option<State> {
        self.possible_moves(op.moved.color).any(|possible| possible == op).then(|| self.after(op))
    }

    /// The state as a position of real chess, with no castling and no en passant.
    pub fn to_position(&self, turn: Color) -> Result<Position, PositionError> {
        Setup::new(self.0, turn).validate(Strictness::Strict)
    }

    /// The state's 64 facts, one a line. A name that is no plain Prolog atom is quoted.
    pub fn to_facts(&self, name: &str) -> String {
        let name = super::clauses::atom(name);
        let fact = |at: Square| {
            format!("on({name},{},{}).\n", number(at), piece_name(self.0.piece_at(at)))
        };
        Square::ALL.into_iter().map(fact).collect()
    }

    fn after(mut self, op: Op) -> State {
        self.0.set_piece(op.from, None);
        self.0.set_piece(op.to, Some(op.moved));
        self
    }

    fn pawns(&self) -> Bitboard {
        self.0.by_role(Role::Pawn)
    }
}

impl From<Board> for State {
    fn from(board: Board) -> State {
        State(board)
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moved, taken) = (piece_name(Some(self.moved)), piece_name(self.taken));
        write!(f, "op({},{},{moved},{taken})", number(self.from), number(self.to))
    }
}
