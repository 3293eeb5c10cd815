//! A gRPC port: it accepts connections up to a limit, and makes a call of each exchange.

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use prometheus::IntGauge;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::call::{Callers, Endpoint, Origin};
use super::net::{self, Exchange, Peer, Transport};
use super::quota::Quota;

/// Connections past the limit that may be open at once, only to be told so. Others are closed.
const EXCESS_CONNECTIONS: usize = 64;
const EXCESS_LIFETIME: Duration = Duration::from_secs(2);

pub(super) struct Port {
    pub(super) transport: Transport,
    pub(super) endpoint: Arc<Endpoint>,
    pub(super) callers: Arc<Callers>,
    pub(super) connections: Quota,
    pub(super) open_connections: IntGauge,
    /// Cancelled when its connections must close, whatever their peers do.
    pub(super) dropped: CancellationToken,
}

impl Port {
    /// Serves each connection in a task of `tracker`, until dropped.
    pub(super) async fn serve(self, listener: TcpListener, tracker: TaskTracker) {
        let (port, excess) = (
            Arc::new(self),
            Quota::new("excess connections", EXCESS_CONNECTIONS),
        );
        loop {
            let (socket, address) = net::accept(&listener).await;
            let (place, is_excess) = match port.connections.take() {
                Ok(place) => (place, false),
                Err(_) => match excess.take() {
                    Ok(place) => (place, true),
                    Err(_) => continue,
                },
            };
            let port = Arc::clone(&port);
            tracker.spawn(async move {
                tokio::select! {
                    () = port.serve_connection(socket, address, is_excess) => {}
                    () = sleep(EXCESS_LIFETIME), if is_excess => {}
                    () = port.dropped.cancelled() => {}
                }
                drop(place);
            });
        }
    }

    async fn serve_connection(&self, socket: TcpStream, address: SocketAddr, is_excess: bool) {
        let open = scopeguard::guard(&self.open_connections, |open| open.dec());
        open.inc();
        let number = self.callers.next_number();
        let start = |peer: &Peer, exchange: Exchange| {
            let origin = Origin {
                owner: self.callers.owner(peer, number, &exchange.head.headers),
                address,
                refusal: is_excess.then(|| self.connections.exhausted()),
            };
            tokio::spawn(Arc::clone(&self.endpoint).serve(origin, exchange));
            if is_excess {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        if let Err(error) = self.transport.serve(socket, address, start).await {
            tracing::debug!(peer = %address, %error, "connection failed");
        }
    }
}
