//! A model for the search that [learns clauses](crate::learning), for the subtrees that defeat the
//! backtracker. Its groups and pairs become clauses, and its other rules are run as they are.

mod encoding;
mod rules;
mod search;
mod size;

pub(super) use search::{Learner, SubtreeResult};
