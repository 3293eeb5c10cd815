//! Chunks beyond each call's own. They let a few calls keep every worker busy, while their number
//! bounds the memory of many.
//!
//! A chunk cannot be taken back, so no one party may take them all: a caller may hold
//! no more than are still free, and a connection no more than its caller could still take.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::scheduler::{Holdings, Level, Owner};

/// Enough that the first few callers can each use all the workers.
const PER_WORKER: usize = 8;

pub(super) struct SpareChunks {
    capacity: usize,
    held: Mutex<Holdings>,
}

/// Leave to run one more chunk, until it is dropped.
pub(super) struct SpareChunk(Arc<SpareChunks>, Owner);

impl SpareChunks {
    pub(super) fn new(workers: usize) -> Self {
        Self {
            capacity: PER_WORKER * workers,
            held: Mutex::default(),
        }
    }

    pub(super) fn take(self: &Arc<Self>, owner: Owner) -> Option<SpareChunk> {
        let mut held = self.held();
        let free = self.capacity - held.total();
        if held.of(owner, Level::Caller) + held.of(owner, Level::Connection) >= free {
            return None;
        }
        held.add(owner, 1);
        Some(SpareChunk(Arc::clone(self), owner))
    }

    fn held(&self) -> MutexGuard<'_, Holdings> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for SpareChunk {
    fn drop(&mut self) {
        self.0.held().remove(self.1, 1);
    }
}
