//! From ownership to dead chains.
//!
//! Playouts misjudge some fights, but the players have left evidence too: they stopped. So where
//! the playouts disagree, the verdict leans to the outcome that leaves a finished board, on which
//! borders are closed, dead stones lie in territory, and groups have two eyes or a seki.

use super::survey::Survey;
use crate::Board;
use crate::score::{Regions, Seki};
use alloc::vec::Vec;
use board_core::{Color, PointSet};

/// Only a chain whose health is less than this either way can be overruled.
const DOUBTFUL: i32 = 60;

// What speaks against the outcome of a fight, on the scale of health.
const ANY_DEATH: i32 = 15;
const OPEN_POINT: i32 = 15;
/// The most for the open points of one region, since records do end with a gap in a border.
const OPEN_REGION: i32 = 60;
const DEAD_OUTSIDE_TERRITORY: i32 = 60;
const ALIVE_WITHOUT_EYES: i32 = 60;

/// A board with more fights than this is not finished, whichever way they go.
const MOST_FIGHTS: usize = 12;

pub(super) struct Chain {
    pub stones: PointSet,
    color: Color,
    /// In hundredths: 100 if its owner always ends up with its points, and −100 if the opponent does.
    pub health: i32,
}

impl Chain {
    pub fn all(board: &Board, survey: &Survey) -> Vec<Chain> {
        let chain =
            |color, stones| Chain { health: survey.percent(&stones) * sign(color), stones, color };
        let chains = |color| board.chains(color).map(move |stones| chain(color, stones));
        Color::ALL.into_iter().flat_map(chains).collect()
    }
}

fn sign(color: Color) -> i32 {
    if color == Color::Black { 1 } else { -1 }
}

pub(super) fn stones<'a>(board: &Board, chains: impl IntoIterator<Item = &'a Chain>) -> PointSet {
    chains.into_iter().fold(PointSet::new(board.size()), |all, chain| all | &chain.stones)
}

pub(super) fn dead_stones(board: &Board, survey: &Survey, chains: &[Chain]) -> PointSet {
    let mut dead = stones(board, chains.iter().filter(|chain| chain.health < 0));
    let doubtful: Vec<&Chain> =
        chains.iter().filter(|chain| chain.health.abs() < DOUBTFUL).collect();
    let at_stake = stones(board, doubtful.iter().copied());
    let fights = at_stake.flood(&(survey.within(DOUBTFUL) & board.empty_points() | &at_stake));
    if fights.components().nth(MOST_FIGHTS).is_none() {
        for fight in fights.components() {
            let fighters = doubtful.iter().filter(|chain| chain.stones.is_subset(&fight));
            dead = settle(board, &fighters.copied().collect::<Vec<_>>(), &(dead - &fight));
        }
    }
    dead
}

/// Adds the losers of one fight to the stones that are dead `elsewhere`.
fn settle(board: &Board, fighters: &[&Chain], elsewhere: &PointSet) -> PointSet {
    // Each outcome gives Black's and White's chains a bonus to their health: first none, then to
    // both, then to one at the other's cost.
    let leanings = (1..=5).flat_map(|step| [[20 * step, -20 * step], [-20 * step, 20 * step]]);
    let mut outcomes: Vec<(i32, PointSet)> = Vec::new();
    for bonus in [[0, 0], [100, 100]].into_iter().chain(leanings) {
        let dies = |chain: &&Chain| chain.health + bonus[chain.color.index()] < 0;
        let dead = stones(board, fighters.iter().copied().filter(dies)) | elsewhere;
        if outcomes.iter().all(|outcome| outcome.1 != dead) {
            let overruled = fighters.iter().filter(|chain| dies(chain) != (chain.health < 0));
            let surprise = overruled.map(|chain| chain.health.abs()).max().unwrap_or(0);
            let kills = ANY_DEATH * i32::from(dead != *elsewhere);
            outcomes.push((surprise + kills + oddity(board, &dead), dead));
        }
    }
    outcomes.into_iter().min_by_key(|outcome| outcome.0).map_or(elsewhere.clone(), |best| best.1)
}

/// How unlike the end of a game the board is with these stones dead, on the scale of health.
fn oddity(board: &Board, dead: &PointSet) -> i32 {
    let regions = Regions::new(board, dead);
    let seki = Seki::find(board, &regions);
    let eyeless = &seki.lacking_eyes - seki.stones.flood(&seki.lacking_eyes);
    let borders = regions.living.each_ref().map(PointSet::dilate_with_diagonals);
    let open = &regions.neutral - (&borders[0] & &borders[1]);
    let taken = |color: Color| board.stones_of(!color) & &regions.enclosed[color.index()];
    let stray = dead - taken(Color::Black) - taken(Color::White);
    let openness = |region: PointSet| (OPEN_POINT * (region & &open).len() as i32).min(OPEN_REGION);
    open.flood(&regions.neutral).components().map(openness).sum::<i32>()
        + DEAD_OUTSIDE_TERRITORY * stray.components().count() as i32
        + ALIVE_WITHOUT_EYES * eyeless.components().count() as i32
}
