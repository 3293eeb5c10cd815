//! The server's settings. docs/operations.md explains each, and the memory bound that they give.

use std::path::PathBuf;
use std::time::Duration;

use crate::engine::Solver;

pub(crate) struct Config {
    pub(crate) listen: String,
    pub(crate) health_listen: Option<String>,
    pub(crate) metrics_listen: Option<String>,
    pub(crate) tls: Option<TlsFiles>,
    pub(crate) solver: Solver,
    pub(crate) workers: usize,
    pub(crate) limits: Limits,
}

pub(crate) struct TlsFiles {
    pub(crate) certificate: PathBuf,
    pub(crate) key: PathBuf,
    /// If present, every client needs a certificate from this authority.
    pub(crate) client_ca: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) count_limit: u64,
    pub(crate) work_limit: u64,
    pub(crate) boards: usize,
    pub(crate) message_bytes: usize,
    /// For the large messages of all calls together. At least `message_bytes`.
    pub(crate) buffered_bytes: usize,
    pub(crate) streams: usize,
    pub(crate) unary_calls: usize,
    pub(crate) connections: usize,
    /// How long a caller may neither read what is sent nor finish what it began to send.
    pub(crate) stall: Duration,
    /// How long a stream with nothing to answer may stay silent.
    pub(crate) idle: Duration,
    pub(crate) connection_age: Duration,
}

/// How a shutdown proceeds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drain {
    /// From turning unready until refusing connections: the time that balancers need to notice.
    pub(crate) delay: Duration,
    /// From then until running calls are ended.
    pub(crate) grace: Duration,
}
