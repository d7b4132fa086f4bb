//! What a command says of one game that was picked from a file.

use serde::Serialize;

use super::{Diagnostic, Failure, Output, Severity, Status, counted};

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

impl From<chess_pgn::Error> for Stop {
    fn from(error: chess_pgn::Error) -> Stop {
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

/// For a file that ends after so many `games`.
pub fn no_such_game(file: &str, game: u64, games: u64) -> Stop {
    let games = counted(games, "game");
    Failure::unusable(format!("{file}: there is no game {game}, only {games}")).into()
}

/// Prints what `answer` gives. That may add warnings.
pub fn print_answer<T: Default + Serialize>(
    out: &mut Output,
    file: &str,
    game: u64,
    answer: impl FnOnce(&mut Vec<Diagnostic>) -> Result<Answer<T>, Stop>,
) -> Result<Status, Failure> {
    let mut warnings = Vec::new();
    let (answer, error) = match answer(&mut warnings) {
        Ok(answer) => (answer, None),
        Err(Stop::Fault(error)) => {
            (Answer { fields: T::default(), text: String::new() }, Some(error))
        }
        Err(Stop::Failure(failure)) => return Err(failure),
    };
    let (game, error) = (Some(game), error.as_ref());
    if out.is_json() {
        out.json(&GameLine { file, game, fields: answer.fields, error, warnings: &warnings })?;
    } else {
        out.document(answer.text.as_bytes())?;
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
