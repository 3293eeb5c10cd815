//! Making puzzles to order, and taking spare givens from existing ones.
//!
//! Ask with [`Solver::generate`](crate::engine::Solver::generate) and
//! [`Solver::minimize`](crate::engine::Solver::minimize). They need no runtime.

// A puzzle must be the same in every release. So nothing here may depend on which solution a search
// meets first, or on how work is grouped; and a change to `random`, `candidate`, `variant`,
// `killer`, `jigsaw`, `Plan::key` or what a plan accepts is a new version of the generator.

mod candidate;
mod jigsaw;
mod killer;
pub(crate) mod minimize;
mod neighbours;
pub(crate) mod plan;
pub(crate) mod puzzles;
mod random;
mod recipe;
mod removal;
mod symmetry;
mod trials;
mod variant;

#[doc(hidden)]
pub use minimize::asymmetry;
pub use minimize::{Minimized, NotSymmetric};
pub use plan::{InvalidRecipe, MAX_SIZE};
pub use puzzles::{Generated, TooRare};
pub use recipe::{Layout, Recipe};
pub use symmetry::Symmetry;
