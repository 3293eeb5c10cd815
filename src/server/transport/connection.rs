//! One HTTP/2 connection: its handshake, keepalive, age and graceful end.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::call;
use super::listener::Port;
use super::outbox::Outgoing;

/// What a caller may send on a stream ahead of what the server has taken.
const STREAM_WINDOW: u32 = 256 * 1024;
const MAX_FRAME_BYTES: u32 = 32 * 1024;
const MAX_HEADER_BYTES: u32 = 16 * 1024;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a shutdown waits for a handshake, or for a peer to close a finished connection.
const COURTESY: Duration = Duration::from_millis(500);

type Failure = Box<dyn std::error::Error + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Welcome {
    Admitted,
    /// Past the limit on connections: only health checks are served.
    OverLimit,
}

#[derive(Clone)]
pub(super) struct Connection {
    pub(super) port: Arc<Port>,
    pub(super) peer: SocketAddr,
    pub(super) welcome: Welcome,
}

impl Connection {
    pub(super) async fn serve(self, socket: TcpStream) {
        let open = scopeguard::guard(&self.port.shared.metrics.connections, |open| open.dec());
        open.inc();
        if let Err(error) = self.secure(socket).await {
            tracing::debug!(peer = %self.peer, %error, "connection failed");
        }
    }

    async fn secure(&self, socket: TcpStream) -> Result<(), Failure> {
        socket.set_nodelay(true)?;
        match &self.port.tls {
            Some(tls) => self.converse(self.soon(tls.accept(socket)).await??).await,
            None => self.converse(socket).await,
        }
    }

    async fn converse(&self, mut io: impl AsyncRead + AsyncWrite + Unpin) -> Result<(), Failure> {
        let calls = self.port.calls_per_connection;
        let handshake = h2::server::Builder::new()
            .max_concurrent_streams(calls)
            .initial_window_size(STREAM_WINDOW)
            // Above the sum of the stream windows, so that no backed-up stream blocks another; and
            // four times that, since h2 closes a connection whose small frames cost half of it.
            .initial_connection_window_size(4 * calls * STREAM_WINDOW)
            .max_frame_size(MAX_FRAME_BYTES)
            .max_header_list_size(MAX_HEADER_BYTES)
            // A caller may cancel all its calls at once without losing its connection.
            .max_pending_accept_reset_streams(2 * calls as usize)
            .handshake(&mut io);
        self.accept_calls(self.soon(handshake).await??).await?;

        // Closing with input unread resets the socket, and the peer may lose the last results.
        let _ = self
            .soon(tokio::io::copy(&mut io, &mut tokio::io::sink()))
            .await;
        Ok(())
    }

    async fn accept_calls(
        &self,
        mut h2: h2::server::Connection<impl AsyncRead + AsyncWrite + Unpin, Outgoing>,
    ) -> Result<(), Failure> {
        let shared = &self.port.shared;
        let mut silence = pin!(keep_alive(h2.ping_pong(), shared.limits.stall));
        // The jitter keeps connections that were made together from ending together.
        let age = shared
            .limits
            .connection_age
            .mul_f64(0.9 + 0.2 * fastrand::f64());
        let mut retirement = pin!(timeout(age, self.port.closing.cancelled()));
        let mut is_retiring = false;
        loop {
            tokio::select! {
                biased;
                () = &mut silence => return Err("no answer to a keepalive ping".into()),
                _ = &mut retirement, if !is_retiring => {
                    is_retiring = true;
                    h2.graceful_shutdown();
                }
                next = h2.accept() => {
                    let Some((request, response)) = next.transpose()? else { return Ok(()) };
                    tokio::spawn(call::serve(self.clone(), request, response));
                    if self.welcome == Welcome::OverLimit {
                        h2.graceful_shutdown();
                    }
                }
            }
        }
    }

    /// Bounds a step in which only the peer can make progress.
    async fn soon<T>(&self, step: impl Future<Output = T>) -> Result<T, Failure> {
        let shared = &self.port.shared;
        let shutdown = async {
            self.port.closing.cancelled().await;
            sleep(COURTESY).await;
        };
        tokio::select! {
            result = timeout(HANDSHAKE_TIMEOUT.min(shared.limits.stall), step) => Ok(result?),
            () = shutdown => Err("the server is shutting down".into()),
        }
    }
}

/// Pings after each `interval`, and returns if a ping is not answered within another.
async fn keep_alive(pings: Option<h2::PingPong>, interval: Duration) {
    let Some(mut pings) = pings else { return };
    loop {
        sleep(interval).await;
        if !matches!(
            timeout(interval, pings.ping(h2::Ping::opaque())).await,
            Ok(Ok(_))
        ) {
            return;
        }
    }
}
