//! `final_status_list`.

use super::{GtpError, arguments::not_a, engine::vertices};
use crate::{EstimateOptions, Game};
use alloc::{string::String, vec::Vec};
use board_core::Color;

/// The stones with this status, a chain to a line. GNU Go's statuses of other points are known too.
pub(super) fn list(
    game: &Game,
    status: &str,
    options: EstimateOptions,
) -> Result<String, GtpError> {
    let board = game.board();
    let estimate = || game.estimate(options);
    let stones = match &*status.to_ascii_lowercase() {
        "dead" => estimate().dead_stones().clone(),
        "seki" => estimate().seki_stones().clone(),
        "alive" => {
            let estimate = estimate();
            !board.empty_points() - estimate.dead_stones() - estimate.seki_stones()
        }
        "black_territory" => return Ok(vertices(score(game, options).territory(Color::Black))),
        "white_territory" => return Ok(vertices(score(game, options).territory(Color::White))),
        "dame" => {
            let (score, mut neutral) = (score(game, options), board.empty_points());
            neutral.retain(|point| score.owner(point).is_none());
            return Ok(vertices(&neutral));
        }
        _ => return Err(not_a(status, "status such as alive, dead or seki")),
    };
    let chains = board.all_stones().iter().rev().flat_map(|own| (own & &stones).components());
    Ok(chains.map(|chain| vertices(&chain)).collect::<Vec<_>>().join("\n"))
}

/// The count with the estimate's dead stones.
pub(super) fn score(game: &Game, options: EstimateOptions) -> crate::Score {
    crate::Score::new(game, game.estimate(options).dead_stones().clone())
}
