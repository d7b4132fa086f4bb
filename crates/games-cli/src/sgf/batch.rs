//! Doing one job to every game of many files: on all cores, in order, and in bounded memory.

use std::io::{self, Read};

use go_sgf::{Reader, Record};

use super::files::File;
use super::messages::{self, diagnostic, io_error};
use crate::shell::{Diagnostic, Failure, Output, Progress, Severity, Status, Threads, counted};

/// Small files go to a thread several at a time, so that handing them out costs little.
const MOST_FILES_IN_BATCH: usize = 64;
const BATCHES_PER_THREAD: usize = 32;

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
    pub games: u64,
    pub moves: u64,
    pub written: u64,
    pub errors: u64,
    pub warnings: u64,
    pub status: Status,
}

impl Tally {
    fn add(&mut self, other: Tally) {
        self.games += other.games;
        self.moves += other.moves;
        self.written += other.written;
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.status = self.status.max(other.status);
    }

    /// `2 games, 417 moves: 1 error, 0 warnings`, after the number of files if there are several.
    pub fn summary(&self, files: usize) -> String {
        let files = if files == 1 { String::new() } else { counted(files as u64, "file") + ", " };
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
    files: std::ops::Range<usize>,
    open: Option<Open<J>>,
}

struct Run<'a, F> {
    files: &'a [File],
    job_for: F,
    progress: Progress,
}

impl<J: Job, F: Fn(usize) -> J> Run<'_, F> {
    fn open(&self, index: usize, printed: &mut Printed) -> Option<Open<J>> {
        let (file, mut job) = (&self.files[index], (self.job_for)(index));
        let source = file.source();
        let stream = match (&file.fault, self.files.len()) {
            (Some(fault), _) => Err(io::Error::other(fault.to_string())),
            (None, 1) => source.open_tracked(&self.progress),
            (None, _) => source.open(),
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
    fn advance(&self, batch: &mut Batch<J>) -> Printed {
        let mut printed = Printed::default();
        while !printed.is_full() {
            let Some(open) = &mut batch.open else {
                let Some(index) = batch.files.next() else { break };
                batch.open = self.open(index, &mut printed);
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

/// Gives the games of each file to the job that `job_for` makes from the file's index.
pub fn for_each_game<J: Job>(
    files: &[File],
    threads: Threads,
    out: &mut Output,
    job_for: impl Fn(usize) -> J + Sync,
) -> Result<Tally, Failure> {
    let progress = match files {
        [file] => Progress::bytes(file.source().size()),
        _ => Progress::items(files.len() as u64),
    };
    let run = Run { files, job_for, progress };
    let step = match files.len() {
        1 => 1,
        many => (many / (threads.count() * BATCHES_PER_THREAD)).clamp(1, MOST_FILES_IN_BATCH),
    };
    let batches = (0..files.len()).step_by(step).map(|start| start..files.len().min(start + step));
    let mut tally = Tally::default();
    let work = |files: std::ops::Range<usize>| {
        let mut batch = Batch { files: files.clone(), open: None };
        (files.len(), run.advance(&mut batch), batch)
    };
    threads.map_ordered(batches, work, |(count, mut printed, mut batch)| {
        loop {
            tally.add(printed.tally);
            run.progress.print(out, &printed.results, &printed.messages)?;
            if !printed.is_full() {
                break;
            }
            printed = run.advance(&mut batch);
        }
        if files.len() > 1 {
            run.progress.advance(count as u64);
        }
        Ok(())
    })?;
    Ok(tally)
}
