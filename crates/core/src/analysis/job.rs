//! Running an analysis as a [`Job`].
//!
//! An analysis is a plain `async` function that awaits its searches. There is no runtime: the
//! compiler's state machine is only what lets it pause in the middle of one.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::searcher::{Searcher, SharedStats};
use crate::engine::{Helper, Job, MAX_WEIGHT, READ_AHEAD, Solver, Stats};
use crate::memory::{Claims, UNCLAIMED_BYTES};
use crate::pause::{TimedOut, poll_once};
use crate::variant_engine::Offer;

/// The most that an analysis keeps for a classic item, beside its searches: the item, its reply,
/// and copies and answers on the way.
const ITEM_BYTES: usize = 1024;

pub(crate) trait Analysis: Job<Item: Sync, Options: HasWorkLimit> {
    /// The most items that are analysed together, to share the lanes.
    const GROUP_SIZE: usize;

    /// Gives one reply for each item, in order.
    fn analyse(
        searcher: &mut Searcher,
        items: &[Self::Item],
        options: Self::Options,
        replies: &Replies<Self::Reply>,
    ) -> impl Future<Output = ()> + Send;
}

/// The options of an analysis. Most have only the work limit.
pub(crate) trait HasWorkLimit {
    fn work_limit(&self) -> u64;
}

/// For work that makes no search.
impl HasWorkLimit for () {
    fn work_limit(&self) -> u64 {
        0
    }
}

impl HasWorkLimit for u64 {
    fn work_limit(&self) -> u64 {
        *self
    }
}

/// Where an analysis puts its replies. Each can be popped after the next pause.
pub(crate) struct Replies<T>(Arc<Mutex<VecDeque<T>>>);

impl<T> Replies<T> {
    pub(crate) fn give(&self, replies: impl IntoIterator<Item = T>) {
        self.lock().extend(replies);
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The state of the job `A`.
pub(crate) struct AnalysisJob<A: Analysis> {
    solver: Solver,
    /// Groups of items, each with its options.
    waiting: VecDeque<(Vec<A::Item>, A::Options)>,
    /// The group that is under way, and how many of its items have been popped.
    items: Arc<Vec<A::Item>>,
    popped: usize,
    running: Option<Pin<Box<dyn Future<Output = ()> + Send>>>,
    given: Replies<A::Reply>,
    /// Taken from `given` after each step, so that popping needs no lock.
    ready: VecDeque<A::Reply>,
    len: usize,
    /// Of the items that have not been popped.
    weight: usize,
    /// Of the others in the group.
    popped_weight: usize,
    stats: SharedStats,
    timed_out: TimedOut,
    claims: Claims,
    offer: Offer,
}

impl<A: Analysis> AnalysisJob<A> {
    pub(crate) fn new(solver: Solver) -> Self {
        Self {
            solver,
            waiting: VecDeque::new(),
            items: Arc::default(),
            popped: 0,
            running: None,
            given: Replies(Arc::default()),
            ready: VecDeque::new(),
            len: 0,
            weight: 0,
            popped_weight: 0,
            stats: SharedStats::default(),
            timed_out: TimedOut::default(),
            claims: Claims::default(),
            offer: Offer::default(),
        }
    }

    pub(crate) fn push(&mut self, item: A::Item, options: A::Options) {
        self.len += 1;
        self.weight += A::weight(&item);
        match self.waiting.back_mut() {
            Some((group, same)) if *same == options && group.len() < A::GROUP_SIZE => {
                group.push(item);
            }
            _ => self.waiting.push_back((vec![item], options)),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Works up to the next pause.
    pub(crate) fn advance(&mut self) {
        if self.popped == self.items.len()
            && let Some((items, options)) = self.waiting.pop_front()
        {
            (self.items, self.popped, self.popped_weight) = (Arc::new(items), 0, 0);
            let (items, replies) = (self.items.clone(), Replies(self.given.0.clone()));
            let (stats, timed_out) = (self.stats.clone(), self.timed_out.clone());
            let mut searcher = Searcher::new(
                self.solver,
                options.work_limit(),
                stats,
                timed_out,
                self.claims.clone(),
                self.offer.clone(),
            );
            self.running = Some(Box::pin(async move {
                A::analyse(&mut searcher, &items, options, &replies).await;
            }));
        }
        self.running.take_if(|it| poll_once(it.as_mut()).is_some());
        self.ready.append(&mut self.given.lock());
    }

    pub(crate) fn time_out(&self) {
        self.timed_out.set();
    }

    pub(crate) fn pop_with<T>(&mut self, look: impl FnOnce(&A::Item, &A::Reply) -> T) -> Option<T> {
        let reply = self.ready.pop_front()?;
        self.popped += 1;
        self.len -= 1;
        let item = &self.items[self.popped - 1];
        let weight = A::weight(item);
        self.weight -= weight;
        self.popped_weight += weight;
        Some(look(item, &reply))
    }

    pub(crate) fn wants_more(&self) -> bool {
        self.len < READ_AHEAD && self.weight < MAX_WEIGHT
    }

    pub(crate) fn memory(&self) -> usize {
        // A group keeps its items until the next begins.
        let items = (self.len + self.popped) * ITEM_BYTES + 2 * (self.weight + self.popped_weight);
        UNCLAIMED_BYTES + items + self.claims.bytes()
    }

    pub(crate) fn helper(&self) -> Option<Helper> {
        self.offer.helper()
    }

    pub(crate) fn stats(&self) -> Stats {
        *self.stats.lock()
    }
}

/// Defines the public job of an [`Analysis`], and with `weight` how to weigh its items.
///
/// Each is a type of its own, and not an alias of [`AnalysisJob`], so that `advance` is not generic.
/// That keeps the whole analysis compiled in this crate, with its optimisation, and not again in
/// every caller.
macro_rules! analysis_job {
    ($(#[$doc:meta])* $job:ident: ($item:ty, $options:ty) -> $reply:ty $(, weight: $weight:expr)?) => {
        $(#[$doc])*
        pub struct $job($crate::analysis::AnalysisJob<Self>);

        impl $crate::engine::Job for $job {
            type Item = $item;
            type Options = $options;
            type Reply = $reply;

            fn new(solver: $crate::engine::Solver) -> Self {
                Self($crate::analysis::AnalysisJob::new(solver))
            }

            #[inline]
            fn push(&mut self, item: $item, options: $options) {
                self.0.push(item, options);
            }

            #[inline(never)]
            fn advance(&mut self, _steps: u32) {
                self.0.advance();
            }

            fn time_out(&mut self) {
                self.0.time_out();
            }

            #[inline]
            fn pop_with<T>(&mut self, look: impl FnOnce(&$item, &$reply) -> T) -> Option<T> {
                self.0.pop_with(look)
            }

            #[inline]
            fn len(&self) -> usize {
                self.0.len()
            }

            #[inline]
            fn wants_more(&self) -> bool {
                self.0.wants_more()
            }

            fn memory(&self) -> usize {
                self.0.memory()
            }

            fn helper(&mut self) -> Option<$crate::engine::Helper> {
                self.0.helper()
            }

            fn stats(&self) -> $crate::engine::Stats {
                self.0.stats()
            }

            $(#[inline]
            fn weight(item: &$item) -> usize {
                $weight(item)
            })?
        }
    };
}
pub(crate) use analysis_job;
