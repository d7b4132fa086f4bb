//! Sharing out jobs among threads.

use rayon::{ThreadPool, ThreadPoolBuilder};
use std::{mem, process, sync::Mutex};

/// Waking a thread takes about as long as one job, so it must have more to do.
const JOBS_PER_THREAD: usize = 2;

/// The calling thread, and others that start when they are first needed.
pub(super) struct Workers {
    threads: usize,
    helpers: Option<Helpers>,
}

struct Helpers {
    pool: ThreadPool,
    /// A forked process inherits the pool, but not its threads.
    process: u32,
}

impl Workers {
    /// At most `threads`, and no more than so many `jobs` can keep busy.
    pub fn new(threads: usize, jobs: usize) -> Workers {
        Workers { threads: threads.min(jobs / JOBS_PER_THREAD), helpers: None }
    }

    /// Does every job, in no set order.
    pub fn run<J>(
        &mut self,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(J) + Sync,
    ) {
        let threads = self.threads.min(jobs.len() / JOBS_PER_THREAD);
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().ok()?.next();
        self.on_each(threads, &|| std::iter::from_fn(next).for_each(&work));
    }

    fn on_each(&mut self, threads: usize, work: &(dyn Fn() + Sync)) {
        match if threads > 1 { self.pool() } else { None } {
            None => work(),
            Some(pool) => pool.in_place_scope(|scope| {
                (1..threads).for_each(|_| scope.spawn(|_| work()));
                work();
            }),
        }
    }

    /// `None` if the system gives no threads.
    fn pool(&mut self) -> Option<&ThreadPool> {
        self.leave_inherited_pool();
        if self.helpers.is_none() {
            let pool = ThreadPoolBuilder::new().num_threads(self.threads - 1).build().ok()?;
            self.helpers = Some(Helpers { pool, process: process::id() });
        }
        self.helpers.as_ref().map(|helpers| &helpers.pool)
    }

    /// Dropping it would take locks that a thread may have held at the fork.
    fn leave_inherited_pool(&mut self) {
        mem::forget(self.helpers.take_if(|helpers| helpers.process != process::id()));
    }
}

impl Clone for Workers {
    fn clone(&self) -> Workers {
        Workers { threads: self.threads, helpers: None }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.leave_inherited_pool();
    }
}
