//! A game of Go in a batch.

use super::{Go, bits::Bits, planes, planes::Stones};
use crate::environment::{Episode, Verdict};
use crate::{Color, Element, Environment, Error, Symmetry};
use go_rules::{Game, Move, Phase};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub struct GoEpisode {
    game: Game,
    /// By [`Color::index`].
    views: [Bits; 2],
    legal: Bits,
}

impl GoEpisode {
    fn new(go: &Go, game: Game, boards: &[Stones]) -> GoEpisode {
        let views = Color::ALL.map(|viewer| go.layout.view(boards, viewer, Symmetry::Identity));
        let mut episode = GoEpisode { game, views, legal: Bits::new(go.action_count()) };
        episode.look();
        episode
    }

    /// Lists the actions, and counts the game if it is over.
    #[inline]
    fn look(&mut self) {
        self.legal.assign(&self.game.legal_moves());
        if self.game.phase() == Phase::Scoring {
            self.game.accept_score();
        }
    }
}

impl Episode<Go> for GoEpisode {
    fn start(go: &Go, _: &mut Xoshiro256PlusPlus) -> GoEpisode {
        GoEpisode::new(go, Game::new(go.layout.size, go.rules), &[])
    }

    fn resume(go: &Go, game: &Game) -> Result<GoEpisode, Error> {
        go.check_size(game)?;
        Ok(GoEpisode::new(go, game.clone(), &go.layout.recent_boards(game)))
    }

    fn to_game(&self) -> Game {
        self.game.clone()
    }

    #[inline]
    fn turn(&self) -> Color {
        self.game.turn()
    }

    #[inline]
    fn moves(&self) -> usize {
        self.game.moves().len()
    }

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.game.outcome().map(|outcome| Verdict { winner: outcome.winner() })
    }

    #[inline]
    fn to_move(&self, action: usize) -> Result<Move, Error> {
        super::to_move(&self.game, action, |_| self.legal.get(action))
    }

    fn play(&mut self, go: &Go, mv: Move) {
        let before = planes::stones(&self.game);
        self.game.play(mv).expect("the mask allows it");
        let changes = planes::changes(&before, &planes::stones(&self.game));
        let [white, black] = &mut self.views;
        let views = [(white, Color::White), (black, Color::Black)];
        go.layout.advance(views, &changes, Symmetry::Identity);
        self.look();
    }

    #[inline]
    fn random_action(&self, rng: &mut Xoshiro256PlusPlus) -> usize {
        self.legal.nth_one(rng.random_range(0..self.legal.count_ones()))
    }

    fn write<T: Element>(&self, _: &Go, observation: &mut [T], mask: &mut [bool]) {
        self.views[self.turn().index()].write(observation);
        self.legal.write(mask);
    }
}
