//! A long search on a board of up to 256 cells and 16 digits, with one branch in each of 16 lanes.
//!
//! Each cell is one vector, so a rule narrows all the branches with the same instructions. The
//! `plan` lists the rules in that form. A `sweep` runs them all, and `choose` finds each lane's
//! guess. A `search` keeps the lanes full from its stack of `frames`, and runs the *foreign*
//! rules, which have no such form, on one lane at a time. A long one is `split`, for helpers.

mod builder;
mod cells;
mod choose;
mod frames;
mod houses;
mod pairs;
mod plan;
mod search;
mod sets;
mod split;
mod step;
mod sums;
mod sweep;

pub(super) use plan::fits;
pub(super) use split::SplitSearch;
