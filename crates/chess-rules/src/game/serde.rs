//! Serde for a game: its start, its moves and any declared ending.

use crate::{CastlingNotation, Game, MoveErrorKind, Outcome, Position};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct Stored {
    start: Position,
    moves: Vec<String>,
    declared: Option<Declared>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Declared {
    outcome: Outcome,
    plies: usize,
}

/// Writes `start` as a FEN, `moves` in UCI, and any ending off the board as `declared`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let notation: CastlingNotation = self.start().castling_notation();
        let moves = self.moves().iter().map(|mv| mv.uci(notation).to_string()).collect();
        let declared = self.declared.map(|(outcome, plies)| Declared { outcome, plies });
        Stored { start: self.start().clone(), moves, declared }.serialize(serializer)
    }
}

/// Replays the game, and refuses an illegal move or an ending that
/// [does not fit](Game::restore_outcome).
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let Stored { start, moves, declared } = Stored::deserialize(deserializer)?;
        let mut game = Game::new(start);
        for ply in 0..=moves.len() {
            if let Some(declared) = declared.filter(|declared| declared.plies == ply) {
                game.restore_outcome(declared.outcome);
            }
            let played = match moves.get(ply).map(|text| game.play_uci(text)) {
                Some(Err(why)) if why.kind() == MoveErrorKind::NullMove => game.play_null(),
                Some(Err(why)) => Err(why),
                _ => Ok(()),
            };
            played.map_err(|why| D::Error::custom(format!("half-move {}: {why}", ply + 1)))?;
        }
        if game.declared != declared.map(|declared| (declared.outcome, declared.plies)) {
            return Err(D::Error::custom("the declared ending does not fit the moves"));
        }
        Ok(game)
    }
}
