//! The filters that several kinds of constraint are made of.

mod automaton;
mod branch;
mod counts;
mod lines;
mod regex;
mod transitions;

pub(super) use automaton::{Automaton, narrow_line};
pub(super) use branch::Branch;
pub(super) use counts::{Count, Counts};
pub(super) use lines::Line;
pub(super) use regex::compile;
pub(super) use transitions::Transitions;
