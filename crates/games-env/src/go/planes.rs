//! Boards as planes.
//!
//! A *view* is one player's observation in [`Bits`]. With three boards of history, a point has
//! seven bits, and a move changes them like this:
//!
//! ```text
//! before   a A b B c C colour      a: the viewer's stone now, A: the opponent's, b: a move ago
//! aged     a A a A b B colour      one shift serves all points
//! after    n N a A b B colour      only the stones that came or went are toggled
//! ```

use super::bits::Bits;
use crate::{Color, Size, Symmetry};
use go_rules::{Game, Point, PointSet};

/// By [`Color::index`].
pub(super) type Stones = [PointSet; 2];

#[inline]
pub(super) fn stones(game: &Game) -> Stones {
    [game.board().stones(Color::White), game.board().stones(Color::Black)]
}

#[derive(PartialEq, Eq)]
pub(super) struct Layout {
    pub size: Size,
    pub history: usize,
    /// The bits of every board but the present one.
    past: Bits,
    /// The views of an empty board, by [`Color::index`].
    empty: [Bits; 2],
}

impl Layout {
    pub fn new(size: Size, history: usize) -> Layout {
        let planes = 2 * history + 1;
        let none = Bits::new(size.area() * planes);
        let (mut past, mut empty) = (none.clone(), [none.clone(), none]);
        for first in (0..size.area()).map(|point| point * planes) {
            let colour = first + planes - 1;
            (first + 2..colour).for_each(|bit| past.toggle(bit));
            empty[Color::White.index()].toggle(colour);
        }
        Layout { size, history, past, empty }
    }

    #[inline]
    pub fn planes(&self) -> usize {
        2 * self.history + 1
    }

    /// The boards that an observation of `game` shows, the oldest first.
    pub fn recent_boards(&self, game: &Game) -> Vec<Stones> {
        let mut boards = vec![stones(game)];
        if self.history > 1 {
            let mut game = game.clone();
            while boards.len() < self.history && game.undo().is_some() {
                boards.push(stones(&game));
            }
        }
        boards.reverse();
        boards
    }

    /// The view after `boards`, of which the oldest is first.
    pub fn view(&self, boards: &[Stones], viewer: Color, symmetry: Symmetry) -> Bits {
        let mut view = self.empty[viewer.index()].clone();
        let width = symmetry.size(self.size).width();
        let mut before = &[PointSet::new(self.size), PointSet::new(self.size)];
        for board in &boards[boards.len().saturating_sub(self.history)..] {
            self.age(&mut view);
            for color in Color::ALL {
                for point in &(&before[color.index()] ^ &board[color.index()]) {
                    let point = symmetry.point(self.size, point);
                    view.toggle(self.bit(point, width) + usize::from(color != viewer));
                }
            }
            before = board;
        }
        view
    }

    /// Adds the last move of `game` to the views, which go by [`Color::index`].
    #[inline(always)]
    pub fn advance(&self, views: &mut [Bits; 2], game: &Game, player: Color, stone: Option<Point>) {
        for view in &mut *views {
            self.age(view);
        }
        let Some(stone) = stone else { return };
        let mut toggle = |color: Color, point| {
            let bit = self.bit(point, self.size.width());
            views[color.index()].toggle(bit);
            views[(!color).index()].toggle(bit + 1);
        };
        toggle(player, stone);
        let is_suicide = game.last_captured().any(|point| point == stone);
        let loser = if is_suicide { player } else { !player };
        game.last_captured().for_each(|point| toggle(loser, point));
    }

    #[inline(always)]
    fn age(&self, view: &mut Bits) {
        if self.history > 1 {
            view.shift_two_into(&self.past);
        }
    }

    /// The first bit of a point.
    #[inline]
    fn bit(&self, point: Point, width: usize) -> usize {
        (point.row() * width + point.column()) * self.planes()
    }
}
