//! Counting the work of a search, to pause it and to give up on it.
//!
//! Each step is charged in ticks, which are about a nanosecond, by a fixed estimate. So the same
//! search stops at the same place on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::offer::Offer;
use super::pace::Pace;
use crate::engine::{Backend, Limit, Options, Stats, or_default};
use crate::memory::{Claim, Claims};
use crate::pause::pause;

/// The ticks in a unit of the work limit: about one guess on a large or crowded board.
const UNIT: u64 = 4_000;

pub(super) struct OutOfWork;

/// What a search shares with whoever polls it.
#[derive(Clone, Default)]
pub(super) struct Counters(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// The guesses, the sweeps and the learner's conflicts so far.
    counts: [AtomicU64; 3],
    offer: Offer,
    is_timed_out: AtomicBool,
    claims: Claims,
}

impl Counters {
    /// For searches that make this `offer` to helpers.
    pub(super) fn offering(offer: Offer) -> Self {
        Self(Arc::new(Shared {
            offer,
            ..Shared::default()
        }))
    }

    pub(super) fn offer(&self) -> &Offer {
        &self.0.offer
    }

    /// Makes every search that has these give up.
    pub(super) fn time_out(&self) {
        self.0.is_timed_out.store(true, Relaxed);
    }

    pub(super) fn memory(&self) -> usize {
        self.0.claims.bytes()
    }

    pub(super) fn stats(&self) -> Stats {
        Stats {
            guesses: self.0.counts[0].load(Relaxed),
            sweeps: self.0.counts[1].load(Relaxed),
            rescue_nodes: self.0.counts[2].load(Relaxed),
        }
    }
}

pub(super) struct Meter {
    pub(super) pace: Pace,
    pub(super) backend: Backend,
    pub(super) ticks: u64,
    pub(super) guesses: u64,
    pub(super) sweeps: u64,
    pub(super) learnt: u64,
    slice_end: u64,
    allowance: u64,
    give_up_at: u64,
    counters: Counters,
}

impl Meter {
    pub(super) fn new(pace: Pace, backend: Backend, work_limit: u64, counters: Counters) -> Self {
        let allowance = or_default(work_limit, Options::DEFAULT_WORK_LIMIT).saturating_mul(UNIT);
        Self {
            pace,
            backend,
            ticks: 0,
            guesses: 0,
            sweeps: 0,
            learnt: 0,
            slice_end: pace.slice.min(allowance),
            allowance,
            give_up_at: allowance,
            counters,
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, ticks: usize) {
        self.ticks += ticks as u64;
    }

    /// Whether to call [`Meter::yield_now`] before any more work.
    #[inline]
    pub(super) fn is_due(&self) -> bool {
        self.ticks >= self.slice_end
    }

    /// Pauses or gives up, if it is time to.
    pub(super) async fn yield_now(&mut self) -> Result<(), OutOfWork> {
        if self.ticks >= self.give_up_at {
            return Err(OutOfWork);
        }
        if self.is_due() {
            self.publish();
            pause().await;
            self.slice_end = (self.ticks + self.pace.slice).min(self.give_up_at);
            self.check_time()?;
        }
        Ok(())
    }

    /// Gives up if the job was timed out.
    pub(super) fn check_time(&self) -> Result<(), OutOfWork> {
        match self.limit() {
            Limit::Work => Ok(()),
            Limit::Time => Err(OutOfWork),
        }
    }

    /// Which limit a search that gives up has reached.
    pub(super) fn limit(&self) -> Limit {
        match self.counters.0.is_timed_out.load(Relaxed) {
            true => Limit::Time,
            false => Limit::Work,
        }
    }

    /// Begins a slice, with `ticks` spent so far.
    pub(super) fn begin_at(&mut self, ticks: u64) {
        (self.ticks, self.slice_end) = (ticks, (ticks + self.pace.slice).min(self.give_up_at));
    }

    pub(super) fn claim(&self) -> Claim {
        self.counters.0.claims.claim()
    }

    pub(super) fn offer(&self) -> &Offer {
        self.counters.offer()
    }

    /// For a part of this search. Its work counts only once it is taken from it.
    pub(super) fn for_part(&self) -> Self {
        Self::new(self.pace, self.backend, u64::MAX, Counters::default())
    }

    /// Takes over the work of a `part`, and begins its next slice.
    pub(super) fn take_from(&mut self, part: &mut Self, is_split: bool) {
        self.ticks += std::mem::take(&mut part.ticks);
        self.guesses += std::mem::take(&mut part.guesses);
        self.sweeps += std::mem::take(&mut part.sweeps);
        part.slice_end = if is_split {
            self.pace.part_slice
        } else {
            self.pace.slice
        };
    }

    /// The work limit counts from the last solution.
    pub(super) fn renew(&mut self) {
        self.give_up_at = self.ticks.saturating_add(self.allowance);
    }

    fn publish(&mut self) {
        for (total, count) in self.counters.0.counts.iter().zip([
            &mut self.guesses,
            &mut self.sweeps,
            &mut self.learnt,
        ]) {
            total.fetch_add(std::mem::take(count), Relaxed);
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.publish();
    }
}
