//! Every call of the service, on one or more remote servers.
//!
//! Bulk work is cut into calls of up to 1,000 boards, which are spread over every server. If a
//! server fails, what it left unanswered goes to another, so nothing is lost or repeated.
//!
//! ```
//! use futures_util::{TryStreamExt, stream};
//! use sudokud::analysis::{Attempt, Verdict};
//! use sudokud::board::Board;
//! use sudokud::client::Client;
//! use sudokud::engine::{Options, Outcome};
//!
//! # #[cfg(not(feature = "server"))] fn main() {}
//! # #[cfg(feature = "server")] #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # use sudokud::server::{Config, Server};
//! # let one = Server::start(Config::new("127.0.0.1:0")).await?;
//! # let two = Server::start(Config::new("127.0.0.1:0")).await?;
//! # let addresses = [one.address().to_string(), two.address().to_string()];
//! let client = Client::new(addresses)?; // Each is HOST:PORT.
//! let puzzle: Board =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let work_limit = Options::DEFAULT_WORK_LIMIT;
//!
//! let boards = stream::iter(vec![puzzle.clone(); 5_000]);
//! let mut answers = client.solve_all(boards, Options::default());
//! while let Some(answer) = answers.try_next().await? {
//!     assert_eq!(answer.outcome, Outcome::Unique);
//! }
//!
//! let explanation = client.explain(&puzzle, work_limit).await?;
//! assert!(!explanation.redundant_givens.is_empty());
//!
//! let grade = client.check(&Attempt::new(puzzle, Board::EMPTY), work_limit).await?;
//! assert_eq!(grade.verdict, Verdict::OnTrack);
//!
//! let grids: Vec<_> = client.enumerate(Board::EMPTY, 10, work_limit).try_collect().await?;
//! assert_eq!(grids.len(), 10);
//! # Ok(())
//! # }
//! ```

mod api;
mod calls;
mod channel;
mod error;
mod failure;
mod health;
mod pool;
mod replies;
mod response;
mod retry;
mod solutions;
mod target;
mod tls;
mod token;

pub use api::Client;
pub use error::{Error, ErrorKind};
pub use solutions::Solutions;
pub use tls::Tls;
pub use token::Token;
