//! The game at a node, without playing the whole line again for each step along it.

use std::sync::{Mutex, PoisonError};

use go_sgf::{Error, Game, Node, NodeId, Record};

/// The game at the node that was last asked for, under the record's own rules.
#[derive(Default)]
pub(super) struct Cursor(Mutex<Option<Box<(NodeId, Game)>>>);

impl Cursor {
    /// Call it for any edit that may change a replay.
    pub fn reset(&mut self) {
        *self = Cursor::default();
    }

    /// Takes the game at `id`, which [`Cursor::keep`] should be given afterwards.
    pub fn take(&self, record: &Record, id: NodeId) -> Result<Box<(NodeId, Game)>, Error> {
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(mut kept) = kept
            && (kept.0 == id || step(kept.0, &mut kept.1, record.node(id)))
        {
            kept.0 = id;
            return Ok(kept);
        }
        Ok(Box::new((id, record.to_game_at(id, record.rules())?)))
    }

    pub fn keep(&self, game: Box<(NodeId, Game)>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(game);
    }
}

/// Brings `game` from the node `from` to `node`, if that is a child with at most a legal move.
fn step(from: NodeId, game: &mut Game, node: Node<'_>) -> bool {
    node.parent().is_some_and(|parent| parent.id() == from)
        && node.properties().all(|it| !matches!(it.name(), "AB" | "AW" | "AE" | "PL"))
        && node.mv(game.size()).is_ok_and(|mv| mv.is_none_or(|it| game.play_as(it.0, it.1).is_ok()))
}
