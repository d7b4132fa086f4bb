//! What the jobs need of a record format, so that each is written once.

use std::{borrow::Cow, fmt::Debug, io::Read};

use board_core::Color;
use record_text::Bookmark;

use crate::{Diagnostic, Encoding, table::Column};

/// The format of an [`Archive`](crate::Archive): `pgn::Pgn` or `sgf::Sgf`. There are no others.
#[expect(private_bounds, reason = "it seals the trait")]
pub trait Format: Records {}

pub(crate) type Runs<R> = Box<dyn Iterator<Item = Result<R, Diagnostic>> + Send>;

/// A format's splitter.
pub(crate) trait Splits<R>: Send + 'static {
    /// The next run, and last whatever kept the text from being read to its end. A run takes no
    /// further game that starts at the offset `pause` or later.
    fn run_before(&mut self, pause: Option<u64>) -> Option<Result<R, Diagnostic>>;

    /// The start of the next game, if another splitter could go on from there.
    fn position(&self) -> Option<Bookmark>;
}

/// How much of a game must be worked out. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Needs {
    Tags,
    /// Its faults, and where its main line ends.
    Replay,
    /// The moves of its main line.
    Line,
    /// What the comments on those moves hold.
    #[cfg_attr(not(feature = "chess"), allow(dead_code, reason = "only PGN has such columns"))]
    Comments,
}

pub(crate) trait Records: Copy + Debug + Send + Sync + 'static {
    /// Some whole games in a row.
    type Run: Send + 'static;
    type Game<'a>: Game<Line = Self::Line>;
    type Line: Line;
    type Search: Debug + Send + Sync;

    /// Of the files that count in a folder, without its dot.
    const ENDING: &'static str;
    /// What the format calls a tag.
    const TAG: &'static str;
    /// The tags that a slip is most likely to have meant, with spaces between.
    const USUAL_TAGS: &'static str;
    const COLUMNS: &'static [Column<Self>];
    /// The default columns, with commas between.
    const GAME_ROWS: &'static str;
    const MOVE_ROWS: &'static str;

    /// Splits `text`, which is an input from `start` on.
    fn split(
        self,
        text: impl Read + Send + 'static,
        named: Option<Encoding>,
        start: Bookmark,
    ) -> impl Splits<Self::Run>;

    /// How many games a run holds, and about how many bytes.
    fn measure(run: &Self::Run) -> (usize, u64);

    fn for_each_game(self, run: Self::Run, take: impl FnMut(Result<Self::Game<'_>, Diagnostic>));

    /// Plays all of `game`, and keeps in it what it `needs`. Gives the number of moves after which
    /// every search has been met, if they all are.
    fn replay(game: &mut Self::Game<'_>, needs: Needs, searches: &[Self::Search]) -> Option<usize>;

    /// Whether a tag may have this name.
    fn may_be_tag(name: &str) -> bool;
}

/// A game's error and warnings.
pub(crate) type Faults = (Option<Diagnostic>, Vec<Diagnostic>);

/// A game, and what has been worked out of it.
pub(crate) trait Game {
    type Line;

    fn number(&self) -> u64;

    fn tag(&self, name: &str) -> Option<Cow<'_, str>>;

    fn tag_names(&self) -> impl Iterator<Item = &str>;

    /// The faults that show the input to be damaged here.
    fn damage(&self) -> Faults;

    /// All that have been found so far.
    fn faults(&self) -> Faults;

    /// Whether the replay ended in an error.
    fn has_error(&self) -> bool;

    fn has_warnings(&self) -> bool;

    /// The result, once it has been replayed.
    fn ending(&self) -> Ending;

    fn line(&self) -> &Self::Line;

    fn into_line(self) -> Self::Line;
}

/// The result that a record gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Win(Color),
    Draw,
    Unknown,
}

/// A game's start and the moves of its main line.
pub(crate) trait Line: Send + Sync + 'static {
    fn plies(&self) -> usize;

    /// About how many bytes it holds for each move.
    const HELD_BYTES: usize;

    /// About how many bytes the columns of one of its moves take.
    fn row_bytes(&self) -> usize;

    /// Appends bytes that are equal for two lines just when they are the same game.
    fn identify(&self, bytes: &mut Vec<u8>);
}
