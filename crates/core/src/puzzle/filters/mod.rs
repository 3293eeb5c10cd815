//! The filters that several kinds of constraint are made of.

mod automaton;
mod bounds;
mod branch;
mod counts;
mod lines;
mod regex;
mod transitions;

pub(super) use bounds::{above, below};
pub(super) use branch::Branch;
pub(super) use counts::{Count, Counts};
pub(super) use lines::Line;
pub(super) use regex::compile;
pub(super) use transitions::Transitions;
