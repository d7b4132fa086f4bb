//! `games chess batch`.

use chess_rules::Position;
use clap::Args;

use super::replay::{Reading, Replay, is_blank};
use super::report::Report;
use crate::shell::{Failure, Output, Status, stdin_lines};

#[derive(Args)]
#[command(after_help = "\
Each line is a FEN, an EPD record or `startpos`, and then perhaps `moves MOVE...`. Blank lines get \
no answer.

Example:
  echo 'startpos moves e2e4 c5' | games chess batch")]
pub struct Batch {
    #[command(flatten)]
    reading: Reading,
}

impl Batch {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let mut status = Status::Done;
        for line in stdin_lines()? {
            let line = line?;
            if !is_blank(&line) {
                let replay = Replay::of_line(&line, self.reading);
                out.json(&Report::new(&replay, Position::legal_moves))?;
                out.flush()?;
                status = status.max(replay.status());
            }
        }
        Ok(status)
    }
}
