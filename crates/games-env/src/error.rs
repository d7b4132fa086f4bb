//! Refusals.

use std::{error, fmt, ops::RangeInclusive, sync::Arc};

/// Why an action, a game or a setting is refused.
///
/// For an illegal move, its [source](error::Error::source) is the `MoveError` of the game's rules.
///
/// ```
/// # use games_env::{Environment, ErrorKind, Go, Rules, Size};
/// let go = Go::new(Size::square(9)?, Rules::CHINESE);
/// let mut game = go_rules::Game::new(Size::square(9)?, Rules::CHINESE);
/// game.play_vertex("E5")?;
/// let why = go.to_move(&game, 40).unwrap_err();
/// assert_eq!(why.kind(), ErrorKind::IllegalMove);
/// assert_eq!(why.to_string(), "action 40 is illegal: E5 is occupied by a black stone");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Refusal>);

#[derive(Clone, Debug)]
struct Refusal {
    kind: ErrorKind,
    message: String,
    game: Option<usize>,
    source: Option<Arc<dyn error::Error + Send + Sync>>,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The number stands for no move here.
    NoSuchAction,
    /// The rules forbid the move.
    IllegalMove,
    /// A setting is out of its range.
    Limit,
    /// A game is on another board than the environment's.
    Size,
    /// A game is over, so a batch cannot go on from it.
    Finished,
    /// The game does not have that symmetry.
    Symmetry,
}

impl ErrorKind {
    /// The name in snake case, such as `no_such_action`.
    pub const fn name(self) -> &'static str {
        match self {
            ErrorKind::NoSuchAction => "no_such_action",
            ErrorKind::IllegalMove => "illegal_move",
            ErrorKind::Limit => "limit",
            ErrorKind::Size => "size",
            ErrorKind::Finished => "finished",
            ErrorKind::Symmetry => "symmetry",
        }
    }
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The index in its batch of the game that refused an action.
    pub fn game(&self) -> Option<usize> {
        self.0.game
    }

    /// The cause in words, without the game.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Error {
        Error(Box::new(Refusal { kind, message: message.to_string(), game: None, source: None }))
    }

    #[cold]
    pub(crate) fn out_of_range(action: impl fmt::Display, count: usize) -> Error {
        let message = format!("there is no action {action}: they go from 0 to {}", count - 1);
        Error::new(ErrorKind::NoSuchAction, message)
    }

    #[cold]
    pub(crate) fn illegal(
        what: impl fmt::Display,
        why: impl error::Error + Send + Sync + 'static,
    ) -> Error {
        let mut error = Error::new(ErrorKind::IllegalMove, format!("{what} is illegal: {why}"));
        error.0.source = Some(Arc::new(why));
        error
    }

    pub(crate) fn in_game(mut self, game: usize) -> Error {
        self.0.game = Some(game);
        self
    }
}

/// The setting `name`, if it lies in `range`.
pub(crate) fn within(
    name: &str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<usize, Error> {
    if range.contains(&value) {
        return Ok(value);
    }
    let message = format!("{name} must be from {} to {}, not {value}", range.start(), range.end());
    Err(Error::new(ErrorKind::Limit, message))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(game) = self.game() {
            write!(f, "game {game}: ")?;
        }
        f.write_str(self.message())
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        self.0.source.as_deref().map(|source| source as _)
    }
}
