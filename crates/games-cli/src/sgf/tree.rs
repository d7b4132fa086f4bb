//! `games sgf tree`.

use go_rules::{Color, Game, Rules, Size};

use super::Games;
use crate::shell::{Failure, Output, Status, TreeFlags, TreeStyle, Watch};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  games sgf tree records/ --after 'Q16 D4' --depth 2 --min-games 10
  games sgf tree records/ --size 9 --where komi=7")]
pub struct Tree {
    /// The board, from 1 to 52 points a side
    #[arg(long, value_name = "N|WxH", default_value = "19")]
    size: Size,

    /// Start with so many black stones on the star points
    #[arg(long, value_name = "N", default_value_t = 0)]
    handicap: usize,

    /// Moves to play first
    #[arg(long, value_name = "'VERTEX...'", default_value = "", hide_default_value = true)]
    after: String,

    #[command(flatten)]
    tree: TreeFlags,

    #[command(flatten)]
    games: Games,
}

impl Tree {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let (game, archive) = (self.root()?, self.games.archive()?);
        let watch = Watch::new(&archive);
        let tree = archive.tree(game.position(), self.tree.options(), move |it| watch.tell(it));
        let prefix = |depth: usize| {
            let color = if depth.is_multiple_of(2) { !game.turn() } else { game.turn() };
            format!("{}. {} ", game.moves().len() + depth, ["W", "B"][color.index()])
        };
        TreeStyle { first: Color::Black, prefix: &prefix, start_flags: "--size or --handicap" }
            .print(&tree, out)
    }

    fn root(&self) -> Result<Game, Failure> {
        let mut game = Game::new(self.size, self.games.rules.unwrap_or(Rules::JAPANESE));
        if self.handicap > 1 {
            game.place_fixed_handicap(self.handicap).map_err(Failure::unusable)?;
        }
        for (number, vertex) in (1..).zip(self.after.replace(',', " ").split_whitespace()) {
            let refusal = |why| Failure::unusable(format_args!("--after: move {number}: {why}"));
            game.play_vertex(vertex).map_err(refusal)?;
        }
        Ok(game)
    }
}
