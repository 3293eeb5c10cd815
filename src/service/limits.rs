//! The most work that one request may ask for.

use super::enumerate::DEFAULT_SOLUTION_LIMIT;
use crate::engine::{Options, or_default};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchLimits {
    /// For counts, enumerations and generated puzzles.
    pub(crate) solutions: u64,
    pub(crate) work: u64,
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
