//! A search that learns a clause from each conflict. Both backtrackers turn to it when they are stuck.
//!
//! It is the method of SAT solvers, after MiniSat of Eén and Sörensson and Glucose of Audemard and
//! Simon. It is written here because it must pause anywhere, keep to a bound on memory, and run
//! rules that are not clauses, whose reasons it asks for only when a conflict needs them.
//!
//! Level 0 holds for the whole problem, and level 1 is what is assumed for one question. So what is
//! learnt for one question serves for the next. Work is counted in ticks of about a nanosecond.

mod activity;
mod analysis;
mod clauses;
mod search;
#[cfg(test)]
mod tests;
mod theory;
mod trail;

pub(crate) use clauses::ClauseCount;
pub(crate) use search::LearningSearch;
pub(crate) use theory::{Conflict, Theory};
pub(crate) use trail::{Literal, Reason, Trail};
