use std::ops::ControlFlow;

use chess_rules::{Move, Position};

use crate::{Comment, Nag};

/// Is lent the parts of a game, in the order of its text, by [`RawGame::replay`].
///
/// Every method has a default that does nothing, and by default only the main line is visited.
/// Mark [`Visitor::play`] `#[inline]` if it is small: it is called from the reader's inner loop.
///
/// [`RawGame::replay`]: crate::RawGame::replay
#[allow(unused_variables)]
pub trait Visitor {
    /// The position that the game starts from.
    #[inline(always)]
    fn start(&mut self, position: &Position) {}

    /// A legal move, or [`Move::NULL`]. Breaking ends the replay, and leaves the rest unchecked.
    #[inline(always)]
    fn play(&mut self, before: &Position, mv: Move, after: &Position) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// A comment on the last move, or on what follows if the game or variation has had none.
    #[inline(always)]
    fn comment(&mut self, comment: Comment<'_>) {}

    /// A glyph. Marks such as `!?` and `+=` arrive as glyphs too.
    #[inline(always)]
    fn nag(&mut self, nag: Nag) {}

    /// An alternative to the last move begins.
    #[inline(always)]
    fn begin_variation(&mut self) -> Variation {
        Variation::Skip
    }

    /// A variation that was entered has ended, at its parenthesis or at a fault in it.
    #[inline(always)]
    fn end_variation(&mut self) {}
}

/// What a [`Visitor`] wants done with a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variation {
    /// Check it and visit it.
    Enter,
    /// Pass over it, unchecked.
    Skip,
}
