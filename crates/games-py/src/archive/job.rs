//! A job that pushes its results, turned into one that they are pulled from.

use std::{
    io, mem,
    panic::{AssertUnwindSafe, catch_unwind},
    process,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use games_archive::{Control, Report, Summary};
use pyo3::{prelude::*, pybacked::PyBackedBytes};

use super::{Faults, Log, foreign};
use super::{failure::Failure, log::Reading};
use crate::interrupt::POLL_INTERVAL;

/// How long a job that was stopped has to remove its unfinished file. It may be stuck on a pipe.
const TIDYING_TIME: Duration = Duration::from_secs(1);

enum Message<T> {
    Item(T),
    Faults(Vec<Faults>),
    /// Asks for the next bytes of the file object with this index.
    Read(usize, SyncSender<Vec<u8>>),
    End(io::Result<Summary>),
}

/// Nobody wants the job's results any more.
#[derive(Debug)]
pub(crate) struct Stopped;

impl From<Stopped> for io::Error {
    fn from(_: Stopped) -> io::Error {
        io::Error::other("stopped")
    }
}

/// Where a job leaves its results. It waits there while they are not taken.
pub(crate) struct Outbox<T> {
    sender: SyncSender<Message<T>>,
    control: Control,
    raises: bool,
}

impl<T> Outbox<T> {
    pub fn send(&self, item: T) -> Result<(), Stopped> {
        self.sender.send(Message::Item(item)).map_err(|_| Stopped)
    }

    /// Reports faults. An error that will be raised stops the job at once, so it finishes no file.
    pub fn tell(&self, faults: Vec<Faults>) -> Result<(), Stopped> {
        let is_fatal = self.raises && faults.iter().any(Faults::has_error);
        if is_fatal {
            self.control.stop();
        }
        if !faults.is_empty() {
            self.sender.send(Message::Faults(faults)).map_err(|_| Stopped)?;
        }
        if is_fatal { Err(Stopped) } else { Ok(()) }
    }

    /// The `tell` of a table or tree, which its `Control` stops.
    pub fn teller(&self) -> impl FnMut(Vec<Report<()>>) {
        |reports| drop(self.tell(reports.iter().filter_map(Faults::of).collect()))
    }
}

/// A [`Job`] that has yet to be given its work.
pub(crate) struct Plan<T> {
    outbox: Outbox<T>,
    inbox: Receiver<Message<T>>,
    files: Vec<Py<PyAny>>,
    log: Py<Log>,
}

impl<T: Send + 'static> Plan<T> {
    pub(super) fn new(log: Py<Log>) -> Plan<T> {
        let (sender, inbox) = mpsc::sync_channel(1);
        let outbox = Outbox { sender, control: Control::default(), raises: log.get().raises() };
        Plan { outbox, inbox, files: Vec::new(), log }
    }

    pub(super) fn with_control(self, control: Control) -> Plan<T> {
        Plan { outbox: Outbox { control, ..self.outbox }, ..self }
    }

    /// A function by which the job has `read` called, and waits for its bytes.
    pub(super) fn add_file(&mut self, read: Py<PyAny>) -> impl Fn() -> Option<Vec<u8>> + use<T> {
        let (index, sender) = (self.files.len(), self.outbox.sender.clone());
        self.files.push(read);
        move || {
            let (reply, bytes) = mpsc::sync_channel(1);
            sender.send(Message::Read(index, reply)).ok()?;
            bytes.recv().ok()
        }
    }

    /// The job that does `work`, once its first result is asked for.
    pub fn job(
        self,
        work: impl FnOnce(&Outbox<T>) -> io::Result<Summary> + Send + 'static,
    ) -> Job<T> {
        static JOBS: AtomicU64 = AtomicU64::new(0);
        let Plan { outbox, inbox, files, log } = self;
        let control = outbox.control.clone();
        let run = move || {
            let ended = catch_unwind(AssertUnwindSafe(|| work(&outbox)));
            let ended = ended.unwrap_or_else(|_| Err(io::Error::other("a fault in boardref")));
            drop(outbox.sender.send(Message::End(ended)));
        };
        let (stage, token) = (Stage::Ready(Box::new(run)), JOBS.fetch_add(1, Relaxed));
        Job { stage, control, inbox, files, token, reading: Reading::new(log) }
    }
}

enum Stage {
    Ready(Box<dyn FnOnce() + Send>),
    Running { process: u32 },
    Ended,
}

/// Work on a thread of its own, which keeps a little ahead. Dropping this stops it.
pub(crate) struct Job<T> {
    stage: Stage,
    control: Control,
    inbox: Receiver<Message<T>>,
    files: Vec<Py<PyAny>>,
    /// Tells this job from others that read the same file objects.
    token: u64,
    pub reading: Reading,
}

impl<T: Send> Job<T> {
    /// Waits for the next result without the GIL. After Ctrl-C it may be asked again.
    pub fn next(&mut self, py: Python<'_>) -> PyResult<Option<T>> {
        Ok(self.next_on(Some(py))?)
    }

    /// Gives each result to `take`. After an error it waits for the job to tidy up.
    pub fn for_each(
        mut self,
        py: Python<'_>,
        mut take: impl FnMut(T) -> PyResult<()>,
    ) -> PyResult<()> {
        let mut results = std::iter::from_fn(|| self.next(py).transpose());
        results.try_for_each(|result| take(result?)).inspect_err(|_| py.detach(|| self.abandon()))
    }

    /// As `next`. Without `py` it takes the GIL only to read a file object.
    pub(super) fn next_on(&mut self, py: Option<Python<'_>>) -> Result<Option<T>, Failure> {
        self.start().map_err(Failure::Io)?;
        while let Stage::Running { process } = self.stage {
            py.map_or(Ok(()), |py| py.check_signals())?;
            let inbox = &mut self.inbox;
            let wait = move || inbox.recv_timeout(POLL_INTERVAL);
            let message = match py {
                Some(py) => py.detach(wait),
                None => wait(),
            };
            match message {
                Ok(Message::Item(item)) => return Ok(Some(item)),
                Ok(Message::Faults(faults)) => self.reading.add(py, faults)?,
                Ok(Message::Read(index, reply)) => drop(reply.send(self.read(py, index)?)),
                Ok(Message::End(ended)) => {
                    self.stage = Stage::Ended;
                    self.reading.end(py, ended.map_err(Failure::Io)?)?;
                }
                Err(RecvTimeoutError::Timeout) if process == process::id() => {}
                Err(_) => {
                    let why = "the reading began before this process was forked; begin it anew";
                    return Err(Failure::Unable(why));
                }
            }
        }
        Ok(None)
    }

    pub fn control(&self) -> Control {
        self.control.clone()
    }

    fn start(&mut self) -> io::Result<()> {
        match mem::replace(&mut self.stage, Stage::Ended) {
            Stage::Ready(run) => {
                self.reading.begin();
                thread::Builder::new().name("boardref".into()).spawn(run)?;
                self.stage = Stage::Running { process: process::id() };
            }
            stage => self.stage = stage,
        }
        Ok(())
    }

    fn read(&self, py: Option<Python<'_>>, index: usize) -> Result<Vec<u8>, Failure> {
        let read = |py: Python<'_>| {
            let bytes = self.files[index].call1(py, (self.token,))?;
            Ok(bytes.extract::<PyBackedBytes>(py).map_err(PyErr::from)?.to_vec())
        };
        // Stopped before it hears of the failure, the job cannot take it for the end of the file.
        py.map_or_else(|| foreign::attach(read), read).inspect_err(|_| self.control.stop())
    }

    fn abandon(&mut self) {
        self.control.stop();
        let deadline = Instant::now() + TIDYING_TIME;
        while matches!(self.stage, Stage::Running { .. }) {
            let left = deadline.saturating_duration_since(Instant::now());
            if let Ok(Message::End(_)) | Err(_) = self.inbox.recv_timeout(left) {
                self.stage = Stage::Ended;
            }
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}
