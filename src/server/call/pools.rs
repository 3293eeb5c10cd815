//! The pools of memory, and how searches draw on theirs.
//!
//! Searches have three pools, by the size of their leases, so that none queues behind far larger
//! ones. A lease is in one pool. It keeps its place there while it waits for a higher one, and never
//! waits for a lower one. So the highest pool always moves, and then so do the others.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio_util::sync::CancellationToken;

use super::memory::{CallMemory, Grant, MemoryBudget};
use crate::service::{CallBudget, Lease, Need};

/// The largest lease in each pool for searches but the last.
const LEASE_LIMITS: [usize; 2] = [640 << 10, 2 << 20];
/// Variants leave the first pool sooner, or those that wait for the last would fill it.
const VARIANT_LEASE_LIMITS: [usize; 2] = [96 << 10, 2 << 20];

/// Clones share the memory.
#[derive(Clone)]
pub(crate) struct Pools {
    pub(super) messages: MemoryBudget,
    /// For JSON and gzip while they are converted.
    pub(super) conversions: MemoryBudget,
    searches: Arc<[MemoryBudget; 3]>,
    /// For work that only makes a call faster.
    pub(crate) spare_bytes: usize,
}

impl Pools {
    /// All are in proportion to `--max-buffered-bytes`. docs/operations.md adds them up.
    pub(crate) fn new(buffered_bytes: usize) -> Self {
        let sixteenths = |count: usize| buffered_bytes / 16 * count;
        let for_work = |count| MemoryBudget::for_work(sixteenths(count), buffered_bytes);
        Self {
            messages: MemoryBudget::new(buffered_bytes),
            conversions: for_work(2),
            searches: Arc::new([2, 2, 5].map(for_work)),
            spare_bytes: sixteenths(6),
        }
    }

    /// What is granted for messages, and for work.
    pub(crate) fn in_use(&self) -> [usize; 2] {
        let work = self.searches.iter().chain([&self.conversions]);
        [self.messages.in_use(), work.map(MemoryBudget::in_use).sum()]
    }

    /// For the call that has `memory`. Each wait lasts for `patience` at most.
    pub(super) fn for_searches(&self, memory: &CallMemory, patience: Duration) -> SearchMemory {
        SearchMemory {
            pools: Arc::clone(&self.searches),
            memory: memory.clone(),
            patience,
            refused: CancellationToken::new(),
        }
    }
}

/// One call's access to the pools for searches.
#[derive(Clone)]
pub(super) struct SearchMemory {
    pools: Arc<[MemoryBudget; 3]>,
    memory: CallMemory,
    patience: Duration,
    /// Cancelled when a search has waited in vain, and the call must end.
    pub(super) refused: CancellationToken,
}

impl CallBudget for SearchMemory {
    fn lease(&self) -> Box<dyn Lease> {
        Box::new(SearchLease {
            call: self.clone(),
            held: None,
        })
    }
}

struct SearchLease {
    call: SearchMemory,
    /// With the index of its pool.
    held: Option<(usize, Grant)>,
}

impl SearchLease {
    /// The index of the pool for `need`, and the call's access to it.
    fn pool_for(&self, need: Need) -> (usize, CallMemory) {
        let limits = match need.is_for_variants {
            true => VARIANT_LEASE_LIMITS,
            false => LEASE_LIMITS,
        };
        let index = limits.partition_point(|&limit| limit < need.bytes);
        (index, self.call.memory.in_pool(&self.call.pools[index]))
    }
}

impl Lease for SearchLease {
    fn try_resize(&mut self, need @ Need { bytes, .. }: Need) -> bool {
        if bytes == 0 {
            self.held = None;
            return true;
        }
        let (index, pool) = self.pool_for(need);
        if self.held.as_ref().is_none_or(|it| it.0 != index)
            && let Some(grant) = pool.try_acquire(bytes)
        {
            self.held = Some((index, grant));
            return true;
        }
        match &mut self.held {
            Some((own, grant)) if *own >= index => grant.try_resize(bytes),
            _ => false,
        }
    }

    fn resize(&mut self, need @ Need { bytes, .. }: Need) -> BoxFuture<'_, ()> {
        let ((index, pool), patience) = (self.pool_for(need), self.call.patience);
        async move {
            let granted = match &mut self.held {
                Some((own, grant)) if *own >= index => {
                    let pool = pool.in_pool(&self.call.pools[*own]);
                    pool.grow(grant, bytes, patience).await
                }
                held => (pool.acquire(bytes, patience).await).map(|it| *held = Some((index, it))),
            };
            if granted.is_err() {
                self.call.refused.cancel();
                std::future::pending().await
            }
        }
        .boxed()
    }
}
