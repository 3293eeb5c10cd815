//! `sudokud serve`: settings, signals and the runtime.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use http::HeaderName;

use crate::cli::engine_args::{BackendArg, WorkersArg};
use crate::cli::environment;
use crate::cli::exit::{Exit, Failure};
use crate::cli::language_args;
use crate::cli::limit_args::{LimitArgs, time, up_to};
use crate::cli::logging::LogArgs;
use crate::cli::resources;
use crate::cli::runner::Runtime;
use crate::cli::signals::{Signal, Signals};
use crate::cli::traces::Traces;
use crate::server::{AllowedOrigin, Config, Server, TlsFiles, Tracing};

/// The grace after Ctrl-C or a second signal, when somebody is waiting.
const SHORT_GRACE: Duration = Duration::from_millis(200);

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudokud serve
  sudokud serve --listen 0.0.0.0:50051 --health-listen 0.0.0.0:50052 --metrics-listen 0.0.0.0:9090
  sudokud serve --tls-cert server.pem --tls-key server.key --tls-client-ca ca.pem")]
pub(crate) struct Args {
    /// Address of the port for gRPC and HTTP; port 0 picks a free one, and logs it
    #[arg(
        long,
        value_name = "ADDR",
        env = "SUDOKUD_LISTEN",
        default_value = "127.0.0.1:50051"
    )]
    listen: String,

    /// Address of an extra plaintext port with only health checks, /healthz and /readyz
    #[arg(long, value_name = "ADDR", env = "SUDOKUD_HEALTH_LISTEN")]
    health_listen: Option<String>,

    /// Address of an HTTP port with Prometheus metrics at /metrics
    #[arg(long, value_name = "ADDR", env = "SUDOKUD_METRICS_LISTEN")]
    metrics_listen: Option<String>,

    #[command(flatten)]
    workers: WorkersArg,

    #[command(flatten)]
    backend: BackendArg,

    /// Threads for sockets and protobuf [default: one for every three workers, up to 8]
    #[arg(long, value_name = "N", env = "SUDOKUD_IO_THREADS", value_parser = up_to::<usize>(1024))]
    io_threads: Option<usize>,

    /// Lines of a caller's name, a space and a token; every call but health then needs a token
    #[arg(long, value_name = "FILE", env = "SUDOKUD_TOKEN_FILE")]
    token_file: Option<PathBuf>,

    /// Request header that names the caller, such as one set by a proxy [default: the IP address]
    #[arg(long, value_name = "NAME", env = "SUDOKUD_CALLER_HEADER")]
    caller_header: Option<HeaderName>,

    /// Let the web pages of this origin call the server; repeatable, and * allows any
    #[arg(
        long,
        value_name = "ORIGIN",
        env = "SUDOKUD_CORS_ORIGIN",
        value_delimiter = ','
    )]
    cors_origin: Vec<AllowedOrigin>,

    /// A Fluent file with another language for hints, named by its tag, as in fr.ftl; repeatable
    #[arg(
        long,
        value_name = "FILE",
        env = "SUDOKUD_LANGUAGE_FILE",
        value_delimiter = ','
    )]
    language_file: Vec<PathBuf>,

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
    /// PEM certificate chain; turns on TLS for the main port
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
struct DrainArgs {
    /// After SIGTERM, how long to go on accepting calls while unready
    #[arg(long, value_name = "TIME", env = "SUDOKUD_SHUTDOWN_DELAY", default_value = "5s", value_parser = time)]
    shutdown_delay: Duration,

    /// After that, how long running calls get to finish
    #[arg(long, value_name = "TIME", env = "SUDOKUD_SHUTDOWN_GRACE", default_value = "15s", value_parser = time)]
    shutdown_grace: Duration,
}

pub(crate) fn run(args: Args, mut warnings: Vec<String>) -> Result<Exit, Failure> {
    let TlsArgs {
        tls_cert,
        tls_key,
        tls_client_ca: client_ca,
    } = args.tls;
    if tls_cert.is_some() && client_ca.is_none() {
        environment::check_no_client_ca_is_meant()?;
    }
    if args.token_file.is_none() {
        environment::check_no_tokens_are_meant()?;
    }
    let mut config = Config {
        listen: args.listen,
        health_listen: args.health_listen,
        metrics_listen: args.metrics_listen,
        tls: tls_cert.zip(tls_key).map(|(certificate, key)| TlsFiles {
            certificate,
            key,
            client_ca,
        }),
        token_file: args.token_file,
        caller_header: args.caller_header,
        cors_origins: args.cors_origin,
        tracing: Tracing::default(),
        solver: args.backend.solver()?,
        languages: language_args::languages(&args.language_file)?,
        workers: args.workers.get(),
        limits: args.limits.checked()?,
        descriptors: usize::MAX,
    };
    let io_threads = args
        .io_threads
        .unwrap_or_else(|| resources::io_threads_for(config.workers));
    resources::limit_allocator_retention();
    let runtime = Runtime::for_server(io_threads, config.workers)?;
    config.descriptors = resources::raise_descriptor_limit();
    let mut log = args.logs.install()?;
    let traces = Traces::from_environment(&mut warnings);
    config.tracing = traces.tracing();
    let served = runtime.block_on(serve(config, args.drain, io_threads, warnings));
    traces.flush();
    let _ = log.flush();
    served.map(|()| Exit::Success)
}

async fn serve(
    config: Config,
    drain: DrainArgs,
    io_threads: usize,
    warnings: Vec<String>,
) -> Result<(), Failure> {
    tokio::spawn(resources::release_memory_regularly());
    let wanted_connections = config.limits.connections;
    let mut signals = Signals::new()?;
    let (backend, workers) = (config.solver.backend(), config.workers.get());
    let (tls, traces) = (config.tls.is_some(), config.tracing.tracer.is_some());
    let tokens = config.token_file.is_some();
    let server = Server::start(config).await?;
    tracing::info!(
        address = %server.address(),
        health_address = server.health_address.map(tracing::field::display),
        metrics_address = server.metrics_address.map(tracing::field::display),
        version = env!("CARGO_PKG_VERSION"),
        tls,
        tokens,
        traces,
        %backend,
        workers,
        io_threads,
        "serving"
    );

    if server.max_connections < wanted_connections {
        let max_connections = server.max_connections;
        tracing::warn!(
            max_connections,
            "the hard limit on open files lowers --max-connections"
        );
    }
    server.certificate_flaw.iter().for_each(|it| it.log());
    for warning in warnings {
        tracing::warn!("{warning}");
    }

    let (delay, grace) = match next_stop(&mut signals, &server).await {
        Signal::Terminate => (drain.shutdown_delay, drain.shutdown_grace),
        _ => (Duration::ZERO, SHORT_GRACE),
    };
    tracing::info!(?delay, ?grace, "shutting down");
    let shut_down = async {
        server.turn_unready();
        // Balancers need time to notice.
        tokio::time::sleep(delay).await;
        server.shut_down(grace).await;
    };
    tokio::select! {
        () = shut_down => {}
        _ = next_stop(&mut signals, &server) => server.shut_down(SHORT_GRACE).await,
    }
    tracing::info!("stopped");
    Ok(())
}

/// Waits for a signal to stop, and meanwhile reloads the certificates and tokens at each SIGHUP.
async fn next_stop(signals: &mut Signals, server: &Server) -> Signal {
    loop {
        match signals.next().await {
            Signal::Reload if server.reload_requests.send(()).is_ok() => {}
            Signal::Reload => tracing::info!("there are no certificates or tokens to reload"),
            stop => return stop,
        }
    }
}
