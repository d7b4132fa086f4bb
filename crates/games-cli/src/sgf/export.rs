//! `games sgf export`.

use std::path::PathBuf;

use games_archive::{
    Report,
    sgf::{ExportOptions, Exported},
};

use indicatif::HumanCount;

use super::Games;
use crate::shell::{Failure, Format, Output, Printed, Status};
use crate::shell::{counted, print_messages, print_notes, printer};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games sgf export --main-line --out-dir clean/ records/")]
pub struct Export {
    /// Leave out the variations
    #[arg(long)]
    main_line: bool,

    /// Leave out the comments (C and GC)
    #[arg(long)]
    no_comments: bool,

    /// Copy each game as it stands
    #[arg(long, conflicts_with_all = ["main_line", "no_comments"])]
    raw: bool,

    /// Write a file for each input into this folder; no file is ever overwritten
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,

    #[command(flatten)]
    games: Games,
}

impl Export {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let (archive, options, format) = (self.games.archive()?, self.options(), out.format());
        let mut print = printer(&archive, out);
        let summary = match &self.out_dir {
            Some(folder) => archive.export_to(folder, options, move |report| {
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

    fn options(&self) -> ExportOptions {
        let options = ExportOptions::default();
        let options = if self.raw { options.raw() } else { options };
        let options = if self.main_line { options.without_variations() } else { options };
        if self.no_comments { options.without_comments() } else { options }
    }
}

fn add(printed: &mut Printed, report: &Report<Exported>, format: Format) {
    printed.add(report, format);
    if let (Some(game), Format::Text) = (report.content(), format) {
        printed.write(|to| game.write(to));
    }
}
