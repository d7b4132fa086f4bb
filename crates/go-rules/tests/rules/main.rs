//! The rules of Go, through the public API.

mod against_model;
mod counts;
mod diagrams;
mod estimates;
mod game;
mod gtp;
mod long_games;
mod model;
mod playouts;
mod policies;
mod scoring;
#[cfg(feature = "serde")]
mod stored;
mod superko;
mod tactics;
mod text;
mod variants;

use go_rules::{Game, Position, Rules};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// From here, `C2 H2 N2 B2 G2 M2` is a cycle.
const TRIPLE_KO: &str = "
    . X O . . . O X . . . X O .
    X O . O . O X . X . X O . O
    . X O . . . O X . . . X O .";

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A game from a diagram, with Black to play.
fn game_from(diagram: &str, rules: Rules) -> Game {
    Game::from_position(
        Position::from_board(diagram.parse().unwrap(), go_rules::Color::Black),
        rules,
    )
}

fn play(game: &mut Game, vertices: &str) {
    for vertex in vertices.split_whitespace() {
        game.play_vertex(vertex).unwrap();
    }
}
