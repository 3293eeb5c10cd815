//! The ordered stream of results behind `SolveBatch` and `SolveStream`.
//!
//! Boards are cut into chunks, a few of which are on the workers at once. Only the oldest chunk
//! is heard, which keeps the order. The stream is polled only while the caller reads, so one who
//! stops reading stops the solving, and then the reading of its requests.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::stream::{BoxStream, Stream, StreamExt};
use tokio::time::{Sleep, sleep};
use tonic::Status;

use super::chunk::{Chunk, MAX_BOARDS};
use super::validate;
use crate::engine::Options;
use crate::server::Shared;
use crate::server::fault::Fault;
use crate::server::quota::Permit;
use crate::server::transport::Inbox;
use crate::server::wire::{self, Encoded, Repeated};
use crate::server::workers::{Priority, Running};

/// Chunks that any call may have under way. More need a permit from `Shared::spare_chunks`.
const OWN_CHUNKS: usize = 2;
/// A chunk is worth about this many sweeps, so that lanes idling at its end cost little.
const CHUNK_SWEEPS: u64 = 128 * 1024;
/// The least size of a chunk, while there are boards to fill it.
const MIN_BOARDS: usize = 8;

pub(in crate::server) struct Results {
    shared: Arc<Shared>,
    inbox: Option<Inbox>,
    /// None once the caller has finished, or failed.
    messages: Option<BoxStream<'static, Result<Bytes, Fault>>>,
    /// What is left of the current message.
    boards: Repeated,
    options: Options,
    /// The size of chunk that spreads the current message over all workers.
    share_of_message: usize,
    /// The size of chunk that is worth a worker's while, judging by the last one.
    worthwhile: usize,
    next_index: u64,
    running: VecDeque<Running<Chunk>>,
    spare_permits: Vec<Permit>,
    /// Ends the stream once every earlier board is answered.
    fault: Option<Fault>,
    idle: Option<Pin<Box<Sleep>>>,
}

impl Results {
    pub(super) fn of_batch(shared: Arc<Shared>, request: Bytes) -> Result<Self, Fault> {
        let mut results = Self::new(shared, None);
        results.begin(request).map(|()| results)
    }

    pub(super) fn of_stream(shared: Arc<Shared>, inbox: Inbox) -> Self {
        Self::new(shared, Some(inbox))
    }

    fn new(shared: Arc<Shared>, inbox: Option<Inbox>) -> Self {
        Self {
            shared,
            messages: inbox.as_ref().map(Inbox::messages),
            inbox,
            boards: Repeated::default(),
            options: Options::default(),
            share_of_message: 0,
            worthwhile: MIN_BOARDS,
            next_index: 0,
            running: VecDeque::new(),
            spare_permits: Vec::new(),
            fault: None,
            idle: None,
        }
    }

    fn begin(&mut self, request: Bytes) -> Result<(), Fault> {
        let (boards, options) = wire::solve_request(request, self.shared.limits.boards)?;
        self.options = validate::options(options, &self.shared.limits)?;
        self.share_of_message = boards.len().div_ceil(self.shared.workers.limit());
        self.boards = boards;
        self.idle = None;
        Ok(())
    }

    /// Whether a board is waiting. Takes any message that has arrived, and never waits for one.
    fn has_boards(&mut self, cx: &mut Context<'_>) -> bool {
        for _ in 0..MAX_BOARDS {
            if self.boards.len() > 0 {
                return true;
            }
            // An empty request can be a large one, and must not hold memory while the next waits.
            self.boards = Repeated::default();
            let Some(messages) = &mut self.messages else {
                return false;
            };
            let Poll::Ready(next) = messages.poll_next_unpin(cx) else {
                return false;
            };
            match next.map(|message| self.begin(message?)) {
                Some(Ok(())) => {}
                end => (self.messages, self.fault) = (None, end.and_then(Result::err)),
            }
        }
        // A flood of empty messages must not keep the thread.
        cx.waker().wake_by_ref();
        self.boards.len() > 0
    }

    /// Puts the boards that are waiting on the workers, as far as there is room.
    fn dispatch(&mut self, cx: &mut Context<'_>) {
        while self.running.len() < 2 * self.shared.workers.limit() && self.has_boards(cx) {
            if self.running.len() == OWN_CHUNKS + self.spare_permits.len() {
                let Ok(permit) = self.shared.spare_chunks.take(1) else {
                    break;
                };
                self.spare_permits.push(permit);
            }
            let chunk = self.cut_chunk(cx);
            // A caller who waits for each answer is as sensitive to latency as a unary one.
            let is_alone = self.running.is_empty() && self.boards.len() == 0;
            let priority = if is_alone {
                Priority::Prompt
            } else {
                Priority::Bulk
            };
            self.running
                .push_back(self.shared.workers.submit(chunk, priority));
        }
        self.spare_permits
            .truncate(self.running.len().saturating_sub(OWN_CHUNKS));
    }

    fn cut_chunk(&mut self, cx: &mut Context<'_>) -> Chunk {
        let size = self.share_of_message.max(self.worthwhile).min(MAX_BOARDS);
        let mut chunk = Chunk::new(self.shared.solver, self.next_index);
        while chunk.len() < size && chunk.has_room() && self.has_boards(cx) {
            chunk.push(self.boards.split_front(size - chunk.len()), self.options);
        }
        self.next_index += chunk.len() as u64;
        chunk
    }

    /// With nothing on the workers: ends the stream, or waits for the caller.
    fn poll_end(&mut self, cx: &mut Context<'_>) -> Poll<Option<Fault>> {
        if self.messages.is_none() {
            return Poll::Ready(self.fault.take());
        }
        if self.inbox.as_ref().is_some_and(Inbox::is_mid_message) {
            return Poll::Pending;
        }
        let limit = self.shared.limits.idle;
        ready!(
            self.idle
                .get_or_insert_with(|| Box::pin(sleep(limit)))
                .poll_unpin(cx)
        );
        Poll::Ready(Some(Fault::Idle(limit)))
    }
}

impl Stream for Results {
    type Item = Result<Encoded, Status>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let this = self.get_mut();
        this.dispatch(cx);
        let Some(oldest) = this.running.front_mut() else {
            return this
                .poll_end(cx)
                .map(|fault| fault.map(|fault| Err(fault.into())));
        };
        let mut chunk = ready!(oldest.poll_unpin(cx))?;
        let output = chunk.take_output();
        if chunk.len() > 0 {
            *oldest = this.shared.workers.submit(chunk, Priority::Bulk);
        } else {
            this.running.pop_front();
            this.worthwhile =
                MIN_BOARDS.max((CHUNK_SWEEPS / chunk.sweeps_per_board().max(1)) as usize);
            drop(chunk);
            this.dispatch(cx);
        }
        Poll::Ready(Some(Ok(Encoded(output.into()))))
    }
}
