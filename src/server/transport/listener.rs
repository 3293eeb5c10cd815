//! Accepting connections, up to a limit.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::connection::{Connection, Welcome};
use crate::server::Shared;
use crate::server::quota::Quota;
use crate::server::routes::Routes;

/// Connections past the limit that may be open at once, only to be told so. Others are closed.
const OVERFLOW_CONNECTIONS: usize = 64;
const OVERFLOW_LIFETIME: Duration = Duration::from_secs(2);

/// A gRPC port.
pub(in crate::server) struct Port {
    pub(in crate::server) shared: Arc<Shared>,
    pub(in crate::server) routes: Routes,
    pub(in crate::server) tls: Option<TlsAcceptor>,
    pub(in crate::server) connections: Quota,
    pub(in crate::server) calls_per_connection: u32,
    /// Cancelled when its connections should finish their calls and close.
    pub(in crate::server) closing: CancellationToken,
}

impl Port {
    /// Serves each connection in a task of `tracker`, until dropped.
    pub(in crate::server) async fn serve(self, listener: TcpListener, tracker: TaskTracker) {
        let (port, overflow) = (Arc::new(self), Quota::new("overflow", OVERFLOW_CONNECTIONS));
        loop {
            let (socket, peer) = accept(&listener).await;
            let connection = |welcome| Connection {
                port: Arc::clone(&port),
                peer,
                welcome,
            };
            if let Ok(place) = port.connections.take(1) {
                let connection = connection(Welcome::Admitted);
                tracker.spawn(async move {
                    connection.serve(socket).await;
                    drop(place);
                });
            } else if let Ok(place) = overflow.take(1) {
                let connection = connection(Welcome::OverLimit);
                tracker.spawn(async move {
                    let _ = timeout(OVERFLOW_LIFETIME, connection.serve(socket)).await;
                    drop(place);
                });
            }
        }
    }
}

/// The next connection. Out of file descriptors, `accept` fails at once and for ever, so it
/// pauses after a failure.
pub(in crate::server) async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    let mut pause = Duration::from_millis(5);
    loop {
        match listener.accept().await {
            Ok(connection) => return connection,
            Err(error) => tracing::warn!(%error, "cannot accept a connection"),
        }
        sleep(pause).await;
        pause = Duration::from_secs(1).min(2 * pause);
    }
}
