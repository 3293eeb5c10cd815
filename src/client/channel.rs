//! An HTTP/2 connection to one address, made again when the server retires it.
//!
//! It takes the place of tonic's own, which hides why a connection ended.

use std::error::Error as StdError;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use http::{Request, Response};
use hyper::client::conn::http2::{Builder, SendRequest};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tonic::body::Body;
use tonic::codegen::{BoxFuture, Service, StdError as BoxError};

use super::response;

/// The most calls that one bulk run has under way, on all replicas together.
pub(super) const MAX_CALLS: usize = 128;
/// For a look-up, for a connection, and for the reply to a ping.
pub(super) const TIMEOUT: Duration = Duration::from_secs(4);

/// A server that is silent this long during a call is pinged.
const PING_INTERVAL: Duration = Duration::from_secs(2);
/// The least interval that gRPC servers and gateways allow by default (gRFC A8).
const GATEWAY_PING_INTERVAL: Duration = Duration::from_secs(5 * 60);

/// Holds the results of one call.
const STREAM_WINDOW: u32 = 256 << 10;
/// Four times the sum of the stream windows. With less, one unread stream could block the others,
/// and h2 would take many small unread frames for an attack.
const CONNECTION_WINDOW: u32 = 4 * MAX_CALLS as u32 * STREAM_WINDOW;

/// How to connect to the servers behind one name.
pub(super) struct Connector {
    tls: Option<(TlsConnector, ServerName<'static>)>,
    ping_interval: Mutex<Duration>,
}

impl Connector {
    pub(super) fn new(tls: Option<(TlsConnector, ServerName<'static>)>) -> Self {
        let ping_interval = Mutex::new(PING_INTERVAL);
        Self { tls, ping_interval }
    }

    pub(super) fn has_tls(&self) -> bool {
        self.tls.is_some()
    }

    async fn connect(self: &Arc<Self>, address: SocketAddr) -> Result<SendRequest<Body>, BoxError> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        match &self.tls {
            Some((tls, name)) => {
                self.handshake(tls.connect(name.clone(), socket).await?)
                    .await
            }
            None => self.handshake(socket).await,
        }
    }

    async fn handshake(
        self: &Arc<Self>,
        io: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    ) -> Result<SendRequest<Body>, BoxError> {
        let (connector, interval) = (Arc::clone(self), *self.ping_interval());
        let (sender, connection) = Builder::new(TokioExecutor::new())
            .timer(TokioTimer::new())
            .keep_alive_interval(interval)
            .keep_alive_timeout(TIMEOUT)
            .initial_stream_window_size(STREAM_WINDOW)
            .initial_connection_window_size(CONNECTION_WINDOW)
            .handshake(TokioIo::new(io))
            .await?;
        tokio::spawn(async move {
            if connection
                .await
                .is_err_and(|error| is_too_many_pings(&error))
            {
                *connector.ping_interval() = GATEWAY_PING_INTERVAL.max(interval.saturating_mul(2));
            }
        });
        Ok(sender)
    }

    fn ping_interval(&self) -> MutexGuard<'_, Duration> {
        self.ping_interval
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_too_many_pings(error: &hyper::Error) -> bool {
    let cause = error.source().and_then(|it| it.downcast_ref::<h2::Error>());
    cause.is_some_and(|it| it.is_remote() && it.reason() == Some(h2::Reason::ENHANCE_YOUR_CALM))
}

/// It connects when it is first used. Clones share the connection.
#[derive(Clone)]
pub(super) struct Channel(Arc<Inner>);

struct Inner {
    connector: Arc<Connector>,
    address: SocketAddr,
    sender: tokio::sync::Mutex<Option<SendRequest<Body>>>,
}

impl Channel {
    pub(super) fn new(connector: Arc<Connector>, address: SocketAddr) -> Self {
        let sender = tokio::sync::Mutex::default();
        Self(Arc::new(Inner {
            connector,
            address,
            sender,
        }))
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    async fn sender(&self) -> Result<SendRequest<Body>, BoxError> {
        let mut current = self.0.sender.lock().await;
        current.take_if(|sender| sender.is_closed());
        Ok(match &*current {
            Some(sender) => sender.clone(),
            None => current
                .insert(self.0.connector.connect(self.0.address).await?)
                .clone(),
        })
    }
}

impl Service<Request<Body>> for Channel {
    type Response = Response<Body>;
    type Error = BoxError;
    type Future = BoxFuture<Response<Body>, BoxError>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), BoxError>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        let channel = self.clone();
        Box::pin(async move {
            let mut sender = timeout(TIMEOUT, channel.sender()).await??;
            Ok(response::checked(sender.send_request(request).await?)?)
        })
    }
}
