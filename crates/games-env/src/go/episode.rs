//! A game of Go in a batch.

use super::{Go, bits::Bits, planes::Stones};
use crate::environment::{Episode, Verdict};
use crate::{Color, Element, Environment, Error, Symmetry};
use board_core::vector::dispatch;
use go_rules::{Game, Move, Phase};
use rand::rngs::Xoshiro256PlusPlus;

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
    #[inline(always)]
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

    #[inline]
    fn prefetch(&self, mv: Move) {
        self.game.prefetch(mv);
        self.views.iter().chain([&self.legal]).for_each(Bits::prefetch);
    }

    fn play(&mut self, go: &Go, mv: Move) {
        dispatch(
            #[inline(always)]
            || {
                let player = self.turn();
                self.game.play(mv).expect("the mask allows it");
                go.layout.advance(&mut self.views, &self.game, player, mv.point());
                self.look();
            },
        );
    }

    #[inline]
    fn random_action(&self, bits: u64) -> usize {
        dispatch(
            #[inline(always)]
            || self.legal.random_one(bits),
        )
    }

    fn write<T: Element>(&self, _: &Go, observation: &mut [T], mask: &mut [bool]) {
        self.views[self.turn().index()].write(observation);
        self.legal.write(mask);
    }
}
