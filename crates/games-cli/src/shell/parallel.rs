//! `--threads`, and a parallel map that keeps its order in bounded memory.

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

use super::Failure;

/// How many items each thread may be ahead of the oldest unfinished one.
const LEAD_PER_THREAD: usize = 4;

/// The `--threads` flag, for `#[command(flatten)]`.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Threads {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    /// Calls `work` on every item in parallel, and `sink` on the results in the items' order.
    /// Items are drawn only as they are needed. The first failure of `sink` stops everything.
    pub fn map_ordered<T, U: Send>(
        self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> U + Sync,
        sink: impl FnMut(U) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        let threads = self.count().min(items.size_hint().1.unwrap_or(usize::MAX));
        if threads <= 1 {
            return items.map(work).try_for_each(sink);
        }
        // Every thread draws, works and sinks in turn, so none is spent on coordination.
        let items = Mutex::new(items.fuse().enumerate());
        let queue = Queue::new(threads * LEAD_PER_THREAD, sink);
        let worker = || {
            let _guard = StopOnPanic(&queue);
            while queue.reserve() {
                let Some((index, item)) = lock(&items).next() else { return queue.stop() };
                queue.deliver(index, work(item));
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // If the system has no more threads to give, those that run do all the work.
                if thread::Builder::new().spawn_scoped(scope, worker).is_err() {
                    break;
                }
            }
            worker();
        });
        lock(&queue.state).failure.take().map_or(Ok(()), Err)
    }
}

/// A panic elsewhere is raised when the threads are joined, so poison tells us nothing new.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Results that wait for their turn.
struct Queue<U, S> {
    state: Mutex<State<U>>,
    sink: Mutex<S>,
    room_freed: Condvar,
}

struct State<U> {
    finished: BTreeMap<usize, U>,
    next: usize,
    room: usize,
    stopped: bool,
    failure: Option<Failure>,
}

impl<U, S> Queue<U, S> {
    fn new(room: usize, sink: S) -> Queue<U, S> {
        let state =
            State { finished: BTreeMap::new(), next: 0, room, stopped: false, failure: None };
        Queue { state: Mutex::new(state), sink: Mutex::new(sink), room_freed: Condvar::new() }
    }

    /// Waits for room for one more result. False means that no more are wanted.
    fn reserve(&self) -> bool {
        let is_full = |state: &mut State<U>| state.room == 0 && !state.stopped;
        let state = self.room_freed.wait_while(lock(&self.state), is_full);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.room = state.room.saturating_sub(1);
        !state.stopped
    }

    fn stop(&self) {
        lock(&self.state).stopped = true;
        self.room_freed.notify_all();
    }
}

impl<U, S: FnMut(U) -> Result<(), Failure>> Queue<U, S> {
    fn deliver(&self, index: usize, result: U) {
        let mut state = lock(&self.state);
        state.finished.insert(index, result);
        // `next` moves on only after the sink returns, so one thread at a time gets in here.
        while let Some(result) = {
            let next = state.next;
            state.finished.remove(&next)
        } {
            drop(state);
            let sunk = lock(&self.sink)(result);
            state = lock(&self.state);
            if let Err(failure) = sunk {
                state.failure = Some(failure);
                drop(state);
                return self.stop();
            }
            state.next += 1;
            state.room += 1;
            self.room_freed.notify_one();
        }
    }
}

/// Keeps the other threads from waiting for a result that will never come.
struct StopOnPanic<'a, U, S>(&'a Queue<U, S>);

impl<U, S> Drop for StopOnPanic<'_, U, S> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.stop();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[test]
    fn results_keep_their_order_and_few_wait() {
        let (drawn, mut results) = (AtomicUsize::new(0), Vec::new());
        let items = (0..2000).inspect(|_| _ = drawn.fetch_add(1, SeqCst));
        let work = |item: usize| {
            (0..item % 7).for_each(|_| thread::yield_now());
            item
        };
        let sink = |item| {
            assert!(drawn.load(SeqCst) <= item + 5 * LEAD_PER_THREAD);
            results.push(item);
            Ok(())
        };
        Threads { threads: Some(5) }.map_ordered(items, work, sink).unwrap();
        assert!(results.into_iter().eq(0..2000));
    }

    #[test]
    fn a_failure_stops_endless_input() {
        let sink = |item: u64| if item == 99 { Err(Failure::ClosedPipe) } else { Ok(()) };
        let ended = Threads { threads: Some(3) }.map_ordered(0.., |item| item, sink);
        assert!(matches!(ended, Err(Failure::ClosedPipe)));
    }
}
