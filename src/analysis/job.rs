//! Running an analysis as a [`Job`].
//!
//! An analysis is a plain `async` function that awaits its searches. There is no runtime: the
//! compiler's state machine is only what lets it pause in the middle of one.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::vec;

use super::searcher::{Searcher, SharedStats};
use crate::engine::{Job, Solver, Stats};

pub(crate) trait Analysis: 'static {
    type Item: Send + Sync;
    type Options: Limited;
    type Reply: Clone + Send;

    /// The most items that are analysed together, to share the lanes.
    const GROUP_SIZE: usize;

    /// One reply for each item.
    fn analyse(
        searcher: &mut Searcher,
        items: &[Self::Item],
        options: Self::Options,
    ) -> impl Future<Output = Vec<Self::Reply>> + Send;
}

/// The options of an analysis. Most have only the work limit.
pub(crate) trait Limited: Copy + PartialEq + Send + Sync {
    fn work_limit(self) -> u64;
}

impl Limited for u64 {
    fn work_limit(self) -> u64 {
        self
    }
}

/// A group's items, and their replies.
type Answered<A> = (
    vec::IntoIter<<A as Analysis>::Item>,
    vec::IntoIter<<A as Analysis>::Reply>,
);

pub(crate) struct AnalysisJob<A: Analysis> {
    solver: Solver,
    /// Groups of items, each with its options.
    waiting: VecDeque<(Vec<A::Item>, A::Options)>,
    running: Option<Pin<Box<dyn Future<Output = Answered<A>> + Send>>>,
    answered: Answered<A>,
    len: usize,
    stats: SharedStats,
}

impl<A: Analysis> AnalysisJob<A> {
    pub(crate) fn new(solver: Solver) -> Self {
        Self {
            solver,
            waiting: VecDeque::new(),
            running: None,
            answered: Default::default(),
            len: 0,
            stats: SharedStats::default(),
        }
    }
}

impl<A: Analysis> Job for AnalysisJob<A> {
    type Item = A::Item;
    type Options = A::Options;
    type Reply = A::Reply;

    fn push(&mut self, item: A::Item, options: A::Options) {
        self.len += 1;
        match self.waiting.back_mut() {
            Some((group, same)) if *same == options && group.len() < A::GROUP_SIZE => {
                group.push(item);
            }
            _ => self.waiting.push_back((vec![item], options)),
        }
    }

    fn len(&self) -> usize {
        self.len
    }

    /// Works for one stride, however many steps are allowed.
    fn advance(&mut self, _steps: u32) {
        if self.running.is_none()
            && self.answered.0.len() == 0
            && let Some((items, options)) = self.waiting.pop_front()
        {
            let mut searcher = Searcher::new(self.solver, options.work_limit(), self.stats.clone());
            self.running = Some(Box::pin(async move {
                let replies = A::analyse(&mut searcher, &items, options).await;
                (items.into_iter(), replies.into_iter())
            }));
        }
        let mut context = Context::from_waker(Waker::noop());
        if let Some(running) = &mut self.running
            && let Poll::Ready(answered) = running.as_mut().poll(&mut context)
        {
            (self.running, self.answered) = (None, answered);
        }
    }

    fn pop_with<T>(&mut self, look: impl FnOnce(&A::Item, &A::Reply) -> T) -> Option<T> {
        let (items, replies) = &mut self.answered;
        let seen = look(&items.next()?, &replies.next()?);
        self.len -= 1;
        Some(seen)
    }

    fn stats(&self) -> Stats {
        *self.stats.lock()
    }
}
