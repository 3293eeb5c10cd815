//! Questions that take many searches: why a board fails, and whether an attempt is right.
//!
//! Ask them with [`Solver::explain`](crate::engine::Solver::explain) and
//! [`Solver::check`](crate::engine::Solver::check). They need no runtime.

mod check;
mod explain;
mod grade;
mod job;
mod searcher;

pub(crate) use check::CheckJob;
pub(crate) use explain::ExplainJob;
pub use explain::Explanation;
pub use grade::{Attempt, Grade, Verdict};
