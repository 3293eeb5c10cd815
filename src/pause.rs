//! Long work is written as an `async` function that calls [`pause`] between its steps. There is no
//! runtime: whoever runs the work polls it once for each step.

use std::future::poll_fn;
use std::mem;
use std::task::Poll;

/// Returns control to whoever polls, once. Such work may await nothing else, since nothing wakes it.
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}
