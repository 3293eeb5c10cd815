//! A Sudoku solver that gives the textbook backtracker's answer, many boards at a time.

#[cfg(feature = "cli")]
mod analysis;
pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "client")]
pub mod client;
pub mod engine;
#[cfg(all(feature = "cli", not(fuzzing)))]
mod formats;
#[cfg(fuzzing)]
pub mod formats;
#[cfg(feature = "client")]
mod proto;
#[cfg(feature = "cli")]
mod server;
