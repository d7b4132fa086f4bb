//! Long calls that release the GIL, and stop on Ctrl-C.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use pyo3::prelude::*;

/// A look at the signals takes the GIL, for which a busy thread can make us wait 5 ms.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(50);

thread_local! {
    static LAST_POLL: Cell<Instant> = Cell::new(Instant::now());
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Runs `work` on this thread without the GIL. It should ask [`is_pending`] now and then.
pub(crate) fn detach<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    LAST_POLL.set(Instant::now());
    let result = py.detach(work);
    RAISED.take().map_or(Ok(result), Err)
}

/// Whether a signal handler has raised. The work should then end, and its result is dropped.
pub(crate) fn is_pending() -> bool {
    let mut raised = RAISED.take();
    if raised.is_none() && LAST_POLL.get().elapsed() >= POLL_INTERVAL {
        raised = Python::try_attach(|py| py.check_signals().err()).flatten();
        LAST_POLL.set(Instant::now());
    }
    let is_pending = raised.is_some();
    RAISED.set(raised);
    is_pending
}
