//! `sudokud serve`: settings, signals and the runtime.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;

use super::engine_args::EngineArgs;
use super::exit::{Exit, Failure};
use super::logging::LogArgs;
use super::signals::{Signal, Signals};
use crate::server::{Config, Drain, Limits, Server, TlsFiles};

/// For Ctrl-C, and for a second signal: somebody is waiting.
const AT_ONCE: Drain = Drain {
    delay: Duration::ZERO,
    grace: Duration::from_millis(200),
};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudokud serve
  sudokud serve --listen 0.0.0.0:50051 --health-listen 0.0.0.0:50052 --metrics-listen 0.0.0.0:9090
  sudokud serve --tls-cert server.pem --tls-key server.key --tls-client-ca ca.pem")]
pub(super) struct Args {
    /// Address of the gRPC port; port 0 picks a free one, and logs it
    #[arg(
        long,
        value_name = "ADDR",
        env = "SUDOKUD_LISTEN",
        default_value = "127.0.0.1:50051"
    )]
    listen: String,

    /// Address of an extra plaintext port with only the health service
    #[arg(long, value_name = "ADDR", env = "SUDOKUD_HEALTH_LISTEN")]
    health_listen: Option<String>,

    /// Address of an HTTP port with Prometheus metrics at /metrics
    #[arg(long, value_name = "ADDR", env = "SUDOKUD_METRICS_LISTEN")]
    metrics_listen: Option<String>,

    #[command(flatten)]
    engine: EngineArgs,

    /// Threads for sockets and protobuf [default: one for every three workers]
    #[arg(long, value_name = "N", env = "SUDOKUD_IO_THREADS", value_parser = up_to::<usize>(1024))]
    io_threads: Option<usize>,

    #[command(flatten, next_help_heading = "TLS")]
    tls: TlsArgs,

    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitArgs,

    #[command(flatten, next_help_heading = "Shutdown")]
    drain: DrainArgs,

    #[command(flatten, next_help_heading = "Logs")]
    logs: LogArgs,
}

#[derive(Debug, clap::Args)]
struct TlsArgs {
    /// PEM certificate chain; turns on TLS for the gRPC port
    #[arg(
        long,
        value_name = "FILE",
        env = "SUDOKUD_TLS_CERT",
        requires = "tls_key"
    )]
    tls_cert: Option<PathBuf>,

    /// PEM private key of that certificate
    #[arg(
        long,
        value_name = "FILE",
        env = "SUDOKUD_TLS_KEY",
        requires = "tls_cert"
    )]
    tls_key: Option<PathBuf>,

    /// PEM authorities; clients must show a certificate from one of them
    #[arg(
        long,
        value_name = "FILE",
        env = "SUDOKUD_TLS_CLIENT_CA",
        requires = "tls_cert"
    )]
    tls_client_ca: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
struct LimitArgs {
    /// Highest count limit that a request may ask for
    #[arg(
        long,
        value_name = "N",
        env = "SUDOKUD_MAX_COUNT_LIMIT",
        default_value_t = 10_000_000
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(2..))]
    max_count_limit: u64,

    /// Highest work limit that a request may ask for
    #[arg(
        long,
        value_name = "N",
        env = "SUDOKUD_MAX_WORK_LIMIT",
        default_value_t = 1_000_000_000
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    max_work_limit: u64,

    /// Most boards or attempts in one message
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_BOARDS", default_value_t = 40_000, value_parser = size())]
    max_boards: usize,

    /// Largest request message
    #[arg(long, value_name = "BYTES", env = "SUDOKUD_MAX_MESSAGE_BYTES", default_value_t = 4 << 20, value_parser = size())]
    max_message_bytes: usize,

    /// Memory for the large messages of all calls together
    #[arg(long, value_name = "BYTES", env = "SUDOKUD_MAX_BUFFERED_BYTES", default_value_t = 128 << 20, value_parser = size())]
    max_buffered_bytes: usize,

    /// Most streaming calls at once
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_STREAMS", default_value_t = 128, value_parser = size())]
    max_streams: usize,

    /// Most unary calls at once
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_UNARY_CALLS", default_value_t = 512, value_parser = size())]
    max_unary_calls: usize,

    /// Most connections to the gRPC port
    #[arg(long, value_name = "N", env = "SUDOKUD_MAX_CONNECTIONS", default_value_t = 1024, value_parser = size())]
    max_connections: usize,

    /// Age at which a connection is asked to reconnect; its running calls finish
    #[arg(long, value_name = "TIME", env = "SUDOKUD_MAX_CONNECTION_AGE", default_value = "5m", value_parser = positive_time)]
    max_connection_age: Duration,

    /// Drop a caller that reads nothing, leaves a message unfinished or ignores pings this long
    #[arg(long, value_name = "TIME", env = "SUDOKUD_STALL_TIMEOUT", default_value = "60s", value_parser = positive_time)]
    stall_timeout: Duration,

    /// End a stream that has had nothing to answer for this long
    #[arg(long, value_name = "TIME", env = "SUDOKUD_IDLE_TIMEOUT", default_value = "10m", value_parser = positive_time)]
    idle_timeout: Duration,
}

#[derive(Debug, clap::Args)]
struct DrainArgs {
    /// After SIGTERM, how long to go on accepting calls while unready
    #[arg(long, value_name = "TIME", env = "SUDOKUD_SHUTDOWN_DELAY", default_value = "5s", value_parser = time)]
    shutdown_delay: Duration,

    /// After that, how long running calls get to finish
    #[arg(long, value_name = "TIME", env = "SUDOKUD_SHUTDOWN_GRACE", default_value = "15s", value_parser = time)]
    shutdown_grace: Duration,
}

fn up_to<T: TryFrom<u64> + Clone + Send + Sync>(most: u64) -> RangedU64ValueParser<T> {
    (1..=most).into()
}

fn size() -> RangedU64ValueParser<usize> {
    up_to(u32::MAX.into())
}

fn time(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(366 * 24 * 3600);
    match humantime::parse_duration(text) {
        Ok(time) if time <= YEAR => Ok(time),
        _ => Err("expected a time of at most a year, such as 500ms, 30s or 5m".into()),
    }
}

fn positive_time(text: &str) -> Result<Duration, String> {
    Some(time(text)?)
        .filter(|time| !time.is_zero())
        .ok_or_else(|| "must be more than zero".into())
}

impl LimitArgs {
    fn checked(&self) -> Result<Limits, Failure> {
        if self.max_buffered_bytes < self.max_message_bytes {
            return Err(Failure::new(
                "--max-buffered-bytes must be at least --max-message-bytes",
            ));
        }
        Ok(Limits {
            count_limit: self.max_count_limit,
            work_limit: self.max_work_limit,
            boards: self.max_boards,
            message_bytes: self.max_message_bytes,
            buffered_bytes: self.max_buffered_bytes,
            streams: self.max_streams,
            unary_calls: self.max_unary_calls,
            connections: self.max_connections,
            stall: self.stall_timeout,
            idle: self.idle_timeout,
            connection_age: self.max_connection_age,
        })
    }
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let TlsArgs {
        tls_cert,
        tls_key,
        tls_client_ca: client_ca,
    } = args.tls;
    let config = Config {
        listen: args.listen,
        health_listen: args.health_listen,
        metrics_listen: args.metrics_listen,
        tls: (tls_cert.zip(tls_key)).map(|(certificate, key)| TlsFiles {
            certificate,
            key,
            client_ca,
        }),
        solver: args.engine.solver()?,
        workers: args.engine.workers().get(),
        limits: args.limits.checked()?,
    };
    let drain = Drain {
        delay: args.drain.shutdown_delay,
        grace: args.drain.shutdown_grace,
    };
    let io_threads = args.io_threads.unwrap_or(config.workers.div_ceil(3));
    args.logs.install();

    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(io_threads)
        .max_blocking_threads(config.workers)
        .enable_all()
        .build()?;
    runtime.block_on(serve(config, drain, io_threads))?;
    // Every call has ended. A worker still in its last slice is not worth waiting for.
    runtime.shutdown_background();
    Ok(Exit::Success)
}

async fn serve(config: Config, drain: Drain, io_threads: usize) -> Result<(), Failure> {
    let mut signals = Signals::new()?;
    let (backend, workers, tls) = (
        config.solver.backend(),
        config.workers,
        config.tls.is_some(),
    );
    let server = Server::start(config).await?;
    tracing::info!(
        address = %server.address,
        health_address = server.health_address.map(tracing::field::display),
        metrics_address = server.metrics_address.map(tracing::field::display),
        tls,
        %backend,
        workers,
        io_threads,
        "serving"
    );

    let drain = match signals.next().await {
        Signal::Terminate => drain,
        Signal::Interrupt => AT_ONCE,
    };
    tracing::info!(delay = ?drain.delay, grace = ?drain.grace, "shutting down");
    tokio::select! {
        () = server.shut_down(drain) => {}
        _ = signals.next() => server.shut_down(AT_ONCE).await,
    }
    tracing::info!("stopped");
    Ok(())
}
