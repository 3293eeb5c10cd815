//! Every operation as a [`Job`]: work that pauses, to keep a deadline or to share a thread.
//!
//! The methods of [`Solver`](crate::engine::Solver) run these same jobs to their end.

#[cfg(feature = "analysis")]
pub use crate::analysis::{
    canonicalize::CanonicalizeJob,
    check::CheckJob,
    explain::{ExplainJob, ExplainOptions},
    hint::{HintJob, HintOptions},
    rate::RateJob,
};
#[doc(hidden)]
pub use crate::engine::{
    classic_job::ClassicJob,
    job::{READ_AHEAD, REFILL_STRIDE, STRIDE},
    spread::HELPED_LISTING_BYTES,
};
pub use crate::engine::{job::Job, timed::Timed};
#[cfg(feature = "analysis")]
pub use crate::generate::{
    minimize::{MinimizeJob, MinimizeOptions},
    plan::Plan,
    puzzles::GenerateJob,
};
#[cfg(feature = "analysis")]
pub use crate::picture::view::DrawJob;
pub use crate::variant_engine::{EnumerateJob, EnumerateOptions, Page, Solutions, SolveJob};
