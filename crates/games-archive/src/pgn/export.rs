use std::{
    fmt::{self, Display, Write},
    io,
};

use chess_pgn::{GameResult, Language, Position, WriteOptions};
use chess_rules::{CastlingNotation, FenDialect, FenWriter};

use super::{MainLine, Pgn, PgnGame, faults};
use crate::{Archive, Report, Summary, format::Needs, job::Reporter};

/// What games are converted to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// PGN in export format.
    #[default]
    Pgn,
    /// A line for each game: `startpos` or a FEN, and its moves in UCI.
    Uci,
    /// A line for each position of the main line, the start included.
    Fen,
    /// Each game as it stands, as [`RawGame::copy`](chess_pgn::RawGame::copy) has it. No option
    /// changes it.
    Raw,
}

/// How games are exported. The default is [`Target::Pgn`], with nothing left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportOptions {
    target: Target,
    pgn: WriteOptions,
    castling: Option<CastlingNotation>,
}

impl Default for ExportOptions {
    fn default() -> ExportOptions {
        ExportOptions::new(Target::default())
    }
}

impl ExportOptions {
    /// Everything that `target` can hold.
    pub fn new(target: Target) -> ExportOptions {
        ExportOptions { target, pgn: WriteOptions::new(), castling: None }
    }

    /// Leaves out the variations.
    #[must_use]
    pub fn without_variations(self) -> ExportOptions {
        ExportOptions { pgn: self.pgn.without_variations(), ..self }
    }

    /// Leaves out the comments, and the clocks and evaluations in them.
    #[must_use]
    pub fn without_comments(self) -> ExportOptions {
        ExportOptions { pgn: self.pgn.without_comments(), ..self }
    }

    /// Writes PGN with the piece letters of `language`.
    #[must_use]
    pub fn with_language(self, language: Language) -> ExportOptions {
        ExportOptions { pgn: self.pgn.with_language(language), ..self }
    }

    /// Writes castling in UCI as the king taking its rook, even where the rights are orthodox.
    #[must_use]
    pub fn for_chess960(self) -> ExportOptions {
        ExportOptions { castling: Some(CastlingNotation::KingTakesRook), ..self }
    }
}

/// A game without an error. It displays as the lines of its [`Target`], so games can be joined.
#[derive(Clone, Debug)]
pub struct Exported {
    pub(super) target: Target,
    pub(super) body: Body,
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only JSON rows have it"))]
    pub(super) result: GameResult,
}

#[derive(Clone, Debug)]
pub(super) enum Body {
    Pgn(String),
    Raw(Vec<u8>),
    Line(MainLine),
    /// The FEN of a lesson, which is no position.
    Diagram(String),
}

impl MainLine {
    fn write_fens(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Enough lines for a call to cost nothing, and few enough to stay in the nearest cache.
        const PIECE_BYTES: usize = 4096;
        let (mut fens, mut text) =
            (FenWriter::new(FenDialect::XFen), Vec::with_capacity(2 * PIECE_BYTES));
        let (mut position, mut moves) = (self.start.clone(), self.moves.iter());
        loop {
            fens.write(&mut text, &position);
            text.push(b'\n');
            if text.len() >= PIECE_BYTES || moves.len() == 0 {
                f.write_str(str::from_utf8(&text).expect("a FEN is ASCII"))?;
                text.clear();
            }
            let Some(&mv) = moves.next() else { return Ok(()) };
            position.play_unchecked(mv);
        }
    }

    fn write_uci(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clocks = (self.start.halfmove_clock(), self.start.fullmove_number());
        match self.start == Position::START && clocks == (0, 1) {
            true => f.write_str("startpos")?,
            false => write!(f, "{}", self.start.fen(FenDialect::XFen))?,
        }
        if !self.moves.is_empty() {
            f.write_str(" moves")?;
        }
        self.uci(..).try_for_each(|mv| f.write_char(' ').and_then(|()| mv.fmt(f)))?;
        writeln!(f)
    }
}

impl Display for Exported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.body, self.target) {
            (Body::Pgn(text) | Body::Diagram(text), _) => writeln!(f, "{text}"),
            (Body::Raw(bytes), _) => f.write_str(&record_text::decode(bytes)),
            (Body::Line(line), Target::Uci) => line.write_uci(f),
            (Body::Line(line), _) => line.write_fens(f),
        }
    }
}

impl Exported {
    /// Writes what it displays as. A raw game keeps its bytes even if they are not UTF-8.
    ///
    /// # Errors
    ///
    /// That of `out`.
    pub fn write(&self, mut out: impl io::Write) -> io::Result<()> {
        match &self.body {
            Body::Raw(bytes) => out.write_all(bytes),
            _ => write!(out, "{self}"),
        }
    }
}

impl ExportOptions {
    fn needs(self) -> Needs {
        match self.target {
            // Writing it replays it.
            Target::Pgn => Needs::Tags,
            Target::Raw => Needs::Replay,
            Target::Uci | Target::Fen => Needs::Line,
        }
    }

    fn export(self, reporter: &Reporter, game: PgnGame<'_>) -> Report<Exported> {
        let (raw, mut text) = (game.raw, Vec::new());
        let report_of =
            |error, warnings| reporter.report(Some(raw.number()), faults(error, warnings));
        let exported = |body, result| Exported { target: self.target, body, result };
        if self.target == Target::Pgn {
            let replayed = raw.write(&mut text, self.pgn);
            let body = Body::Pgn(String::from_utf8(text).expect("export format is UTF-8"));
            let report = report_of(replayed.error(), replayed.warnings());
            return report.unless_error(|| exported(body, replayed.result()));
        }
        let result = game.replayed().result();
        let (report, body) = if self.target == Target::Raw {
            raw.copy(&mut text);
            (reporter.of(&game), Body::Raw(text))
        } else if let Some(lesson) = game.lesson() {
            let report = reporter.report(Some(raw.number()), faults(None, lesson.warnings()));
            (report, Body::Diagram(lesson.fen().into()))
        } else {
            (reporter.of(&game), Body::Line(MainLine { castling: self.castling, ..game.line }))
        };
        report.unless_error(|| exported(body, result))
    }
}

impl Archive<Pgn> {
    /// Converts every game that has no error.
    ///
    /// ```
    /// use games_archive::pgn::{ExportOptions, Target};
    /// use games_archive::{Archive, Input};
    /// use std::io::Write;
    ///
    /// let mut out = Vec::new();
    /// Archive::pgn([Input::stream("club", &b"1. e4 c5 *"[..])]).export(
    ///     ExportOptions::new(Target::Uci),
    ///     |text: &mut String, report| text.extend(report.content().map(|game| game.to_string())),
    ///     |text| out.write_all(text.as_bytes()),
    /// )?;
    /// assert_eq!(out, b"startpos moves e2e4 c7c5\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops the job. Faults of the input are in the reports.
    pub fn export<B: Default + Send, E: Send>(
        self,
        options: ExportOptions,
        gather: impl Fn(&mut B, Report<Exported>) + Sync,
        deliver: impl FnMut(B) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        self.run(
            options.needs(),
            |share, reporter, entry| {
                share.gather(entry, |chosen, _| options.export(reporter, chosen.game), &gather);
            },
            deliver,
        )
    }
}
