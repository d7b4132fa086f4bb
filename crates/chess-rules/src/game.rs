use crate::position::Identity;
use crate::{Board, Claim, Move, MoveError, MoveList, Outcome, Position, Strictness};
use alloc::{collections::BTreeMap, vec, vec::Vec};
use board_core::Color;
use chess960::{BackRank, Start};

/// A position with its history: enough to take moves back, and to judge repetition and endings.
///
/// An [outcome](Game::outcome) is a question, never a lock: real records go on past automatic
/// draws, so moves are still listed and played there.
#[derive(Clone, Debug)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// Keyed by whole positions, so that no hash collision can end a game.
    occurrences: BTreeMap<Identity, u32>,
    /// An ending off the board, and how many moves had been played by then.
    declared: Option<(Outcome, usize)>,
}

const FIFTY_MOVES: u32 = 100;
const SEVENTYFIVE_MOVES: u32 = 150;

impl Game {
    /// A game from `start`, which counts as having stood once.
    pub fn new(start: Position) -> Game {
        let occurrences = BTreeMap::from([(start.identity(), 1)]);
        Game { positions: vec![start], moves: Vec::new(), occurrences, declared: None }
    }

    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The board now.
    #[inline]
    pub fn board(&self) -> &Board {
        self.position().board()
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.position().turn()
    }

    /// The position that the game began from.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move so far, with the position that it was played from.
    pub fn history(&self) -> impl ExactSizeIterator<Item = (Position, Move)> + DoubleEndedIterator {
        self.positions.iter().cloned().zip(self.moves.iter().copied())
    }

    /// The legal moves now.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        self.position().legal_moves()
    }

    /// Whether `mv` is legal now.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.position().is_legal(mv)
    }

    /// Plays `mv`, or says why it is not legal and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.position().check_move(mv)?;
        self.record(mv);
        Ok(())
    }

    /// Plays a move as people type it, in SAN or UCI, and returns it. See
    /// [`Position::parse_san`], which can also read strictly.
    pub fn play_san(&mut self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        self.position().parse_san(text, Strictness::Lenient).inspect(|&mv| self.record(mv))
    }

    /// Plays a move in UCI, and returns it.
    pub fn play_uci(&mut self, text: impl AsRef<[u8]>) -> Result<Move, MoveError> {
        self.position().parse_uci(text).inspect(|&mv| self.record(mv))
    }

    /// Passes the turn, as analysis sometimes does. It is refused in check.
    pub fn play_null(&mut self) -> Result<(), MoveError> {
        self.position().clone().play_null().inspect(|()| self.record(Move::NULL))
    }

    fn record(&mut self, mv: Move) {
        let next = self.position().after_unchecked(mv);
        *self.occurrences.entry(next.identity()).or_default() += 1;
        self.positions.push(next);
        self.moves.push(mv);
    }

    /// Takes back the last move, and with it any ending that was declared after that move.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        let left = self.positions.pop()?.identity();
        match self.occurrences.get_mut(&left) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = self.occurrences.remove(&left),
        }
        self.declared = self.declared.filter(|&(_, plies)| plies <= self.moves.len());
        Some(mv)
    }

    /// How often the position now has stood, from 1.
    pub fn repetitions(&self) -> u32 {
        self.times_seen(self.position())
    }

    fn times_seen(&self, position: &Position) -> u32 {
        self.occurrences.get(&position.identity()).copied().unwrap_or(0)
    }

    /// The ending that was declared, or else the first of these that holds now: checkmate,
    /// insufficient material, stalemate, the 75-move rule, fivefold repetition.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let stuck = !position.has_moves();
        Some(if let Some((outcome, _)) = self.declared {
            outcome
        } else if stuck && position.is_check() {
            Outcome::Checkmate { winner: !position.turn() }
        } else if position.board().is_insufficient_material() {
            Outcome::InsufficientMaterial
        } else if stuck {
            Outcome::Stalemate
        } else if position.halfmove_clock() >= SEVENTYFIVE_MOVES {
            Outcome::SeventyfiveMoves
        } else if self.repetitions() >= 5 {
            Outcome::FivefoldRepetition
        } else {
            return None;
        })
    }

    /// The draws that the player to move can claim, at once or by declaring a move.
    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        let moves = self.legal_moves();
        [Claim::ThreefoldRepetition, Claim::FiftyMoves].into_iter().filter(move |&claim| {
            self.can_claim(claim) || moves.iter().any(|&mv| self.can_claim_with(claim, mv))
        })
    }

    /// Whether `claim` holds in the position now.
    pub fn can_claim(&self, claim: Claim) -> bool {
        holds(claim, self.position(), self.repetitions()) && self.position().has_moves()
    }

    /// Whether `mv` is legal, and `claim` would hold after it.
    pub fn can_claim_with(&self, claim: Claim, mv: Move) -> bool {
        let mut next = self.position().clone();
        next.play(mv).is_ok() && holds(claim, &next, self.times_seen(&next) + 1)
    }

    /// Ends the game in a draw if `claim` holds now, and returns the outcome after that. For a
    /// claim by declaring a move, play the move first: the Laws require it even if the claim fails.
    pub fn claim_draw(&mut self, claim: Claim) -> Option<Outcome> {
        if self.can_claim(claim) {
            Some(self.declare(Outcome::Claimed(claim)))
        } else {
            self.outcome()
        }
    }

    /// `loser` resigns. Like the other declarations, it changes nothing in a game that has ended,
    /// and returns the outcome that stands.
    pub fn resign(&mut self, loser: Color) -> Outcome {
        self.declare(Outcome::Resignation { winner: !loser })
    }

    /// The flag of `loser` falls. It is a draw if the opponent [cannot mate](Board::cannot_mate).
    pub fn lose_on_time(&mut self, loser: Color) -> Outcome {
        let drawn = self.board().cannot_mate(!loser);
        self.declare(if drawn {
            Outcome::TimeWithoutMaterial
        } else {
            Outcome::Time { winner: !loser }
        })
    }

    /// `loser` forfeits, by absence or by an arbiter's ruling.
    pub fn forfeit(&mut self, loser: Color) -> Outcome {
        self.declare(Outcome::Forfeit { winner: !loser })
    }

    /// The players agree to a draw.
    pub fn agree_draw(&mut self) -> Outcome {
        self.declare(Outcome::Agreement)
    }

    fn declare(&mut self, outcome: Outcome) -> Outcome {
        self.outcome().unwrap_or_else(|| self.declared.insert((outcome, self.moves.len())).0)
    }

    /// The ending off the board, and how many moves had been played by then.
    #[cfg(feature = "serde")]
    pub(crate) const fn declared(&self) -> Option<(Outcome, usize)> {
        self.declared
    }
}

fn holds(claim: Claim, position: &Position, repetitions: u32) -> bool {
    match claim {
        Claim::ThreefoldRepetition => repetitions >= 3,
        Claim::FiftyMoves => position.halfmove_clock() >= FIFTY_MOVES,
    }
}

/// The start of ordinary chess.
impl Default for Game {
    fn default() -> Game {
        Game::new(Position::START)
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Game {
        Game::new(start)
    }
}

impl From<Start> for Game {
    fn from(start: Start) -> Game {
        Game::new(start.into())
    }
}

impl From<BackRank> for Game {
    fn from(rank: BackRank) -> Game {
        Game::new(rank.into())
    }
}

/// Games are equal when they have the same start, clocks included, moves and declared ending.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        let clocks = |game: &Game| (game.start().halfmove_clock(), game.start().fullmove_number());
        (self.start(), clocks(self), &self.moves, self.declared)
            == (other.start(), clocks(other), &other.moves, other.declared)
    }
}

impl Eq for Game {}
