//! Telling HTTP/2 from HTTP/1.1 by the first bytes of a connection.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};

use futures_util::FutureExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;

/// HTTP/2's preface is a request with this method, which HTTP/1.1 reserves.
const HTTP2_METHOD: [u8; 3] = *b"PRI";

/// A connection whose first bytes have been seen, and are read again.
pub(super) struct Opened<Io> {
    first: [u8; HTTP2_METHOD.len()],
    reread: usize,
    io: Io,
    socket_of: fn(&Io) -> &TcpStream,
}

impl<Io: AsyncRead + Unpin> Opened<Io> {
    pub(super) async fn new(mut io: Io, socket_of: fn(&Io) -> &TcpStream) -> io::Result<Self> {
        let (mut first, reread) = ([0; HTTP2_METHOD.len()], 0);
        io.read_exact(&mut first).await?;
        Ok(Self {
            first,
            reread,
            io,
            socket_of,
        })
    }
}

impl<Io> Opened<Io> {
    pub(super) fn socket(&self) -> &TcpStream {
        (self.socket_of)(&self.io)
    }

    pub(super) fn is_http2(&self) -> bool {
        self.first == HTTP2_METHOD
    }

    /// Even if some of what it sent is unread.
    fn has_peer_closed(&self) -> bool {
        let ready = self.socket().ready(Interest::READABLE).now_or_never();
        ready.is_some_and(|ready| !ready.is_ok_and(|it| !it.is_read_closed()))
    }
}

impl<Io: AsyncRead + Unpin> AsyncRead for Opened<Io> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let left = &self.first[self.reread..];
        if left.is_empty() {
            return Pin::new(&mut self.io).poll_read(cx, buffer);
        }
        let count = left.len().min(buffer.remaining());
        buffer.put_slice(&left[..count]);
        self.reread += count;
        Poll::Ready(Ok(()))
    }
}

impl<Io: AsyncWrite + Unpin> AsyncWrite for Opened<Io> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write(cx, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write_vectored(cx, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.io.is_write_vectored()
    }

    /// hyper flushes whenever it is polled, but looks for the peer's close only if it has no unread
    /// input. Without this, a stray line after a request would keep a call from being cancelled.
    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if !self.is_http2() && self.has_peer_closed() {
            return Poll::Ready(Err(io::ErrorKind::ConnectionAborted.into()));
        }
        Pin::new(&mut self.io).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_shutdown(cx)
    }
}
