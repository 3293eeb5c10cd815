//! The shape that all work on boards has, and how to run it on this thread.

use super::answer::{Answer, Options, Stats};
use super::search::{ClassicJob, STRIDE};
use super::spread::Helper;
use crate::board::Board;

/// The items to keep in a job: enough to fill the lanes, and few enough for the nearest caches.
pub const READ_AHEAD: usize = 256;
/// The steps between refills: so few that even trivial boards do not run out, and leave lanes idle.
pub const REFILL_STRIDE: u32 = STRIDE / 4;

/// Work that can pause. Push items, advance, and pop their replies in the same order.
pub trait Job: Send + 'static {
    type Item: Send;
    type Options: Clone + PartialEq + Send + Sync;
    type Reply: Clone + Send;

    fn push(&mut self, item: Self::Item, options: Self::Options);

    /// The number of items pushed and not yet popped.
    fn len(&self) -> usize;

    /// Works for about `steps` steps, each a fraction of a microsecond.
    fn advance(&mut self, steps: u32);

    /// Shows the oldest item and its reply to `look`, if it is answered, and removes it.
    fn pop_with<T>(&mut self, look: impl FnOnce(&Self::Item, &Self::Reply) -> T) -> Option<T>;

    /// The work done so far, on unanswered items too.
    fn stats(&self) -> Stats;

    fn wants_more(&self) -> bool {
        self.len() < READ_AHEAD
    }

    /// Some of its work for an idle thread, if it is in a search so long that this is worth it.
    fn helper(&mut self) -> Option<Helper> {
        None
    }
}

pub fn run_one<J: Job>(mut job: J, item: J::Item, options: J::Options) -> J::Reply {
    job.push(item, options);
    loop {
        job.advance(u32::MAX);
        if let Some(reply) = job.pop_with(|_, reply| reply.clone()) {
            return reply;
        }
    }
}

/// The replies to `items`, lazily and in order.
pub fn run_all<J: Job>(
    mut job: J,
    items: impl IntoIterator<Item = J::Item>,
    options: J::Options,
) -> impl Iterator<Item = J::Reply> {
    let mut items = items.into_iter().fuse();
    std::iter::from_fn(move || {
        loop {
            if let Some(reply) = job.pop_with(|_, reply| reply.clone()) {
                return Some(reply);
            }
            while job.wants_more()
                && let Some(item) = items.next()
            {
                job.push(item, options.clone());
            }
            if job.len() == 0 {
                return None;
            }
            job.advance(REFILL_STRIDE);
        }
    })
}

impl Job for ClassicJob {
    type Item = Board;
    type Options = Options;
    type Reply = Answer;

    #[inline]
    fn push(&mut self, board: Board, options: Options) {
        Self::push(self, board, options);
    }

    fn len(&self) -> usize {
        Self::len(self)
    }

    fn advance(&mut self, steps: u32) {
        Self::advance(self, steps);
    }

    #[inline]
    fn pop_with<T>(&mut self, look: impl FnOnce(&Board, &Answer) -> T) -> Option<T> {
        Self::pop_with(self, look)
    }

    fn stats(&self) -> Stats {
        Self::stats(self)
    }

    fn helper(&mut self) -> Option<Helper> {
        Self::helper(self)
    }
}
