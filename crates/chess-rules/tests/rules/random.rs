//! Seeded random positions. The crate's own tests use them too, to reach each CPU's path.

use chess_rules::{
    BackRank, Board, Color, Piece, Position, Role, Setup, Square, Start, Strictness,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

/// `CHESS_POSITIONS` multiplies the number of positions, for a longer run.
pub fn scale() -> usize {
    std::env::var("CHESS_POSITIONS").map_or(1, |scale| scale.parse().unwrap())
}

pub fn positions(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let (mut rng, mut game) = (Xoshiro256PlusPlus::seed_from_u64(seed), Position::START);
    (0..count * scale()).map(move |index| {
        if index % 2 == 0 {
            return wild_position(&mut rng);
        }
        for _ in 0..3 {
            match game.legal_moves().choose(&mut rng) {
                Some(&mv) if game.fullmove_number() < 60 => game.play_unchecked(mv),
                _ => {
                    let mut rank = || BackRank::from_number(rng.random_range(0..960)).unwrap();
                    game = Start::new(rank(), rank()).into();
                }
            }
        }
        game.clone()
    })
}

fn square((file, rank): (i32, i32)) -> Square {
    Square::ALL[(8 * rank + file) as usize]
}

/// Any position that validation accepts, most of which no game could reach: crowds of one piece,
/// many checkers, en passant beside an older check, any castling, clocks at their limit.
fn wild_position(rng: &mut Xoshiro256PlusPlus) -> Position {
    loop {
        let mut setup = Setup::new(Board::EMPTY, *Color::ALL.choose(rng).unwrap());
        let roles = [(); 4].map(|()| *Role::ALL[..5].choose(rng).unwrap());
        let mover_share = *[0.1, 0.5, 0.5, 0.9].choose(rng).unwrap();
        let mut put = |at: (i32, i32), color: Color, role: Role| {
            setup.board.set_piece(square(at), Some(Piece::new(color, role)))
        };
        for _ in 0..rng.random_range(0..48) {
            let role = *roles.choose(rng).unwrap();
            let rank =
                if role == Role::Pawn { rng.random_range(1..7) } else { rng.random_range(0..8) };
            let color = if rng.random_bool(mover_share) { setup.turn } else { !setup.turn };
            put((rng.random_range(0..8), rank), color, role);
        }
        let (fifth, sixth) = if setup.turn == Color::White { (4, 5) } else { (3, 2) };
        let file = rng.random_range(1..7);
        if rng.random_bool(0.4) {
            put((file, fifth), !setup.turn, Role::Pawn);
            put((file + [-1, 1].choose(rng).unwrap(), fifth), setup.turn, Role::Pawn);
        }
        for (color, home) in [(Color::White, 0), (Color::Black, 7)] {
            let rank = if rng.random_bool(0.5) { home } else { rng.random_range(0..8) };
            for role in [Role::Rook, Role::Rook, Role::King] {
                put((rng.random_range(0..8), rank), color, role);
            }
        }
        setup.en_passant = Some(square((file, sixth)));
        setup.castling_rooks = setup.board.by_role(Role::Rook);
        setup.halfmove_clock = *[0, 99, 255, 65_535, Position::MAX_CLOCK].choose(rng).unwrap();
        setup.fullmove_number = *[1, 65_535, Position::MAX_CLOCK].choose(rng).unwrap();
        if let Ok(position) = setup.validate(Strictness::Lenient) {
            return position;
        }
    }
}
