//! The server's settings. docs/operations.md explains each, and the memory bound that they give.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use http::HeaderName;

use super::protocol::AllowedOrigin;
use super::telemetry::Tracing;
use crate::analysis::Languages;
use crate::engine::Solver;
use crate::scheduler;
use crate::service::SearchLimits;

/// The settings of a [`Server`](super::Server).
#[derive(Clone, Debug)]
pub struct Config {
    pub(crate) listen: String,
    pub(crate) health_listen: Option<String>,
    pub(crate) metrics_listen: Option<String>,
    pub(crate) tls: Option<TlsFiles>,
    pub(crate) token_file: Option<PathBuf>,
    pub(crate) caller_header: Option<HeaderName>,
    pub(crate) cors_origins: Vec<AllowedOrigin>,
    pub(crate) tracing: Tracing,
    pub(crate) solver: Solver,
    pub(crate) languages: Languages,
    pub(crate) workers: NonZeroUsize,
    pub(crate) limits: Limits,
    /// How many more files and sockets the process may open.
    pub(crate) descriptors: usize,
}

impl Config {
    /// A plaintext server at `listen`, which is `HOST:PORT`, with one worker for each core.
    pub fn new(listen: impl Into<String>) -> Self {
        Self {
            listen: listen.into(),
            health_listen: None,
            metrics_listen: None,
            tls: None,
            token_file: None,
            caller_header: None,
            cors_origins: Vec::new(),
            tracing: Tracing::default(),
            solver: Solver::new(),
            languages: Languages::default(),
            workers: scheduler::default_workers(),
            limits: Limits::DEFAULT,
            descriptors: usize::MAX,
        }
    }

    /// Sets the most searches that run at once. Each takes a thread of the runtime's blocking pool.
    #[must_use]
    pub fn with_workers(self, workers: NonZeroUsize) -> Self {
        Self { workers, ..self }
    }

    /// Makes calls need a token from this file, as `serve --token-file` does.
    #[must_use]
    pub fn with_token_file(self, path: impl Into<PathBuf>) -> Self {
        let token_file = Some(path.into());
        Self { token_file, ..self }
    }

    /// Sets the languages that hints can be asked for in.
    #[must_use]
    pub fn with_languages(self, languages: Languages) -> Self {
        Self { languages, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct TlsFiles {
    pub(crate) certificate: PathBuf,
    pub(crate) key: PathBuf,
    /// If present, every client needs a certificate from this authority.
    pub(crate) client_ca: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) search: SearchLimits,
    pub(crate) message_bytes: usize,
    /// For the large messages of all calls together. At least `message_bytes`. The other pools
    /// are in proportion to it.
    pub(crate) buffered_bytes: usize,
    pub(crate) streams: usize,
    pub(crate) unary_calls: usize,
    pub(crate) streams_per_caller: Option<usize>,
    pub(crate) unary_calls_per_caller: Option<usize>,
    pub(crate) connections: usize,
    /// How long a caller may neither read what is sent nor finish what it began to send.
    pub(crate) stall: Duration,
    /// How long a stream with nothing to answer may stay silent.
    pub(crate) idle: Duration,
    pub(crate) connection_age: Duration,
}

impl Limits {
    pub(crate) const DEFAULT: Self = Self {
        search: SearchLimits {
            solutions: 10_000_000,
            work: 1_000_000_000,
            time: None,
            batch_items: 40_000,
        },
        message_bytes: 4 << 20,
        buffered_bytes: 128 << 20,
        streams: 128,
        unary_calls: 512,
        streams_per_caller: None,
        unary_calls_per_caller: None,
        connections: 1024,
        stall: Duration::from_secs(60),
        idle: Duration::from_secs(10 * 60),
        connection_age: Duration::from_secs(5 * 60),
    };
}
