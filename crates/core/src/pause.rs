//! Long work is written as an `async` function that calls [`pause`] between its steps. There is no
//! runtime: whoever runs the work polls it once for each step.

use std::future::poll_fn;
use std::mem;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// The most ticks, of about a nanosecond, that work on a large problem goes on without a pause.
pub(crate) const LONG_STEP_TICKS: usize = 100_000;

/// Returns control to whoever polls, once. Such work may await nothing else, since nothing wakes it.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// How whoever polls tells the work that its time is up. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct TimedOut(Arc<AtomicBool>);

impl TimedOut {
    pub(crate) fn set(&self) {
        self.0.store(true, Relaxed);
    }

    pub(crate) fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Runs `work` up to its next pause, and returns its result if it ends first.
pub(crate) fn poll_once<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs `work` through all its pauses.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = poll_once(work.as_mut()) {
            return result;
        }
    }
}

/// The pauses of work that no limit counts, such as setting up a search.
#[derive(Default)]
pub(crate) struct Pacer {
    ticks: usize,
}

impl Pacer {
    /// Pauses, if these `ticks` complete a long step.
    pub(crate) async fn count(&mut self, ticks: usize) {
        self.ticks += ticks;
        if self.ticks >= LONG_STEP_TICKS {
            self.ticks = 0;
            pause().await;
        }
    }
}
