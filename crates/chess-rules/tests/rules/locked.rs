//! Seeded random positions in which little can move.

use chess_rules::{Board, Color, Piece, Position, Role, Setup, Square, Strictness};
use rand::{RngExt, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

/// Starting points that chance would seldom find: caged kings, sealed corners, a forced
/// capture, and castling, en passant or underpromotion as the only way to a mate.
const MOTIFS: [&str; 11] = [
    "8/6p1/5pP1/5P1k/5p1p/5P1P/1B6/K7",
    "8/8/p7/P1p5/K1p5/1pP5/1P3b2/7k",
    "5b1k/4p1p1/4P1P1/8/8/1p1p4/1P1P4/K1B5",
    "6k1/6P1/6PB/8/3p4/8/3P4/1K6",
    "3k4/8/8/8/8/4p1p1/4P1PP/5BKR",
    "3k4/8/8/8/1p1p1p2/1P1P1Pp1/3PP1P1/3BBKR1",
    "1k6/8/8/1p1p1p1p/1PpP1P1P/2P5/8/R3K2R",
    "7k/1p6/8/p1P1p1p1/PpP1P1P1/1P6/8/K7",
    "4k3/8/p1p1p1p1/P1P1P1P1/8/3p1p1p/3PpP1P/4B1KR",
    "1k6/8/8/8/4p3/8/4B3/6K1",
    "kR6/p7/Pp1p1p1p/1P1P1P1P/8/8/8/K7",
];

pub fn position(rng: &mut Rng) -> Position {
    loop {
        let board = match rng.random_range(0..4) {
            0 => wall(rng),
            1 => crowd(rng),
            _ => MOTIFS.choose(rng).unwrap().parse().unwrap(),
        };
        if let Some(position) = variation(board, rng) {
            return position;
        }
    }
}

/// `board` with a few changes, perhaps reflected, and with every right that can hold.
fn variation(mut board: Board, rng: &mut Rng) -> Option<Position> {
    for _ in 0..rng.random_range(0..4) {
        let pieces: Vec<_> = board.iter().collect();
        let (&(from, piece), to) = (pieces.choose(rng)?, *Square::ALL.choose(rng)?);
        let change = rng.random_range(0..4);
        board.set_piece(from, (change >= 2).then_some(piece));
        board
            .set_piece(to, [None, Some(piece), Some(any_piece(rng)), Some(any_piece(rng))][change]);
    }
    let (reflection, mut reflected) = (*[0, 7, 56, 63].choose(rng)?, Board::EMPTY);
    for (square, Piece { color, role }) in board.iter() {
        let color = if reflection >= 56 { !color } else { color };
        reflected
            .set_piece(Square::ALL[square.index() ^ reflection], Some(Piece::new(color, role)));
    }
    let mut setup = Setup::new(reflected, *Color::ALL.choose(rng)?);
    setup.castling_rooks = reflected.by_role(Role::Rook);
    let passed_rank = if setup.turn == Color::White { 5 } else { 2 };
    setup.en_passant = Some(Square::ALL[8 * passed_rank + rng.random_range(0..8)]);
    setup.validate(Strictness::Lenient).ok()
}

fn any_piece(rng: &mut Rng) -> Piece {
    use Role::*;
    let role = [Pawn, Pawn, Pawn, Pawn, Bishop, Bishop, Bishop, Knight, Rook, Queen].choose(rng);
    Piece::new(*Color::ALL.choose(rng).unwrap(), *role.unwrap())
}

fn put(board: &mut Board, index: usize, color: Color, role: Role) {
    board.set_piece(Square::ALL[index], Some(Piece::new(color, role)));
}

fn put_ram(board: &mut Board, file: usize, rank: usize) {
    put(board, 8 * rank + file, Color::White, Role::Pawn);
    put(board, 8 * rank + 8 + file, Color::Black, Role::Pawn);
}

/// Pawns that block each other across the board, with a king on either side.
fn wall(rng: &mut Rng) -> Board {
    let (mut board, rank) = (Board::EMPTY, rng.random_range(1..5));
    for file in 0..8 {
        if file % 2 == 0 || rng.random_bool(0.4) {
            put_ram(&mut board, file, rank + file % 2);
        }
    }
    put(&mut board, rng.random_range(0..8 * rank), Color::White, Role::King);
    put(&mut board, rng.random_range(8 * rank + 16..64), Color::Black, Role::King);
    board
}

/// Blocked pawns anywhere, and the kings among them.
fn crowd(rng: &mut Rng) -> Board {
    let (mut board, shade) = (Board::EMPTY, rng.random_range(0..2));
    for _ in 0..rng.random_range(4..20) {
        // While each player's pawns keep to one shade, none attacks another.
        let rank = rng.random_range(1..6);
        put_ram(&mut board, 2 * rng.random_range(0..4) + (rank + shade) % 2, rank);
    }
    Color::ALL
        .into_iter()
        .for_each(|color| put(&mut board, rng.random_range(0..64), color, Role::King));
    board
}
