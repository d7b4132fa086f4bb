//! A diagram in words: the lines below a board in text, and what a screen reader says.

use super::{Diagram, MarkColor};
use crate::{Piece, Role};
use alloc::{format, string::String, string::ToString, vec::Vec};
use board_core::Color;

fn capitalized(name: &str) -> String {
    name[..1].to_ascii_uppercase() + &name[1..]
}

/// Such as `pawns a2, b2`, or nothing if there are no items.
fn listed(noun: &str, colon: &str, items: impl Iterator<Item = String>) -> Option<String> {
    let items: Vec<String> = items.collect();
    let plural = if items.len() > 1 { "s" } else { "" };
    (!items.is_empty()).then(|| format!("{noun}{plural}{colon} {}", items.join(", ")))
}

impl Diagram {
    pub(super) fn title(&self) -> String {
        let turn = self.turn.map(|turn| format!(", {} to move", capitalized(turn.name())));
        format!("Chess diagram{}", turn.unwrap_or_default())
    }

    /// A line for the arrows of each colour, and one for its squares.
    pub(super) fn legend(&self) -> impl Iterator<Item = String> {
        let arrows = MarkColor::ALL.into_iter().filter_map(|color| {
            let arrows = self.marks.arrows().filter(|arrow| arrow.color() == color);
            let ends = arrows.map(|arrow| format!("{}-{}", arrow.from(), arrow.to()));
            listed(&(capitalized(color.name()) + " arrow"), ":", ends)
        });
        let squares = MarkColor::ALL.into_iter().filter_map(|color| {
            let marks = self.marks.squares().filter(|mark| mark.color() == color);
            let names = marks.map(|mark| mark.square().to_string());
            listed(&(capitalized(color.name()) + " square"), ":", names)
        });
        arrows.chain(squares)
    }

    /// All that the picture shows, and the board as a FEN has it.
    pub(super) fn description(&self) -> String {
        let sides = [Color::White, Color::Black].into_iter().filter_map(|color| self.side(color));
        let check = self.check.map(|king| format!("The king on {king} is in check"));
        let sentences = sides.chain(check).chain(self.legend());
        sentences.map(|sentence| sentence + ". ").collect::<String>()
            + &format!("Board: {}", self.board)
    }

    fn side(&self, color: Color) -> Option<String> {
        let roles = Role::ALL.into_iter().rev().filter_map(|role| {
            let squares = self.board.by_piece(Piece::new(color, role)).into_iter();
            listed(role.name(), "", squares.map(|square| square.to_string()))
        });
        let roles: Vec<String> = roles.collect();
        (!roles.is_empty()).then(|| format!("{}: {}", capitalized(color.name()), roles.join("; ")))
    }
}
