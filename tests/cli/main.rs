//! The commands, run as a user runs them.

mod questions;
mod run;
mod solve;
mod streams;
