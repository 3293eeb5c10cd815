//! The ordered bulk driver: batches in, results out, in the same order and in bounded memory.
//!
//! Entries are cut into chunks, a few of which are under way at once. Only the oldest is heard,
//! which keeps the order. Nothing moves unless the stream is polled, so a reader that stops also
//! stops the work, and then the input. Dropping the stream cancels its chunks.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use futures_util::{Stream, StreamExt};

use super::batch::Batch;
use super::chunk::{Chunk, Delivery};

/// After so many empty batches in a row, other tasks get the thread.
const MAX_EMPTY_BATCHES: usize = 1024;

/// Where chunks are answered.
pub(crate) trait Executor<B: Batch> {
    /// A chunk under way. Dropping it cancels the work.
    type Running;
    type Error;

    /// Whether one more chunk may start beside `running` others.
    fn take_room(&mut self, running: usize) -> bool;

    /// The number of entries for the next chunk, which begins in a batch of `batch_len`.
    fn chunk_size(&self, batch_len: usize, running: usize) -> usize;

    fn start(&mut self, chunk: Chunk<B>) -> Self::Running;

    /// The chunk's next results: at least one. It is not polled after its last.
    fn poll_delivery(
        &mut self,
        running: &mut Self::Running,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Delivery<B::Output>, Self::Error>>;

    /// Gives back the room for all but `running` chunks.
    fn return_room(&mut self, _running: usize) {}
}

/// A stream of deliveries. An error, of the input or the executor, is its last item: every entry
/// before it has its result, and none after.
pub(crate) struct Bulk<B: Batch, X: Executor<B>, S, E> {
    executor: X,
    /// `None` once it has ended.
    input: Option<S>,
    input_error: Option<E>,
    /// What is left of the newest batch, and its length at first.
    batch: Option<(B, usize)>,
    next_index: u64,
    /// The oldest first, each with its number of undelivered results.
    running: VecDeque<(X::Running, u64)>,
}

/// No field is ever pinned.
impl<B: Batch, X: Executor<B>, S, E> Unpin for Bulk<B, X, S, E> {}

impl<B, X, S, E> Bulk<B, X, S, E>
where
    B: Batch,
    X: Executor<B>,
    S: Stream<Item = Result<B, E>> + Unpin,
{
    /// Whatever `input` has ready is started at once, so one entry alone is answered.
    pub(crate) fn new(executor: X, input: S) -> Self {
        Self {
            executor,
            input: Some(input),
            input_error: None,
            batch: None,
            next_index: 0,
            running: VecDeque::new(),
        }
    }

    /// Whether every entry so far has had its result.
    pub(crate) fn is_idle(&self) -> bool {
        self.running.is_empty() && self.batch.is_none()
    }

    /// The first length of a batch with entries left. It never waits for one.
    fn ready_batch(&mut self, cx: &mut Context<'_>) -> Option<usize> {
        for _ in 0..MAX_EMPTY_BATCHES {
            if let Some((_, len)) = self.batch {
                return Some(len);
            }
            match self.input.as_mut()?.poll_next_unpin(cx) {
                Poll::Pending => return None,
                Poll::Ready(Some(Ok(batch))) => {
                    let len = batch.len();
                    self.batch = (len > 0).then_some((batch, len));
                }
                Poll::Ready(end) => {
                    (self.input, self.input_error) = (None, end.and_then(Result::err));
                }
            }
        }
        cx.waker().wake_by_ref();
        None
    }

    fn start_chunks(&mut self, cx: &mut Context<'_>) {
        while self.executor.take_room(self.running.len())
            && let Some(batch_len) = self.ready_batch(cx)
        {
            let size = self.executor.chunk_size(batch_len, self.running.len());
            let chunk = self.cut_chunk(size, cx);
            let entries = chunk.len() as u64;
            self.next_index += entries;
            self.running
                .push_back((self.executor.start(chunk), entries));
        }
        self.executor.return_room(self.running.len());
    }

    fn cut_chunk(&mut self, size: usize, cx: &mut Context<'_>) -> Chunk<B> {
        let mut chunk = Chunk::new(self.next_index);
        while chunk.len() < size
            && chunk.has_room()
            && self.ready_batch(cx).is_some()
            && let Some((mut batch, len)) = self.batch.take_if(|it| chunk.accepts(&it.0))
        {
            let wanted = size - chunk.len();
            if wanted < batch.len() {
                chunk.push(batch.split_front(wanted));
                self.batch = Some((batch, len));
            } else {
                chunk.push(batch);
            }
        }
        chunk
    }
}

impl<B, X, S, E> Stream for Bulk<B, X, S, E>
where
    B: Batch,
    X: Executor<B>,
    S: Stream<Item = Result<B, E>> + Unpin,
    E: From<X::Error>,
{
    type Item = Result<Delivery<B::Output>, E>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let this = self.get_mut();
        this.start_chunks(cx);
        let Some((oldest, undelivered)) = this.running.front_mut() else {
            return match this.input {
                Some(_) => Poll::Pending,
                None => Poll::Ready(this.input_error.take().map(Err)),
            };
        };
        let delivery = ready!(this.executor.poll_delivery(oldest, cx));
        if let Ok(delivery) = &delivery {
            *undelivered -= delivery.tally.total();
            if *undelivered == 0 {
                this.running.pop_front();
            }
        } else {
            (this.input, this.input_error, this.batch) = (None, None, None);
            this.running.clear();
        }
        this.executor.return_room(this.running.len());
        Poll::Ready(Some(delivery.map_err(E::from)))
    }
}
