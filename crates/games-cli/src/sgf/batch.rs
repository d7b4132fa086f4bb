//! Doing one job to every game of many files: on all cores, in order, and in bounded memory.

use std::io::{self, IsTerminal, Read};
use std::{iter, vec};

use go_sgf::{Reader, Record};

use super::files::File;
use super::messages::{self, diagnostic, io_error};
use crate::shell::{Diagnostic, Failure, Output, Progress, Severity, Status, Threads, counted};

/// Small files go to a thread several at a time, so that handing them out costs little.
const MOST_FILES_IN_BATCH: usize = 64;

/// Batches grow by a file for every so many, so that a few large files are still shared out.
const FILES_PER_GROWTH: usize = 32;

/// A batch that has this much to print waits for its turn, and then prints as it goes.
const MOST_BYTES_HELD: usize = 1 << 20;

/// What is done to the games of one file.
pub trait Job: Send {
    /// Takes the next game, or what went wrong in its place.
    fn game(&mut self, file: &str, game: Result<Record, Diagnostic>, printed: &mut Printed);

    /// Ends the file.
    fn finish(&mut self, _file: &str, _printed: &mut Printed) {}
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub files: u64,
    pub games: u64,
    pub moves: u64,
    pub written: u64,
    pub errors: u64,
    pub warnings: u64,
    pub status: Status,
}

impl Tally {
    fn add(&mut self, other: Tally) {
        self.files += other.files;
        self.games += other.games;
        self.moves += other.moves;
        self.written += other.written;
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.status = self.status.max(other.status);
    }

    /// `2 games, 417 moves: 1 error, 0 warnings`, after the number of files if there are several.
    pub fn summary(&self) -> String {
        let files =
            if self.files == 1 { String::new() } else { counted(self.files, "file") + ", " };
        let (games, moves) = (counted(self.games, "game"), counted(self.moves, "move"));
        let (errors, warnings) = (counted(self.errors, "error"), counted(self.warnings, "warning"));
        format!("{files}{games}, {moves}: {errors}, {warnings}")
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
    pub fn count(&mut self, error: Option<&Diagnostic>, warnings: &[Diagnostic]) {
        self.tally.warnings += warnings.len() as u64;
        if let Some(error) = error {
            self.tally.errors += 1;
            self.tally.status = self.tally.status.max(messages::status(error));
        }
    }

    pub fn tell(&mut self, file: &str, error: Option<&Diagnostic>, warnings: &[Diagnostic]) {
        for warning in warnings {
            warning.render(Severity::Warning, file, &mut self.messages);
        }
        if let Some(error) = error {
            error.render(Severity::Error, file, &mut self.messages);
        }
    }

    fn is_full(&self) -> bool {
        self.results.len() + self.messages.len() >= MOST_BYTES_HELD
    }
}

/// A file that is being read.
struct Open<J> {
    name: String,
    games: Reader<Box<dyn Read + Send>>,
    job: J,
}

/// Some files, and how far they have been worked through.
struct Batch<J> {
    files: vec::IntoIter<(File, J)>,
    open: Option<Open<J>>,
}

struct Run {
    is_one_file: bool,
    progress: Progress,
}

impl Run {
    fn open<J: Job>(&self, file: File, mut job: J, printed: &mut Printed) -> Option<Open<J>> {
        printed.tally.files += 1;
        let source = file.source();
        let stream = match (file.fault, self.is_one_file) {
            (Some(fault), _) => Err(fault),
            (None, true) => source.open_tracked(&self.progress),
            (None, false) => source.open(),
        };
        match stream {
            Ok(stream) => {
                Some(Open { name: source.name().into(), games: Reader::new(stream), job })
            }
            Err(error) => {
                job.game(source.name(), Err(io_error(&error)), printed);
                None
            }
        }
    }

    /// Works on until `batch` is done or has much to print.
    fn advance<J: Job>(&self, batch: &mut Batch<J>) -> Printed {
        let mut printed = Printed::default();
        while !printed.is_full() {
            let Some(open) = &mut batch.open else {
                let Some((file, job)) = batch.files.next() else { break };
                batch.open = self.open(file, job, &mut printed);
                continue;
            };
            if let Some(game) = open.games.next() {
                let game = game.map_err(|error| diagnostic(&error));
                let is_game = game.as_ref().err().is_none_or(|error| error.game.is_some());
                printed.tally.games += u64::from(is_game);
                open.job.game(&open.name, game, &mut printed);
            } else {
                open.job.finish(&open.name, &mut printed);
                batch.open = None;
            }
        }
        printed
    }
}

/// Gives the games of each file to the job that comes with it.
pub fn for_each_game<J: Job>(
    mut files: impl Iterator<Item = (File, J)> + Send,
    threads: Threads,
    out: &mut Output,
) -> Result<Tally, Failure> {
    // A bar needs the number of files. Without one, the walk goes on beside the work.
    let ahead = if io::stderr().is_terminal() { usize::MAX } else { 2 };
    let first: Vec<_> = files.by_ref().take(ahead).collect();
    let is_one_file = first.len() == 1;
    let progress = match &first[..] {
        [(file, _)] => Progress::bytes(file.source().size()),
        all => Progress::items(all.len() as u64),
    };
    let run = Run { is_one_file, progress };

    let (mut files, mut drawn) = (first.into_iter().chain(files), 0);
    let batches = iter::from_fn(|| {
        let length = (drawn / FILES_PER_GROWTH).clamp(1, MOST_FILES_IN_BATCH);
        drawn += length;
        Some(files.by_ref().take(length).collect::<Vec<_>>()).filter(|batch| !batch.is_empty())
    });
    let work = |files: Vec<(File, J)>| {
        let mut batch = Batch { files: files.into_iter(), open: None };
        (run.advance(&mut batch), batch)
    };
    let mut tally = Tally::default();
    // A known length of one spares starting any thread.
    let batches = batches.take(if is_one_file { 1 } else { usize::MAX });
    threads.map_ordered(batches, work, |(mut printed, mut batch)| {
        loop {
            tally.add(printed.tally);
            run.progress.advance(if is_one_file { 0 } else { printed.tally.files });
            run.progress.print(out, &printed.results, &printed.messages)?;
            if !printed.is_full() {
                return Ok(());
            }
            printed = run.advance(&mut batch);
        }
    })?;
    Ok(tally)
}
