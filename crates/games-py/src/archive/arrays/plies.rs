//! The numbers of a main line, gathered while it is replayed.

use std::{mem, ops::ControlFlow, time::Duration};

use chess_pgn::{Color, Comment, Move, Position, Score, Variation, Visitor};
use chess_rules::{CastlingSide, Role, Square};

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
    /// Whether it does no more than take a piece from one square to another.
    is_plain: bool,
}

impl Ply {
    #[inline(never)]
    fn annotate(&mut self, comment: Comment<'_>) {
        let seconds = |time: Duration| match time.subsec_nanos() {
            0 => time.as_secs() as f32,
            _ => time.as_secs_f64() as f32,
        };
        let (clock, evaluation) = comment.clock_and_evaluation();
        if let Some(clock) = clock.filter(|_| self.clock.is_nan()) {
            self.clock = seconds(clock);
        }
        if self.eval.is_nan() && self.mate.is_nan() {
            match evaluation.map(|evaluation| evaluation.score()) {
                Some(Score::Centipawns(eval)) => self.eval = eval as f32,
                Some(Score::Mate(moves)) => self.mate = moves as f32,
                _ => {}
            }
        }
    }
}

/// Boards are most of the arrays' bytes, so they are written only once, in their final place.
#[derive(Default)]
pub(super) struct Plies {
    pub all: Vec<Ply>,
    /// The board at the start of each game, and after each move that is not plain.
    set_ups: Vec<Squares>,
}

impl Plies {
    /// Adds the board before each move, and the last of each game. The games have these `lengths`.
    pub fn write_boards(
        &self,
        lengths: impl Iterator<Item = usize>,
        boards: &mut Vec<Squares>,
        last_boards: &mut Vec<Squares>,
    ) {
        let (mut plies, mut set_ups) = (self.all.as_slice(), self.set_ups.iter());
        let mut set_up = || *set_ups.next().expect("the recorder has kept it");
        for length in lengths {
            let (mut board, game);
            (board, (game, plies)) = (set_up(), plies.split_at(length));
            for ply in game {
                boards.push(board);
                if ply.is_plain {
                    board[ply.to_square as usize] = mem::take(&mut board[ply.from_square as usize]);
                } else {
                    board = set_up();
                }
            }
            last_boards.push(board);
        }
    }
}

fn role_number(role: Role) -> i8 {
    role.index() as i8 + 1
}

fn square_number(square: Option<Square>) -> i8 {
    square.map_or(-1, |square| square.index() as i8)
}

#[inline(never)]
fn castling(position: Position) -> [bool; 4] {
    use {CastlingSide::*, Color::*};
    let has = |color, side| position.castling_rook(color, side).is_some();
    [has(White, Kingside), has(White, Queenside), has(Black, Kingside), has(Black, Queenside)]
}

#[inline(never)]
fn squares(position: Position) -> Squares {
    let mut squares = [0; 64];
    for role in Role::ALL {
        for square in position.board().by_role(role) {
            let is_white = position.board().by_color(Color::White).contains(square);
            squares[square.index()] = if is_white { role_number(role) } else { -role_number(role) };
        }
    }
    squares
}

/// Adds one game's main line to `plies`, and has its variations checked.
pub(super) struct Recorder<'a> {
    plies: &'a mut Plies,
    /// Where this game starts in `plies.all` and `plies.set_ups`.
    first: usize,
    first_set_up: usize,
    castling: [bool; 4],
    /// How many variations are open.
    depth: usize,
}

impl Recorder<'_> {
    pub fn new(plies: &mut Plies) -> Recorder<'_> {
        let (first, first_set_up) = (plies.all.len(), plies.set_ups.len());
        plies.set_ups.push([0; 64]);
        Recorder { plies, first, first_set_up, castling: [false; 4], depth: 0 }
    }

    /// How many moves it has added.
    pub fn length(&self) -> usize {
        self.plies.all.len() - self.first
    }

    /// Takes the game out again.
    pub fn discard(self) {
        self.plies.all.truncate(self.first);
        self.plies.set_ups.truncate(self.first_set_up);
    }
}

impl Visitor for Recorder<'_> {
    fn start(&mut self, position: &Position) {
        self.plies.set_ups[self.first_set_up] = squares(position.clone());
        self.castling = castling(position.clone());
    }

    #[inline(always)]
    fn play(&mut self, before: &Position, mv: Move, after: &Position) -> ControlFlow<()> {
        if self.depth > 0 {
            return ControlFlow::Continue(());
        }
        let real = Some(mv).filter(|&mv| mv != Move::NULL);
        let is_special =
            mv.castling_side().is_some() || mv.is_en_passant() || mv.promotion().is_some();
        let is_plain = real.is_some() && !is_special;
        self.plies.all.push(Ply {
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
            is_plain,
        });
        // Copies, so that the reader can keep its own position in registers.
        if !is_plain {
            self.plies.set_ups.push(squares(after.clone()));
        }
        if before.castling_rooks() != after.castling_rooks() {
            self.castling = castling(after.clone());
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn comment(&mut self, comment: Comment<'_>) {
        let last = self.plies.all[self.first..].last_mut();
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
