//! Cutting a stream of boards into calls, and joining their answers in order.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::{fmt, vec};

use futures_util::stream::{Fuse, FusedStream, Stream, StreamExt};
use tokio::sync::mpsc;
use tokio::task::AbortHandle;

use super::error::Fault;
use super::pool::Lease;
use super::reply::{self, BadReply};
use super::retry::Retry;
use super::{Client, Error, ErrorKind};
use crate::board::Board;
use crate::engine::{Answer, Options};
use crate::proto::v1;

/// Calls grow from the first size to the second, so that a short job still uses every replica.
const FEWEST_BOARDS: usize = 32;
const MOST_BOARDS: usize = 1_000;
/// Enough to keep a replica busy while other calls are on the wire or wait for their turn.
const CALLS_PER_REPLICA: usize = 8;
pub(super) const MAX_CALLS: usize = 128;

/// The stream of [`Client::solve_all`].
#[must_use = "no board is sent until the stream is polled"]
pub struct Answers<S> {
    client: Client,
    options: Options,
    boards: Pin<Box<Fuse<S>>>,
    /// In the order of their boards.
    calls: VecDeque<Call>,
    /// The oldest call's answers that have arrived and are yet to be yielded.
    arrived: vec::IntoIter<Answer>,
    sent: usize,
    answered: u64,
    has_ended: bool,
}

type Delivery = Result<Vec<Answer>, Error>;

/// Some boards on their way. A task of their own reads the server's replies, so a caller who is
/// slow to poll never looks stalled to a server.
struct Call {
    deliveries: mpsc::Receiver<Delivery>,
    unanswered: usize,
    task: AbortHandle,
}

impl Drop for Call {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl<S: Stream<Item = Board>> Answers<S> {
    pub(super) fn new(client: Client, boards: S, options: Options) -> Self {
        Self {
            client,
            options,
            boards: Box::pin(boards.fuse()),
            calls: VecDeque::new(),
            arrived: Vec::new().into_iter(),
            sent: 0,
            answered: 0,
            has_ended: false,
        }
    }

    /// Sends the boards that are waiting, as far as there is room.
    fn start_calls(&mut self, cx: &mut Context<'_>) {
        let replicas = self.client.pool.ready_count().max(1);
        while self.calls.len() < (replicas * CALLS_PER_REPLICA).min(MAX_CALLS) {
            let size = (self.sent / (2 * replicas)).clamp(FEWEST_BOARDS, MOST_BOARDS);
            let waiting = std::iter::from_fn(|| match self.boards.poll_next_unpin(cx) {
                Poll::Ready(board) => board,
                Poll::Pending => None,
            });
            let boards: Vec<Board> = waiting.take(size).collect();
            if boards.is_empty() {
                return;
            }
            let unanswered = boards.len();
            self.sent = self.sent.saturating_add(unanswered);
            // Every delivery settles a board, so there is always room for it.
            let (sender, deliveries) = mpsc::channel(unanswered);
            let work = Work {
                boards,
                answered: 0,
                options: self.options,
                sender,
            };
            self.calls.push_back(Call {
                deliveries,
                unanswered,
                task: tokio::spawn(work.run(self.client.clone())).abort_handle(),
            });
        }
    }
}

impl<S: Stream<Item = Board>> Stream for Answers<S> {
    type Item = Result<Answer, Error>;

    fn poll_next(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let this = self.get_mut();
        while !this.has_ended {
            if let Some(answer) = this.arrived.next() {
                this.answered += 1;
                return Poll::Ready(Some(Ok(answer)));
            }
            this.start_calls(cx);
            let Some(oldest) = this.calls.front_mut() else {
                this.has_ended = this.boards.is_done();
                if this.has_ended {
                    break;
                }
                return Poll::Pending;
            };
            let lost = || Err(Error::new(ErrorKind::Unavailable, "a call's task has gone"));
            match ready!(oldest.deliveries.poll_recv(cx)).unwrap_or_else(lost) {
                Ok(answers) => {
                    oldest.unanswered -= answers.len();
                    if oldest.unanswered == 0 {
                        this.calls.pop_front();
                    }
                    this.arrived = answers.into_iter();
                }
                Err(error) => {
                    this.has_ended = true;
                    this.calls.clear();
                    return Poll::Ready(Some(Err(error.after(this.answered))));
                }
            }
        }
        Poll::Ready(None)
    }
}

impl<S: Stream<Item = Board>> FusedStream for Answers<S> {
    fn is_terminated(&self) -> bool {
        self.has_ended
    }
}

impl<S> fmt::Debug for Answers<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Answers").field("answered", &self.answered)).finish_non_exhaustive()
    }
}

/// The task's side of a [`Call`].
struct Work {
    boards: Vec<Board>,
    answered: usize,
    options: Options,
    sender: mpsc::Sender<Delivery>,
}

impl Work {
    async fn run(mut self, client: Client) {
        if let Err(error) = self.persist(Retry::new(&client)).await {
            let _ = self.sender.send(Err(error)).await;
        }
    }

    async fn persist(&mut self, mut retry: Retry<'_>) -> Result<(), Error> {
        loop {
            let lease = retry.lease().await?;
            match self.send_unanswered(&lease, &mut retry).await {
                Ok(()) => return Ok(()),
                Err(fault) => retry.note_fault(lease, fault)?,
            }
        }
    }

    async fn send_unanswered(&mut self, lease: &Lease, retry: &mut Retry<'_>) -> Result<(), Fault> {
        let first = self.answered;
        let request = v1::SolveBatchRequest {
            boards: self.boards[first..].iter().map(Into::into).collect(),
            options: Some(self.options.into()),
        };
        let mut replies = lease.service().solve_batch(request).await?.into_inner();
        while let Some(message) = replies.message().await? {
            let answers = self.read(&message.results, self.answered - first)?;
            if answers.is_empty() {
                continue;
            }
            retry.note_answer(lease);
            self.answered += answers.len();
            if self.answered == self.boards.len() {
                // The last delivery ends this task. Without the status, that would cancel the call.
                let _ = replies.message().await;
                let _ = self.sender.send(Ok(answers)).await;
                return Ok(());
            }
            let _ = self.sender.send(Ok(answers)).await;
        }
        Err(Fault::Transient(
            "the call ended with boards unanswered".into(),
        ))
    }

    /// The answers to the next boards, whose indices in their call start at `index`.
    fn read(&self, results: &[v1::SolveResponse], index: usize) -> Result<Vec<Answer>, BadReply> {
        let boards = &self.boards[self.answered..];
        if results.len() > boards.len() {
            return Err(BadReply("more results than boards"));
        }
        let mut answers = Vec::with_capacity(results.len());
        for ((result, board), index) in results.iter().zip(boards).zip(index as u64..) {
            if result.index != index {
                return Err(BadReply("a result out of order"));
            }
            answers.push(reply::answer(result, board, self.options.mode)?);
        }
        Ok(answers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_must_be_the_next_ones_in_order() {
        let work = Work {
            boards: vec![Board::EMPTY; 3],
            answered: 1,
            options: Options::default(),
            sender: mpsc::channel(1).0,
        };
        let read = |indices: &[u64]| {
            let result = |&index| v1::SolveResponse {
                index,
                outcome: v1::Outcome::GaveUp.into(),
                ..Default::default()
            };
            let results: Vec<_> = indices.iter().map(result).collect();
            work.read(&results, 1).map(|answers| answers.len())
        };
        assert_eq!(read(&[1, 2]), Ok(2));
        for wrong in [&[0][..], &[2], &[1, 1], &[1, 2, 3], &[u64::MAX]] {
            assert!(read(wrong).is_err(), "{wrong:?}");
        }
    }
}
