//! Doing one job to every game of many files: on all cores, in order, and in bounded memory.

use std::{io, iter, path::PathBuf};

use chess_pgn::{Error, ErrorKind, RawGame, Run, Splitter};

use crate::shell::{
    Diagnostic, Failure, Output, Progress, Severity, Source, Status, Threads, counted,
};

/// What is done to the games.
pub trait Job: Sync {
    fn game(&self, file: &str, game: RawGame<'_>, printed: &mut Printed);

    /// Reports a file that cannot be read any further, or that holds no game.
    fn fault(&self, file: &str, fault: Diagnostic, printed: &mut Printed) {
        fault.render(Severity::Error, file, &mut printed.messages);
    }
}

#[derive(Default)]
pub struct Tally {
    pub files: u64,
    pub games: u64,
    pub plies: u64,
    pub written: u64,
    pub errors: u64,
    pub warnings: u64,
    pub status: Status,
}

impl Tally {
    fn add(&mut self, other: &Tally) {
        self.games += other.games;
        self.plies += other.plies;
        self.written += other.written;
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.status = self.status.max(other.status);
    }

    /// `2 files, 30 games, DETAIL: 1 error, 0 warnings`, without the files if there is one.
    pub fn summary(&self, detail: &str) -> String {
        let files =
            if self.files == 1 { String::new() } else { counted(self.files, "file") + ", " };
        let (errors, warnings) = (counted(self.errors, "error"), counted(self.warnings, "warning"));
        format!("{files}{}, {detail}: {errors}, {warnings}\n", counted(self.games, "game"))
    }
}

/// Output that waits for its turn.
#[derive(Default)]
pub struct Printed {
    pub results: Vec<u8>,
    pub messages: String,
    pub tally: Tally,
}

impl Printed {
    pub fn count(&mut self, error: Option<&Error>, warnings: &[Error]) {
        self.tally.warnings += warnings.len() as u64;
        if error.is_some() {
            self.tally.errors += 1;
            self.tally.status = self.tally.status.max(Status::Invalid);
        }
    }

    /// Adds a game's messages, in the order of their places.
    pub fn tell(&mut self, file: &str, error: Option<&Error>, warnings: &[Error]) {
        let place = |fault: &Error| (fault.line(), fault.column());
        let is_earlier = |warning: &&Error| error.is_none_or(|error| place(warning) < place(error));
        let (before, after) = warnings.split_at(warnings.iter().take_while(is_earlier).count());
        let mut render =
            |severity, fault| diagnostic(fault).render(severity, file, &mut self.messages);
        before.iter().for_each(|warning| render(Severity::Warning, warning));
        error.into_iter().for_each(|error| render(Severity::Error, error));
        after.iter().for_each(|warning| render(Severity::Warning, warning));
    }
}

pub fn diagnostic(error: &Error) -> Diagnostic {
    Diagnostic {
        line: Some(error.line()),
        column: Some(error.column()),
        game: Some(error.game()),
        move_number: error.move_number().map(|number| number as u64),
        excerpt: error.excerpt().map(|(text, spot)| (text.into(), spot)),
        ..Diagnostic::new(error.kind().name(), error.message())
    }
}

/// A file's runs of games, and last whatever kept it from being read to its end.
fn runs(
    source: &Source,
    progress: &Progress,
) -> Box<dyn Iterator<Item = Result<Run, Diagnostic>> + Send> {
    let of_file = |error: Error| Diagnostic { game: None, ..diagnostic(&error) };
    match source.open_tracked(progress) {
        Ok(stream) => Box::new(Splitter::new(stream).map(move |run| run.map_err(of_file))),
        Err(error) => {
            let is_archive = error.kind() == io::ErrorKind::Unsupported;
            let kind = if is_archive { ErrorKind::Unsupported } else { ErrorKind::Io };
            Box::new(iter::once(Err(Diagnostic::new(kind.name(), error))))
        }
    }
}

pub fn for_each_game(
    paths: &[PathBuf],
    threads: Threads,
    out: &mut Output,
    job: &impl Job,
) -> Result<Tally, Failure> {
    let sources = Source::all(paths);
    let progress = Progress::bytes(sources.iter().map(Source::size).sum());
    let pieces =
        sources.iter().flat_map(|source| runs(source, &progress).map(|run| (source.name(), run)));
    let work = |(file, run): (&str, Result<Run, Diagnostic>)| {
        let mut printed = Printed::default();
        match run {
            Ok(run) => {
                printed.tally.games = run.games().len() as u64;
                run.games().for_each(|game| job.game(file, game, &mut printed));
            }
            Err(fault) => {
                (printed.tally.errors, printed.tally.status) = (1, Status::Unusable);
                job.fault(file, fault, &mut printed);
            }
        }
        printed
    };
    let mut tally = Tally { files: sources.len() as u64, ..Tally::default() };
    threads.map_ordered(pieces, work, |printed| {
        tally.add(&printed.tally);
        progress.print(out, &printed.results, &printed.messages)
    })?;
    out.flush()?;
    Ok(tally)
}
