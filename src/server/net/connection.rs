//! One connection: its handshakes, its age and its graceful end.

use std::io;
use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::pin::pin;
use std::time::Duration;

use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{self, ServerConnection};
use tokio_util::sync::CancellationToken;
use webpki::EndEntityCert;

use super::exchange::{Disconnected, Exchange};
use super::opening::Opened;
use super::{http1, http2};
use crate::pki;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a shutdown waits for a handshake, or for a peer to close a finished connection.
const SHUTDOWN_PEER_TIMEOUT: Duration = Duration::from_millis(500);
/// How often a busy HTTP/1.1 connection is polled, so that it sees a close behind unread input.
const CLOSE_CHECK_INTERVAL: Duration = Duration::from_millis(250);

type Error = Box<dyn std::error::Error + Send + Sync>;

/// The other end of a connection.
pub(crate) struct Peer {
    pub(crate) address: SocketAddr,
    /// Of its verified client certificate, in DER.
    pub(crate) subject: Option<Vec<u8>>,
}

/// How the connections of one port are run.
pub(crate) struct Transport {
    /// What new connections are accepted with. Those that are open keep what they began with.
    pub(crate) tls: Option<watch::Receiver<TlsAcceptor>>,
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
        start: impl Fn(&Peer, Exchange) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        socket.set_nodelay(true)?;
        let Some(tls) = &self.tls else {
            let peer = Peer {
                address,
                subject: None,
            };
            return self
                .serve_http(socket, |it| it, |it| start(&peer, it))
                .await;
        };
        let handshake = tls.borrow().accept(socket);
        let stream = self
            .wait_for_peer(handshake)
            .await?
            .inspect_err(|it| log_refusal(address, it))?;
        let subject = client_subject(stream.get_ref().1);
        let peer = Peer { address, subject };
        self.serve_http(stream, |it| it.get_ref().0, |it| start(&peer, it))
            .await
    }

    async fn serve_http<Io: AsyncRead + AsyncWrite + Unpin>(
        &self,
        io: Io,
        socket_of: fn(&Io) -> &TcpStream,
        start: impl Fn(Exchange) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let first_head_due = Instant::now() + self.handshake_timeout();
        let mut io = self.wait_for_peer(Opened::new(io, socket_of)).await??;
        // The jitter keeps connections that were made together from ending together.
        let age = self.max_age.mul_f64(0.9 + 0.2 * fastrand::f64());
        if io.is_http2() {
            self.serve_http2(&mut io, age, start).await?;
        } else {
            http1::prepare(io.socket(), self.ping_interval);
            let served = self.serve_http1(&mut io, first_head_due, age, start).await;
            if served.as_ref().is_err_and(|it| it.is::<Disconnected>()) {
                // To HTTP/1.0, which some proxies speak, a plain close is the end of a whole response.
                let _ = SockRef::from(io.socket()).set_linger(Some(Duration::ZERO));
            }
            served?;
        }

        // Closing with input unread resets the socket, and the peer may lose the last results.
        let discard_input = async {
            let _ = io.shutdown().await;
            tokio::io::copy(&mut io, &mut tokio::io::sink()).await
        };
        let _ = self.wait_for_peer(discard_input).await;
        Ok(())
    }

    async fn serve_http2(
        &self,
        io: impl AsyncRead + AsyncWrite + Unpin,
        age: Duration,
        start: impl Fn(Exchange) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let handshake = http2::settings(self.calls_per_connection).handshake(io);
        let mut connection: http2::Connection<_> = self.wait_for_peer(handshake).await??;
        let mut unanswered_ping = pin!(http2::keep_alive(
            connection.ping_pong(),
            self.ping_interval
        ));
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

    /// An old connection is retired by a response that says so: closing it while it is idle could
    /// lose a request on its way.
    async fn serve_http1(
        &self,
        io: impl AsyncRead + AsyncWrite + Unpin,
        mut head_due: Instant,
        age: Duration,
        start: impl Fn(Exchange) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (shared, opened) = (http1::Connection::default(), Instant::now());
        let (_ends, mut exchanges) = (shared.ended.drop_guard_ref(), shared.exchanges.subscribe());
        let service = service_fn(|request| {
            let (exchange, response) = shared.exchange(request);
            response.wait(start(exchange).is_break() || opened.elapsed() >= age)
        });
        let mut connection = pin!(http1::settings().serve_connection(TokioIo::new(io), service));
        // Balancers often keep an idle connection for a minute, and should be the first to close it.
        let mut idle_limit = self.ping_interval.mul_f64(1.25);
        let mut is_closing = false;
        loop {
            let is_idle = *exchanges.borrow_and_update() == 0;
            tokio::select! {
                biased;
                () = shared.ended.cancelled() => return Err(Disconnected.into()),
                // hyper has answered a bad head itself, and the peer should get that answer.
                _ = &mut connection => return Ok(()),
                _ = exchanges.changed() => head_due = Instant::now() + idle_limit,
                () = self.closing.cancelled(), if !is_closing => {
                    (is_closing, idle_limit) = (true, SHUTDOWN_PEER_TIMEOUT);
                    head_due = head_due.min(Instant::now() + idle_limit);
                    connection.as_mut().graceful_shutdown();
                }
                () = tokio::time::sleep_until(head_due), if is_idle => {
                    return Err("no request came in time".into());
                }
                () = sleep(CLOSE_CHECK_INTERVAL), if !is_idle => {}
            }
        }
    }

    fn handshake_timeout(&self) -> Duration {
        HANDSHAKE_TIMEOUT.min(self.ping_interval)
    }

    /// Bounds a step in which only the peer can make progress.
    async fn wait_for_peer<T>(&self, step: impl Future<Output = T>) -> Result<T, Error> {
        let shutdown = async {
            self.closing.cancelled().await;
            sleep(SHUTDOWN_PEER_TIMEOUT).await;
        };
        tokio::select! {
            result = timeout(self.handshake_timeout(), step) => Ok(result?),
            () = shutdown => Err("the server is shutting down".into()),
        }
    }
}

/// The subject of the client's certificate, in DER. Some authorities leave it empty.
fn client_subject(connection: &ServerConnection) -> Option<Vec<u8>> {
    let certificate = connection.peer_certificates()?.first()?;
    let certificate = EndEntityCert::try_from(certificate).ok()?;
    Some(certificate.subject().to_vec()).filter(|subject| !subject.is_empty())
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
