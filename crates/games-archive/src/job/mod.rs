//! From files to selected games, and from their reports to batches, for either format.

mod backlog;
mod driver;
mod lane;
mod piece;
mod reporter;

use crate::format::{Faults, Game, Needs};
use crate::select::{Candidate, Gate, Selector};
use crate::{Archive, Diagnostic, Format, Input, Summary, input};
pub(crate) use backlog::Backlog;
pub use driver::Threads;
use lane::{Part, lanes};
use piece::Piece;
pub(crate) use reporter::{Entry, Reporter, Share};

/// The buffers of runs come and go, and glibc would return their pages and fault them in again. It
/// keeps twice the largest block that has been freed, so this frees a large one, untouched.
fn keep_heap_warm() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

/// Why the driver stopped early.
enum Halt<E> {
    Stopped,
    Full,
    Failed(E),
}

/// Adds a game that was selected, or some faults, to a share.
pub(crate) trait Work<F: Format, B>:
    Fn(&mut Share<B>, &Reporter, Entry<Candidate<'_, F>>) + Sync
{
}

impl<F: Format, B, W> Work<F, B> for W where
    W: Fn(&mut Share<B>, &Reporter, Entry<Candidate<'_, F>>) + Sync
{
}

/// Selects the games of a piece, and has `work` done on them.
struct Worker<'a, F: Format, W> {
    archive: &'a Archive<F>,
    selector: Selector<'a, F>,
    gate: Gate,
    work: W,
}

impl<F: Format, W> Worker<'_, F, W> {
    fn work_on<B: Default>(&self, parts: Vec<Part<F::Run>>) -> Piece<B>
    where
        W: Work<F, B>,
    {
        let (mut piece, is_strict) = (Piece::default(), self.archive.settings.is_strict);
        for Part { file, file_index, is_first, run } in parts {
            let reporter = Reporter { file, file_index, is_strict };
            let tell = |piece: &mut Piece<B>, error: Diagnostic| {
                self.tell(piece.sure(), &reporter, error.game(), (Some(error), Vec::new()));
            };
            piece.read.files += u64::from(is_first);
            match run {
                Ok(run) => self.archive.format.for_each_game(run, |game| {
                    piece.read.games += 1;
                    match game {
                        Ok(game) => self.take(&mut piece, &reporter, game),
                        Err(error) => tell(&mut piece, error),
                    }
                }),
                Err(error) => tell(&mut piece, error),
            }
        }
        piece
    }

    #[inline]
    fn take<B: Default>(&self, piece: &mut Piece<B>, reporter: &Reporter, game: F::Game<'_>)
    where
        W: Work<F, B>,
    {
        let number = Some(game.number());
        let mut candidate = Candidate::<F> { game, match_ply: None };
        let has_any = |(error, warnings): &Faults| error.is_some() || !warnings.is_empty();
        let doubt = match self.selector.select(reporter, &mut candidate) {
            Ok(()) if !self.gate.applies_to(&candidate.game, reporter) => {
                return (self.work)(piece.sure(), reporter, Ok(candidate));
            }
            Ok(()) => match self.gate.ticket(&candidate.game) {
                Some(digest) => {
                    let damage = candidate.game.has_warnings().then(|| candidate.game.damage());
                    let damage = damage.filter(has_any).map(|damage| {
                        let mut share = Box::default();
                        self.tell(&mut share, reporter, number, damage);
                        share
                    });
                    return (self.work)(piece.gated(digest, damage), reporter, Ok(candidate));
                }
                None => None,
            },
            Err(doubt) => doubt,
        };
        let mut damage = candidate.game.damage();
        damage.1.extend(doubt);
        if has_any(&damage) {
            self.tell(piece.sure(), reporter, number, damage);
        }
    }

    #[cold]
    fn tell<B>(&self, share: &mut Share<B>, reporter: &Reporter, game: Option<u64>, faults: Faults)
    where
        W: Work<F, B>,
    {
        (self.work)(share, reporter, Err(reporter.report(game, faults)));
    }
}

impl<F: Format> Archive<F> {
    /// Takes the inputs, with each folder's files in its place.
    pub(crate) fn files(&mut self) -> impl Iterator<Item = Input> + Send + use<F> {
        input::files(std::mem::take(&mut self.inputs), F::ENDING)
    }

    /// Has `work` add each game to a batch, and delivers the batches in order.
    pub(crate) fn run<B: Default + Send, E: Send>(
        mut self,
        needs: Needs,
        work: impl Fn(&mut Share<B>, &Reporter, Entry<Candidate<'_, F>>) + Sync,
        mut deliver: impl FnMut(B) -> Result<(), E> + Send,
    ) -> Result<Summary, E> {
        let files = self.files();
        self.run_on(
            files,
            needs,
            work,
            |batches| batches.into_iter().try_for_each(&mut deliver),
            || (),
        )
    }

    /// As `run`, but it delivers the batches of one piece together, and every thread calls
    /// `between` after each piece.
    pub(crate) fn run_on<B: Default + Send, E: Send>(
        &self,
        files: impl Iterator<Item = Input> + Send,
        needs: Needs,
        work: impl Fn(&mut Share<B>, &Reporter, Entry<Candidate<'_, F>>) + Sync,
        mut deliver: impl FnMut(Vec<B>) -> Result<(), E> + Send,
        between: impl Fn() + Sync,
    ) -> Result<Summary, E> {
        let (settings, mut total) = (&self.settings, Summary::default());
        let (selector, gate) = (self.selection.selector(needs), self.selection.gate());
        let worker = Worker { archive: self, selector, gate, work };
        if worker.gate.is_full() {
            return Ok(total);
        }
        keep_heap_warm();
        let threads = settings.threads.count();
        let take_piece = |piece: Piece<B>| {
            if settings.control.is_stopped() {
                return Err(Halt::Stopped);
            }
            deliver(piece.pass(&worker.gate, &mut total)).map_err(Halt::Failed)?;
            if worker.gate.is_full() { Err(Halt::Full) } else { Ok(()) }
        };
        let lanes = lanes(self.format, settings, threads, files);
        let work_on = |parts| worker.work_on(parts);
        match Threads::new(threads).drive(lanes, work_on, take_piece, between) {
            Ok(()) => Ok(Summary { notes: self.selection.notes(total.kept), ..total }),
            Err(Halt::Full) => {
                Ok(Summary { notes: self.selection.census.early_notes::<F>(), ..total })
            }
            Err(Halt::Stopped) => Ok(Summary { is_stopped: true, ..total }),
            Err(Halt::Failed(error)) => Err(error),
        }
    }
}
