//! `games sgf export`.

use std::path::PathBuf;

use games_archive::{
    Report,
    sgf::{self, ExportOptions, Exported},
};

use indicatif::HumanCount;

use super::Games;
use crate::shell::{Failure, Format, Output, Printed, Status};
use crate::shell::{counted, print_messages, print_notes, printer};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games sgf export --main-line --out-dir clean/ records/")]
pub struct Export {
    /// What to write
    #[arg(long, value_name = "FORMAT", default_value = "sgf")]
    to: Target,

    /// Short for --to raw
    #[arg(long, conflicts_with_all = ["to", "main_line", "no_comments"])]
    raw: bool,

    /// Leave out the variations
    #[arg(long)]
    main_line: bool,

    /// Leave out the comments (C and GC)
    #[arg(long)]
    no_comments: bool,

    /// Write a file for each input into this folder; no file is ever overwritten
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,

    #[command(flatten)]
    games: Games,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// SGF in UTF-8, with the repairs applied
    Sgf,
    /// Each game as it stands
    Raw,
}

impl Export {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let (archive, options, format) = (self.games.archive()?, self.options()?, out.format());
        let mut print = printer(&archive, out);
        let summary = match &self.out_dir {
            Some(folder) => archive.export_to_dir(folder, options, move |report| {
                let mut printed = Printed::default();
                printed.add(&report, format);
                print(printed)
            }),
            None => archive.export(options, |printed, report| add(printed, &report, format), print),
        }?;
        print_notes(&summary, out)?;
        let is_partial = summary.errors() > 0 || self.games.are_selected();
        if format == Format::Text && (is_partial || self.out_dir.is_some()) {
            let (written, read) = (counted(summary.kept(), "game"), HumanCount(summary.games()));
            print_messages(&format!("{written} of {read} written\n"));
        }
        Ok(Status::from(&summary))
    }

    fn options(&self) -> Result<ExportOptions, Failure> {
        if self.to == Target::Raw && (self.main_line || self.no_comments) {
            return Err(Failure::unusable("--to raw changes nothing in a game; use --to sgf"));
        }
        let options = ExportOptions::new(match self.to {
            _ if self.raw => sgf::Target::Raw,
            Target::Sgf => sgf::Target::Sgf,
            Target::Raw => sgf::Target::Raw,
        });
        let options = if self.main_line { options.without_variations() } else { options };
        Ok(if self.no_comments { options.without_comments() } else { options })
    }
}

fn add(printed: &mut Printed, report: &Report<Exported>, format: Format) {
    printed.add(report, format);
    if let (Some(game), Format::Text) = (report.content(), format) {
        printed.write(|to| game.write(to));
    }
}
