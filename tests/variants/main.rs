//! Other sizes and rules, as a library, against a solver that only tries every digit.

mod cases;
mod checking;
mod equality;
mod explaining;
#[cfg(feature = "formats")]
mod exporting;
mod hints;
mod jobs;
mod limits;
mod partial;
mod pictures;
mod solving;
#[path = "../support/mod.rs"]
mod support;
mod timed;
