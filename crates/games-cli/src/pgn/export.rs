//! `games pgn export`.

use chess_pgn::Language;
use games_archive::pgn::{self, ExportOptions};
use indicatif::HumanCount;

use super::Games;
use crate::shell::{Failure, Output, Printed, Status, conclude, printer, push_json};

const EXAMPLES: &str = "\
Examples:
  games pgn export messy.pgn --to pgn > clean.pgn
  games pgn export twic/ --to raw --unique --material KRPvKR > rook-endings.pgn
  games pgn export lichess.pgn.zst --to uci --where 'WhiteElo>=2400' --where 'Event~Blitz'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Export {
    /// What to write
    #[arg(long, value_name = "FORMAT")]
    to: Target,

    /// Leave out variations
    #[arg(long)]
    main_line: bool,

    /// Leave out comments, and the clocks and evaluations in them
    #[arg(long)]
    no_comments: bool,

    /// Write PGN with the piece letters of this language
    #[arg(long, value_name = "CODE", default_value_t)]
    to_language: Language,

    /// Write castling in UCI as the king taking its rook
    #[arg(long)]
    chess960: bool,

    #[command(flatten)]
    games: Games,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// PGN in export format
    Pgn,
    /// A line a game, as `games chess batch` reads it
    Uci,
    /// Every position of the main line
    Fen,
    /// Each game as it stands
    Raw,
}

impl Export {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let (options, is_json) = (self.options()?, out.is_json());
        let archive = self.games.archive()?;
        let print = printer(&archive, out);
        let summary = archive.export(
            options,
            |printed: &mut Printed, report| {
                printed.tell_by_place(&report);
                match is_json {
                    true => report.rows().for_each(|row| push_json(&mut printed.results, &row)),
                    false => report
                        .content()
                        .into_iter()
                        .for_each(|game| printed.write(|to| game.write(to))),
                }
            },
            print,
        )?;
        conclude(&summary, &format!("{} written", HumanCount(summary.kept())), out)
    }

    fn options(&self) -> Result<ExportOptions, Failure> {
        let changes = self.main_line || self.no_comments || self.to_language != Language::default();
        if self.to == Target::Raw && changes {
            return Err(Failure::unusable("--to raw changes nothing in a game; use --to pgn"));
        }
        let mut options = ExportOptions::new(match self.to {
            Target::Pgn => pgn::Target::Pgn,
            Target::Uci => pgn::Target::Uci,
            Target::Fen => pgn::Target::Fen,
            Target::Raw => pgn::Target::Raw,
        });
        if self.main_line {
            options = options.without_variations();
        }
        if self.no_comments {
            options = options.without_comments();
        }
        if self.chess960 {
            options = options.for_chess960();
        }
        Ok(options.with_language(self.to_language))
    }
}
