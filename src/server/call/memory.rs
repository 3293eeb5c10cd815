//! A pool of memory, shared between callers, then connections, then calls.
//!
//! Whoever asks gets what is free, so on an idle server one caller may take it all. When it is
//! short, the next to be served is the waiter whose caller, and then whose connection, would
//! hold least. The calls of one connection are served in order of arrival.
//!
//! Waiting alone is not fair, since a batch of long counts keeps its memory for hours. So the
//! newest calls of the party that holds most are ended, to be sent again, if:
//!
//! - that party is another caller, or another connection of the same caller;
//! - it will still hold as much as the waiter's, so the two cannot take turns ending each other;
//! - the waiter has used half its time, or needs little and its party holds nothing else.
//!
//! A pool *for work* differs, since a search cannot tell at first how much it will need:
//!
//! - It grants any amount while it is not past its capacity, so no need is too large.
//! - A grant can grow. That goes before new grants, until the pool is past its capacity by half.
//! - Past that, only the grant that took it there can grow, and that one always can. So holders
//!   never wait for each other in a circle, and the pool is passed by one search at most.

use std::cmp;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use crate::scheduler::{Holdings, Level, Owner};
use crate::server::error::CallError;

/// How long memory gets to come free by itself, before and between attempts to reclaim it.
pub(super) const RECLAIM_INTERVAL: Duration = Duration::from_millis(40);

/// Up to this need, somebody may well be waiting for the answer. A larger one is bulk work, which
/// is not worth the failure of a call that may be about to end.
pub(super) const SMALL_NEED_BYTES: usize = 2 << 20;

/// Clones share the memory.
#[derive(Clone)]
pub(super) struct MemoryBudget(Arc<Mutex<State>>);

/// One call's access to the budget.
#[derive(Clone)]
pub(super) struct CallMemory {
    budget: MemoryBudget,
    owner: Owner,
    /// Cancelled when the call must end, and drop its grants.
    pub(super) reclaimed: CancellationToken,
}

/// Some bytes of the budget, or a place in the queue for them, until it is dropped.
pub(super) struct Grant {
    budget: MemoryBudget,
    owner: Owner,
    bytes: usize,
    number: u64,
}

struct State {
    capacity: usize,
    is_for_work: bool,
    /// The value of the setting that the capacity comes from.
    setting: usize,
    /// The number of the last grant that was waited for.
    last_granted: u64,
    held: Holdings,
    /// The calls that hold anything.
    holders: HashMap<Owner, CancellationToken>,
    /// In order of arrival.
    waiters: Vec<Waiter>,
    last_number: u64,
    next_reclaim: Instant,
}

struct Waiter {
    number: u64,
    owner: Owner,
    bytes: usize,
    is_growth: bool,
    since: Instant,
    patience: Duration,
    reclaimed: CancellationToken,
    granted: oneshot::Sender<()>,
}

impl MemoryBudget {
    pub(super) fn new(capacity: usize) -> Self {
        Self::of_kind(capacity, false, capacity)
    }

    pub(super) fn for_work(capacity: usize, setting: usize) -> Self {
        Self::of_kind(capacity, true, setting)
    }

    fn of_kind(capacity: usize, is_for_work: bool, setting: usize) -> Self {
        Self(Arc::new(Mutex::new(State {
            capacity,
            is_for_work,
            setting,
            last_granted: 0,
            held: Holdings::default(),
            holders: HashMap::new(),
            waiters: Vec::new(),
            last_number: 0,
            next_reclaim: Instant::now(),
        })))
    }

    pub(super) fn in_use(&self) -> usize {
        self.state().held.total()
    }

    pub(super) fn for_call(&self, owner: Owner) -> CallMemory {
        CallMemory {
            budget: self.clone(),
            owner,
            reclaimed: CancellationToken::new(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl CallMemory {
    /// The same call's access to another pool.
    pub(super) fn in_pool(&self, budget: &MemoryBudget) -> Self {
        Self {
            budget: budget.clone(),
            owner: self.owner,
            reclaimed: self.reclaimed.clone(),
        }
    }

    pub(super) fn held(&self) -> usize {
        self.budget.state().held.of(self.owner, Level::Call)
    }

    /// The most that the call could be granted beside what it holds.
    pub(super) fn attainable(&self) -> usize {
        let capacity = self.budget.state().capacity;
        capacity - self.held()
    }

    /// `bytes`, at least 1, if they are free and nobody is waiting.
    pub(super) fn try_acquire(&self, bytes: usize) -> Option<Grant> {
        let mut state = self.budget.state();
        if !state.has_free(bytes) {
            return None;
        }
        state.held.add(self.owner, bytes);
        state.holders.insert(self.owner, self.reclaimed.clone());
        Some(self.new_grant(&mut state, bytes))
    }

    /// Waits for `bytes`, at least 1, for at most `patience`.
    pub(super) async fn acquire(
        &self,
        bytes: usize,
        patience: Duration,
    ) -> Result<Grant, CallError> {
        self.wait(bytes, false, patience).await
    }

    /// Waits likewise until `grant`, which is of this pool, has `bytes`.
    pub(super) async fn grow(
        &self,
        grant: &mut Grant,
        bytes: usize,
        patience: Duration,
    ) -> Result<(), CallError> {
        if !grant.try_resize(bytes) {
            let mut more = self.wait(bytes - grant.bytes, true, patience).await?;
            (grant.bytes, grant.number) = (bytes, more.number);
            more.bytes = 0;
        }
        Ok(())
    }

    async fn wait(
        &self,
        bytes: usize,
        is_growth: bool,
        patience: Duration,
    ) -> Result<Grant, CallError> {
        let since = Instant::now();
        let (grant, mut granted) = self.enqueue(bytes, is_growth, since, patience);
        while timeout(RECLAIM_INTERVAL, &mut granted).await.is_err() {
            let mut state = self.budget.state();
            if since.elapsed() >= patience {
                return Err(CallError::short_of_memory(state.setting));
            }
            // On behalf of the next in line, whose own call may be too backed up to be polled.
            state.reclaim(Instant::now());
        }
        Ok(grant)
    }

    fn enqueue(
        &self,
        bytes: usize,
        is_growth: bool,
        since: Instant,
        patience: Duration,
    ) -> (Grant, oneshot::Receiver<()>) {
        let (granted, receiver) = oneshot::channel();
        let mut state = self.budget.state();
        let grant = self.new_grant(&mut state, bytes);
        state.waiters.push(Waiter {
            number: grant.number,
            owner: self.owner,
            bytes,
            is_growth,
            since,
            patience,
            reclaimed: self.reclaimed.clone(),
            granted,
        });
        state.grant_what_fits();
        (grant, receiver)
    }

    fn new_grant(&self, state: &mut State, bytes: usize) -> Grant {
        state.last_number += 1;
        Grant {
            budget: self.budget.clone(),
            owner: self.owner,
            bytes,
            number: state.last_number,
        }
    }
}

impl Grant {
    /// Makes it `bytes`, at least 1, unless that would take a wait.
    pub(super) fn try_resize(&mut self, bytes: usize) -> bool {
        let Some(more @ 1..) = bytes.checked_sub(self.bytes) else {
            self.shrink_to(bytes);
            return true;
        };
        let mut state = self.budget.state();
        let is_overdrawn = state.held.total() > state.growth_limit();
        let may_grow = state.has_free(more) || is_overdrawn && state.last_granted == self.number;
        if may_grow {
            state.held.add(self.owner, more);
            self.bytes = bytes;
        }
        may_grow
    }

    /// Gives back all but `bytes`, which must be at least 1.
    pub(super) fn shrink_to(&mut self, bytes: usize) {
        if bytes < self.bytes {
            let mut state = self.budget.state();
            state.held.remove(self.owner, self.bytes - bytes);
            self.bytes = bytes;
            state.grant_what_fits();
        }
    }
}

impl Drop for Grant {
    fn drop(&mut self) {
        let mut state = self.budget.state();
        if let Some(position) = state.waiters.iter().position(|it| it.number == self.number) {
            state.waiters.remove(position);
        } else {
            state.held.remove(self.owner, self.bytes);
            if state.held.of(self.owner, Level::Call) == 0 {
                state.holders.remove(&self.owner);
            }
        }
        state.grant_what_fits();
    }
}

impl State {
    fn has_free(&self, bytes: usize) -> bool {
        self.waiters.is_empty() && self.held.total() + bytes <= self.capacity
    }

    fn growth_limit(&self) -> usize {
        self.capacity + self.capacity / 2
    }

    /// Whether `waiter` may be served while `total` is held.
    fn admits(&self, waiter: &Waiter, total: usize) -> bool {
        match (self.is_for_work, waiter.is_growth) {
            (false, _) => total + waiter.bytes <= self.capacity,
            (true, false) => total <= self.capacity,
            (true, true) => total <= self.growth_limit(),
        }
    }

    /// A position in `waiters`. Each connection puts up its first, and each caller the best of those.
    fn next_in_line(&self) -> Option<usize> {
        if let Some(growing) = self.waiters.iter().position(|it| it.is_growth) {
            return Some(growing);
        }
        let rank = |position: usize, level| {
            let Waiter { owner, bytes, .. } = self.waiters[position];
            (self.held.of(owner, level) + bytes, position)
        };
        let (mut connections, mut by_caller) = (HashSet::new(), HashMap::new());
        for (position, Waiter { owner, .. }) in self.waiters.iter().enumerate() {
            if connections.insert((owner.caller, owner.connection)) {
                let best = by_caller.entry(owner.caller).or_insert(position);
                *best = cmp::min_by_key(*best, position, |&it| rank(it, Level::Connection));
            }
        }
        by_caller
            .into_values()
            .min_by_key(|&it| rank(it, Level::Caller))
    }

    /// Nobody passes the next in line, so that what comes free is kept for it.
    fn grant_what_fits(&mut self) {
        while let Some(next) = self.next_in_line()
            && self.admits(&self.waiters[next], self.held.total())
        {
            let waiter = self.waiters.remove(next);
            self.last_granted = waiter.number;
            self.held.add(waiter.owner, waiter.bytes);
            self.holders.insert(waiter.owner, waiter.reclaimed);
            let _ = waiter.granted.send(());
        }
    }

    /// Ends as few calls as will make room for the next in line, or none if that cannot be done.
    fn reclaim(&mut self, now: Instant) {
        if now < self.next_reclaim {
            return;
        }
        self.next_reclaim = now + RECLAIM_INTERVAL / 4;
        let Some(waiter) = self.next_in_line().map(|next| &self.waiters[next]) else {
            return;
        };
        if self.holders.values().any(CancellationToken::is_cancelled) {
            return;
        }
        let (mut held, mut ended) = (self.held.clone(), Vec::new());
        while !self.admits(waiter, held.total()) {
            let holders = self.holders.keys().copied();
            let candidates = holders.filter(|&holder| waiter.may_end(holder, &held, now));
            let rank = |&it: &Owner| {
                (
                    held.of(it, Level::Caller),
                    held.of(it, Level::Connection),
                    it.call,
                )
            };
            let Some(holder) = candidates.max_by_key(rank) else {
                return;
            };
            held.remove(holder, held.of(holder, Level::Call));
            ended.push(holder);
        }
        for holder in ended {
            self.holders[&holder].cancel();
        }
    }
}

impl Waiter {
    fn may_end(&self, holder: Owner, held: &Holdings, now: Instant) -> bool {
        let level = if holder.caller != self.owner.caller {
            Level::Caller
        } else if holder.connection != self.owner.connection {
            Level::Connection
        } else {
            return false;
        };
        let (ours, freed) = (held.of(self.owner, level), held.of(holder, Level::Call));
        let holds_nothing_else = ours == held.of(self.owner, Level::Call);
        let patience = if holds_nothing_else && self.bytes <= SMALL_NEED_BYTES {
            RECLAIM_INTERVAL
        } else {
            self.patience / 2
        };
        freed > 0
            && now >= self.since + patience
            && held.of(holder, level) - freed >= ours + self.bytes
    }
}
