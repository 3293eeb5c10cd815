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
//! assert!(answers[1].solution.unwrap().to_string().starts_with("123456789456789123"));
//! # Ok::<(), sudokud::board::ParseError>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | none | [`board`] and [`engine`], with no tokio, tonic or prost |
//! | `client` | `client`: ordered bulk solving on `sudokud` servers |
//! | `cli` (the default) | The `sudokud` binary, with its server |

#[cfg(feature = "cli")]
mod analysis;
pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "client")]
pub mod client;
pub mod engine;
#[cfg(feature = "cli")]
mod formats;
#[cfg(feature = "client")]
mod proto;
#[cfg(feature = "cli")]
mod server;

/// The private parts that the fuzzers reach.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::formats::{Reader, parse_argument};
    pub use crate::server::wire::against_prost::assert_decodes_as_prost_does;
}
