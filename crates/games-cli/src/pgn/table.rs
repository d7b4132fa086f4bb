//! `games pgn table`.

use super::Games;
use crate::shell::{Failure, Output, Status, TableFlags};

#[derive(clap::Args)]
#[command(after_help = "\
Columns, beside any tag:
  of games  file game result winner plies fen ending base_time increment match_ply
            and the lists uci san clocks evals mates
  of moves  ply fen zobrist uci san clock eval mate, and the game's other columns

Examples:
  games pgn table club.pgn --columns White,Black,result --material KRPvKR
  games pgn table lichess.pgn.zst --rows moves --columns fen,uci,eval --output moves.parquet")]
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
