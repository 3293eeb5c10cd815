//! What a call needs from the HTTP that carries it.

use std::task::{Context, Poll};

use bytes::Bytes;
use http::request::Parts;
use http::{HeaderMap, Response};
use tokio::sync::watch;

/// What a caller may send of one request ahead of what the server has taken.
pub(super) const STREAM_WINDOW: u32 = 256 * 1024;
pub(super) const MAX_HEADER_BYTES: u32 = 16 * 1024;

/// One request and its response.
pub(crate) struct Exchange {
    pub(crate) head: Parts,
    pub(crate) source: Box<dyn ByteSource>,
    pub(crate) sink: Box<dyn ByteSink>,
}

/// The caller has cancelled the exchange, or its connection has ended.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the exchange was cut short")]
pub(crate) struct Disconnected;

/// The body of a request. It yields a bounded number of bytes beyond those released.
pub(crate) trait ByteSource: Send {
    fn poll_data(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Bytes, Disconnected>>>;

    /// Lets the caller send `count` more bytes.
    fn release(&mut self, count: usize) -> Result<(), Disconnected>;

    /// What is wrong with the request, if it has failed though the caller is still there.
    fn flaw(&self) -> Option<&'static str> {
        None
    }
}

/// A response. Sending only queues: [`ByteSink::unsent`] tells the sender when to wait.
pub(crate) trait ByteSink: Send {
    /// With `is_all`, the response has no body and no trailers.
    fn send_head(&mut self, head: Response<()>, is_all: bool) -> Result<(), Disconnected>;

    fn has_sent_head(&self) -> bool;

    fn send_data(&mut self, data: Bytes) -> Result<(), Disconnected>;

    /// Only HTTP/2 has trailers.
    fn send_end(&mut self, trailers: Option<HeaderMap>) -> Result<(), Disconnected>;

    /// The number of bytes that are queued, and that the caller has not made room for.
    fn unsent(&self) -> watch::Receiver<usize>;

    fn poll_disconnected(&mut self, cx: &mut Context<'_>) -> Poll<Disconnected>;

    /// Ends the response at once, and frees what is queued.
    fn abort(&mut self, cause: AbortCause);
}

#[derive(Clone, Copy)]
pub(crate) enum AbortCause {
    Stalled,
    /// The caller should try again.
    Overloaded,
}
