//! Who gets memory, and who loses it. The clock is simulated.

use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::memory::{CallMemory, Grant, MemoryBudget, RECLAIM_INTERVAL, SMALL_NEED_BYTES};
use crate::scheduler::Owner;
use crate::server::error::CallError;

const PATIENCE: Duration = Duration::from_secs(60);

struct Calls {
    budget: MemoryBudget,
    count: u64,
}

impl Calls {
    fn new(capacity: usize) -> Self {
        let budget = MemoryBudget::new(capacity);
        Self { budget, count: 0 }
    }

    fn next(&mut self, (caller, connection): (u64, u64)) -> CallMemory {
        self.count += 1;
        let call = self.count;
        self.budget.for_call(Owner {
            caller,
            connection,
            call,
        })
    }

    fn hold(&mut self, party: (u64, u64), bytes: usize) -> (CallMemory, Grant) {
        let memory = self.next(party);
        let grant = memory.acquire(bytes, PATIENCE).now_or_never();
        (memory, grant.expect("it is free").unwrap())
    }

    /// Returns once the call has had a few chances to reclaim.
    async fn ask(
        &mut self,
        party: (u64, u64),
        bytes: usize,
    ) -> JoinHandle<Result<Grant, CallError>> {
        let memory = self.next(party);
        let waiter = tokio::spawn(async move { memory.acquire(bytes, PATIENCE).await });
        sleep(3 * RECLAIM_INTERVAL).await;
        waiter
    }
}

fn ended(holders: &[(CallMemory, Grant)]) -> Vec<usize> {
    (0..holders.len())
        .filter(|&it| holders[it].0.reclaimed.is_cancelled())
        .collect()
}

#[tokio::test(start_paused = true)]
async fn one_connection_may_take_all_and_then_waits_for_itself() {
    let mut calls = Calls::new(100);
    let holders: Vec<_> = (0..10).map(|_| calls.hold((1, 1), 10)).collect();
    let refusal = calls.ask((1, 1), 10).await.await.unwrap();
    assert!(matches!(
        refusal,
        Err(CallError::Overloaded { maximum: 100, .. })
    ));
    assert!(ended(&holders).is_empty());
    drop(holders);
    assert_eq!(calls.budget.in_use(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_party_with_nothing_ends_just_enough_of_the_newest_calls_of_the_one_with_most() {
    for (small, newcomer) in [((2, 2), (3, 3)), ((1, 2), (1, 3)), ((1, 2), (3, 3))] {
        let mut calls = Calls::new(100);
        let mut holders: Vec<_> = (0..7).map(|_| calls.hold((1, 1), 10)).collect();
        let others: Vec<_> = (0..3).map(|_| calls.hold(small, 10)).collect();
        let own = calls.ask((1, 1), 10).await;
        let waiter = calls.ask(newcomer, 15).await;
        assert_eq!((ended(&holders), ended(&others)), (vec![5, 6], vec![]));
        holders.truncate(5);
        let _grant = waiter.await.unwrap().unwrap();
        assert!(!own.is_finished());
        assert_eq!(calls.budget.in_use(), 95);
    }
}

#[tokio::test(start_paused = true)]
async fn a_party_that_has_some_or_needs_much_waits_half_its_time_first() {
    for (size, second) in [(10, (2, 2)), (SMALL_NEED_BYTES + 1, (3, 3))] {
        let mut calls = Calls::new(10 * size);
        let holders: Vec<_> = (0..9).map(|_| calls.hold((1, 1), size)).collect();
        let (_some, _waiter) = (calls.hold((2, 2), size), calls.ask(second, size).await);
        sleep(PATIENCE / 2 - 4 * RECLAIM_INTERVAL).await;
        assert!(ended(&holders).is_empty());
        sleep(3 * RECLAIM_INTERVAL).await;
        assert_eq!(ended(&holders), [8]);
    }
}

#[tokio::test(start_paused = true)]
async fn what_is_free_is_not_kept_from_a_small_need_for_a_large_one_on_another_connection() {
    let mut calls = Calls::new(100);
    let _holders: Vec<_> = (0..3).map(|it| calls.hold((1, it), 30)).collect();
    let _large = calls.ask((1, 3), 30).await;
    let _small = calls.hold((1, 4), 10);
    assert_eq!(calls.budget.in_use(), 100);
}

#[tokio::test(start_paused = true)]
async fn no_call_is_ended_if_that_would_be_unfair_or_not_enough() {
    // Equal connections; a lone call; and room that only an unfair second ending would make.
    let equals: Vec<_> = (0..10).map(|connection| (connection, 10)).collect();
    for (held, wanted) in [(equals, 10), (vec![(1, 100)], 1), (vec![(1, 25); 4], 60)] {
        let mut calls = Calls::new(100);
        let hold = |&(connection, bytes)| calls.hold((1, connection), bytes);
        let holders: Vec<_> = held.iter().map(hold).collect();
        assert!(calls.ask((1, 99), wanted).await.await.unwrap().is_err());
        assert!(ended(&holders).is_empty());
    }
}

#[tokio::test(start_paused = true)]
async fn freed_memory_goes_to_the_caller_and_then_the_connection_that_holds_least() {
    let mut calls = Calls::new(100);
    let _kept = [
        calls.hold((1, 1), 40),
        calls.hold((1, 2), 20),
        calls.hold((2, 3), 37),
    ];
    let freed = [(); 3].map(|()| calls.hold((9, 9), 1));
    let mut waiters = Vec::new();
    for party in [(1, 1), (1, 2), (2, 3)] {
        waiters.push(calls.ask(party, 1).await);
    }
    let mut grants = Vec::new();
    for holder in freed {
        drop(holder);
        grants.push(waiters.pop().unwrap().await.unwrap().unwrap());
        assert!(!waiters.iter().any(JoinHandle::is_finished));
    }
}

#[tokio::test(start_paused = true)]
async fn a_waiter_that_leaves_lets_the_next_one_through() {
    let mut calls = Calls::new(100);
    let _held = calls.hold((1, 1), 60);
    let (large, small) = (calls.ask((1, 1), 50).await, calls.ask((1, 1), 10).await);
    assert!(!small.is_finished());
    large.abort();
    let _grant = small.await.unwrap().unwrap();
    assert_eq!(calls.budget.in_use(), 70);
}

#[tokio::test(start_paused = true)]
async fn no_more_calls_are_ended_while_one_is_ending() {
    let mut calls = Calls::new(100);
    let holders: Vec<_> = (0..10).map(|_| calls.hold((1, 1), 10)).collect();
    let first = calls.ask((2, 2), 10).await;
    assert_eq!(ended(&holders), [9]);
    first.abort();
    let _second = calls.ask((3, 3), 30).await;
    assert_eq!(ended(&holders), [9]);
}

#[tokio::test(start_paused = true)]
async fn work_may_pass_its_pool_and_only_one_grant_grows_past_the_limit() {
    let mut calls = Calls {
        budget: MemoryBudget::for_work(100, 100),
        count: 0,
    };
    let [(_, mut first), (second_call, mut second)] = [(); 2].map(|()| calls.hold((1, 1), 60));
    let newcomer = calls.ask((1, 1), 1).await;
    assert!(!newcomer.is_finished() && !first.try_resize(61));

    // Growth goes first, and here takes the pool past its capacity by more than half.
    second_call.grow(&mut second, 100, PATIENCE).await.unwrap();
    assert!(second.try_resize(500) && !first.try_resize(61));
    assert_eq!(calls.budget.in_use(), 560);
    drop(second);
    let _grant = newcomer.await.unwrap().unwrap();
    assert!(first.try_resize(99) && !first.try_resize(100));
}
