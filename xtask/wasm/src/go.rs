use alloc::{format, string::String, vec::Vec};

use go_rules::{Board, Color, EstimateOptions, Game, Position, Rules, Size};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Black has taken one stone at A1, and White's stone at A4 is dead.
///
/// ```text
/// 5  . . X O .
/// 4  O . X O .
/// 3  . . X O .
/// 2  X . X O .
/// 1  . X X O .
/// ```
pub fn scored_game(lines: &mut Vec<String>) {
    // Black has 8 points, 7 stones and 2 prisoners. White has 5 points, 5 stones and komi.
    for (rules, points) in [(Rules::JAPANESE, [10.0, 11.5]), (Rules::CHINESE, [15.0, 17.5])] {
        let mut game = Game::new(Size::square(5).unwrap(), rules);
        for vertex in "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 A2 A1 B1 A4 pass pass".split(' ') {
            game.play_vertex(vertex).unwrap();
        }
        game.mark_dead(game.board().vertex("A4").unwrap());
        let score = game.score();
        assert_eq!([Color::Black, Color::White].map(|color| score.points(color).to_f64()), points);
        lines.push(format!("{rules}: {}", game.accept_score()));
    }
}

pub fn hashes(lines: &mut Vec<String>) {
    let board = ". X O .\nX O . O\n. X O .".parse().unwrap();
    let mut ko = Game::from_position(Position::from_board(board, Color::Black), Rules::CHINESE);
    ko.play_vertex("C2").unwrap();
    lines.push(format!("a ko: {}", hashes_of(ko.position())));
    lines.push(format!("empty: {:x}", Board::new(Size::square(19).unwrap()).zobrist()));
}

/// Seeded games on small, oblong, ordinary and the largest boards.
pub fn playouts(lines: &mut Vec<String>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (width, height) in [(9, 9), (13, 7), (19, 19), (52, 52)] {
        let size = Size::new(width, height).unwrap();
        let mut position = Position::new(size);
        let tally = position.playouts(32, Rules::CHINESE.komi(), &mut rng);
        for mv in position.playout(&mut rng).moves() {
            position.play(mv).unwrap();
        }
        let areas = Color::ALL.map(|color| position.board().area(color).len());
        lines.push(format!("{size}: {tally:?}, areas {areas:?}, {}", hashes_of(&position)));
    }
}

/// Seeded estimates of half-played games.
pub fn estimates(lines: &mut Vec<String>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (width, height) in [(9, 9), (19, 19), (52, 7)] {
        let size = Size::new(width, height).unwrap();
        let mut position = Position::new(size);
        for mv in position.playout(&mut rng).moves().take(size.area()) {
            position.play(mv).unwrap();
        }
        let options = EstimateOptions::default().with_effort(40).with_seed(u64::MAX);
        lines.push(format!("{size}: {:?}", position.estimate(options)));
    }
}

fn hashes_of(position: &Position) -> String {
    let board = position.board();
    let hashes = [
        board.zobrist(),
        board.canonical_zobrist(),
        position.zobrist(),
        position.canonical_zobrist(),
    ];
    format!("hashes {hashes:x?}")
}
