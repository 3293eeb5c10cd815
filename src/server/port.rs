//! A port: it accepts connections up to a limit, and makes a call of each exchange.

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use prometheus::IntGauge;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::call::{Callers, Endpoint, Origin};
use super::net::{self, Exchange, Peer, Transport};
use super::quota::Quota;

const EXCESS_LIFETIME: Duration = Duration::from_secs(2);
const WARNING_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Port {
    pub(super) transport: Transport,
    pub(super) endpoint: Arc<Endpoint>,
    pub(super) callers: Arc<Callers>,
    pub(super) connections: Quota,
    /// Connections past that limit, which are open only to be told so. Others are closed.
    pub(super) excess_connections: Quota,
    pub(super) open_connections: IntGauge,
    /// Cancelled when its connections must close, whatever their peers do.
    pub(super) dropped: CancellationToken,
}

impl Port {
    /// Serves each connection in a task of `tracker`, until dropped.
    pub(super) async fn serve(self, listener: TcpListener, tracker: TaskTracker) {
        let (port, mut next_warning) = (Arc::new(self), Instant::now());
        loop {
            let (socket, address) = net::accept(&listener).await;
            let mut place = port.connections.take();
            if place.is_err() {
                // Connections that closed just before this one came give up their places first.
                tokio::task::yield_now().await;
                place = port.connections.take();
            }
            let (place, is_excess) = match place {
                Ok(place) => (place, false),
                Err(cause) => {
                    if Instant::now() >= next_warning {
                        next_warning = Instant::now() + WARNING_INTERVAL;
                        tracing::warn!(%cause, "cannot accept more connections");
                    }
                    let Ok(place) = port.excess_connections.take() else {
                        continue;
                    };
                    (place, true)
                }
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
            let headers = &exchange.head.headers;
            let mut owner = self.callers.owner(peer, number, headers);
            let bearer = self.endpoint.tokens.as_ref().map(|it| it.check(headers));
            if let Some(Ok(bearer)) = &bearer {
                owner = self.callers.with_name(owner, &bearer.name);
            }
            let origin = Origin {
                owner,
                bearer,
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
