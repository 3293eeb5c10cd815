//! Counting the memory of a job, for [`Job::memory`](crate::job::Job::memory).
//!
//! Whatever may grow large has a [`Claim`] for what it holds, and for what it may add before the
//! next pause. Before a larger addition it raises the claim and pauses, so that whoever runs the job
//! can hold it back. Nothing is ever refused, so no reply depends on memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::pause::pause;

/// The most that a claim may rise by with no pause.
const SMALL_RISE: usize = 12 * 1024;
/// What a job adds to its claims: for a few small rises, and for all that is too small to claim.
pub(crate) const UNCLAIMED_BYTES: usize = 4 * SMALL_RISE;

/// The sum of some claims. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Claims(Arc<AtomicUsize>);

impl Claims {
    pub(crate) fn bytes(&self) -> usize {
        self.0.load(Relaxed)
    }

    /// One more, of no bytes yet.
    pub(crate) fn claim(&self) -> Claim {
        let claims = self.clone();
        Claim { claims, bytes: 0 }
    }
}

/// Bytes that count until it is dropped.
pub(crate) struct Claim {
    claims: Claims,
    bytes: usize,
}

impl Claim {
    pub(crate) fn set(&mut self, bytes: usize) {
        if bytes != self.bytes {
            (self.claims.0).fetch_add(bytes.wrapping_sub(self.bytes), Relaxed);
            self.bytes = bytes;
        }
    }

    pub(crate) fn add(&mut self, bytes: usize) {
        self.set(self.bytes + bytes);
    }

    /// As [`Claim::set`], for memory that is about to be allocated.
    pub(crate) async fn announce(&mut self, bytes: usize) {
        let is_large = bytes > self.bytes + SMALL_RISE;
        self.set(bytes);
        if is_large {
            pause().await;
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.set(0);
    }
}

/// What `list` has allocated, apart from what its items own.
pub(crate) fn bytes_of<T>(list: &Vec<T>) -> usize {
    list.capacity() * size_of::<T>()
}
