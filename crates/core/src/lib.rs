//! The core of sudokud: puzzles, both backtrackers, the techniques, and generating. It has no I/O,
//! clock, thread or runtime.
//!
//! Programs use it through the crate `sudokud`, which has these modules under the same names.

// Without `analysis` some private items are unused. The whole is checked for dead code.
#![cfg_attr(not(feature = "analysis"), allow(dead_code, unused_imports))]

#[cfg(feature = "analysis")]
pub mod analysis;
pub mod board;
#[cfg(feature = "analysis")]
pub mod canonical;
pub mod engine;
#[doc(hidden)]
pub mod free_text;
#[cfg(feature = "analysis")]
pub mod generate;
pub mod job;
#[cfg(feature = "analysis")]
mod language;
mod learning;
mod lists;
#[cfg(feature = "analysis")]
mod logic;
mod memory;
#[doc(hidden)]
pub mod pause;
#[cfg(feature = "analysis")]
pub mod picture;
pub mod puzzle;
mod variant_engine;
#[cfg(feature = "analysis")]
mod variant_logic;
