//! What an idle thread is given of a long search.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A share of a job's work, for another thread. Each call works for under a millisecond, and returns
/// whether there may be more. The job waits for one call at most, so it may be dropped between any two.
pub(crate) type Helper = Box<dyn FnMut() -> bool + Send>;

/// Locks what a search shares with its helpers.
pub(crate) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
