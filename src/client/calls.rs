//! The bulk driver's executor for remote servers: each chunk is a call, resent until it is answered.

use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::task::{Context, Poll};

use tokio::sync::mpsc;
use tokio::task::AbortHandle;

use super::channel::MAX_CALLS;
use super::failure::CallFailure;
use super::pool::Lease;
use super::retry::{Retry, Servers};
use super::{Error, ErrorKind};
use crate::job::Job;
use crate::proto::Remote;
use crate::service::{Batch, Chunk, Delivery, Executor, Item, Options};

/// Calls grow from this size, so that a short job still uses every replica.
const FIRST_CALL_ITEMS: usize = 32;
/// Enough to keep a replica busy while other calls are on the wire or wait for their turn.
const BULK_CALLS_PER_REPLICA: usize = 8;
/// A call with one item uses one worker, and spends longer on the wire than there.
const SINGLE_CALLS_PER_REPLICA: usize = 32;

/// A call takes no more variants once they weigh this much, so that both its messages fit.
const MAX_CALL_WEIGHT: usize = 1 << 20;

type Delivered<B> = Result<Delivery<<B as Batch>::Output>, Error>;

/// Makes the calls of one bulk run, with the request `R`.
pub(crate) struct Calls<R> {
    servers: Servers,
    time_limit_ms: u32,
    entries_started: usize,
    /// The most items in a call. It falls when a server finds one too large.
    max_items: Arc<AtomicUsize>,
    request: PhantomData<fn() -> R>,
}

/// A chunk on its way. A task of its own reads the server's replies, so a reader who is slow to
/// poll never looks stalled to a server.
pub(crate) struct RunningCall<B: Batch> {
    deliveries: mpsc::Receiver<Delivered<B>>,
    task: AbortHandle,
}

impl<B: Batch> Drop for RunningCall<B> {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl<R: Remote> Calls<R> {
    pub(super) fn new(servers: Servers, time_limit_ms: u32) -> Self {
        Self {
            servers,
            time_limit_ms,
            entries_started: 0,
            max_items: Arc::new(R::MAX_ITEMS.into()),
            request: PhantomData,
        }
    }

    fn replicas(&self) -> usize {
        self.servers.pool.ready_count().max(1)
    }
}

impl<R: Remote, B: Batch<Operation = R::Operation>> Executor<B> for Calls<R> {
    type Running = RunningCall<B>;
    type Error = Error;

    fn take_room(&mut self, running: usize) -> bool {
        let per_replica = match R::MAX_ITEMS {
            1 => SINGLE_CALLS_PER_REPLICA,
            _ => BULK_CALLS_PER_REPLICA,
        };
        running < (self.replicas() * per_replica).min(MAX_CALLS)
    }

    fn chunk_size(&self, _batch_len: usize, _running: usize) -> usize {
        let grown = self.entries_started / (2 * self.replicas());
        grown
            .max(FIRST_CALL_ITEMS)
            .min(self.max_items.load(Ordering::Relaxed))
    }

    fn start(&mut self, chunk: Chunk<B>) -> RunningCall<B> {
        self.entries_started = self.entries_started.saturating_add(chunk.len());
        // Every delivery settles an entry, so there is always room for it.
        let (sender, deliveries) = mpsc::channel(chunk.len());
        let task = CallTask {
            chunk,
            retry: Retry::new(self.servers.clone()),
            time_limit_ms: self.time_limit_ms,
            max_items: Arc::clone(&self.max_items),
            sender,
        };
        let task = tokio::spawn(task.run::<R>()).abort_handle();
        RunningCall { deliveries, task }
    }

    fn poll_delivery(
        &mut self,
        call: &mut RunningCall<B>,
        cx: &mut Context<'_>,
    ) -> Poll<Delivered<B>> {
        let lost = || Err(Error::new(ErrorKind::Unavailable, "a call's task has gone"));
        call.deliveries
            .poll_recv(cx)
            .map(|next| next.unwrap_or_else(lost))
    }
}

struct CallTask<B: Batch> {
    chunk: Chunk<B>,
    retry: Retry,
    time_limit_ms: u32,
    max_items: Arc<AtomicUsize>,
    sender: mpsc::Sender<Delivered<B>>,
}

/// The items of one request that have no reply yet.
struct Unanswered<B: Batch> {
    items: Vec<Item<B::Operation>>,
    options: Options<B::Operation>,
}

impl<B: Batch> CallTask<B> {
    async fn run<R: Remote<Operation = B::Operation>>(mut self) {
        let mut requests: Vec<Unanswered<B>> = Vec::new();
        let mut add = |item, options| match requests.last_mut() {
            Some(last) if last.options == options => last.items.push(item),
            _ => requests.push(Unanswered {
                items: vec![item],
                options,
            }),
        };
        while self.chunk.read(&mut add) {}
        // Malformed entries need no server.
        self.deliver();
        for request in requests {
            if let Err(error) = self.call_until_answered::<R>(request).await {
                let _ = self.sender.try_send(Err(error));
                return;
            }
        }
    }

    async fn call_until_answered<R: Remote<Operation = B::Operation>>(
        &mut self,
        mut unanswered: Unanswered<B>,
    ) -> Result<(), Error> {
        while !unanswered.items.is_empty() {
            let lease = self.retry.lease().await?;
            let mut weight = 0;
            let fitting = unanswered.items.iter().take_while(|item| {
                let has_room = weight < MAX_CALL_WEIGHT;
                weight += B::Operation::weight(item);
                has_room
            });
            let count = fitting.take(self.max_items.load(Ordering::Relaxed)).count();
            match self.call::<R>(&lease, &mut unanswered, count).await {
                Ok(()) => {}
                Err(CallFailure::TooLarge(_)) if count > 1 => {
                    self.max_items.fetch_min(count / 2, Ordering::Relaxed);
                }
                Err(failure) => self.retry.note_failure(lease, failure)?,
            }
        }
        Ok(())
    }

    /// Sends the first `count` items.
    async fn call<R: Remote<Operation = B::Operation>>(
        &mut self,
        lease: &Lease,
        Unanswered { items, options }: &mut Unanswered<B>,
        count: usize,
    ) -> Result<(), CallFailure> {
        let (mut request, mut answered) = (R::new(&items[..count], options), 0);
        request.set_time_limit(self.time_limit_ms);
        let mut responses = lease.call(self.retry.request(request)).await?;
        while let Some(response) = responses.message().await? {
            let replies = R::read_replies(
                response,
                answered as u64,
                &items[..count - answered],
                options,
            )?;
            if replies.is_empty() {
                continue;
            }
            self.retry.note_answer(lease);
            answered += replies.len();
            for (item, reply) in items.drain(..replies.len()).zip(replies) {
                while self.chunk.write_if_settled() {}
                self.chunk.write_reply(&item, &reply);
            }
            if answered == count {
                // The last delivery ends this task. Without the status, that would cancel the call.
                let _ = responses.message().await;
                self.deliver();
                return Ok(());
            }
            self.deliver();
        }
        Err(CallFailure::Transient(
            "the call ended with boards unanswered".into(),
        ))
    }

    fn deliver(&mut self) {
        while self.chunk.write_if_settled() {}
        if self.chunk.has_output() {
            // It fails only if the reader has gone.
            let _ = self.sender.try_send(Ok(self.chunk.deliver()));
        }
    }
}
