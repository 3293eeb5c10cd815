//! The solver for any size and rules. It keeps the promises of `engine`, to which it hands every
//! classic board.
//!
//! ```text
//! Rules -> `compile` -> `model` -> `propagation` -> `search` -> `ordered` -> `answer`
//!                        ^    `derive`                 |  `backtracker`, `lanes`, `learner`
//!                        +-----------------------------+
//! ```
//!
//! Most puzzles fall to a model that is quick to build. When one does not, `derive` strengthens the
//! model, the search moves to SIMD lanes, and it shares its time with one that learns clauses.
//!
//! Long work is `async`, and pauses whenever its `meter` says so.

mod agenda;
mod answer;
mod backtracker;
mod branching;
mod cell_sets;
mod compile;
mod derive;
mod enumeration;
mod grid;
mod known;
mod lanes;
mod learner;
mod matching;
mod meter;
mod model;
mod offer;
mod ordered;
mod pace;
mod propagation;
mod rule;
mod search;
mod solve_job;
mod sum;
#[cfg(test)]
mod tests;

pub use enumeration::{EnumerateJob, EnumerateOptions, Page, Solutions};
pub(crate) use offer::Offer;
pub use solve_job::SolveJob;
