//! An environment for reinforcement learning: actions are numbers, and each observation comes
//! with a mask of the legal ones. Here a random policy plays ten episodes.

use go_rules::{Color, Game, Move, Phase, Rules, Size};
use rand::seq::IteratorRandom;

type Error = Box<dyn std::error::Error>;

struct Environment {
    game: Game,
    /// Two planes: the stones of the player to move, and then the opponent's.
    observation: Vec<f32>,
    /// An entry for each point, and a last one for the pass.
    mask: Vec<bool>,
}

impl Environment {
    fn new(size: Size) -> Environment {
        let game = Game::new(size, Rules::TROMP_TAYLOR);
        let mut environment =
            Environment { game, observation: Vec::new(), mask: vec![false; size.area() + 1] };
        environment.observe();
        environment
    }

    fn observe(&mut self) {
        let (board, turn) = (self.game.board(), self.game.turn());
        self.observation.clear();
        for stones in [board.stones(turn), board.stones(!turn)] {
            self.observation.extend(board.size().points().map(|at| f32::from(stones.contains(at))));
        }
        self.game.legal_moves().write_mask(&mut self.mask);
    }

    /// Returns Black's reward once the episode is over.
    fn step(&mut self, action: usize) -> Result<Option<f32>, Error> {
        self.game.play(Move::from_index(action, self.game.size()).ok_or("no such action")?)?;
        self.observe();
        Ok((self.game.phase() == Phase::Scoring).then(|| match self.game.accept_score().winner() {
            Some(Color::Black) => 1.0,
            Some(Color::White) => -1.0,
            None => 0.0,
        }))
    }
}

fn main() -> Result<(), Error> {
    let mut rng = rand::rng();
    for episode in 1..=10 {
        let mut environment = Environment::new(Size::square(9)?);
        let reward = loop {
            let legal = (0..environment.mask.len()).filter(|&action| environment.mask[action]);
            let action = legal.choose(&mut rng).ok_or("a pass is always legal")?;
            if let Some(reward) = environment.step(action)? {
                break reward;
            }
        };
        println!("episode {episode}: {} moves, reward {reward}", environment.game.moves().len());
    }
    Ok(())
}
