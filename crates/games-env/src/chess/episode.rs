//! A game of chess in a batch.

use super::{Chess, Draws, actions, line::ChessLine, planes};
use crate::environment::{Episode, Line, Verdict, pick};
use crate::{Color, Element, Error};
use board_core::prefetch;
use chess_rules::{BackRank, Claim, Game, Move, Position};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub struct ChessEpisode {
    line: ChessLine,
    /// The legal moves, each with its action.
    legal: Vec<(u32, Move)>,
    draws: Draws,
    verdict: Option<Verdict>,
}

impl ChessEpisode {
    fn new(chess: &Chess, line: ChessLine) -> ChessEpisode {
        let mut episode =
            ChessEpisode { line, legal: Vec::new(), draws: chess.draws, verdict: None };
        episode.look();
        episode
    }

    /// Lists the actions, and sees whether the game is over. A test holds this equal to what
    /// `Game` says, which would take longer than all the rest of a step.
    fn look(&mut self) {
        let position = self.line.now();
        let (player, moves) = (position.turn(), position.legal_moves());
        self.legal.clear();
        self.legal.extend(moves.iter().map(|&mv| (actions::of(mv, player) as u32, mv)));

        let (repetitions, clock) = match self.draws {
            Draws::Claimed => (3, 100),
            Draws::Automatic => (5, 150),
        };
        let is_over = moves.is_empty()
            || self.line.repetitions() >= repetitions
            || position.halfmove_clock() >= clock
            || position.board().is_insufficient_material();
        self.verdict =
            is_over.then(|| Verdict { winner: position.is_checkmate().then_some(!player) });
    }
}

impl Episode<Chess> for ChessEpisode {
    fn start(chess: &Chess, rng: &mut Xoshiro256PlusPlus) -> ChessEpisode {
        let start =
            if chess.is_chess960 { rng.random::<BackRank>().into() } else { Position::START };
        ChessEpisode::new(chess, ChessLine::new(start))
    }

    fn resume(chess: &Chess, game: &Game) -> Result<ChessEpisode, Error> {
        let episode = ChessEpisode::new(chess, game.into());
        Ok(ChessEpisode { verdict: ChessLine::verdict(game).or(episode.verdict), ..episode })
    }

    fn to_game(&self) -> Game {
        let mut game = self.line.to_game();
        if self.draws == Draws::Claimed && game.outcome().is_none() {
            game.claim_draw(Claim::ThreefoldRepetition)
                .or_else(|| game.claim_draw(Claim::FiftyMoves));
        }
        game
    }

    #[inline]
    fn turn(&self) -> Color {
        self.line.now().turn()
    }

    #[inline]
    fn moves(&self) -> usize {
        self.line.moves()
    }

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    fn to_move(&self, action: usize) -> Result<Move, Error> {
        match self.legal.iter().find(|legal| legal.0 as usize == action) {
            Some(&(_, mv)) => Ok(mv),
            None => actions::to_move(self.line.now(), action),
        }
    }

    #[inline]
    fn prefetch(&self, _: Move) {
        self.line.prefetch();
        prefetch(&*self.legal);
    }

    fn play(&mut self, _: &Chess, mv: Move) {
        self.line.push(mv);
        self.look();
    }

    #[inline]
    fn random_action(&self, bits: u64) -> usize {
        self.legal[pick(bits, self.legal.len())].0 as usize
    }

    fn write<T: Element>(&self, chess: &Chess, observation: &mut [T], mask: &mut [bool]) {
        planes::write(&self.line, self.moves(), self.turn(), chess.history, observation);
        mask.fill(false);
        self.legal.iter().for_each(|&(action, _)| mask[action as usize] = true);
    }
}
