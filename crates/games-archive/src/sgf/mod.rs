//! The jobs of an [`Archive`] of SGF, and what they report.
//!
//! # Columns
//!
//! Beside every property, a [table](Archive::table) may have these. A [`Filter`](crate::Filter) may
//! test those of games.
//!
//! | rows | columns |
//! | --- | --- |
//! | games | `file`, `game`, `black`, `white`, `size`, `komi`, `handicap`, `rules`, `date`, `result`, `winner`, `moves`, `board` at the end, `match_ply`; the list `vertices` |
//! | moves | `ply`, `color`, `vertex`, `board` before the move; and the game's other columns |

mod check;
mod columns;
mod export;
mod game;
#[cfg(feature = "serde")]
mod json;
mod line;
mod map;
mod out_dir;
mod search;
mod tree;

use std::io::Read;

use go_sgf::{Error, ErrorKind, Record, Rules, Run, Splitter};
use record_text::Bookmark;

use crate::format::{Faults, Needs, Records, Splits};
use crate::{Archive, Diagnostic, Encoding, Format, Input, Report, Summary};
use crate::{diagnostic::io_kind_name, table::Column};
pub use check::Checked;
pub use export::{ExportOptions, Exported, Target};
use game::SgfGame;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use json::Rows;
use line::MainLine;
pub use out_dir::Written;
pub use search::Search;

/// Marks an [`Archive`] as one of Go records.
#[derive(Clone, Copy, Debug)]
pub struct Sgf {
    rules: Option<Rules>,
}

impl Format for Sgf {}

impl Records for Sgf {
    type Run = Run;
    type Game<'a> = SgfGame;
    type Line = MainLine;
    type Search = Search;

    const ENDING: &'static str = "sgf";
    const TAG: &'static str = "property";
    const USUAL_TAGS: &'static str =
        "AN AP BR BT CP DT EV GC GN HA KM ON OT PB PC PW RE RO RU SO SZ TM US WR WT";
    const COLUMNS: &'static [Column<Sgf>] = columns::ALL;
    const GAME_ROWS: &'static str =
        "file,game,black,white,size,komi,handicap,rules,date,result,winner,moves";
    const MOVE_ROWS: &'static str = "file,game,ply,color,vertex";

    fn split(
        self,
        text: impl Read + Send + 'static,
        named: Option<Encoding>,
        start: Bookmark,
    ) -> impl Splits<Run> {
        let mut splitter = named.into_iter().fold(Splitter::new(text), Splitter::with_encoding);
        splitter.resume(start);
        splitter
    }

    fn measure(run: &Run) -> (usize, u64) {
        (run.game_count(), run.byte_count() as u64)
    }

    fn for_each_game(self, run: Run, mut take: impl FnMut(Result<SgfGame, Diagnostic>)) {
        for record in run.into_records() {
            take(record.map(|it| SgfGame::new(it, self.rules)).map_err(|error| (&error).into()));
        }
    }

    fn replay(game: &mut SgfGame, needs: Needs, searches: &[Search]) -> Option<usize> {
        game.replay(if searches.is_empty() { needs } else { Needs::Line });
        searches.iter().try_fold(0, |latest, search| Some(search.find(&game.line)?.max(latest)))
    }

    fn may_be_tag(name: &str) -> bool {
        name.starts_with(|c: char| c.is_ascii_uppercase())
            && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
    }
}

impl<R: Read + Send + 'static> Splits<Run> for Splitter<R> {
    fn run_before(&mut self, pause: Option<u64>) -> Option<Result<Run, Diagnostic>> {
        Some(self.next_before(pause)?.map_err(|error| Diagnostic::from(&error)))
    }

    fn position(&self) -> Option<Bookmark> {
        self.bookmark()
    }
}

impl From<&Error> for Diagnostic {
    fn from(error: &Error) -> Diagnostic {
        let is_about_a_game = error.game() > 0 && error.kind() != ErrorKind::Io;
        Diagnostic::new(error.io_kind().map_or(error.kind().name(), io_kind_name), error.message())
            .placed(error.line(), error.column(), error.excerpt())
            .with_game(is_about_a_game.then(|| error.game()))
            .with_move_number(error.move_number())
    }
}

fn faults<'a>(error: Option<&Error>, warnings: impl IntoIterator<Item = &'a Error>) -> Faults {
    (error.map(Diagnostic::from), warnings.into_iter().map(Diagnostic::from).collect())
}

impl Archive<Sgf> {
    /// Files, folders and streams of SGF.
    pub fn sgf(inputs: impl IntoIterator<Item = impl Into<Input>>) -> Archive<Sgf> {
        Archive::new(inputs, Sgf { rules: None })
    }

    /// Keeps only the games whose main line meets `search` at some time.
    #[must_use]
    pub fn with_search(mut self, search: Search) -> Archive<Sgf> {
        self.selection.searches.push(search);
        self
    }

    /// Replays every game under `rules`, in place of those that its record names.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Archive<Sgf> {
        Archive { format: Sgf { rules: Some(rules) }, ..self }
    }

    /// Gives each record, parsed, and replayed only if selecting it takes that.
    ///
    /// ```
    /// use games_archive::{Archive, Input};
    ///
    /// let archive = Archive::sgf([Input::stream("club", &b"(;B[dd];W[pp]) (;B[qq])"[..])]);
    /// let mut nodes = 0;
    /// archive.read(
    ///     |sum: &mut usize, report| *sum += report.content().map_or(0, |game| game.nodes().count()),
    ///     |sum| Ok::<_, ()>(nodes += sum),
    /// );
    /// assert_eq!(nodes, 3);
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. Faults of the input are in the reports.
    pub fn read<B: Default + Send, E: Send>(
        self,
        gather: impl Fn(&mut B, Report<Record>) + Sync,
        deliver: impl FnMut(B) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        self.run(
            Needs::Tags,
            |share, reporter, entry| {
                let entry = entry.map(|candidate| candidate.game);
                share.gather(entry, |game, _| reporter.of(&game).with(Some(game.record)), &gather);
            },
            deliver,
        )
    }
}
