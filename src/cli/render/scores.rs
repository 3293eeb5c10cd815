//! The scores of one run of `check`, which all workers add to.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use indicatif::HumanCount;

/// Scores are added up in whole units, so that their order does not matter.
const UNITS: f64 = 1e7;

#[derive(Default)]
pub(crate) struct Scores {
    sum: AtomicU64,
    scored: AtomicU64,
    unscored: AtomicU64,
    /// The attempts are the results of an evaluation: they are in columns, or are texts.
    are_results: AtomicBool,
}

impl Scores {
    pub(super) fn add(&self, score: Option<f64>) {
        let count = score.map_or(&self.unscored, |_| &self.scored);
        count.fetch_add(1, Relaxed);
        let units = (score.unwrap_or_default() * UNITS).round();
        self.sum.fetch_add(units as u64, Relaxed);
    }

    pub(crate) fn mark_as_results(&self) {
        self.are_results.store(true, Relaxed);
    }

    pub(super) fn are_results(&self) -> bool {
        self.are_results.load(Relaxed)
    }

    /// The end of a summary: `; mean score 0.8125, leaving out 2 with no score`.
    pub(super) fn summary(&self) -> String {
        let scored = self.scored.load(Relaxed);
        let mean = self.sum.load(Relaxed) as f64 / UNITS / scored as f64;
        match self.unscored.load(Relaxed) {
            _ if scored == 0 => String::new(),
            0 => format!("; mean score {mean:.4}"),
            others => format!(
                "; mean score {mean:.4}, leaving out {} with no score",
                HumanCount(others)
            ),
        }
    }
}
