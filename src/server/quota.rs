//! What all calls share and each must be granted: places, and memory for large messages.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::fault::Fault;

/// A share of a [`Quota`], returned when dropped.
pub(crate) type Permit = OwnedSemaphorePermit;

/// A limit that names itself when it is reached.
#[derive(Clone)]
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

    /// Takes `amount`, or all there is if that is less, or refuses at once.
    pub(crate) fn take(&self, amount: usize) -> Result<Permit, Fault> {
        let taken = Arc::clone(&self.available).try_acquire_many_owned(self.clamp(amount));
        taken.map_err(|_| self.exhausted())
    }

    /// Queues for `amount`, first come first served, for at most `patience`.
    pub(crate) async fn wait_for(
        &self,
        amount: usize,
        patience: Duration,
    ) -> Result<Permit, Fault> {
        let turn = Arc::clone(&self.available).acquire_many_owned(self.clamp(amount));
        match tokio::time::timeout(patience, turn).await {
            Ok(Ok(permit)) => Ok(permit),
            _ => Err(self.exhausted()),
        }
    }

    pub(crate) fn exhausted(&self) -> Fault {
        Fault::Overloaded {
            setting: self.setting,
            maximum: self.maximum,
        }
    }

    pub(crate) fn in_use(&self) -> usize {
        self.maximum - self.available.available_permits()
    }

    fn clamp(&self, amount: usize) -> u32 {
        u32::try_from(amount.min(self.maximum)).unwrap_or(u32::MAX)
    }
}
