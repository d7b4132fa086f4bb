//! A parallel map that keeps its order, in bounded memory.
//!
//! Work comes in lanes, such as files, each of which only one thread at a time can draw from. A
//! thread draws from the oldest lane that is free, so all share one large file, while many small
//! files are opened side by side. Every thread draws, works and delivers in turn, and none is spent
//! on coordination.

use std::{
    collections::VecDeque,
    iter,
    num::NonZeroUsize,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

/// For each thread, how many results may wait in the oldest lane, and as many in all the others.
const LEAD_PER_THREAD: usize = 4;

/// How many threads to use. The default is one for each core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Threads(Option<NonZeroUsize>);

impl Threads {
    /// So many threads, the caller's included. Zero gives the default.
    ///
    /// With more than one, a large archive is unpacked on further threads.
    pub const fn new(count: usize) -> Threads {
        Threads(NonZeroUsize::new(count))
    }

    pub(crate) fn count(self) -> usize {
        self.0.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    /// Calls `work` on every item in parallel, and `deliver` on the results in the items' order.
    /// Items are drawn only as they are needed.
    ///
    /// ```
    /// let mut squares = Vec::new();
    /// let deliver = |square| if square < 10 { Ok(squares.push(square)) } else { Err("enough") };
    /// let ended = games_archive::Threads::new(4).map_ordered(1.., |n| n * n, deliver);
    /// assert_eq!((squares, ended), (vec![1, 4, 9], Err("enough")));
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `deliver`, which stops everything.
    #[doc(hidden)]
    pub fn map_ordered<T, U: Send, E: Send>(
        self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> U + Sync,
        deliver: impl FnMut(U) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let most = items.size_hint().1.unwrap_or(usize::MAX).max(1);
        Threads::new(self.count().min(most)).drive(iter::once(items), work, deliver, || ())
    }

    /// [`Threads::map_ordered`] over the items of one lane after another. After each item, and any
    /// deliveries that it makes, a thread calls `between`.
    pub(crate) fn drive<L: Iterator + Send, U: Send, E: Send>(
        self,
        lanes: impl Iterator<Item = L> + Send,
        work: impl Fn(L::Item) -> U + Sync,
        mut deliver: impl FnMut(U) -> Result<(), E> + Send,
        between: impl Fn() + Sync,
    ) -> Result<(), E> {
        let threads = self.count();
        if threads == 1 {
            return lanes.flatten().try_for_each(|item| deliver(work(item)).map(|()| between()));
        }
        let state = State {
            unopened: Turn::Free(lanes),
            lanes: VecDeque::new(),
            lanes_delivered: 0,
            deliver: Some(deliver),
            sleepers: 0,
            is_stopped: false,
            error: None,
        };
        let driver = Driver { threads, state: Mutex::new(state), changed: Condvar::new() };
        let serve = || driver.serve(&work, &between);
        thread::scope(|scope| {
            // If the system has no more threads to give, those that run do all the work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, serve);
            (1..threads).map(spawn).take_while(Result::is_ok).for_each(drop);
            serve();
        });
        driver.lock().error.take().map_or(Ok(()), Err)
    }
}

/// An iterator that threads take turns with, outside the lock.
enum Turn<I> {
    Free(I),
    Taken,
    Ended,
}

impl<I> Turn<I> {
    fn take(&mut self) -> Option<I> {
        match std::mem::replace(self, Turn::Taken) {
            Turn::Free(iterator) => Some(iterator),
            other => {
                *self = other;
                None
            }
        }
    }

    fn has_ended(&self) -> bool {
        matches!(self, Turn::Ended)
    }
}

struct Lane<L, U> {
    items: Turn<L>,
    /// A slot for each item that has been drawn, which its result fills.
    results: VecDeque<Option<U>>,
    delivered: usize,
}

struct State<N, L, U, D, E> {
    unopened: Turn<N>,
    lanes: VecDeque<Lane<L, U>>,
    lanes_delivered: usize,
    /// `None` while a thread is delivering.
    deliver: Option<D>,
    sleepers: usize,
    is_stopped: bool,
    error: Option<E>,
}

enum Task<N, L> {
    /// From the lane of this number.
    Draw(usize, L),
    Open(N),
    Wait,
    Finish,
}

impl<N, L, U, D, E> State<N, L, U, D, E> {
    fn next_task(&mut self, threads: usize) -> Task<N, L> {
        let open = self.lanes.iter().filter(|lane| !lane.items.has_ended()).count();
        if self.is_stopped || open == 0 && self.unopened.has_ended() {
            return Task::Finish;
        }
        // The oldest lane has room of its own, so the others can never keep it waiting.
        let lead = threads * LEAD_PER_THREAD;
        let ahead: usize = self.lanes.iter().skip(1).map(|lane| lane.results.len()).sum();
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            let waiting = if index == 0 { lane.results.len() } else { ahead };
            if let Some(items) = (waiting < lead).then(|| lane.items.take()).flatten() {
                return Task::Draw(self.lanes_delivered + index, items);
            }
        }
        let has_room = open < threads && ahead < lead && self.lanes.len() <= lead;
        has_room.then(|| self.unopened.take()).flatten().map_or(Task::Wait, Task::Open)
    }

    fn lane(&mut self, number: usize) -> &mut Lane<L, U> {
        &mut self.lanes[number - self.lanes_delivered]
    }

    /// The result whose turn it is, if it is ready.
    fn next_result(&mut self) -> Option<U> {
        while self
            .lanes
            .front()
            .is_some_and(|lane| lane.items.has_ended() && lane.results.is_empty())
        {
            self.lanes.pop_front();
            self.lanes_delivered += 1;
        }
        let lane = self.lanes.front_mut()?;
        let result = lane.results.front_mut()?.take()?;
        lane.results.pop_front();
        lane.delivered += 1;
        Some(result)
    }
}

struct Driver<N, L, U, D, E> {
    threads: usize,
    state: Mutex<State<N, L, U, D, E>>,
    changed: Condvar,
}

type Guard<'a, N, L, U, D, E> = MutexGuard<'a, State<N, L, U, D, E>>;

impl<N, L, U, D, E> Driver<N, L, U, D, E> {
    /// A panic elsewhere is raised when the threads are joined, so poison tells us nothing new.
    fn lock(&self) -> Guard<'_, N, L, U, D, E> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lets go of the lock. A sleeper that finds a task does the same, and so wakes the next.
    fn release(&self, state: Guard<'_, N, L, U, D, E>) {
        let has_sleepers = state.sleepers > 0;
        drop(state);
        if has_sleepers {
            self.changed.notify_one();
        }
    }
}

impl<N, L, U, D, E> Driver<N, L, U, D, E>
where
    N: Iterator<Item = L>,
    L: Iterator,
    D: FnMut(U) -> Result<(), E>,
{
    fn serve(&self, work: impl Fn(L::Item) -> U, between: impl Fn()) {
        let _guard = OnLeaving(self);
        let mut state = self.lock();
        loop {
            match state.next_task(self.threads) {
                Task::Finish => return,
                Task::Wait => {
                    state.sleepers += 1;
                    state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                    state.sleepers -= 1;
                }
                Task::Open(mut unopened) => {
                    self.release(state);
                    let items = unopened.next().map(Turn::Free);
                    state = self.lock();
                    state.unopened =
                        if items.is_some() { Turn::Free(unopened) } else { Turn::Ended };
                    let lane = |items| Lane { items, results: VecDeque::new(), delivered: 0 };
                    state.lanes.extend(items.map(lane));
                }
                Task::Draw(number, items) => {
                    self.release(state);
                    self.release(self.deliver_ready(self.work_on_next(number, items, &work)));
                    between();
                    state = self.lock();
                }
            }
        }
    }

    fn work_on_next(
        &self,
        number: usize,
        mut items: L,
        work: impl Fn(L::Item) -> U,
    ) -> Guard<'_, N, L, U, D, E> {
        let Some(item) = items.next() else {
            drop(items);
            let mut state = self.lock();
            state.lane(number).items = Turn::Ended;
            return state;
        };
        let mut state = self.lock();
        let lane = state.lane(number);
        let slot = lane.delivered + lane.results.len();
        lane.items = Turn::Free(items);
        lane.results.push_back(None);
        self.release(state);

        let result = work(item);
        let mut state = self.lock();
        let lane = state.lane(number);
        lane.results[slot - lane.delivered] = Some(result);
        state
    }

    fn deliver_ready<'a>(
        &'a self,
        mut state: Guard<'a, N, L, U, D, E>,
    ) -> Guard<'a, N, L, U, D, E> {
        // If another thread is delivering, it will see what is ready when it comes back.
        let Some(mut deliver) = state.deliver.take() else { return state };
        while let Some(result) = state.next_result() {
            self.release(state);
            let delivered = deliver(result);
            state = self.lock();
            if let Err(error) = delivered {
                (state.error, state.is_stopped) = (Some(error), true);
                return state;
            }
        }
        state.deliver = Some(deliver);
        state
    }
}

/// Wakes the others when a thread leaves, and after a panic keeps them from waiting for its result.
struct OnLeaving<'a, N, L, U, D, E>(&'a Driver<N, L, U, D, E>);

impl<N, L, U, D, E> Drop for OnLeaving<'_, N, L, U, D, E> {
    fn drop(&mut self) {
        self.0.lock().is_stopped |= thread::panicking();
        self.0.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[test]
    fn results_keep_their_order_and_few_wait() {
        for (threads, longest) in [(2, 1), (3, 4), (5, 40), (8, 3000)] {
            let (drawn, mut results) = (AtomicUsize::new(0), Vec::new());
            // Lanes of many lengths, of which some are empty.
            let lengths = (0..).map(|lane: usize| lane * 7919 % (longest + 1));
            let ranges = lengths.scan(0, |end, length| {
                let start = std::mem::replace(end, (*end + length).min(3000));
                (start < 3000).then_some(start..*end)
            });
            let lanes = ranges.map(|range| range.inspect(|_| _ = drawn.fetch_add(1, SeqCst)));
            let work = |item: usize| {
                (0..usize::from(item.is_multiple_of(7))).for_each(|_| thread::yield_now());
                item
            };
            let deliver = |item| {
                assert!(drawn.load(SeqCst) <= item + 1 + threads * (2 * LEAD_PER_THREAD + 2));
                results.push(item);
                Ok::<(), ()>(())
            };
            Threads::new(threads).drive(lanes, work, deliver, || ()).unwrap();
            assert!(results.into_iter().eq(0..3000));
        }
    }

    #[test]
    fn a_panic_reaches_the_caller() {
        let work = |item: u64| assert_ne!(item, 99);
        let run = || Threads::new(3).map_ordered(0.., work, Ok::<(), ()>);
        assert!(std::panic::catch_unwind(run).is_err());
    }
}
