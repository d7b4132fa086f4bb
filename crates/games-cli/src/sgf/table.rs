//! `games sgf table`.

use super::Games;
use crate::shell::{Failure, Output, Status, TableFlags};

#[derive(clap::Args)]
#[command(after_help = "\
Columns, beside any property:
  of games  file game black white size komi handicap rules date result winner moves board
            match_ply, and the list vertices
  of moves  ply color vertex board, and the game's other columns

Examples:
  games sgf table records/ --corner '..../..../..O./...X' --columns file,match_ply,winner
  games sgf table records/ --rows moves --columns board,vertex,winner --output moves.parquet")]
pub struct Table {
    #[command(flatten)]
    table: TableFlags,

    #[command(flatten)]
    games: Games,
}

impl Table {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        self.table.run(self.games.archive()?, out)
    }
}
