//! The gRPC server: bind, serve, drain.
//!
//! A call passes through `transport` (limits, deadlines, flow control), `routes` (tonic's
//! services), `service` (validation and ordering) and `workers` (the CPU).

mod config;
mod fault;
mod methods;
mod metrics;
mod quota;
mod routes;
mod scrape;
mod service;
#[cfg(test)]
mod tests;
mod transport;
pub(crate) mod wire;
mod workers;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

pub(crate) use self::config::{Config, Drain, Limits, TlsFiles};
use self::methods::Service;
use self::metrics::Metrics;
use self::quota::Quota;
use self::routes::Routes;
use self::transport::{Port, TlsError};
use self::workers::Workers;
use crate::engine::Solver;

/// The health names that mean "ready".
const READINESS: [&str; 2] = ["", Service::Sudoku.name()];
const LIVENESS: &str = "liveness";
const CALLS_PER_CONNECTION: u32 = 100;
const HEALTH_PORT_CONNECTIONS: usize = 256;
/// So few that all its connections together cannot use up the places for health checks.
const HEALTH_PORT_CALLS_PER_CONNECTION: u32 = 3;
const LINGERING_CALLS: usize = 1024;
const LISTEN_BACKLOG: u32 = 1024;
/// How long the statuses of calls that were ended get to reach their callers.
const LAST_WORDS: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub(crate) enum StartError {
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error(transparent)]
    Tls(#[from] TlsError),
    #[error("cannot register the metrics: {0}")]
    Metrics(#[from] prometheus::Error),
    #[error("cannot describe the services: {0}")]
    Reflection(#[from] tonic_reflection::server::Error),
}

/// What all ports and calls have in common.
struct Shared {
    solver: Solver,
    limits: Limits,
    workers: Workers,
    metrics: Arc<Metrics>,
    /// Bytes for large messages.
    memory: Quota,
    /// Chunks beyond each call's own, which let a few calls keep every worker busy.
    spare_chunks: Quota,
    /// Calls that have their status, and wait a moment for their callers to notice.
    lingering_calls: Quota,
    /// Cancelled when connections should finish their calls and close.
    draining: CancellationToken,
    /// Cancelled when the calls still running must end.
    stopping: CancellationToken,
}

/// A running server. Dropping it closes its listeners.
pub(crate) struct Server {
    pub(crate) address: SocketAddr,
    pub(crate) health_address: Option<SocketAddr>,
    pub(crate) metrics_address: Option<SocketAddr>,
    shared: Arc<Shared>,
    health: HealthReporter,
    listener: AbortOnDropHandle<()>,
    connections: TaskTracker,
    /// The health and metrics ports, which serve to the very end.
    _side_ports: JoinSet<()>,
}

impl Server {
    pub(crate) async fn start(config: Config) -> Result<Self, StartError> {
        let Config {
            solver,
            workers,
            limits,
            ..
        } = config;
        let metrics = Arc::new(Metrics::new(solver.backend(), workers)?);
        let shared = Arc::new(Shared {
            solver,
            limits,
            workers: Workers::new(workers, Arc::clone(&metrics)),
            metrics,
            memory: Quota::new("max-buffered-bytes", limits.buffered_bytes),
            spare_chunks: Quota::new("spare chunks", 8 * workers),
            lingering_calls: Quota::new("lingering calls", LINGERING_CALLS),
            draining: CancellationToken::new(),
            stopping: CancellationToken::new(),
        });
        let health = HealthReporter::new();
        for name in READINESS.into_iter().chain([LIVENESS]) {
            health
                .set_service_status(name, ServingStatus::Serving)
                .await;
        }
        let port = Port {
            shared: Arc::clone(&shared),
            routes: Routes::all(&shared, &health)?,
            tls: config.tls.as_ref().map(transport::acceptor).transpose()?,
            connections: Quota::new("max-connections", limits.connections),
            calls_per_connection: CALLS_PER_CONNECTION,
            closing: shared.draining.clone(),
        };
        let (listener, address) = listen(&config.listen).await?;

        let (mut side_ports, mut health_address, mut metrics_address) =
            (JoinSet::new(), None, None);
        if let Some(address) = &config.health_listen {
            let (listener, address) = listen(address).await?;
            let port = Port {
                shared: Arc::clone(&shared),
                routes: Routes::health(&health, HEALTH_PORT_CONNECTIONS),
                tls: None,
                connections: Quota::new("health connections", HEALTH_PORT_CONNECTIONS),
                calls_per_connection: HEALTH_PORT_CALLS_PER_CONNECTION,
                closing: CancellationToken::new(),
            };
            side_ports.spawn(port.serve(listener, TaskTracker::new()));
            health_address = Some(address);
        }
        if let Some(address) = &config.metrics_listen {
            let (listener, address) = listen(address).await?;
            side_ports.spawn(scrape::serve(listener, Arc::clone(&shared)));
            metrics_address = Some(address);
        }

        let connections = TaskTracker::new();
        let listener =
            AbortOnDropHandle::new(tokio::spawn(port.serve(listener, connections.clone())));
        Ok(Self {
            address,
            health_address,
            metrics_address,
            shared,
            health,
            listener,
            connections,
            _side_ports: side_ports,
        })
    }

    /// Turns unready, serves on for the delay, sends GOAWAY, and gives running calls their grace.
    /// Then it ends the rest with `UNAVAILABLE`. It may be cut short and called again.
    pub(crate) async fn shut_down(&self, drain: Drain) {
        for name in READINESS {
            self.health
                .set_service_status(name, ServingStatus::NotServing)
                .await;
        }
        sleep(drain.delay).await;

        self.listener.abort();
        self.connections.close();
        self.shared.draining.cancel();
        if timeout(drain.grace, self.connections.wait()).await.is_err() {
            tracing::warn!(
                connections = self.connections.len(),
                "ending the calls that are still running"
            );
            self.shared.stopping.cancel();
            let _ = timeout(LAST_WORDS, self.connections.wait()).await;
        }
    }
}

async fn listen(address: &str) -> Result<(TcpListener, SocketAddr), StartError> {
    let bind = async {
        let found = tokio::net::lookup_host(address).await?.next();
        let address = found.ok_or(io::ErrorKind::AddrNotAvailable)?;
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        let listener = socket.listen(LISTEN_BACKLOG)?;
        listener.local_addr().map(|address| (listener, address))
    };
    bind.await.map_err(|cause| StartError::Listen {
        address: address.to_owned(),
        cause,
    })
}
