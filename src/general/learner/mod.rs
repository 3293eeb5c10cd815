//! A search that learns a clause from each conflict, for the subtrees that defeat the backtracker.
//!
//! It is the method of SAT solvers, after MiniSat of Eén and Sörensson and Glucose of Audemard and
//! Simon. It is written here because it must pause anywhere, keep to a bound on memory, and run the
//! model's own rules, whose reasons it works out only when a conflict needs them.
//!
//! Level 0 holds for the whole puzzle, and level 1 is the subtree that is asked about. So what is
//! learnt in one subtree serves in the next.

mod activity;
mod analysis;
mod clauses;
mod encoding;
mod search;
mod trail;

pub(super) use search::{Learner, Verdict};
