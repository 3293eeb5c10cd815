//! A limit on how many of something there are at once.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::CallError;

/// One place in a [`Quota`], until it is dropped.
pub(crate) type Permit = OwnedSemaphorePermit;

/// It names its setting when it is reached.
pub(crate) struct Quota {
    available: Arc<Semaphore>,
    setting: &'static str,
    maximum: usize,
}

impl Quota {
    pub(crate) fn new(setting: &'static str, maximum: usize) -> Self {
        let maximum = maximum.min(Semaphore::MAX_PERMITS);
        Self {
            available: Arc::new(Semaphore::new(maximum)),
            setting,
            maximum,
        }
    }

    /// Takes a place, or refuses at once.
    pub(crate) fn take(&self) -> Result<Permit, CallError> {
        let taken = Arc::clone(&self.available).try_acquire_owned();
        taken.map_err(|_| self.exhausted())
    }

    pub(crate) fn exhausted(&self) -> CallError {
        CallError::Overloaded {
            setting: self.setting,
            maximum: self.maximum,
        }
    }
}
