//! A pattern as a step: what to draw, and its reasons in no language.

mod across;
mod constraint;
mod draft;
mod filters;
mod houses;
mod rules;
mod say;
mod step;
mod sums;

pub(crate) use constraint::rule_in_words;
pub(super) use step::to_step;
