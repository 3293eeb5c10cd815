//! The response side of a call: flow control, and noticing a caller that is gone or stalled.
//!
//! Only whole messages are queued, so a status can follow at any time, and what the caller
//! receives before it is a gapless prefix.

use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use bytes::{Buf, Bytes};
use h2::server::SendResponse;
use http::{HeaderMap, Response};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::server::fault::Fault;
use crate::server::quota::Permit;

/// A message is queued once no more than this is waiting for the caller's window.
const BACKLOG_BYTES: usize = 32 * 1024;

/// A response extension: quota that is held until the response has left the server.
#[derive(Clone)]
pub(in crate::server) struct ResponseMemory {
    pub(in crate::server) _permit: Arc<Permit>,
}

/// Bytes queued in h2, which report how many are still unsent.
pub(super) struct Outgoing {
    bytes: Bytes,
    unsent: watch::Sender<usize>,
}

impl Buf for Outgoing {
    fn remaining(&self) -> usize {
        self.bytes.len()
    }

    fn chunk(&self) -> &[u8] {
        &self.bytes
    }

    fn advance(&mut self, count: usize) {
        if count > 0 {
            self.bytes.advance(count);
            self.unsent.send_modify(|unsent| *unsent -= count);
        }
    }
}

impl Drop for Outgoing {
    fn drop(&mut self) {
        self.advance(self.remaining());
    }
}

pub(super) struct Outbox {
    response: SendResponse<Outgoing>,
    /// Present once headers are sent.
    stream: Option<h2::SendStream<Outgoing>>,
    unsent: watch::Sender<usize>,
    memory: Option<ResponseMemory>,
    stall: Duration,
}

impl Outbox {
    pub(super) fn new(response: SendResponse<Outgoing>, stall: Duration) -> Self {
        Self {
            response,
            stream: None,
            unsent: watch::Sender::new(0),
            memory: None,
            stall,
        }
    }

    /// Awaits `work`, unless the caller cancels or disconnects first.
    pub(super) async fn unless_cancelled<T>(
        &mut self,
        work: impl Future<Output = T>,
    ) -> Result<T, Fault> {
        let reset = poll_fn(|cx| match &mut self.stream {
            Some(stream) => stream.poll_reset(cx),
            None => self.response.poll_reset(cx),
        });
        tokio::select! {
            biased;
            _ = reset => Err(Fault::Cancelled),
            result = work => Ok(result),
        }
    }

    pub(super) fn send_headers(&mut self, mut head: Response<()>) -> Result<(), Fault> {
        self.memory = head.extensions_mut().remove();
        let stream = self.response.send_response(head, false);
        self.stream = Some(stream.map_err(|_| Fault::Cancelled)?);
        Ok(())
    }

    pub(super) async fn send(&mut self, bytes: Bytes) -> Result<(), Fault> {
        self.drain_to(BACKLOG_BYTES).await?;
        self.unsent.send_modify(|unsent| *unsent += bytes.len());
        let data = Outgoing {
            bytes,
            unsent: self.unsent.clone(),
        };
        let stream = self.stream.as_mut().ok_or(Fault::Cancelled)?;
        stream.send_data(data, false).map_err(|_| Fault::Cancelled)
    }

    /// Sends the status, and waits until the caller has been sent everything. If it stalls
    /// meanwhile, the stream is reset, which frees what is queued.
    pub(super) async fn finish(mut self, http_status: http::StatusCode, status: HeaderMap) {
        // A send fails only if the caller has gone.
        let Some(stream) = &mut self.stream else {
            let mut head = Response::new(());
            (*head.status_mut(), *head.headers_mut()) = (http_status, status);
            head.headers_mut().insert(
                http::header::CONTENT_TYPE,
                tonic::metadata::GRPC_CONTENT_TYPE,
            );
            let _ = self.response.send_response(head, true);
            return;
        };
        let _ = stream.send_trailers(status);
        if self.drain_to(0).await.is_err() {
            self.response.send_reset(h2::Reason::CANCEL);
        }
    }

    /// Any progress restarts the clock, so a slow caller is not a stalled one.
    async fn drain_to(&mut self, backlog: usize) -> Result<(), Fault> {
        let (mut unsent, stall) = (self.unsent.subscribe(), self.stall);
        while *unsent.borrow_and_update() > backlog {
            let progress = self
                .unless_cancelled(timeout(stall, unsent.changed()))
                .await?;
            progress
                .map(drop)
                .map_err(|_| Fault::StalledReading(stall))?;
        }
        Ok(())
    }
}
