//! The JSON that `moves`, `play` and `batch` share.

use chess_rules::{
    CastlingNotation, Claim, Color, FenDialect, Game, Move, MoveList, Outcome, Position,
};
use serde::Serialize;

use super::replay::Replay;
use crate::shell::Diagnostic;

/// Which moves a report lists.
pub type Lister = fn(&Position) -> MoveList;

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(flatten)]
    state: Option<State>,
    error: Option<&'a Diagnostic>,
    warnings: &'a [Diagnostic],
}

#[derive(Serialize)]
struct State {
    fen: String,
    shredder_fen: String,
    turn: &'static str,
    check: bool,
    played: Vec<Named>,
    moves: Vec<Named>,
    result: String,
    termination: Option<&'static str>,
    repetitions: u32,
    can_claim: Vec<&'static str>,
    cannot_mate: Vec<&'static str>,
    polyglot: String,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct Named {
    pub uci: String,
    pub san: String,
}

impl Named {
    pub fn new(position: &Position, mv: Move, notation: CastlingNotation) -> Named {
        Named { uci: mv.uci(notation).to_string(), san: position.san(mv).as_str().to_owned() }
    }

    /// Sorted, so that the output does not follow the generator's order.
    pub fn list(position: &Position, moves: Lister, notation: CastlingNotation) -> Vec<Named> {
        let mut named: Vec<Named> =
            moves(position).iter().map(|&mv| Named::new(position, mv, notation)).collect();
        named.sort_unstable();
        named
    }
}

impl Report<'_> {
    pub fn new(replay: &Replay, moves: Lister) -> Report<'_> {
        let state = replay.game.as_ref().map(|game| State::new(game, moves, replay.notation));
        Report { state, error: replay.error.as_ref(), warnings: &replay.warnings }
    }
}

impl State {
    fn new(game: &Game, moves: Lister, notation: CastlingNotation) -> State {
        let (position, outcome) = (game.position(), game.outcome());
        let helpless = Color::ALL.into_iter().filter(|&color| game.board().cannot_mate(color));
        State {
            fen: position.to_string(),
            shredder_fen: position.fen(FenDialect::Shredder).to_string(),
            turn: position.turn().name(),
            check: position.is_check(),
            played: game.history().map(|(before, mv)| Named::new(&before, mv, notation)).collect(),
            moves: Named::list(position, moves, notation),
            result: outcome.map_or_else(|| "*".to_owned(), |outcome| outcome.to_string()),
            termination: outcome.map(Outcome::name),
            repetitions: game.repetitions(),
            can_claim: game.claims().map(Claim::name).collect(),
            cannot_mate: helpless.map(Color::name).collect(),
            polyglot: format!("{:016x}", position.polyglot_key()),
        }
    }
}
