//! The solver. It knows nothing of threads or I/O, and has no clock of its own.
//!
//! The textbook backtracker takes the first blank, tries 1 to 9, and undoes what fails. This one
//! gives the same answer, and differs in five ways:
//!
//! 1. It keeps **one board in each SIMD lane**, and propagates in all of them with the same
//!    instructions (`layout`, `sweep`, `lanes`).
//! 2. It **guesses where a guess decides most** (`guess`). Only a board that proves to have
//!    several solutions is searched again in the textbook's order (`board_search`, `lane`).
//! 3. It **hands a board that explodes to a stronger search** (`rescue`, `matching`, `learner`), and gives
//!    up at a work limit.
//! 4. It **spreads one search over the lanes** when it is long (`spread`), or has them to itself
//!    (`alone`).
//! 5. It **can pause** after any sweep ([`Job`]).
//!
//! Start at [`Solver`].

mod alone;
mod answer;
mod backend;
mod board_search;
mod boards;
pub(crate) mod classic_job;
mod guess;
pub(crate) mod job;
mod lane;
mod lanes;
mod layout;
mod learner;
mod matching;
mod queue;
mod rescue;
mod simd;
mod solver;
pub(crate) mod spread;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod timed;

#[doc(hidden)]
pub use answer::or_default;
pub use answer::{Answer, Limit, Mode, Options, Outcome, Stats};
pub use backend::{Backend, UnsupportedBackend};
pub(crate) use board_search::Question;
pub(crate) use classic_job::{ClassicEnumeration, ClassicJob};
pub(crate) use job::{Job, MAX_WEIGHT, READ_AHEAD, REFILL_STRIDE, run_all, run_one};
pub(crate) use lane::STRIDE;
pub(crate) use simd::{LaneSet, Row, SHORTS, ShortWork, Shorts};
pub use solver::Solver;
pub(crate) use spread::{Helper, lock};
