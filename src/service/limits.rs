//! The most work that one request may ask for.

use std::time::Duration;

use super::enumerate::DEFAULT_SOLUTION_LIMIT;
use crate::engine::{Options, or_default};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchLimits {
    /// For counts, enumerations and generated puzzles.
    pub(crate) solutions: u64,
    pub(crate) work: u64,
    /// The worker time for one board, also in calls that ask for no limit.
    pub(crate) time: Option<Duration>,
    /// The boards or attempts in one batch.
    pub(crate) batch_items: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("{field}: {value} is above this server's maximum of {maximum}")]
pub(crate) struct AboveMaximum {
    pub(crate) field: &'static str,
    value: u64,
    maximum: u64,
}

/// Each takes the name of a request's field and its value, and gives the limit to use.
impl SearchLimits {
    pub(crate) fn work_limit(&self, field: &'static str, value: u64) -> Result<u64, AboveMaximum> {
        limit(field, value, Options::DEFAULT_WORK_LIMIT, self.work)
    }

    /// `None` leaves it to the [`Service`](super::Service), which has the maximum as its own limit.
    pub(crate) fn time_limit(
        &self,
        field: &'static str,
        ms: u32,
    ) -> Result<Option<Duration>, AboveMaximum> {
        let maximum = self.time.map_or(u64::MAX, |it| it.as_millis() as u64);
        let ms = limit(field, ms.into(), 0, maximum)?;
        Ok((ms > 0).then(|| Duration::from_millis(ms)))
    }

    pub(crate) fn count_limit(&self, field: &'static str, value: u64) -> Result<u64, AboveMaximum> {
        limit(field, value, Options::DEFAULT_COUNT_LIMIT, self.solutions)
    }

    pub(crate) fn puzzle_count(
        &self,
        field: &'static str,
        value: u64,
    ) -> Result<u64, AboveMaximum> {
        limit(field, value, 1, self.solutions)
    }

    pub(crate) fn list_limit(&self, field: &'static str, value: u64) -> Result<u64, AboveMaximum> {
        limit(field, value, DEFAULT_SOLUTION_LIMIT, self.solutions)
    }
}

/// 0 means the default, or the maximum if the operator set that lower.
fn limit(field: &'static str, value: u64, default: u64, maximum: u64) -> Result<u64, AboveMaximum> {
    if value > maximum {
        return Err(AboveMaximum {
            field,
            value,
            maximum,
        });
    }
    Ok(or_default(value, default.min(maximum)))
}
