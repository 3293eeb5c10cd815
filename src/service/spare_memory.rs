//! Memory for work that only makes a call faster: chunks beyond its first, and the helpers of a
//! listing. It lets a few calls keep every worker busy. Nobody waits for it.
//!
//! It cannot be taken back, so no one party may take it all: what a connection and its caller hold
//! must stay in proportion to what is free.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::scheduler::{Holdings, Level, Owner};

/// Enough that the first few callers can each use all the workers.
pub(super) const BYTES_PER_WORKER: usize = 8 << 20;
/// A lone connection gets two thirds, and its caller four fifths at most.
const HELD_PER_FREE: usize = 4;

pub(super) struct SpareMemory {
    capacity: usize,
    held: Mutex<Holdings>,
}

/// Some of it, until it is dropped.
pub(super) struct Spare {
    memory: Arc<SpareMemory>,
    owner: Owner,
    bytes: usize,
}

impl SpareMemory {
    pub(super) fn new(capacity: usize) -> Arc<Self> {
        let held = Mutex::default();
        Arc::new(Self { capacity, held })
    }

    pub(super) fn take(self: &Arc<Self>, owner: Owner, bytes: usize) -> Option<Spare> {
        let mut held = self.held();
        let free = (self.capacity - held.total()).checked_sub(bytes)?;
        if held.of(owner, Level::Caller) + held.of(owner, Level::Connection) > HELD_PER_FREE * free
        {
            return None;
        }
        held.add(owner, bytes);
        let memory = Arc::clone(self);
        Some(Spare {
            memory,
            owner,
            bytes,
        })
    }

    fn held(&self) -> MutexGuard<'_, Holdings> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Spare {
    pub(super) fn give_back(&mut self, bytes: usize) {
        self.memory.held().remove(self.owner, bytes);
        self.bytes -= bytes;
    }
}

impl Drop for Spare {
    fn drop(&mut self) {
        self.give_back(self.bytes);
    }
}
