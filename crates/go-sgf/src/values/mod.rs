//! What raw values mean: text, points, and the facts about a game.

mod board;
mod game_info;
mod handicap;
mod komi;
pub mod points;
pub mod result;
pub mod rule_names;
mod territory;
pub mod text;
mod winner;

pub use board::{DEFAULT_SIZE, size_value};
pub use game_info::{has_one_value, is_game_info};
