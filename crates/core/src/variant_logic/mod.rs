//! Solving any puzzle as a person does: by techniques, on pencil marks.
//!
//! | Part | Holds |
//! |---|---|
//! | `model/` | The groups and rules of a puzzle, each with its origin, and the sums that follow from them |
//! | `grid`, `pattern` | A position; one deduction, which can be tried on any position |
//! | `houses/`, `chains` | The classic techniques |
//! | `rules/` | The techniques of cages, and of every other constraint |
//! | `probe`, `what_if` | The last resort |
//! | `ladder`, `order`, `finder` | The order and ratings of all those, and the search for the next step |
//! | `rating`, `walkthrough` | The two loops over steps |
//! | `describe/` | A pattern as a step with its reasons, which only the walkthrough asks for |
//!
//! It knows a kind of constraint only by its `Requirements`, so a new kind needs no code here. Work
//! is counted in the ticks of `logic`, and no choice depends on anything but the puzzle.

mod chains;
mod describe;
mod finder;
mod grid;
mod houses;
mod ladder;
mod model;
mod order;
mod pattern;
mod probe;
mod rating;
mod rules;
mod sets;
mod walkthrough;
mod what_if;

pub(crate) use describe::rule_in_words;
pub(crate) use order::{HIGH_RATINGS, low_ratings, ratings_of, techniques_up_to};
pub(crate) use rating::{Progress, Rater, rate_up_to};
pub(crate) use walkthrough::{groups, walk};
