//! Questions beyond a solution: why a board fails, whether an attempt is right, how hard a puzzle
//! is, and what to try next.
//!
//! Ask them with [`Solver::explain`](crate::engine::Solver::explain),
//! [`Solver::check`](crate::engine::Solver::check), [`Solver::rate`](crate::engine::Solver::rate)
//! and [`Solver::hint`](crate::engine::Solver::hint). They need no runtime.

mod ambiguity;
pub(crate) mod canonicalize;
pub(crate) mod check;
mod constraint_corrections;
mod contradiction;
pub(crate) mod explain;
mod grade;
pub(crate) mod hint;
mod job;
mod notes;
pub(crate) mod rate;
mod searcher;

pub use constraint_corrections::ConstraintCorrection;
pub use explain::Explanation;
pub use grade::{Attempt, Grade, Verdict};
pub use hint::Hint;
pub(crate) use job::{Analysis, AnalysisJob, HasWorkLimit, Replies, analysis_job};
pub use rate::Rated;
pub(crate) use searcher::{GaveUp, Inquiry, Property, Searcher};

pub use crate::free_text::NoGrid;
pub use crate::language::{BadLanguageFile, Join, Language, Languages, Message, Phrase, Reason};
pub use crate::logic::{Level, Link, LinkKind, Rating, Scale, Step, Technique, Until};
