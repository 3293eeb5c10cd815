//! A pattern as a step: what to draw, and its reasons in no language.

mod across;
mod draft;
mod filters;
mod houses;
mod rules;
mod say;
mod step;
mod sums;

pub(super) use step::to_step;
