//! Making puzzles to order, and taking spare givens from existing ones.
//!
//! Ask with [`Solver::generate`](crate::engine::Solver::generate) and
//! [`Solver::minimize`](crate::engine::Solver::minimize). They need no runtime.

// A puzzle must be the same in every release. So nothing here may depend on which solution a search
// meets first, on how much work it takes, or on how work is grouped. A change to `random`, `grid`,
// `candidate`, `variant`, `killer`, `jigsaw`, `steered`, `Plan::key` or what a plan accepts is a new
// version of the generator.

mod candidate;
mod canvas;
mod grid;
mod jigsaw;
mod killer;
pub(crate) mod minimize;
mod neighbours;
mod places;
pub(crate) mod plan;
pub(crate) mod puzzles;
mod random;
mod recipe;
mod refusals;
mod removal;
mod steered;
mod symmetry;
mod trials;
mod variant;
mod wishes;

#[doc(hidden)]
pub use minimize::asymmetry;
pub use minimize::{Minimized, NotSymmetric};
pub use puzzles::{Generated, TooRare};
pub use recipe::{InvalidRecipe, Layout, Recipe};
pub use symmetry::Symmetry;
