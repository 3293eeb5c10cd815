//! Counting work, to pause and to stop.
//!
//! Work is counted in *ticks*, each about one inference of a chain. The count depends on the board
//! alone, so a work limit gives the same result on every machine.

use crate::memory::{Claim, Claims};
use crate::pause::{TimedOut, pause};

/// One unit of a work limit: a few microseconds.
const TICKS_PER_UNIT: u64 = 256;
const TICKS_BETWEEN_PAUSES: usize = 4096;

/// The work limit was reached, or time is up.
pub(crate) struct OutOfWork;

#[derive(Clone)]
pub(crate) struct Work {
    since_pause: usize,
    left: u64,
    timed_out: TimedOut,
    claims: Claims,
}

impl Work {
    pub(crate) fn new(work_limit: u64, timed_out: TimedOut, claims: Claims) -> Self {
        Self {
            since_pause: 0,
            left: work_limit.saturating_mul(TICKS_PER_UNIT),
            timed_out,
            claims,
        }
    }

    /// For work that only the time limit stops.
    pub(crate) fn unlimited(&self) -> Self {
        let left = u64::MAX;
        Self {
            left,
            ..self.clone()
        }
    }

    pub(crate) fn claim(&self) -> Claim {
        self.claims.claim()
    }

    pub(crate) fn is_timed_out(&self) -> bool {
        self.timed_out.is_set()
    }

    /// Counts work that has a small bound of its own. It is outside the limit, so that a rating
    /// and a walkthrough, which find their singles in different ways, reach that together.
    pub(crate) async fn count(&mut self, ticks: usize) {
        self.since_pause += ticks;
        if self.since_pause >= TICKS_BETWEEN_PAUSES {
            self.since_pause = 0;
            pause().await;
            if self.is_timed_out() {
                self.left = 0;
            }
        }
    }

    pub(crate) async fn spend_units(&mut self, units: usize) -> Result<(), OutOfWork> {
        self.spend(units * TICKS_PER_UNIT as usize).await
    }

    pub(crate) async fn spend(&mut self, ticks: usize) -> Result<(), OutOfWork> {
        self.count(ticks).await;
        self.left = self.left.checked_sub(ticks as u64).ok_or(OutOfWork)?;
        Ok(())
    }
}
