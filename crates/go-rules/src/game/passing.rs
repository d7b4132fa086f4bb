//! What a pass costs or gains: pass stones, and the button.

use super::Game;
use crate::{Button, PassStones};
use board_core::Color;

impl Game {
    /// How many [pass stones](PassStones) `color` has been handed. They are not among the
    /// [prisoners](Game::prisoners), but the [score](Game::score) counts them as such.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Move, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::AGA_TERRITORY);
    /// game.play(Move::PASS)?;
    /// assert_eq!((game.pass_stones(Color::White), game.pass_stones(Color::Black)), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pass_stones(&self, color: Color) -> usize {
        if self.rules.pass_stones() == PassStones::None {
            return 0;
        }
        self.moves().iter().filter(|&&(player, mv)| player != color && mv.is_pass()).count()
    }

    /// The same at the count, when White has made the last pass if one is owed.
    pub(crate) fn final_pass_stones(&self, color: Color) -> usize {
        let is_owed = self.rules.pass_stones() == PassStones::Given
            && matches!(self.moves(), [.., (Color::Black, _)]);
        self.pass_stones(color) + usize::from(is_owed && color == Color::Black)
    }

    /// Who has taken the [button](Button), if the rules have one.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Move, Phase, Rules, Size};
    /// let mut game = Game::new(Size::square(9)?, Rules::AGA_BUTTON);
    /// game.play(Move::PASS)?;
    /// game.play(Move::PASS)?;
    /// assert_eq!((game.button_holder(), game.phase()), (Some(Color::Black), Phase::Playing));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn button_holder(&self) -> Option<Color> {
        Some(self.moves()[self.moves_to_button().checked_sub(1)?].0)
    }

    /// The same at the count, when the player to move has taken it if nobody had.
    pub(crate) fn final_button_holder(&self) -> Option<Color> {
        (self.rules.button() != Button::None).then(|| self.button_holder().unwrap_or(self.turn()))
    }

    /// How many moves had been played once the button was taken, or else 0. Those count neither
    /// towards two passes in a row nor for superko.
    #[inline]
    pub(super) fn moves_to_button(&self) -> usize {
        match self.rules.button() {
            Button::None => 0,
            Button::HalfPoint => self.history.first_pass().map_or(0, |index| index + 1),
        }
    }
}
