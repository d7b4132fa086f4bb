//! Picking one game of a file, for `show` and `score`.

use std::path::PathBuf;

use games_archive::Input;
use go_sgf::{Reader, Record};
use serde::Serialize;

use crate::shell::{Diagnostic, EncodingFlag, Failure, Output, Severity, Status, counted, input};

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

/// Why a command has nothing to show.
pub enum Stop {
    /// The game is at fault.
    Fault(Diagnostic),
    Failure(Failure),
}

impl From<go_sgf::Error> for Stop {
    fn from(error: go_sgf::Error) -> Stop {
        Stop::Fault((&error).into())
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Stop {
        Stop::Failure(failure)
    }
}

/// What a command has to say about a game.
pub struct Answer<T> {
    pub fields: T,
    pub text: String,
}

/// A line of JSON.
#[derive(Serialize)]
pub struct GameLine<'a, T> {
    pub file: &'a str,
    pub game: Option<u64>,
    #[serde(flatten)]
    pub fields: T,
    pub error: Option<&'a Diagnostic>,
    pub warnings: &'a [Diagnostic],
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
        let games = counted(games, "game");
        Err(Failure::unusable(format!("{name}: there is no game {}, only {games}", self.game))
            .into())
    }

    /// Reads the game, and prints what `answer` makes of it. That may add warnings.
    pub fn report<T: Default + Serialize>(
        &self,
        out: &mut Output,
        answer: impl FnOnce(&Record, &mut Vec<Diagnostic>) -> Result<Answer<T>, Stop>,
    ) -> Result<Status, Failure> {
        let input = input(self.file.as_deref());
        let (file, mut warnings) = (&input.name().to_owned(), Vec::new());
        let (answer, error) =
            match self.read(input, file).and_then(|game| answer(&game, &mut warnings)) {
                Ok(answer) => (answer, None),
                Err(Stop::Fault(error)) => {
                    (Answer { fields: T::default(), text: String::new() }, Some(error))
                }
                Err(Stop::Failure(failure)) => return Err(failure),
            };
        let (game, error) = (Some(self.game), error.as_ref());
        if out.is_json() {
            out.json(&GameLine { file, game, fields: answer.fields, error, warnings: &warnings })?;
        } else {
            out.bytes(answer.text.as_bytes())?;
            out.flush()?;
            warnings.iter().for_each(|warning| Severity::Warning.print(warning, file));
            error.inspect(|error| Severity::Error.print(error, file));
        }
        Ok(match error.map(Diagnostic::game) {
            None => Status::Done,
            Some(Some(_)) => Status::Invalid,
            Some(None) => Status::Unusable,
        })
    }
}
