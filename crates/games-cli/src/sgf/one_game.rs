//! Picking one game of a file, for `show` and `score`.

use std::path::PathBuf;

use games_archive::Input;
use go_sgf::{Reader, Record};
use serde::Serialize;

pub use crate::shell::{Answer, GameLine, Stop};
use crate::shell::{Diagnostic, EncodingFlag, Failure, Output, Status};
use crate::shell::{input, no_such_game, print_answer};

#[derive(clap::Args)]
pub struct OneGame {
    /// An SGF file [default: standard input]
    pub file: Option<PathBuf>,

    /// Which game of the file, from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub game: u64,

    #[command(flatten)]
    pub encoding: EncodingFlag,
}

impl OneGame {
    fn read(&self, input: Input, name: &str) -> Result<Record, Stop> {
        let reader = Reader::new(input.open().map_err(|error| Stop::Fault((&error).into()))?);
        let mut games = 0;
        for game in self.encoding.named.into_iter().fold(reader, Reader::with_encoding) {
            games += 1;
            if games == self.game
                || game.as_ref().is_err_and(|error| Diagnostic::from(error).game().is_none())
            {
                return Ok(game?);
            }
        }
        Err(no_such_game(name, self.game, games))
    }

    /// Reads the game, and prints what `answer` makes of it. That may add warnings.
    pub fn report<T: Default + Serialize>(
        &self,
        out: &mut Output,
        answer: impl FnOnce(&Record, &mut Vec<Diagnostic>) -> Result<Answer<T>, Stop>,
    ) -> Result<Status, Failure> {
        let input = input(self.file.as_deref());
        let file = &input.name().to_owned();
        print_answer(out, file, self.game, |warnings| answer(&self.read(input, file)?, warnings))
    }
}
