//! HTTP/2: a connection's settings and keepalive, and a stream as an [`Exchange`].

use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use h2::server::{Builder, SendResponse};
use h2::{Reason, RecvStream, SendStream};
use http::{HeaderMap, Request, Response};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::exchange::{
    AbortCause, ByteSink, ByteSource, Disconnected, Exchange, MAX_HEADER_BYTES, STREAM_WINDOW,
};
use super::queued::Queued;

const MAX_FRAME_BYTES: u32 = 32 * 1024;

pub(super) type Connection<Io> = h2::server::Connection<Io, Queued>;

/// For a connection that carries so many `calls` at once.
pub(super) fn settings(calls: u32) -> Builder {
    let mut settings = Builder::new();
    settings
        .max_concurrent_streams(calls)
        .initial_window_size(STREAM_WINDOW)
        // Above the sum of the stream windows, so that no backed-up stream blocks another; and
        // four times that, since h2 closes a connection whose small frames cost half of it.
        .initial_connection_window_size(4 * calls * STREAM_WINDOW)
        .max_frame_size(MAX_FRAME_BYTES)
        .max_header_list_size(MAX_HEADER_BYTES)
        // A caller may cancel all its calls at once without losing its connection.
        .max_pending_accept_reset_streams(2 * calls as usize);
    settings
}

/// Pings after each `interval`, and returns if a ping is not answered within another.
pub(super) async fn keep_alive(pings: Option<h2::PingPong>, interval: Duration) {
    let Some(mut pings) = pings else { return };
    loop {
        sleep(interval).await;
        let answer = timeout(interval, pings.ping(h2::Ping::opaque())).await;
        if !matches!(answer, Ok(Ok(_))) {
            return;
        }
    }
}

pub(super) fn exchange(request: Request<RecvStream>, response: SendResponse<Queued>) -> Exchange {
    let (head, body) = request.into_parts();
    let sink = Sink {
        response,
        body: None,
        unsent: watch::Sender::new(0),
    };
    Exchange {
        head,
        source: Box::new(body),
        sink: Box::new(sink),
    }
}

impl From<h2::Error> for Disconnected {
    fn from(_: h2::Error) -> Self {
        Self
    }
}

impl ByteSource for RecvStream {
    fn poll_data(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Bytes, Disconnected>>> {
        Self::poll_data(self, cx).map_err(Into::into)
    }

    fn release(&mut self, count: usize) -> Result<(), Disconnected> {
        Ok(self.flow_control().release_capacity(count)?)
    }
}

struct Sink {
    response: SendResponse<Queued>,
    /// Present once the head is sent.
    body: Option<SendStream<Queued>>,
    unsent: watch::Sender<usize>,
}

impl ByteSink for Sink {
    fn send_head(&mut self, head: Response<()>, is_all: bool) -> Result<(), Disconnected> {
        self.body = Some(self.response.send_response(head, is_all)?);
        Ok(())
    }

    fn has_sent_head(&self) -> bool {
        self.body.is_some()
    }

    fn send_data(&mut self, data: Bytes) -> Result<(), Disconnected> {
        let body = self.body.as_mut().ok_or(Disconnected)?;
        Ok(body.send_data(Queued::new(data, &self.unsent), false)?)
    }

    fn send_end(&mut self, trailers: Option<HeaderMap>) -> Result<(), Disconnected> {
        let body = self.body.as_mut().ok_or(Disconnected)?;
        Ok(match trailers {
            Some(trailers) => body.send_trailers(trailers),
            None => body.send_data(Queued::new(Bytes::new(), &self.unsent), true),
        }?)
    }

    fn unsent(&self) -> watch::Receiver<usize> {
        self.unsent.subscribe()
    }

    fn poll_disconnected(&mut self, cx: &mut Context<'_>) -> Poll<Disconnected> {
        let reset = match &mut self.body {
            Some(body) => body.poll_reset(cx),
            None => self.response.poll_reset(cx),
        };
        reset.map(|_| Disconnected)
    }

    /// gRPC clients report these as `CANCELLED` and `UNAVAILABLE`.
    fn abort(&mut self, cause: AbortCause) {
        self.response.send_reset(match cause {
            AbortCause::Stalled => Reason::CANCEL,
            AbortCause::Overloaded => Reason::REFUSED_STREAM,
        });
    }
}
