//! The response: backpressure, and noticing a caller that is gone or stalled.
//!
//! Only whole messages are queued, so a status can follow at any time, and what the caller
//! receives before it is a gapless prefix.

use std::future::poll_fn;
use std::time::Duration;

use tokio::time::timeout;
use tonic::Status;

use crate::server::error::CallError;
use crate::server::net::AbortCause;
use crate::server::protocol::{Reply, Responder};

/// A message is queued once no more than this is waiting for the caller's window.
const BACKLOG_BYTES: usize = 32 * 1024;
/// Likewise, before the next message is made. A usual one is below it, so they overlap.
const BACKLOG_BEFORE_NEXT_BYTES: usize = 160 * 1024;

pub(super) struct ResponseWriter {
    pub(super) responder: Responder,
    pub(super) stall: Duration,
}

impl ResponseWriter {
    /// Awaits `work`, unless the caller cancels or disconnects first.
    pub(super) async fn unless_cancelled<T>(
        &mut self,
        work: impl Future<Output = T>,
    ) -> Result<T, CallError> {
        tokio::select! {
            biased;
            _ = poll_fn(|cx| self.responder.sink.poll_disconnected(cx)) => Err(CallError::Cancelled),
            result = work => Ok(result),
        }
    }

    pub(super) fn begin(&mut self) -> Result<(), CallError> {
        self.responder.begin().map_err(|_| CallError::Cancelled)
    }

    pub(super) async fn send(&mut self, reply: Reply) -> Result<(), CallError> {
        self.drain_to(BACKLOG_BYTES).await?;
        self.responder.send(reply).map_err(|_| CallError::Cancelled)
    }

    /// Waits until another message may be made.
    pub(super) async fn wait_for_room(&mut self) -> Result<(), CallError> {
        self.drain_to(BACKLOG_BEFORE_NEXT_BYTES).await
    }

    /// Sends the status, and waits until the caller has been sent everything. If it stalls, or
    /// `reclaimed` comes first, the response is aborted.
    pub(super) async fn finish(mut self, status: &Status, reclaimed: impl Future<Output = ()>) {
        // It fails only if the caller has gone.
        let _ = self.responder.end(status);
        tokio::select! {
            biased;
            drained = self.drain_to(0) => if drained.is_err() {
                self.responder.sink.abort(AbortCause::Stalled);
            },
            () = reclaimed => self.responder.sink.abort(AbortCause::Overloaded),
        }
    }

    /// Any progress restarts the clock, so a slow caller is not a stalled one.
    async fn drain_to(&mut self, backlog: usize) -> Result<(), CallError> {
        let (mut unsent, stall) = (self.responder.sink.unsent(), self.stall);
        while *unsent.borrow_and_update() > backlog {
            let progress = self
                .unless_cancelled(timeout(stall, unsent.changed()))
                .await?;
            progress
                .map(drop)
                .map_err(|_| CallError::StalledReading(stall))?;
        }
        Ok(())
    }
}
