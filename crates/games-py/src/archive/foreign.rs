//! Arrow's consumers may ask for rows on threads of their own, while the thread that holds the GIL
//! waits for those. So such a thread takes the GIL for nothing but a file object.

#![expect(unsafe_code, reason = "PyO3 wraps none of these calls")]

use std::{
    ffi::{c_int, c_void},
    ptr,
    sync::{Arc, Condvar, Mutex},
    time::Duration,
};

use pyo3::{ffi, prelude::*};

use super::{Log, failure::Failure, log::lock};

/// Whether Python runs on this thread, with or without the GIL at present.
pub(super) fn is_python_thread() -> bool {
    // SAFETY: It reads a thread-local, and needs neither the GIL nor a running interpreter.
    unsafe { !ffi::PyGILState_GetThisThreadState().is_null() }
}

/// Has Python's main thread see Ctrl-C again, when the first exception cannot be passed on.
pub(super) fn interrupt_again(_: Python<'_>) {
    // SAFETY: It may be called at any time.
    unsafe { ffi::PyErr_SetInterrupt() }
}

/// The logs whose warnings the main thread has yet to give.
static DUE: Mutex<Vec<Arc<Py<Log>>>> = Mutex::new(Vec::new());

/// Has the main thread give the warnings of `log`, as soon as it runs Python again.
pub(super) fn announce_later(log: Arc<Py<Log>>) {
    extern "C" fn announce(_: *mut c_void) -> c_int {
        let next = || lock(&DUE).pop();
        let announced = Python::try_attach(|py| {
            let logs = std::iter::from_fn(next);
            let first_error = logs.map(|log| log.get().announce(py)).fold(Ok(()), Result::and);
            first_error.map_err(|error| error.restore(py))
        });
        if announced == Some(Err(())) { -1 } else { 0 }
    }
    lock(&DUE).push(log);
    let guests = lock(&GUESTS);
    if !guests.is_closed {
        // SAFETY: It needs no GIL, and the lock keeps the interpreter from ending. If its queue is
        // full, a call that is already there gives these warnings too.
        unsafe { ffi::Py_AddPendingCall(Some(announce), ptr::null_mut()) };
    }
}

/// The foreign threads that hold the GIL, or wait for it.
struct Guests {
    count: usize,
    is_closed: bool,
}

static GUESTS: Mutex<Guests> = Mutex::new(Guests { count: 0, is_closed: false });
static GUEST_LEFT: Condvar = Condvar::new();

/// Runs `work` with the GIL, unless the interpreter is about to end. A thread that waited for it
/// then would hang, and with it the pool that joins it.
pub(super) fn attach<T>(work: impl FnOnce(Python<'_>) -> Result<T, Failure>) -> Result<T, Failure> {
    let closed = || Err(Failure::Unable("the interpreter is shutting down"));
    let mut guests = lock(&GUESTS);
    if guests.is_closed {
        return closed();
    }
    guests.count += 1;
    drop(guests);
    let result = Python::try_attach(work);
    lock(&GUESTS).count -= 1;
    GUEST_LEFT.notify_all();
    result.unwrap_or_else(closed)
}

#[pyfunction]
fn close_to_foreign_threads(py: Python<'_>) {
    /// One may be stuck on a pipe.
    const PATIENCE: Duration = Duration::from_secs(1);
    py.detach(|| {
        let mut guests = lock(&GUESTS);
        guests.is_closed = true;
        drop(GUEST_LEFT.wait_timeout_while(guests, PATIENCE, |guests| guests.count > 0));
    });
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let close = wrap_pyfunction!(close_to_foreign_threads, module)?;
    module.py().import("atexit")?.call_method1("register", (close,)).map(drop)
}
