//! `games pgn tree`.

use chess_rules::Color;

use super::Games;
use crate::chess::Replay;
use crate::shell::{Failure, Output, Status, TreeFlags, TreeStyle, Watch};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  games pgn tree twic/ --after 'e4 c5 Nf3' --depth 2 --min-games 10
  games pgn tree lichess.pgn.zst --where White=Alpha")]
pub struct Tree {
    /// The position to start from [default: the usual start]
    #[arg(long)]
    fen: Option<String>,

    /// Moves to play first, in SAN or UCI
    #[arg(long, value_name = "'MOVE...'", default_value = "", hide_default_value = true)]
    after: String,

    #[command(flatten)]
    tree: TreeFlags,

    #[command(flatten)]
    games: Games,
}

impl Tree {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let replay = Replay::of_flags(self.fen.as_deref(), &self.after, Default::default());
        let Some(game) = replay.checked(out)? else { return Ok(Status::Unusable) };
        let (archive, root) = (self.games.archive()?, game.position());
        let watch = Watch::new(&archive);
        let tree = archive.tree(root, self.tree.options(), move |reports| watch.tell(reports));
        let prefix = |depth: usize| {
            let ply = depth - 1 + root.turn().index();
            let dots = if ply.is_multiple_of(2) { "." } else { "..." };
            format!("{}{dots} ", root.fullmove_number() as usize + ply / 2)
        };
        TreeStyle { first: Color::White, prefix: &prefix, start_flags: "--fen" }.print(&tree, out)
    }
}
