//! The jobs of an [`Archive`] of PGN, and what they report.
//!
//! # Columns
//!
//! Beside every tag, a [table](Archive::table) may have these. A [`Filter`](crate::Filter) may test
//! those of games.
//!
//! | rows | columns |
//! | --- | --- |
//! | games | `file`, `game`, `result`, `winner`, `plies`, `fen` at the end, `ending`, `base_time`, `increment`, `match_ply`; the lists `uci`, `san`, `clocks`, `evals`, `mates` |
//! | moves | `ply`, `fen` and `zobrist` before the move, `uci`, `san`, `clock`, `eval`, `mate`; and the game's other columns |

mod check;
mod columns;
mod export;
mod game;
#[cfg(feature = "serde")]
mod json;
mod line;
mod search;
mod tree;

use std::io::Read;

use chess_pgn::{Error, Language, NodeBudget, RawGame, Run, Splitter};
use record_text::Bookmark;

use crate::format::{Faults, Needs, Records, Splits};
use crate::{Archive, Diagnostic, Encoding, Format, Input, Report, Summary, table::Column};
pub use check::Checked;
pub use export::{ExportOptions, Exported, Target};
use game::PgnGame;
use line::MainLine;
pub use search::Search;

/// Marks an [`Archive`] as one of chess games.
#[derive(Clone, Copy, Debug)]
pub struct Pgn {
    language: Language,
    flag_fall_check: Option<NodeBudget>,
}

impl Format for Pgn {}

impl Records for Pgn {
    type Run = Run;
    type Game<'a> = PgnGame<'a>;
    type Line = MainLine;
    type Search = Search;

    const ENDING: &'static str = "pgn";
    const TAG: &'static str = "tag";
    const USUAL_TAGS: &'static str = "Event Site Date Round White Black Result WhiteElo BlackElo \
        WhiteTitle BlackTitle WhiteRatingDiff BlackRatingDiff WhiteFideId BlackFideId WhiteTeam \
        BlackTeam ECO Opening Variation TimeControl Termination UTCDate UTCTime EventDate Annotator \
        PlyCount Variant FEN SetUp";
    const COLUMNS: &'static [Column<Pgn>] = columns::ALL;
    const GAME_ROWS: &'static str =
        "file,game,Date,Event,White,Black,WhiteElo,BlackElo,result,plies";
    const MOVE_ROWS: &'static str = "file,game,ply,fen,uci,san,clock,eval,mate";

    fn split(
        self,
        text: impl Read + Send + 'static,
        named: Option<Encoding>,
        start: Bookmark,
    ) -> impl Splits<Run> {
        let splitter = Splitter::new(text).with_language(self.language);
        let splitter = named.into_iter().fold(splitter, Splitter::with_encoding);
        let mut splitter =
            self.flag_fall_check.into_iter().fold(splitter, Splitter::with_flag_fall_check);
        splitter.resume(start);
        splitter
    }

    fn measure(run: &Run) -> (usize, u64) {
        let games = run.games();
        let range = |index| games.clone().nth(index).map_or(0..0, RawGame::byte_range);
        (games.len(), range(games.len() - 1).end.saturating_sub(range(0).start))
    }

    #[inline]
    fn for_each_game(self, run: Run, mut take: impl FnMut(Result<PgnGame<'_>, Diagnostic>)) {
        run.games().for_each(|game| take(Ok(PgnGame::new(game))));
    }

    #[inline]
    fn replay(game: &mut PgnGame<'_>, needs: Needs, searches: &[Search]) -> Option<usize> {
        game.replay(needs, searches)
    }

    fn may_be_tag(name: &str) -> bool {
        !name.contains(|c: char| c.is_whitespace() || matches!(c, '"' | '[' | ']' | ',' | '|'))
    }
}

impl<R: Read + Send + 'static> Splits<Run> for Splitter<R> {
    fn run_before(&mut self, pause: Option<u64>) -> Option<Result<Run, Diagnostic>> {
        Some(self.next_before(pause)?.map_err(|error| Diagnostic::from(&error).with_game(None)))
    }

    fn position(&self) -> Option<Bookmark> {
        self.bookmark()
    }
}

impl From<&Error> for Diagnostic {
    fn from(error: &Error) -> Diagnostic {
        Diagnostic::new(error.kind().name(), error.message())
            .placed(error.line(), error.column(), error.excerpt())
            .with_game(Some(error.game()))
            .with_move_number(error.move_number())
    }
}

#[inline]
fn faults(error: Option<&Error>, warnings: &[Error]) -> Faults {
    (error.map(Diagnostic::from), warnings.iter().map(Diagnostic::from).collect())
}

impl Archive<Pgn> {
    /// Files, folders and streams of PGN.
    pub fn pgn(inputs: impl IntoIterator<Item = impl Into<Input>>) -> Archive<Pgn> {
        Archive::new(inputs, Pgn { language: Language::default(), flag_fall_check: None })
    }

    /// Keeps only the games whose main line meets `search` at some time.
    #[must_use]
    pub fn with_search(mut self, search: Search) -> Archive<Pgn> {
        self.selection.searches.push(search);
        self
    }

    /// Warns of each win on time by a player who could not have mated, as
    /// [`Reader::with_flag_fall_check`](chess_pgn::Reader::with_flag_fall_check) does.
    #[must_use]
    pub fn with_flag_fall_check(self, budget: NodeBudget) -> Archive<Pgn> {
        Archive { format: Pgn { flag_fall_check: Some(budget), ..self.format }, ..self }
    }

    /// Reads moves with the piece letters of `language`.
    #[must_use]
    pub fn with_language(self, language: Language) -> Archive<Pgn> {
        Archive { format: Pgn { language, ..self.format }, ..self }
    }

    /// Lends each game with its moves unread, for a [visitor](chess_pgn::Visitor) of your own.
    /// Unless selecting it took a replay, its report has only the faults that show without one.
    ///
    /// ```
    /// use games_archive::{Archive, Input};
    ///
    /// let input = Input::stream("club", &b"[White \"Alpha\"] *  [White \"Beta\"] *"[..]);
    /// let mut players = String::new();
    /// Archive::pgn([input]).read(
    ///     |batch: &mut String, report| batch.extend(report.content().and_then(|g| g.tag("White"))),
    ///     |batch| Ok::<_, ()>(players += &batch),
    /// );
    /// assert_eq!(players, "AlphaBeta");
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. Faults of the input are in the reports.
    pub fn read<B: Default + Send, E: Send>(
        self,
        gather: impl Fn(&mut B, Report<RawGame<'_>>) + Sync,
        deliver: impl FnMut(B) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        self.run(
            Needs::Tags,
            |share, reporter, entry| {
                let entry = entry.map(|candidate| candidate.game);
                share.gather(entry, |game, _| reporter.of(&game).with(Some(game.raw)), &gather);
            },
            deliver,
        )
    }
}
