//! Batches, planes and examples, through the public API.

mod batches;
mod chess;
mod examples;
mod go;

use games_env::{Batch, Element, Environment, Status};

/// A batch with its buffers.
struct Driver<E: Environment, T> {
    batch: Batch<E>,
    observations: Vec<T>,
    masks: Vec<bool>,
}

impl<E: Environment, T: Element + Default> Driver<E, T> {
    fn new(mut batch: Batch<E>) -> Self {
        let mut observations =
            vec![T::default(); batch.count() * batch.environment().observation_len()];
        let mut masks = vec![false; batch.count() * batch.environment().action_count()];
        batch.observe(&mut observations, &mut masks);
        Driver { batch, observations, masks }
    }

    fn step(&mut self, actions: &[usize]) -> Result<Vec<Status>, games_env::Error> {
        self.batch.step(actions, &mut self.observations, &mut self.masks).map(<[_]>::to_vec)
    }

    fn step_at_random(&mut self) -> Vec<Status> {
        let actions = self.batch.random_actions();
        self.step(&actions).unwrap()
    }
}

fn observation<E: Environment, T: Element + Default>(
    environment: &E,
    game: &E::Game,
    viewer: games_env::Color,
) -> Vec<T> {
    let mut observation = vec![T::default(); environment.observation_len()];
    environment.write_observation(game, viewer, &mut observation).unwrap();
    observation
}

fn mask<E: Environment>(environment: &E, game: &E::Game) -> Vec<bool> {
    let mut mask = vec![true; environment.action_count()];
    environment.write_mask(game, &mut mask).unwrap();
    mask
}

fn chess_game(fen: Option<&str>, moves: &str) -> chess_rules::Game {
    let mut game =
        fen.map_or_else(Default::default, |fen| chess_rules::Game::new(fen.parse().unwrap()));
    for san in moves.split_whitespace() {
        match san {
            "--" => game.play_null().unwrap(),
            _ => _ = game.play_san(san).unwrap(),
        }
    }
    game
}

fn go_game(size: &str, rules: &str, moves: &str) -> go_rules::Game {
    let mut game = go_rules::Game::new(size.parse().unwrap(), rules.parse().unwrap());
    moves.split_whitespace().for_each(|vertex| _ = game.play_vertex(vertex).unwrap());
    game
}

fn go(size: &str, rules: &str) -> games_env::Go {
    games_env::Go::new(size.parse().unwrap(), rules.parse().unwrap())
}
