//! The solver for any size and rules. It keeps the promises of `engine`, to which it hands every
//! classic board.
//!
//! ```text
//! Rules -> `compile` -> `model` -> `propagation` -> `backtracker` -> `ordered` -> `answer`
//!                        ^    `derive`                  |  `learner`
//!                        +------------------------------+
//! ```
//!
//! Most puzzles fall to a model that is quick to build. When one does not, the backtracker has the
//! model strengthened by `derive`, and then shares its time with a search that learns clauses.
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
mod learner;
mod matching;
mod meter;
mod model;
mod ordered;
mod pace;
mod propagation;
mod rule;
mod solve_job;
mod sum;
#[cfg(test)]
mod tests;

pub use enumeration::{EnumerateJob, EnumerateOptions, Page, Solutions};
pub use solve_job::SolveJob;
