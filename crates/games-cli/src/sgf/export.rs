//! `games sgf export`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use go_sgf::{ErrorKind, Record, Rules};
use serde::Serialize;

use super::batch::{self, Job, Printed};
use super::files;
use super::messages::{diagnostic, rules_help};
use super::out_dir::{self, OutFile, Target};
use crate::shell::{Diagnostic, Failure, Format, Output, Status, Threads};
use crate::shell::{counted, print_messages, push_json};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games sgf export --main-line --out-dir clean/ records/")]
pub struct Export {
    /// SGF files, or folders to search for them [default: standard input]
    #[arg(value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,

    /// Leave out the variations
    #[arg(long)]
    main_line: bool,

    /// Leave out the comments (C and GC)
    #[arg(long)]
    no_comments: bool,

    /// Write a file for each input into this folder; no file is ever overwritten
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,

    #[arg(long, value_name = "R", help = rules_help())]
    rules: Option<Rules>,

    #[command(flatten)]
    threads: Threads,
}

#[derive(Default, Serialize)]
struct Report<'a> {
    file: &'a str,
    game: Option<u64>,
    sgf: Option<String>,
    out_file: Option<String>,
    error: Option<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Export {
    pub fn run(self, out: &mut Output) -> Result<Status, Failure> {
        let (files, format) = (files::find(&self.paths).collect::<Vec<_>>(), out.format());
        let targets = self.out_dir.as_ref().map(|folder| out_dir::targets(&files, folder));
        let job_for = |index: usize| {
            let target = targets.as_ref().map(|targets| &targets[index]);
            let out_file = target.map(|target| OutFile::new(&target.path));
            Exporting { command: &self, format, target, out_file, has_written: false }
        };
        let files = files.into_iter().zip((0..).map(job_for));
        let tally = batch::for_each_game(files, self.threads, out)?;
        if format == Format::Text && (tally.errors > 0 || targets.is_some()) {
            out.flush()?;
            let (written, read) = (counted(tally.written, "game"), tally.games);
            print_messages(&format!("{written} of {read} written\n"));
        }
        Ok(tally.status)
    }
}

struct Exporting<'a> {
    command: &'a Export,
    format: Format,
    target: Option<&'a Target>,
    /// `None` without a target, and once writing has failed.
    out_file: Option<OutFile<'a>>,
    has_written: bool,
}

impl Exporting<'_> {
    /// The record as it is to be written, unless it has an error.
    fn prepare(&self, mut record: Record, report: &mut Report<'_>) -> Result<Record, Diagnostic> {
        if self.command.main_line {
            record.remove_variations();
        }
        let checked = record.check(self.command.rules.unwrap_or_else(|| record.rules()));
        report.warnings = checked.warnings().iter().map(diagnostic).collect();
        checked.error().map_or(Ok(()), |error| Err(diagnostic(error)))?;
        if self.command.no_comments {
            record.remove_comments();
        }
        record.normalize();
        Ok(record)
    }

    fn write_to_file(&mut self, record: &Record, report: &mut Report<'_>) -> io::Result<()> {
        let (Some(target), Some(out_file)) = (self.target, &mut self.out_file) else {
            return Err(io::Error::other("an earlier game could not be written"));
        };
        out_file.write(record).inspect_err(|_| self.out_file = None)?;
        let path = target.path.to_string_lossy();
        if target.is_renamed && !std::mem::replace(&mut self.has_written, true) {
            let why = format!("another input has the same name, so this one is written to {path}");
            report.warnings.push(Diagnostic::new("renamed", why));
        }
        report.out_file = Some(path.into_owned());
        Ok(())
    }

    fn cannot_write(&self, error: &io::Error, game: Option<u64>) -> Diagnostic {
        let path = self.target.map(|target| target.path.to_string_lossy()).unwrap_or_default();
        let why = match error.kind() {
            io::ErrorKind::AlreadyExists => format!("{path} exists, and is not overwritten"),
            _ => format!("cannot write {path}: {error}"),
        };
        Diagnostic { game, ..Diagnostic::new(ErrorKind::Io.name(), why) }
    }

    fn print(&self, report: &Report<'_>, printed: &mut Printed) {
        printed.count(report.error.as_ref(), &report.warnings);
        if self.format == Format::Json {
            return push_json(&mut printed.results, report);
        }
        printed.tell(report.file, report.error.as_ref(), &report.warnings);
        if let Some(sgf) = &report.sgf {
            writeln!(printed.results, "{sgf}").expect("memory takes every write");
        }
    }
}

impl Job for Exporting<'_> {
    fn game(&mut self, file: &str, game: Result<Record, Diagnostic>, printed: &mut Printed) {
        let number = game.as_ref().map_or_else(|error| error.game, |record| Some(record.number()));
        let mut report = Report { file, game: number, ..Report::default() };
        match game.and_then(|record| self.prepare(record, &mut report)) {
            Ok(record) if self.target.is_some() => {
                let written = self.write_to_file(&record, &mut report);
                report.error = written.err().map(|error| self.cannot_write(&error, number));
            }
            Ok(record) => report.sgf = Some(record.to_string()),
            Err(error) => report.error = Some(error),
        }
        printed.tally.written += u64::from(report.error.is_none());
        self.print(&report, printed);
    }

    fn finish(&mut self, file: &str, printed: &mut Printed) {
        if let Some(Err(error)) = self.out_file.take().map(OutFile::finish) {
            let error = Some(self.cannot_write(&error, None));
            self.print(&Report { file, error, ..Report::default() }, printed);
        }
    }
}
