//! A bulk run as a library's user sees it: a stream of items in, and a stream of replies out.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::vec;

use futures_util::stream::{Fuse, FusedStream, Stream, StreamExt};

use super::Error;
use super::calls::Calls;
use crate::proto::Remote;
use crate::service::{Bulk, Item, Items, Options, Reply};

pub(super) struct Replies<R: Remote, S> {
    deliveries: Bulk<Items<R::Operation>, Calls<R>, Batches<R, S>, Error>,
    /// Delivered, and yet to be yielded.
    arrived: vec::IntoIter<Reply<R::Operation>>,
    answered: u64,
    has_ended: bool,
}

/// No field is ever pinned.
impl<R: Remote, S> Unpin for Replies<R, S> {}

impl<R: Remote, S: Stream<Item = Item<R::Operation>>> Replies<R, S> {
    pub(super) fn new(calls: Calls<R>, items: S, options: Options<R::Operation>) -> Self {
        let items = Box::pin(items.fuse());
        Self {
            deliveries: Bulk::new(calls, Batches { items, options }),
            arrived: vec::IntoIter::default(),
            answered: 0,
            has_ended: false,
        }
    }
}

impl<R: Remote, S: Stream<Item = Item<R::Operation>>> Stream for Replies<R, S> {
    type Item = Result<Reply<R::Operation>, Error>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        while !self.has_ended {
            if let Some(reply) = self.arrived.next() {
                self.answered += 1;
                return Poll::Ready(Some(Ok(reply)));
            }
            match ready!(self.deliveries.poll_next_unpin(cx)) {
                Some(Ok(delivery)) => self.arrived = delivery.output.into_iter(),
                Some(Err(error)) => {
                    self.has_ended = true;
                    return Poll::Ready(Some(Err(error.after(self.answered))));
                }
                None => self.has_ended = true,
            }
        }
        Poll::Ready(None)
    }
}

impl<R: Remote, S: Stream<Item = Item<R::Operation>>> FusedStream for Replies<R, S> {
    fn is_terminated(&self) -> bool {
        self.has_ended
    }
}

/// The items that are ready, up to one call's worth at a time.
struct Batches<R: Remote, S> {
    items: Pin<Box<Fuse<S>>>,
    options: Options<R::Operation>,
}

/// Only the boxed stream is pinned.
impl<R: Remote, S> Unpin for Batches<R, S> {}

impl<R: Remote, S: Stream<Item = Item<R::Operation>>> Stream for Batches<R, S> {
    type Item = Result<Items<R::Operation>, Error>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let Some(first) = ready!(self.items.poll_next_unpin(cx)) else {
            return Poll::Ready(None);
        };
        let mut items = vec![first];
        while items.len() < R::MAX_ITEMS
            && let Poll::Ready(Some(item)) = self.items.poll_next_unpin(cx)
        {
            items.push(item);
        }
        Poll::Ready(Some(Ok(Items::new(items, self.options.clone()))))
    }
}
