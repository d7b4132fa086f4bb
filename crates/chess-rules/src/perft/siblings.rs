//! The last two plies with AVX2: ordinary moves are queued, and answered four at a time.
#![allow(unsafe_code)]

use super::{lanes::Lanes, replies::Parent};
use crate::attacks::{self, offset, pawn_directions};
use crate::movegen::{Legality, Sink, back, double_push, generate_for};
use crate::{Move, MoveFilter, Position, move_list::CAPACITY, piece::Code, view::View};
use board_core::{Avx2, Bitboard, Color, Direction, Square};
use core::ops::ControlFlow::{self, Continue};
use core::{convert::Infallible, mem::MaybeUninit, slice};

pub(super) fn two_plies(cpu: Avx2, position: &Position) -> u64 {
    cpu.run(
        #[inline(always)]
        || match position.turn() {
            Color::White => count(cpu, position, Color::White),
            Color::Black => count(cpu, position, Color::Black),
        },
    )
}

#[inline(always)]
fn count(cpu: Avx2, position: &Position, color: Color) -> u64 {
    let mut moves = [MaybeUninit::uninit(); CAPACITY];
    let mut queue = Queue { position, moves: &mut moves, len: 0, others: 0 };
    let Continue(()) =
        generate_for(&View::new(position, color), Legality::Legal, MoveFilter::All, &mut queue);
    let (others, parent) = (queue.others, Parent::new(View::new(position, !color)));
    let mut totals = Lanes::new(cpu, [0; 4]);
    for &group in queue.groups() {
        let moves = Lanes::new(cpu, group);
        totals = totals.add_counts(parent.count(moves), moves.where_empty());
    }
    others + totals.to_array().iter().sum::<u64>()
}

struct Queue<'a> {
    position: &'a Position,
    /// The two squares of each move. The first `len` are initialised.
    moves: &'a mut [MaybeUninit<u64>; CAPACITY],
    len: usize,
    /// Replies to the moves that had to be made one by one.
    others: u64,
}

impl Queue<'_> {
    #[inline(always)]
    fn push(&mut self, squares: Bitboard) {
        self.moves[self.len % CAPACITY].write(squares.bits());
        self.len += 1;
    }

    /// The moves in fours, the last padded with empty sets.
    #[inline(always)]
    fn groups(&mut self) -> &[[u64; 4]] {
        for _ in 1..4 {
            self.push(Bitboard::EMPTY);
        }
        // SAFETY: `push` wrote the first `len` entries, or all of them.
        unsafe { slice::from_raw_parts(self.moves.as_ptr().cast(), self.len.min(CAPACITY) / 4) }
    }
}

#[inline(never)]
fn replies_to(position: &Position, mv: Move) -> u64 {
    position.after(mv).count_moves() as u64
}

impl Sink for Queue<'_> {
    type Stop = Infallible;

    #[inline(always)]
    fn one(&mut self, mv: Move) -> ControlFlow<Infallible> {
        self.others += replies_to(self.position, mv);
        Continue(())
    }

    #[inline(always)]
    fn piece(
        &mut self,
        _: &View,
        _: Code,
        from: Square,
        targets: Bitboard,
    ) -> ControlFlow<Infallible> {
        for to in targets {
            self.push(Bitboard::from(from) | to);
        }
        Continue(())
    }

    #[inline(always)]
    fn pawns(&mut self, _: &View, step: Direction, targets: Bitboard) -> ControlFlow<Infallible> {
        for to in targets {
            self.push(Bitboard::from(back(to, offset(step))) | to);
        }
        Continue(())
    }

    #[inline(always)]
    fn double_pushes(&mut self, view: &View, targets: Bitboard) -> ControlFlow<Infallible> {
        let [ahead, ..] = pawn_directions(view.color);
        let beside_pawn = attacks::all_pawns(!view.color, view.pawns & view.them).step(ahead);
        for to in targets - beside_pawn {
            self.push(Bitboard::from(back(to, 2 * offset(ahead))) | to);
        }
        for to in targets & beside_pawn {
            self.one(double_push(view, to))?;
        }
        Continue(())
    }
}
