//! Printing the reports of an archive's job.

use std::io::{self, IsTerminal};

use games_archive::{Archive, Control, Diagnostic, Report, Summary};
use serde::Serialize;

use super::{Escaped, Failure, Format, Output, Progress, Severity, Status};
use super::{counted, print_messages, push_json};

/// Output that waits for its turn.
#[derive(Default)]
pub struct Printed {
    pub results: Vec<u8>,
    messages: String,
}

impl Printed {
    /// Adds what `write` writes to the results.
    pub fn write(&mut self, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) {
        write(&mut self.results).expect("memory takes every write");
    }

    pub fn tell(&mut self, severity: Severity, fault: &Diagnostic, file: &str) {
        severity.render(fault, file, &mut self.messages);
    }

    /// Adds a report as JSON, or else its warnings and then its error.
    pub fn add<T>(&mut self, report: &Report<T>, format: Format)
    where
        Report<T>: Serialize,
    {
        match format {
            Format::Json => push_json(&mut self.results, report),
            Format::Text => self.tell_with_error_after(report.warnings().len(), report),
        }
    }

    /// Adds the messages in the order of their places.
    pub fn tell_by_place<T>(&mut self, report: &Report<T>) {
        let error = report.error().map(|error| (error.line(), error.column()));
        let places = report.warnings().iter().map(|warning| (warning.line(), warning.column()));
        self.tell_with_error_after(places.take_while(|&at| Some(at) < error).count(), report);
    }

    fn tell_with_error_after<T>(&mut self, warnings: usize, report: &Report<T>) {
        let (before, after) = report.warnings().split_at(warnings);
        let mut render = |severity, it| self.tell(severity, it, report.file());
        before.iter().for_each(|warning| render(Severity::Warning, warning));
        report.error().into_iter().for_each(|error| render(Severity::Error, error));
        after.iter().for_each(|warning| render(Severity::Warning, warning));
    }
}

/// The progress bar of a job, which goes when this is dropped.
pub struct Watch {
    control: Control,
    progress: Progress,
}

impl Watch {
    pub fn new(archive: &Archive<impl games_archive::Format>) -> Watch {
        // Only a bar is worth walking the folders twice.
        let size = io::stderr().is_terminal().then(|| archive.size()).flatten();
        Watch { control: archive.control(), progress: Progress::bytes(size) }
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Moves the bar on, and prints the faults of `reports`.
    pub fn tell(&self, reports: Vec<Report<()>>) {
        self.progress.reach(self.control.bytes_read());
        let mut printed = Printed::default();
        reports.iter().for_each(|report| printed.tell_by_place(report));
        if !printed.messages.is_empty() {
            self.progress.suspend(|| print_messages(&printed.messages));
        }
    }
}

/// Prints the batches of `archive`, clear of a progress bar that goes when this is dropped.
pub fn printer<'a, F: games_archive::Format>(
    archive: &Archive<F>,
    out: &'a mut Output,
) -> impl FnMut(Printed) -> Result<(), Failure> + use<'a, F> {
    let Watch { control, progress } = Watch::new(archive);
    move |printed| {
        progress.reach(control.bytes_read());
        progress.print(out, &printed.results, &printed.messages)
    }
}

/// Prints the likely slips in the question.
pub fn print_notes(summary: &Summary, out: &mut Output) -> Result<(), Failure> {
    out.flush()?;
    let line = |note: &String| format!("{}: {}\n", Severity::Warning, Escaped(note));
    print_messages(&summary.notes().iter().map(line).collect::<String>());
    Ok(())
}

/// `12 kept, 900 moves`, without the games if no flag has chosen among them.
pub fn checked(summary: &Summary, kept: Option<u64>, noun: &str) -> String {
    let kept = kept.map(|kept| format!("{} kept, ", indicatif::HumanCount(kept)));
    kept.unwrap_or_default() + &counted(summary.moves(), noun)
}

/// Ends a job with its notes and, unless the output is JSON, its totals:
/// `2 files, 30 games, DETAIL: 1 error, 0 warnings`, without the files if there is one.
pub fn conclude(summary: &Summary, detail: &str, out: &mut Output) -> Result<Status, Failure> {
    print_notes(summary, out)?;
    if !out.is_json() {
        let files = match summary.files() {
            1 => String::new(),
            files => counted(files, "file") + ", ",
        };
        let warnings = summary.warnings() + summary.notes().len() as u64;
        let [games, errors, warnings] =
            [(summary.games(), "game"), (summary.errors(), "error"), (warnings, "warning")]
                .map(|(count, noun)| counted(count, noun));
        print_messages(&format!("{files}{games}, {detail}: {errors}, {warnings}\n"));
    }
    Ok(summary.into())
}

impl From<&Summary> for Status {
    fn from(summary: &Summary) -> Status {
        match (summary.file_errors(), summary.errors()) {
            (0, 0) => Status::Done,
            (0, _) => Status::Invalid,
            _ => Status::Unusable,
        }
    }
}
