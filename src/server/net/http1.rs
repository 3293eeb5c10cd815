//! HTTP/1.1: a connection's settings, and each of hyper's requests as an [`Exchange`].
//!
//! An exchange can be cancelled or aborted only with its whole connection.

use std::error::Error;
use std::io::{
    self,
    ErrorKind::{InvalidData, InvalidInput},
};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use bytes::Bytes;
use http::header::CONNECTION;
use http::{HeaderMap, HeaderValue, Request, Response};
use http_body::{Body, Frame};
use hyper::body::Incoming;
use hyper::server::conn::http1::Builder;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use super::exchange::{
    AbortCause, ByteSink, ByteSource, Disconnected, Exchange, MAX_HEADER_BYTES, STREAM_WINDOW,
};
use super::queued::Queued;

const BUFFER_BYTES: usize = 64 * 1024;

pub(super) fn settings() -> Builder {
    let mut settings = Builder::new();
    settings
        .max_header_size(MAX_HEADER_BYTES as usize)
        .max_buf_size(BUFFER_BYTES)
        // `Transport` bounds the wait for a head.
        .header_read_timeout(None)
        // hyper then keeps each `Queued` until the socket has taken it, rather than a copy.
        .writev(true);
    settings
}

/// Has TCP stand in for the pings and the windows that HTTP/1.1 lacks, where it can.
pub(super) fn prepare(socket: &TcpStream, ping_interval: Duration) {
    let socket = SockRef::from(socket);
    let _ = socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(ping_interval));
    // The kernel would hold megabytes, and a caller who read slowly would seem to read nothing.
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_notsent_lowat(2 * BUFFER_BYTES as u32);
}

/// What a connection shares with its exchanges.
#[derive(Default)]
pub(super) struct Connection {
    /// Cancelled when it has ended, or must.
    pub(super) ended: CancellationToken,
    /// The number of responses that are not yet sent.
    pub(super) exchanges: watch::Sender<usize>,
}

/// A response, once its call has sent the head.
pub(super) struct PendingResponse {
    head: oneshot::Receiver<Response<ResponseBody>>,
    /// The end of its request has been read, or will be whatever becomes of the call.
    is_within_reach: Arc<AtomicBool>,
}

impl Connection {
    pub(super) fn exchange(&self, request: Request<Incoming>) -> (Exchange, PendingResponse) {
        let (head, body) = request.into_parts();
        let length = body.size_hint().exact();
        let is_short = length.is_some_and(|it| it < STREAM_WINDOW.into());
        let is_within_reach = Arc::new(AtomicBool::new(is_short));
        let (sender, receiver) = oneshot::channel();
        self.exchanges.send_modify(|count| *count += 1);
        let sink = Box::new(Sink {
            head: Some(sender),
            body: None,
            unsent: watch::Sender::new(0),
            exchanges: self.exchanges.clone(),
            ended: self.ended.clone(),
            has_ended: Box::pin(self.ended.clone().cancelled_owned()),
        });
        let source = Box::new(Source {
            body,
            unreleased: 0,
            blocked: None,
            is_within_reach: Arc::clone(&is_within_reach),
            is_malformed: false,
        });
        let response = PendingResponse {
            head: receiver,
            is_within_reach,
        };
        (Exchange { head, source, sink }, response)
    }
}

impl PendingResponse {
    /// With `is_last`, it closes its connection. So does one that may leave its request
    /// unread, since the next request would begin somewhere after that.
    pub(super) async fn wait(self, is_last: bool) -> Result<Response<ResponseBody>, Disconnected> {
        let mut response = self.head.await.map_err(|_| Disconnected)?;
        if is_last || !self.is_within_reach.load(Ordering::Relaxed) {
            let close = HeaderValue::from_static("close");
            response.headers_mut().insert(CONNECTION, close);
        }
        Ok(response)
    }
}

/// It stops reading the socket where HTTP/2 would stop giving window.
struct Source {
    body: Incoming,
    unreleased: usize,
    blocked: Option<Waker>,
    is_within_reach: Arc<AtomicBool>,
    is_malformed: bool,
}

impl ByteSource for Source {
    fn poll_data(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Bytes, Disconnected>>> {
        if self.unreleased >= STREAM_WINDOW as usize {
            self.blocked = Some(cx.waker().clone());
            return Poll::Pending;
        }
        let frame = ready!(Pin::new(&mut self.body).poll_frame(cx));
        if frame.is_none() || self.body.is_end_stream() {
            self.is_within_reach.store(true, Ordering::Relaxed);
        }
        Poll::Ready(frame.map(|frame| match frame {
            Ok(frame) => {
                let data = frame.into_data().unwrap_or_default();
                self.unreleased += data.len();
                Ok(data)
            }
            Err(error) => {
                let cause = error.source().and_then(|it| it.downcast_ref::<io::Error>());
                self.is_malformed =
                    cause.is_some_and(|it| matches!(it.kind(), InvalidInput | InvalidData));
                Err(Disconnected)
            }
        }))
    }

    fn release(&mut self, count: usize) -> Result<(), Disconnected> {
        self.unreleased -= count;
        self.blocked.take().into_iter().for_each(Waker::wake);
        Ok(())
    }

    fn flaw(&self) -> Option<&'static str> {
        self.is_malformed.then_some("its HTTP body is broken")
    }
}

struct Sink {
    head: Option<oneshot::Sender<Response<ResponseBody>>>,
    body: Option<mpsc::UnboundedSender<Option<Queued>>>,
    unsent: watch::Sender<usize>,
    exchanges: watch::Sender<usize>,
    ended: CancellationToken,
    has_ended: Pin<Box<WaitForCancellationFutureOwned>>,
}

impl Sink {
    fn queue(&self, next: Option<Queued>) -> Result<(), Disconnected> {
        let body = self.body.as_ref().ok_or(Disconnected)?;
        body.send(next).map_err(|_| Disconnected)
    }
}

impl ByteSink for Sink {
    fn send_head(&mut self, head: Response<()>, is_all: bool) -> Result<(), Disconnected> {
        let (sender, receiver) = mpsc::unbounded_channel();
        self.body = Some(sender);
        let response = head.map(|()| ResponseBody((!is_all).then_some(receiver)));
        let sender = self.head.take().ok_or(Disconnected)?;
        sender.send(response).map_err(|_| Disconnected)
    }

    fn has_sent_head(&self) -> bool {
        self.head.is_none()
    }

    fn send_data(&mut self, data: Bytes) -> Result<(), Disconnected> {
        self.queue(Some(Queued::new(data, &self.unsent)))
    }

    fn send_end(&mut self, _: Option<HeaderMap>) -> Result<(), Disconnected> {
        self.queue(None)
    }

    fn unsent(&self) -> watch::Receiver<usize> {
        self.unsent.subscribe()
    }

    fn poll_disconnected(&mut self, cx: &mut Context<'_>) -> Poll<Disconnected> {
        self.has_ended.as_mut().poll(cx).map(|()| Disconnected)
    }

    fn abort(&mut self, _: AbortCause) {
        self.ended.cancel();
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        self.exchanges.send_modify(|count| *count -= 1);
    }
}

/// Data, and then `None` for its end. Without that end it fails, so that a response which is cut
/// short never looks whole.
pub(super) struct ResponseBody(Option<mpsc::UnboundedReceiver<Option<Queued>>>);

impl Body for ResponseBody {
    type Data = Queued;
    type Error = Disconnected;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Queued>, Disconnected>>> {
        let Some(receiver) = &mut self.0 else {
            return Poll::Ready(None);
        };
        let next = ready!(receiver.poll_recv(cx)).ok_or(Disconnected);
        Poll::Ready(next.map(|data| data.map(Frame::data)).transpose())
    }

    fn is_end_stream(&self) -> bool {
        self.0.is_none()
    }
}
