//! The shape that all work on boards has, and how to run it on this thread.

use super::answer::Stats;
pub use super::lane::STRIDE;
use super::solver::Solver;
use super::spread::Helper;

/// The steps between refills: so few that even trivial boards do not run out, and leave lanes idle.
pub const REFILL_STRIDE: u32 = STRIDE / 4;
/// The items to keep in a job: enough to fill the lanes, and few enough for the nearest caches.
pub const READ_AHEAD: usize = 256;
/// Nor does a job read further ahead once its items weigh so much.
pub(crate) const MAX_WEIGHT: usize = 64 * 1024;

/// Work that can pause. Push items, advance, and pop their replies in the same order.
///
/// ```
/// use sudokud_core::board::Board;
/// use sudokud_core::engine::{Mode, Options, Solver};
/// use sudokud_core::job::{Job, SolveJob};
///
/// let mut job = SolveJob::new(Solver::new());
/// job.push(Board::EMPTY.into(), Options::new(Mode::Count).with_count_limit(10_000));
/// let answer = loop {
///     job.advance(1_000);
///     if let Some(answer) = job.pop() {
///         break answer;
///     }
///     // Do something else here, or call `time_out` once a deadline has passed.
/// };
/// assert_eq!(answer.solution_count, 10_000);
/// ```
pub trait Job: Sized + Send + 'static {
    /// What is asked about, such as a puzzle.
    type Item: Send;
    /// How it is asked. A bare `u64` is a work limit, as in [`Options`](super::Options).
    type Options: Clone + PartialEq + Send + Sync;
    /// What comes back.
    type Reply: Clone + Send;

    /// A job with no items.
    fn new(solver: Solver) -> Self;

    /// Adds an item. It does no work yet.
    fn push(&mut self, item: Self::Item, options: Self::Options);

    /// Works for about `steps` steps, each a fraction of a microsecond. Any work but the search of
    /// classic boards goes on to its next pause instead, however many steps are allowed.
    fn advance(&mut self, steps: u32);

    /// Tells it that time is up, for good. As it advances, each item without a reply soon gets one
    /// that has what is known, and names [`Limit::Time`](super::Limit::Time).
    fn time_out(&mut self);

    /// Takes the reply to the oldest item, if it is ready.
    #[inline]
    fn pop(&mut self) -> Option<Self::Reply> {
        self.pop_with(|_, reply| reply.clone())
    }

    /// As [`Job::pop`], but shows the item and its reply to `look`.
    fn pop_with<T>(&mut self, look: impl FnOnce(&Self::Item, &Self::Reply) -> T) -> Option<T>;

    /// The number of items pushed and not yet popped.
    fn len(&self) -> usize;

    /// Whether every item pushed has been popped.
    #[inline]
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether another item would make it faster for each. Pushing only then bounds its memory.
    #[inline]
    fn wants_more(&self) -> bool {
        self.len() < READ_AHEAD
    }

    /// The work done so far, on unanswered items too.
    fn stats(&self) -> Stats;

    /// Some of its work for an idle thread, if it is in a search so long that this is worth it.
    #[doc(hidden)]
    fn helper(&mut self) -> Option<Helper> {
        None
    }

    /// The most bytes that it holds at the end of the next [`Job::advance`] of up to 256 steps, with
    /// its items and replies. Not advancing it keeps it within that.
    #[doc(hidden)]
    fn memory(&self) -> usize {
        0
    }

    /// About the bytes that an item takes beyond those of a classic one, in memory or in a message.
    #[doc(hidden)]
    #[inline]
    fn weight(_item: &Self::Item) -> usize {
        0
    }
}

pub(crate) fn run_one<J: Job>(mut job: J, item: J::Item, options: J::Options) -> J::Reply {
    job.push(item, options);
    loop {
        job.advance(u32::MAX);
        if let Some(reply) = job.pop() {
            return reply;
        }
    }
}

/// The replies to `items`, lazily and in order.
pub(crate) fn run_all<J: Job>(
    mut job: J,
    items: impl IntoIterator<Item = J::Item>,
    options: J::Options,
) -> impl Iterator<Item = J::Reply> {
    let mut items = items.into_iter().fuse();
    std::iter::from_fn(move || {
        loop {
            if let Some(reply) = job.pop() {
                return Some(reply);
            }
            while job.wants_more()
                && let Some(item) = items.next()
            {
                job.push(item, options.clone());
            }
            if job.is_empty() {
                return None;
            }
            job.advance(REFILL_STRIDE);
        }
    })
}
