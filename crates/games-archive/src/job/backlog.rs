//! A second round of parallel work, on what the first has put in order.
//!
//! It has no threads of its own: those of the job help between their pieces.

use std::{
    collections::VecDeque,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

/// For each thread, how many items may be in work or wait for their turn.
const LEAD_PER_THREAD: usize = 2;

type Deliver<'a, U, E> = &'a mut (dyn FnMut(U) -> Result<(), E> + Send);

pub(crate) struct Backlog<'a, T, U, E> {
    threads: usize,
    work: &'a (dyn Fn(T) -> U + Sync),
    state: Mutex<State<'a, T, U, E>>,
    changed: Condvar,
}

struct State<'a, T, U, E> {
    items: VecDeque<T>,
    /// A slot for each item that has been taken, which its result fills.
    results: VecDeque<Option<U>>,
    delivered: usize,
    /// `None` while a thread is delivering.
    deliver: Option<Deliver<'a, U, E>>,
    is_stopped: bool,
    error: Option<E>,
}

impl<'a, T, U, E> Backlog<'a, T, U, E> {
    pub fn new(
        threads: usize,
        work: &'a (dyn Fn(T) -> U + Sync),
        deliver: Deliver<'a, U, E>,
    ) -> Self {
        let state = State {
            items: VecDeque::new(),
            results: VecDeque::new(),
            delivered: 0,
            deliver: Some(deliver),
            is_stopped: false,
            error: None,
        };
        Backlog { threads, work, state: Mutex::new(state), changed: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, State<'a, T, U, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds an item. So that few wait, it helps if there are many.
    pub fn push(&self, item: T) {
        let mut state = self.lock();
        if !state.is_stopped {
            state.items.push_back(item);
        }
        drop(state);
        self.help_until(self.threads);
    }

    /// Works and delivers until no item waits.
    pub fn help(&self) {
        self.help_until(0);
    }

    /// Takes the error that stopped the deliveries, if one has.
    pub fn check(&self) -> Result<(), E> {
        self.lock().error.take().map_or(Ok(()), Err)
    }

    fn help_until(&self, left: usize) {
        let _guard = OnPanic(self);
        let mut state = self.lock();
        while state.items.len() > left && !state.is_stopped {
            if state.results.len() >= self.threads * LEAD_PER_THREAD {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            }
            let (item, slot) = (state.items.pop_front(), state.delivered + state.results.len());
            state.results.push_back(None);
            drop(state);
            let result = item.map(self.work);
            state = self.lock();
            let index = slot - state.delivered;
            state.results[index] = result;

            // If another thread is delivering, it will see this result when it comes back.
            let Some(deliver) = state.deliver.take() else { continue };
            while !state.is_stopped
                && let Some(result) = state.results.front_mut().and_then(Option::take)
            {
                drop(state);
                let error = deliver(result).err();
                state = self.lock();
                state.results.pop_front();
                state.delivered += 1;
                state.is_stopped |= error.is_some();
                state.error = error;
                self.changed.notify_all();
            }
            state.deliver = Some(deliver);
        }
    }
}

/// Keeps the other threads from waiting for a result that will never come.
struct OnPanic<'b, 'a, T, U, E>(&'b Backlog<'a, T, U, E>);

impl<T, U, E> Drop for OnPanic<'_, '_, T, U, E> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.lock().is_stopped = true;
            self.0.changed.notify_all();
        }
    }
}
