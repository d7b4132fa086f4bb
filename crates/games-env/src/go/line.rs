//! The boards of a game, for examples.

use super::{Go, planes, planes::Stones};
use crate::environment::{Line, Verdict};
use crate::{Color, Element, Error, Example, Symmetry};
use go_rules::{Game, Move, MoveSet, Outcome};

/// Each list has an entry for each move.
#[derive(Clone, Debug)]
pub struct GoLine {
    moves: Vec<(Color, Move)>,
    boards: Vec<Stones>,
    legal: Vec<MoveSet>,
}

impl Line<Go> for GoLine {
    fn of(go: &Go, game: &Game) -> Result<GoLine, Error> {
        go.check_size(game)?;
        // Going backwards also finds the stones that were set up between moves.
        let (moves, mut game) = (game.moves().to_vec(), game.clone());
        let before = |&(player, _): &(Color, Move)| {
            game.undo();
            (planes::stones(&game), game.legal_moves_for(player))
        };
        let (mut boards, mut legal): (Vec<_>, Vec<_>) = moves.iter().rev().map(before).unzip();
        boards.reverse();
        legal.reverse();
        Ok(GoLine { moves, boards, legal })
    }

    fn verdict(game: &Game) -> Option<Verdict> {
        let outcome = game.outcome().filter(|&outcome| outcome != Outcome::NoResult)?;
        Some(Verdict { winner: outcome.winner() })
    }

    fn actionable(&self) -> Vec<usize> {
        (0..self.moves.len()).collect()
    }

    fn write_example<T: Element>(
        &self,
        go: &Go,
        move_index: usize,
        symmetry: Symmetry,
        observation: &mut [T],
        mask: &mut [bool],
    ) -> Result<Example, Error> {
        let (size, (player, mv)) = (go.layout.size, self.moves[move_index]);
        go.layout.view(&self.boards[..=move_index], player, symmetry).write(observation);
        let turned = symmetry.size(size);
        let action =
            |mv: Move| mv.transform(symmetry, size).index(turned).expect("it is on the board");
        mask.fill(false);
        self.legal[move_index].iter().chain([mv]).for_each(|mv| mask[action(mv)] = true);
        Ok(Example::new(action(mv), player, move_index))
    }
}
