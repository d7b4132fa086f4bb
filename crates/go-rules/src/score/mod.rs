//! Counting a board: territory, area, seki and pass-alive stones.

pub(crate) mod area;
mod eye_space;
mod groups;
mod pass_alive;
mod points;
mod regions;
mod seki;

pub use points::Points;
pub(crate) use {regions::Regions, seki::Seki};

use crate::{Game, GroupTax, Outcome, Scoring, SekiEyes};
use board_core::{Color, Point, PointSet};
use groups::Groups;

/// The count of a board, from [`Game::score`]: the points, and who owns what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    points: [Points; 2],
    living: [PointSet; 2],
    territory: [PointSet; 2],
    dead: PointSet,
    seki: PointSet,
}

impl Score {
    pub(crate) fn new(game: &Game, dead: PointSet) -> Score {
        let (board, rules) = (game.board(), game.rules());
        let regions = Regions::new(board, &dead);
        let seki = Seki::find(board, &regions);
        let territory = regions.enclosed.each_ref().map(|enclosed| match rules.seki_eyes() {
            SekiEyes::Counted => enclosed.clone(),
            SekiEyes::Neutral => enclosed - &seki.lacking_eyes,
        });
        let mut points = Color::ALL.map(|color| {
            let stones = match rules.scoring() {
                Scoring::Area => regions.living[color.index()].len(),
                Scoring::Territory => {
                    let lifted = (board.stones_of(!color) & &dead).len();
                    game.prisoners(color) + game.final_pass_stones(color) + lifted
                }
            };
            let territory = &territory[color.index()];
            let tax = match rules.group_tax() {
                GroupTax::None => 0,
                GroupTax::TwoPoints => Groups::new(board, color, &regions).tax(territory),
            };
            let button = if game.final_button_holder() == Some(color) { 50 } else { 0 };
            Points::count(stones + territory.len() - tax) + Points::from_hundredths(button)
        });
        let white = &mut points[Color::White.index()];
        *white = *white + rules.komi() + rules.compensation().points(game.handicap());
        Score { points, living: regions.living, territory, dead, seki: seki.stones }
    }

    /// A player's total, with any pass stones, group tax and button. White's includes the komi and
    /// any compensation for a handicap.
    pub fn points(&self, color: Color) -> Points {
        self.points[color.index()]
    }

    /// The result, which is an [`Outcome::Score`].
    pub fn outcome(&self) -> Outcome {
        Outcome::Score { black_lead: self.points(Color::Black) - self.points(Color::White) }
    }

    /// The empty points, and the points of dead stones, that count for `color`. A group tax is taken
    /// from the [points](Score::points), and not from these.
    pub fn territory(&self, color: Color) -> &PointSet {
        &self.territory[color.index()]
    }

    /// Whose [territory](Score::territory) `point` is, if anyone's.
    pub fn territory_at(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.territory(color).contains(point))
    }

    /// Whose living stone or territory `point` is. `None` if it is neutral.
    ///
    /// ```
    /// # use go_rules::{Color, Game, Point, Position, Rules};
    /// let position: Position = "
    ///     . X . O .
    ///     . X . O .
    ///     black to play".parse()?;
    /// let game = Game::from_position(position, Rules::CHINESE);
    /// let score = game.score();
    /// let owners = [0, 1, 2, 4].map(|column| score.owner(Point::new(column, 0)));
    /// assert_eq!(owners, [Some(Color::Black), Some(Color::Black), None, Some(Color::White)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn owner(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| {
            self.living[color.index()].contains(point) || self.territory(color).contains(point)
        })
    }

    /// The stones that were counted as dead.
    pub fn dead_stones(&self) -> &PointSet {
        &self.dead
    }

    /// The stones of both colours that live in seki.
    ///
    /// A group is in seki if it cannot make two eyes, and either shares a neutral region with an
    /// opposing group that cannot, or touches a group in seki. Other neutral points need not be
    /// filled.
    ///
    /// ```
    /// # use go_rules::{Game, Position, Rules};
    /// let position: Position = "
    ///     . X . O .
    ///     X X X O O
    ///     black to play".parse()?;
    /// let game = Game::from_position(position, Rules::JAPANESE);
    /// assert_eq!(game.score().seki_stones().to_string(), ". x . x .\nx x x x x\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seki_stones(&self) -> &PointSet {
        &self.seki
    }
}
