//! The positions of a game and their repetitions. It is lighter to add to than a `Game`.

use super::{Chess, actions, planes};
use crate::environment::{Line, Verdict};
use crate::{Element, Error, ErrorKind, Example, Symmetry};
use board_core::prefetch;
use chess_rules::{Game, Move, Position};

/// How many positions back a repetition is looked for. Only a record that runs on long after the
/// 75-move rule has drawn it could need more, and this keeps the time for one linear.
const REACH: usize = 1024;

#[derive(Clone, Debug)]
pub struct ChessLine {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    /// One for each position.
    notes: Vec<Note>,
    /// A bit for the hash of each position since the clock was 0, which spares most searches.
    recent: u128,
}

#[derive(Clone, Copy, Debug)]
struct Note {
    /// The move that led here.
    mv: Move,
    /// How often the position had stood by then, from 1.
    times: u32,
    /// For the first time, the index of the second.
    recurs_at: u32,
}

impl ChessLine {
    pub(super) fn new(start: Position) -> ChessLine {
        let note = Note { mv: Move::NULL, times: 1, recurs_at: u32::MAX };
        ChessLine { recent: hash_bit(&start), positions: vec![start], notes: vec![note] }
    }

    /// Plays a legal move, or a null move.
    pub(super) fn push(&mut self, mv: Move) {
        let (next, index) = (self.now().after_unchecked(mv), self.positions.len());
        let mut times = 1;
        let recent = &self.positions[index.saturating_sub(REACH)..];
        if next.halfmove_clock() == 0 {
            self.recent = 0;
        }
        if self.recent & hash_bit(&next) != 0
            && let Some(ago) = next.repetitions_in(recent).next()
        {
            let earlier = &mut self.notes[index - ago];
            earlier.recurs_at = index as u32;
            times += earlier.times;
        }
        self.recent |= hash_bit(&next);
        self.positions.push(next);
        self.notes.push(Note { mv, times, recurs_at: u32::MAX });
    }

    #[inline]
    pub(super) fn prefetch(&self) {
        prefetch(self.now());
        prefetch(&self.notes[self.moves()]);
    }

    #[inline]
    pub(super) fn moves(&self) -> usize {
        self.positions.len() - 1
    }

    #[inline]
    pub(super) fn position(&self, index: usize) -> &Position {
        &self.positions[index]
    }

    #[inline]
    pub(super) fn now(&self) -> &Position {
        self.position(self.moves())
    }

    /// How often the last position has stood.
    pub(super) fn repetitions(&self) -> u32 {
        self.notes[self.moves()].times
    }

    /// Whether the position at `index` had stood more than once after `moves`.
    #[inline]
    pub(super) fn is_repeated(&self, index: usize, moves: usize) -> bool {
        let note = self.notes[index];
        note.times > 1 || note.recurs_at as usize <= moves
    }

    pub(super) fn to_game(&self) -> Game {
        let mut game = Game::new(self.positions[0].clone());
        for note in &self.notes[1..] {
            let played = if note.mv == Move::NULL { game.play_null() } else { game.play(note.mv) };
            played.expect("it has been played before");
        }
        game
    }
}

#[inline]
fn hash_bit(position: &Position) -> u128 {
    1 << (position.zobrist() % 128)
}

impl From<&Game> for ChessLine {
    fn from(game: &Game) -> ChessLine {
        let mut line = ChessLine::new(game.start().clone());
        game.moves().iter().for_each(|&mv| line.push(mv));
        line
    }
}

impl Line<Chess> for ChessLine {
    fn of(_: &Chess, game: &Game) -> Result<ChessLine, Error> {
        Ok(game.into())
    }

    fn verdict(game: &Game) -> Option<Verdict> {
        game.outcome().map(|outcome| Verdict { winner: outcome.winner() })
    }

    fn actionable(&self) -> Vec<usize> {
        (0..self.moves()).filter(|&index| self.notes[index + 1].mv != Move::NULL).collect()
    }

    fn write_example<T: Element>(
        &self,
        chess: &Chess,
        move_index: usize,
        symmetry: Symmetry,
        observation: &mut [T],
        mask: &mut [bool],
    ) -> Result<Example, Error> {
        if symmetry != Symmetry::Identity {
            let message = "chess has no symmetry but the identity: pawns and castling break them";
            return Err(Error::new(ErrorKind::Symmetry, message));
        }
        let position = self.position(move_index);
        let player = position.turn();
        planes::write(self, move_index, player, chess.history, observation);
        actions::write_mask(position, mask);
        Ok(Example::new(actions::of(self.notes[move_index + 1].mv, player), player, move_index))
    }
}
