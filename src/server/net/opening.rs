//! Telling HTTP/2 from HTTP/1.1 by the first bytes of a connection.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};

/// HTTP/2's preface is a request with this method, which HTTP/1.1 reserves.
const HTTP2_METHOD: [u8; 3] = *b"PRI";

/// A connection whose first bytes have been seen, and are read again.
pub(super) struct Opened<Io> {
    first: [u8; HTTP2_METHOD.len()],
    reread: usize,
    io: Io,
}

impl<Io: AsyncRead + Unpin> Opened<Io> {
    pub(super) async fn new(mut io: Io) -> io::Result<Self> {
        let (mut first, reread) = ([0; HTTP2_METHOD.len()], 0);
        io.read_exact(&mut first).await?;
        Ok(Self { first, reread, io })
    }

    pub(super) fn get_ref(&self) -> &Io {
        &self.io
    }

    pub(super) fn is_http2(&self) -> bool {
        self.first == HTTP2_METHOD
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

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_shutdown(cx)
    }
}
