//! A Monte Carlo bot: it plays the move that wins most random games. Here it takes Black against
//! a player who moves at random.

use go_rules::{Color, Game, Move, Phase, Rules, Size};
use rand::Rng;

const PLAYOUTS_PER_MOVE: u64 = 64;

fn choose(game: &Game, rng: &mut impl Rng) -> Move {
    let (color, legal) = (game.turn(), game.legal_moves().points());
    let candidates = legal.iter().filter(|&point| !game.board().is_eye(color, point));
    let mut next = game.position().clone();
    let best = candidates.max_by_key(|&point| {
        next.clone_from(game.position());
        next.play_unchecked(point);
        next.playouts(PLAYOUTS_PER_MOVE, game.rules().komi(), rng).wins(color)
    });
    best.map_or(Move::PASS, Move::from)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut rng = rand::rng();
    let mut game = Game::new(Size::square(9)?, Rules::CHINESE_OGS);
    while game.phase() == Phase::Playing {
        game.play(match game.turn() {
            Color::Black => choose(&game, &mut rng),
            Color::White => game.random_move(Color::White, &mut rng),
        })?;
    }
    let score = game.score();
    println!("{}\n{}", game.diagram().territory(&score), score.outcome());
    Ok(())
}
