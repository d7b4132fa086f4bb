//! The numbers of a main line, gathered while it is replayed.

use std::{mem, ops::ControlFlow};

use chess_pgn::{Color, Comment, Move, Position, Score, Variation, Visitor};
use chess_rules::{CastlingSide, Piece, Role, Square};

/// Each square from a1 to h8: 1 to 6 for White's pawn to king, and -1 to -6 for Black's.
pub(super) type Squares = [i8; 64];

/// A move, and all but the board of the position before it.
#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub white_to_move: bool,
    pub castling: [bool; 4],
    pub en_passant: i8,
    pub halfmove_clock: u32,
    pub from_square: i8,
    pub to_square: i8,
    pub promotion: i8,
    pub clock: f32,
    pub eval: f32,
    pub mate: f32,
}

impl Ply {
    #[inline(never)]
    fn annotate(&mut self, comment: Comment<'_>) {
        if self.clock.is_nan() {
            self.clock = comment.clock().map_or(f32::NAN, |time| time.as_secs_f64() as f32);
        }
        if self.eval.is_nan() && self.mate.is_nan() {
            match comment.evaluation().map(|evaluation| evaluation.score()) {
                Some(Score::Centipawns(eval)) => self.eval = eval as f32,
                Some(Score::Mate(moves)) => self.mate = moves as f32,
                _ => {}
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Plies {
    pub boards: Vec<Squares>,
    pub rest: Vec<Ply>,
}

fn role_number(role: Role) -> i8 {
    role.index() as i8 + 1
}

fn square_number(square: Option<Square>) -> i8 {
    square.map_or(-1, |square| square.index() as i8)
}

fn castling(position: &Position) -> [bool; 4] {
    use {CastlingSide::*, Color::*};
    [(White, Kingside), (White, Queenside), (Black, Kingside), (Black, Queenside)]
        .map(|(color, side)| position.castling_rook(color, side).is_some())
}

/// Adds one game's main line to `plies`, and has its variations checked.
pub(super) struct Recorder<'a> {
    plies: &'a mut Plies,
    /// Where this game starts in `plies`.
    pub first: usize,
    pub board: Squares,
    castling: [bool; 4],
    /// How many variations are open.
    depth: usize,
}

impl Recorder<'_> {
    pub fn new(plies: &mut Plies) -> Recorder<'_> {
        Recorder { first: plies.rest.len(), plies, board: [0; 64], castling: [false; 4], depth: 0 }
    }

    /// Takes the board and the rights anew.
    #[inline(never)]
    fn set_up(&mut self, position: Position) {
        self.board = [0; 64];
        for role in Role::ALL {
            for (color, sign) in [(Color::White, 1), (Color::Black, -1)] {
                for square in position.board().by_piece(Piece::new(color, role)) {
                    self.board[square.index()] = sign * role_number(role);
                }
            }
        }
        self.castling = castling(&position);
    }
}

impl Visitor for Recorder<'_> {
    fn start(&mut self, position: &Position) {
        self.set_up(position.clone());
    }

    #[inline(always)]
    fn play(&mut self, before: &Position, mv: Move, after: &Position) -> ControlFlow<()> {
        if self.depth > 0 {
            return ControlFlow::Continue(());
        }
        let real = Some(mv).filter(|&mv| mv != Move::NULL);
        self.plies.boards.push(self.board);
        self.plies.rest.push(Ply {
            white_to_move: before.turn() == Color::White,
            castling: self.castling,
            en_passant: square_number(before.en_passant()),
            halfmove_clock: before.halfmove_clock(),
            from_square: square_number(real.map(Move::from)),
            to_square: square_number(real.map(Move::to)),
            promotion: mv.promotion().map_or(0, role_number),
            clock: f32::NAN,
            eval: f32::NAN,
            mate: f32::NAN,
        });
        let is_plain = !mv.is_en_passant() && mv.promotion().is_none();
        if is_plain && before.castling_rooks() == after.castling_rooks() {
            // The null move goes from a square to itself.
            self.board[mv.to().index()] = mem::take(&mut self.board[mv.from().index()]);
        } else {
            // A copy, so that the reader can keep its own in registers.
            self.set_up(after.clone());
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn comment(&mut self, comment: Comment<'_>) {
        let last = self.plies.rest[self.first..].last_mut();
        if let Some(ply) = last.filter(|_| self.depth == 0) {
            ply.annotate(comment);
        }
    }

    fn begin_variation(&mut self) -> Variation {
        self.depth += 1;
        Variation::Enter
    }

    fn end_variation(&mut self) {
        self.depth -= 1;
    }
}
