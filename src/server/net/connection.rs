//! One connection: its handshakes, its age and its graceful end.

use std::io;
use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_rustls::rustls;
use tokio_util::sync::CancellationToken;

use super::exchange::Exchange;
use super::http2;
use super::tls::{self, Certificates};
use crate::pki;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a shutdown waits for a handshake, or for a peer to close a finished connection.
const SHUTDOWN_PEER_TIMEOUT: Duration = Duration::from_millis(500);

type Error = Box<dyn std::error::Error + Send + Sync>;

/// The other end of a connection.
pub(crate) struct Peer {
    pub(crate) address: SocketAddr,
    /// Of its verified client certificate, in DER.
    pub(crate) subject: Option<Vec<u8>>,
}

/// How the connections of one port are run.
pub(crate) struct Transport {
    pub(crate) tls: Option<Arc<Certificates>>,
    pub(crate) calls_per_connection: u32,
    pub(crate) ping_interval: Duration,
    pub(crate) max_age: Duration,
    /// Cancelled when connections should finish their exchanges and close.
    pub(crate) closing: CancellationToken,
}

impl Transport {
    /// Hands each exchange to `start`, until the connection ends. After a `Break` the peer is told
    /// to begin no more.
    pub(crate) async fn serve(
        &self,
        socket: TcpStream,
        address: SocketAddr,
        mut start: impl FnMut(&Peer, Exchange) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        socket.set_nodelay(true)?;
        let Some(certificates) = &self.tls else {
            let peer = Peer {
                address,
                subject: None,
            };
            return self.serve_http2(socket, |it| start(&peer, it)).await;
        };
        let handshake = certificates.acceptor().accept(socket);
        let stream = self
            .wait_for_peer(handshake)
            .await?
            .inspect_err(|it| log_refusal(address, it))?;
        let subject = tls::client_subject(stream.get_ref().1);
        let peer = Peer { address, subject };
        self.serve_http2(stream, |it| start(&peer, it)).await
    }

    async fn serve_http2(
        &self,
        mut io: impl AsyncRead + AsyncWrite + Unpin,
        start: impl FnMut(Exchange) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let handshake = http2::settings(self.calls_per_connection).handshake(&mut io);
        let connection = self.wait_for_peer(handshake).await??;
        self.accept_exchanges(connection, start).await?;

        // Closing with input unread resets the socket, and the peer may lose the last results.
        let _ = self
            .wait_for_peer(tokio::io::copy(&mut io, &mut tokio::io::sink()))
            .await;
        Ok(())
    }

    async fn accept_exchanges(
        &self,
        mut connection: http2::Connection<impl AsyncRead + AsyncWrite + Unpin>,
        mut start: impl FnMut(Exchange) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let mut unanswered_ping = pin!(http2::keep_alive(
            connection.ping_pong(),
            self.ping_interval
        ));
        // The jitter keeps connections that were made together from ending together.
        let age = self.max_age.mul_f64(0.9 + 0.2 * fastrand::f64());
        let mut time_to_close = pin!(timeout(age, self.closing.cancelled()));
        let mut is_closing = false;
        loop {
            tokio::select! {
                biased;
                () = &mut unanswered_ping => return Err("no answer to a keepalive ping".into()),
                _ = &mut time_to_close, if !is_closing => {
                    is_closing = true;
                    connection.graceful_shutdown();
                }
                next = connection.accept() => {
                    let Some((request, response)) = next.transpose()? else { return Ok(()) };
                    if start(http2::exchange(request, response)).is_break() {
                        connection.graceful_shutdown();
                    }
                }
            }
        }
    }

    /// Bounds a step in which only the peer can make progress.
    async fn wait_for_peer<T>(&self, step: impl Future<Output = T>) -> Result<T, Error> {
        let shutdown = async {
            self.closing.cancelled().await;
            sleep(SHUTDOWN_PEER_TIMEOUT).await;
        };
        tokio::select! {
            result = timeout(HANDSHAKE_TIMEOUT.min(self.ping_interval), step) => Ok(result?),
            () = shutdown => Err("the server is shutting down".into()),
        }
    }
}

/// A peer that merely hangs up, as a TCP probe does, is not worth a line.
fn log_refusal(peer: SocketAddr, error: &io::Error) {
    if let Some(error) = error
        .get_ref()
        .and_then(|it| it.downcast_ref::<rustls::Error>())
    {
        tracing::info!(%peer, cause = pki::describe(error), "TLS handshake failed");
    }
}
