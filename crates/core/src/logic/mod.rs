//! Solving as a person does: by techniques, on pencil marks, with no guessing.
//!
//! | Part | Holds |
//! |---|---|
//! | `grid`, and the sets that it is made of | A position, as bit boards |
//! | `scale/` | The patterns of Sudoku Explainer's scale, one file a family |
//! | `chains/` | The scale's chains, from simple cycles to nested nets |
//! | `named/` | Patterns that players know, which only hints use |
//! | `families` | The orders in which all of those are tried |
//! | `givens` | What shows at a glance about taking a given away |
//! | `needed` | Which steps a placement needs |
//! | `say` | The messages that explain a step |
//! | `steps` | The steps of a reply, in words and within its size |
//! | `rating`, `walkthrough` | The two loops over steps |
//!
//! The scale is Nicolas Juillerat's, as version 1.2.1 of his Sudoku Explainer computes it. This
//! code was written from a description of its behaviour, and its quirks are kept where they are
//! noted. Everything here assumes that the puzzle has exactly one solution.

mod candidates;
mod cells;
mod chains;
mod entries;
mod families;
mod finding;
mod givens;
mod grid;
mod mask;
mod named;
mod needed;
mod order;
mod rating;
mod say;
mod scale;
mod short_trials;
mod step;
pub(crate) mod steps;
mod subsets;
mod technique;
mod units;
mod walkthrough;
mod work;

pub(crate) use entries::Entries;
pub(crate) use families::BEYOND_THE_SCALE;
pub(crate) use givens::{Givens, Swaps};
pub(crate) use grid::Grid;
pub(crate) use order::{comes_after, highest_rating_up_to};
pub(crate) use rating::{Figures, rate, rate_up_to, yields_to_scanning};
pub use rating::{Level, Rating, Scale};
pub(crate) use short_trials::yields_to_short_trials;
pub use step::{Link, LinkKind, Step};
pub use technique::Technique;
pub(crate) use technique::Tenths;
pub use walkthrough::Until;
pub(crate) use walkthrough::{End, stays_within, uses, walk};
pub(crate) use work::{OutOfWork, Work};
