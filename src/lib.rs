//! A Sudoku solver that gives the textbook backtracker's answer, many boards at a time.
//!
//! ```
//! use sudokud::board::Board;
//! use sudokud::engine::{Options, Outcome, Solver};
//!
//! let boards: [Board; 2] = [
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?,
//!     Board::EMPTY,
//! ];
//! let answers: Vec<_> = Solver::new().solve_all(boards, Options::default()).collect();
//! assert_eq!(answers[0].outcome, Outcome::Unique);
//! assert_eq!(answers[1].outcome, Outcome::Multiple);
//! let first = answers[1].solution.as_ref().unwrap();
//! assert!(first.to_string().starts_with("123456789456789123"));
//! # Ok::<(), sudokud::board::ParseError>(())
//! ```
//!
//! | Feature | Adds | Needs Tokio |
//! |---|---|---|
//! | none | [`board`], [`puzzle`], [`engine`] and [`job`]: solving, counting and enumerating | No |
//! | `analysis` | `analysis`, `generate`, `picture` and `canonical`: explaining, grading, rating, hints, and making, drawing and comparing puzzles | No |
//! | `formats` | `formats`: reading files of boards, and writing links | No |
//! | `client` | `client`: every call on remote servers, with failover. Includes `analysis` | Yes |
//! | `server` | `server`: the server, inside your own program or test. Includes `analysis` | Yes |
//! | `cli` (the default) | All of these, and the `sudokud` binary | Yes |

// A part of the crate leaves some private items unused. The whole is checked for dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "calls")]
#[doc(hidden)]
pub mod calls;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "client")]
pub mod client;
#[cfg(any(feature = "client", feature = "server"))]
mod pki;
#[cfg(feature = "calls")]
mod proto;
#[cfg(feature = "calls")]
mod scheduler;
#[cfg(feature = "server")]
pub mod server;
#[cfg(feature = "calls")]
mod service;
#[cfg(any(feature = "client", feature = "server"))]
mod token_text;

#[cfg(feature = "analysis")]
#[doc(inline)]
pub use sudokud_core::{analysis, canonical, generate, picture};
#[doc(inline)]
pub use sudokud_core::{board, engine, job, puzzle};
#[cfg(feature = "formats")]
#[doc(inline)]
pub use sudokud_formats as formats;

/// The private parts that the fuzzers reach.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::proto::bulk::against_prost::assert_decodes_as_prost_does;
}

/// The examples of the manual are compiled and run with the others.
#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../docs/library.md")]
mod manual {}
