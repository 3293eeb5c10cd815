//! Bulk solving on remote servers: boards go in, and their answers come out in the same order.
//!
//! The boards are cut into calls of up to 1,000, which are spread over every server. If a server
//! fails, what it left unanswered goes to another, so nothing is lost or repeated.
//!
//! ```no_run
//! use futures_util::{TryStreamExt, stream};
//! use sudokud::board::Board;
//! use sudokud::client::Client;
//! use sudokud::engine::Options;
//!
//! # async fn example(boards: Vec<Board>) -> Result<(), sudokud::client::Error> {
//! let client = Client::new(["127.0.0.1:50051", "127.0.0.1:50052"])?;
//! let mut answers = client.solve_all(stream::iter(boards), Options::default());
//! while let Some(answer) = answers.try_next().await? {
//!     println!("{}", answer.outcome);
//! }
//! # Ok(())
//! # }
//! ```

mod bulk;
mod error;
mod pool;
#[cfg(feature = "cli")]
mod questions;
pub(crate) mod reply;
mod retry;
mod target;
mod tls;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use futures_util::Stream;

pub use bulk::Answers;
pub use error::{Error, ErrorKind};
pub use tls::Tls;

use crate::board::Board;
use crate::engine::Options;
use pool::Pool;
use target::Target;

/// A client of one or more servers. Clones share their connections.
///
/// It connects when it is first used, which must be inside a Tokio runtime with I/O and time
/// enabled.
#[derive(Clone)]
pub struct Client {
    pool: Arc<Pool>,
    retry_for: Duration,
}

impl Client {
    /// How long a client goes on trying while no server answers, unless
    /// [told otherwise](Client::retry_for).
    pub const DEFAULT_RETRY_FOR: Duration = Duration::from_secs(5);

    /// A plaintext client of `servers`, each `HOST:PORT`, or `HOST` for port 50051. A name stands
    /// for every address that it resolves to, and is looked up again as the work goes on.
    pub fn new(servers: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        Self::of(servers, None)
    }

    /// As [`Client::new`], over TLS.
    pub fn with_tls(
        servers: impl IntoIterator<Item = impl AsRef<str>>,
        tls: &Tls,
    ) -> Result<Self, Error> {
        Self::of(servers, Some(tls))
    }

    fn of(
        servers: impl IntoIterator<Item = impl AsRef<str>>,
        tls: Option<&Tls>,
    ) -> Result<Self, Error> {
        let targets = servers.into_iter();
        let targets = targets.map(|server| Target::new(server.as_ref(), tls));
        let targets = targets.collect::<Result<Vec<_>, _>>()?;
        if targets.is_empty() {
            return Err(Error::new(ErrorKind::Settings, "no server was named"));
        }
        Ok(Self {
            pool: Arc::new(Pool::new(targets)),
            retry_for: Self::DEFAULT_RETRY_FOR,
        })
    }

    /// Sets how long to go on trying while no server answers. It does not limit the time that a
    /// working server may take.
    #[must_use]
    pub fn retry_for(self, retry_for: Duration) -> Self {
        Self { retry_for, ..self }
    }

    /// Solves any number of boards, in order and in bounded memory.
    ///
    /// Whatever `boards` has ready is sent at once, so a caller may supply one board and wait for
    /// its answer. An error is the last item: every board before it was answered, and none after.
    /// Dropping the stream cancels its calls.
    pub fn solve_all<S>(&self, boards: S, options: Options) -> Answers<S>
    where
        S: Stream<Item = Board>,
    {
        Answers::new(self.clone(), boards, options)
    }
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let servers: Vec<&str> = self.pool.targets().iter().map(Target::name).collect();
        (f.debug_struct("Client").field("servers", &servers))
            .field("retry_for", &self.retry_for)
            .finish()
    }
}
