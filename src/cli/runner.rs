//! Where a command's work is done: on this process's workers, or on servers.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use clap::value_parser;
use tokio::runtime::{self, Builder};

use super::engine_args::BackendArg;
use super::exit::Failure;
use super::remote_args::RemoteArgs;
use crate::client::Client;
use crate::engine::{Options, Stats};
use crate::service::{Observer, Service};

/// The flags of every command that searches.
#[derive(Debug, clap::Args)]
pub(crate) struct SearchArgs {
    /// Give up on a search after about N guesses with no new solution, and on a rating or hint
    /// after N units of a few microseconds
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    #[arg(default_value_t = Options::DEFAULT_WORK_LIMIT)]
    pub(super) work_limit: u64,

    /// From `--time-limit-ms`, which only some commands have.
    #[arg(skip)]
    pub(super) time_limit: Option<Duration>,

    #[command(flatten)]
    backend: BackendArg,

    #[command(flatten)]
    remote: RemoteArgs,
}

pub(super) struct Runner {
    pub(super) target: Target,
    /// Stays at zero with servers.
    pub(super) guesses: Arc<GuessCount>,
    runtime: Runtime,
}

/// The guesses of this process's workers so far.
#[derive(Default)]
pub(super) struct GuessCount(AtomicU64);

impl GuessCount {
    pub(super) fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

impl Observer for GuessCount {
    fn searched(&self, work: Stats) {
        self.0.fetch_add(work.guesses, Relaxed);
    }
}

pub(super) enum Target {
    Local(Service),
    Remote(Client),
}

impl Runner {
    /// `workers` is the number of threads that search or, with servers, that call.
    pub(super) fn new(args: &SearchArgs, workers: NonZeroUsize) -> Result<Self, Failure> {
        let guesses = Arc::new(GuessCount::default());
        let (target, runtime) = match args.remote.client()? {
            Some(client) => (
                Target::Remote(client.with_time_limit(args.time_limit)),
                Runtime::for_client(workers)?,
            ),
            None => {
                let service = Service::new(args.backend.solver()?, workers.get(), guesses.clone())
                    .with_time_limit(args.time_limit);
                (Target::Local(service), Runtime::for_workers(workers)?)
            }
        };
        Ok(Self {
            target,
            guesses,
            runtime,
        })
    }

    pub(super) fn block_on<T>(&self, future: impl Future<Output = T>) -> T {
        self.runtime.block_on(future)
    }
}

/// A Tokio runtime that nobody waits for: a name's look-up cannot be cancelled, and must not hold
/// up the exit.
#[derive(Debug)]
pub(super) struct Runtime(Option<runtime::Runtime>);

impl Runtime {
    /// Its threads keep connections alive while the command waits for input or output.
    pub(super) fn for_client(threads: NonZeroUsize) -> Result<Self, Failure> {
        Self::build(
            Builder::new_multi_thread()
                .worker_threads(threads.get())
                .enable_all(),
        )
    }

    pub(super) fn for_server(io_threads: usize, workers: NonZeroUsize) -> Result<Self, Failure> {
        /// So that a name's look-up or a file's read never waits behind busy workers.
        const SPARE_THREADS: usize = 2;
        let mut builder = Builder::new_multi_thread();
        builder.worker_threads(io_threads).enable_all();
        Self::build(builder.max_blocking_threads(workers.get() + SPARE_THREADS))
    }

    fn for_workers(workers: NonZeroUsize) -> Result<Self, Failure> {
        Self::build(
            Builder::new_current_thread()
                .max_blocking_threads(workers.get())
                .enable_time(),
        )
    }

    fn build(builder: &mut Builder) -> Result<Self, Failure> {
        Ok(Self(Some(builder.build().map_err(Failure::thread)?)))
    }

    pub(super) fn block_on<T>(&self, future: impl Future<Output = T>) -> T {
        let runtime = self.0.as_ref().expect("only `drop` takes the runtime");
        runtime.block_on(future)
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}
