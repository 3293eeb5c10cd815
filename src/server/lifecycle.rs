//! Starting and stopping the server.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;

use super::call::{Admission, Callers, Endpoint, Environment, Pools};
use super::certificates::{Certificates, Flaw, TlsError};
use super::config::Config;
use super::descriptors::ConnectionLimits;
use super::discovery::Discovery;
use super::handlers::Routes;
use super::net::{self, Transport};
use super::port::Port;
use super::protocol::Cors;
use super::quota::Quota;
use super::reload::keep_current;
use super::telemetry::{Metrics, serve_metrics};
use super::tokens::{TokenFile, TokenFileError};
use crate::service::Service;

const CALLS_PER_CONNECTION: u32 = 100;
/// So few that all its connections together cannot use up the places for health checks.
const HEALTH_PORT_CALLS_PER_CONNECTION: u32 = 3;
const LINGERING_CALLS: usize = 1024;
/// How long the statuses of calls that were ended get to reach their callers.
const STATUS_FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a server could not start. It displays as one line.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StartError(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error(transparent)]
    Tls(#[from] TlsError),
    #[error(transparent)]
    Tokens(#[from] TokenFileError),
    #[error("cannot register the metrics: {0}")]
    Metrics(#[from] prometheus::Error),
    #[error("cannot describe the services: {0}")]
    Reflection(#[from] tonic_reflection::server::Error),
}

/// A running server. Dropping it closes its ports and connections, which ends its calls, when the
/// runtime next runs. To use its address again at once, await [`Server::shut_down`] first.
#[must_use = "the server stops when it is dropped"]
pub struct Server {
    address: SocketAddr,
    pub(crate) health_address: Option<SocketAddr>,
    pub(crate) metrics_address: Option<SocketAddr>,
    /// Lower than was asked for if file descriptors are short.
    pub(crate) max_connections: usize,
    pub(crate) certificate_flaw: Option<Flaw>,
    /// Has the certificates and the tokens read again. Sending fails if there are neither.
    pub(crate) reload_requests: watch::Sender<()>,
    environment: Arc<Environment>,
    /// Of the gRPC port. The health and metrics ports serve to the very end.
    listener: AbortHandle,
    /// With that listener, so that a shutdown also waits for the port to close.
    connections: TaskTracker,
    _tasks: JoinSet<()>,
    _close_connections: DropGuard,
}

impl Server {
    /// Returns once the server accepts calls. It needs a Tokio runtime with I/O and time enabled.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        Self::bind(config).await.map_err(StartError)
    }

    async fn bind(config: Config) -> Result<Self, Cause> {
        let (limits, workers) = (config.limits, config.workers.get());
        let metrics = Arc::new(Metrics::new(config.solver.backend(), workers)?);
        let pools = Pools::new(limits.buffered_bytes);
        let service = Service::new(config.solver, workers, metrics.clone())
            .with_time_limit(limits.search.time)
            .with_spare_limit(pools.spare_bytes);
        let unready = CancellationToken::new();
        let most = ConnectionLimits::new(limits.connections, config.descriptors);
        let routes = Routes::new(service.clone(), limits, config.languages, unready.clone())?;
        let environment = Arc::new(Environment {
            limits,
            cors: Cors(config.cors_origins),
            metrics: Arc::clone(&metrics),
            tracing: config.tracing,
            pools: pools.clone(),
            scheduler: service.scheduler().clone(),
            handler: Box::new(routes),
            lingering: Quota::new("lingering calls", LINGERING_CALLS),
            unready,
            draining: CancellationToken::new(),
            stopping: CancellationToken::new(),
        });
        let dropped = CancellationToken::new();

        let load = |files| Certificates::load(files, metrics.certificates.clone());
        let certificates = config.tls.map(load).transpose()?;
        let load = |path| TokenFile::load(path, metrics.token_reload_failures.clone());
        let token_file = config.token_file.map(load).transpose()?;
        let tokens = token_file.as_ref().map(|it| it.tokens.clone());
        let callers = Arc::new(Callers::new(config.caller_header));
        let port = |tls, calls_per_connection, closing, endpoint, connections| Port {
            transport: Transport {
                tls,
                calls_per_connection,
                ping_interval: limits.stall,
                max_age: limits.connection_age,
                closing,
            },
            endpoint: Arc::new(endpoint),
            callers: Arc::clone(&callers),
            connections,
            excess_connections: Quota::new("excess connections", most.excess),
            open_connections: metrics.connections.clone(),
            dropped: dropped.clone(),
        };
        let grpc_port = port(
            certificates.as_ref().map(Certificates::acceptor),
            CALLS_PER_CONNECTION,
            environment.draining.clone(),
            Endpoint {
                environment: Arc::clone(&environment),
                admission: Admission::all(&limits),
                discovery: Some(Discovery::new(tokens.is_some())),
                tokens,
            },
            Quota::new("max-connections", most.grpc),
        );
        let (grpc_listener, address) = listen(&config.listen).await?;

        let refused_files = metrics.refused_files.clone();
        let (mut tasks, mut health_address, mut metrics_address) = (JoinSet::new(), None, None);
        if let Some(address) = &config.health_listen {
            let (listener, address) = listen(address).await?;
            let health_port = port(
                None,
                HEALTH_PORT_CALLS_PER_CONNECTION,
                CancellationToken::new(),
                Endpoint {
                    environment: Arc::clone(&environment),
                    admission: Admission::health_only(most.health),
                    discovery: None,
                    tokens: None,
                },
                Quota::new("health connections", most.health),
            );
            tasks.spawn(health_port.serve(listener, TaskTracker::new()));
            health_address = Some(address);
        }
        if let Some(address) = &config.metrics_listen {
            let (listener, address) = listen(address).await?;
            let render = move || metrics.render(service.scheduler().busy_workers(), pools.in_use());
            tasks.spawn(serve_metrics(listener, most.metrics, render));
            metrics_address = Some(address);
        }

        let certificate_flaw = certificates.as_ref().and_then(Certificates::flaw);
        let reload_requests = watch::Sender::new(());
        let gauge = |files| refused_files.with_label_values(&[files]);
        if let Some(certificates) = certificates {
            tasks.spawn(keep_current(
                certificates,
                reload_requests.subscribe(),
                gauge("certificates"),
            ));
        }
        if let Some(token_file) = token_file {
            tasks.spawn(keep_current(
                token_file,
                reload_requests.subscribe(),
                gauge("tokens"),
            ));
        }
        let connections = TaskTracker::new();
        let accepting =
            connections.track_future(grpc_port.serve(grpc_listener, connections.clone()));
        Ok(Self {
            address,
            health_address,
            metrics_address,
            max_connections: most.grpc,
            certificate_flaw,
            reload_requests,
            environment,
            listener: tasks.spawn(accepting),
            connections,
            _tasks: tasks,
            _close_connections: dropped.drop_guard(),
        })
    }

    /// Where it listens, with the real port if port 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Takes no more calls, and gives those that are running `grace` to finish. Then it ends the
    /// rest with `UNAVAILABLE`, and returns within a second. It may be cut short and called again.
    pub async fn shut_down(&self, grace: Duration) {
        self.turn_unready();
        self.listener.abort();
        self.connections.close();
        self.environment.draining.cancel();
        if timeout(grace, self.connections.wait()).await.is_err() {
            let connections = self.connections.len();
            tracing::warn!(connections, "ending the calls that are still running");
            self.environment.stopping.cancel();
            let _ = timeout(STATUS_FLUSH_TIMEOUT, self.connections.wait()).await;
        }
    }

    /// Tells health checks that it is not ready, and goes on serving.
    pub(crate) fn turn_unready(&self) {
        self.environment.unready.cancel();
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server")
            .field("address", &self.address)
            .finish_non_exhaustive()
    }
}

async fn listen(address: &str) -> Result<(TcpListener, SocketAddr), Cause> {
    net::listen(address).await.map_err(|cause| Cause::Listen {
        address: address.to_owned(),
        cause,
    })
}
