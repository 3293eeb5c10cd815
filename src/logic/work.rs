//! Counting work, to pause and to stop.
//!
//! Work is counted in *ticks*, each about one inference of a chain. The count depends on the board
//! alone, so a work limit gives the same result on every machine.

use crate::pause::pause;

/// One unit of a work limit: a few microseconds.
const TICKS_PER_UNIT: u64 = 256;
const TICKS_BETWEEN_PAUSES: u64 = 4096;

/// The work limit was reached.
pub(super) struct OutOfWork;

pub(super) struct Work {
    ticks: u64,
    next_pause: u64,
    limit: u64,
}

impl Work {
    pub(super) fn new(work_limit: u64) -> Self {
        Self {
            ticks: 0,
            next_pause: TICKS_BETWEEN_PAUSES,
            limit: work_limit.saturating_mul(TICKS_PER_UNIT),
        }
    }

    /// Counts work that has a small bound of its own, and so is never refused.
    pub(super) async fn count(&mut self, ticks: usize) {
        self.ticks += ticks as u64;
        if self.ticks >= self.next_pause {
            self.next_pause = self.ticks + TICKS_BETWEEN_PAUSES;
            pause().await;
        }
    }

    pub(super) async fn spend(&mut self, ticks: usize) -> Result<(), OutOfWork> {
        self.count(ticks).await;
        if self.ticks > self.limit {
            Err(OutOfWork)
        } else {
            Ok(())
        }
    }
}
