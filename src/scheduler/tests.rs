//! The queue under simulated workers, and the real workers where no clock is needed.

use std::collections::HashMap;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::fair_queue::{Arrival, FairQueue, HasAge, SLICE};
use super::*;

const fn owner(caller: u64, connection: u64, call: u64) -> Owner {
    Owner {
        caller,
        connection,
        call,
    }
}

/// A task that never ends, and each of whose slices takes this long.
#[derive(Clone, Copy)]
struct Endless(Owner, Duration);

impl HasAge for Endless {
    fn number(&self) -> u64 {
        0
    }
}

impl HasAge for (Owner, u64) {
    fn number(&self) -> u64 {
        self.1
    }
}

fn queue_of(tasks: impl IntoIterator<Item = Endless>) -> FairQueue<Endless> {
    let mut queue = FairQueue::new();
    for task in tasks {
        queue.push(task.0, task, Arrival::New);
    }
    queue
}

/// Each owner's part of the time of `workers` in two simulated seconds.
fn shares(mut queue: FairQueue<Endless>, workers: usize) -> HashMap<Owner, f64> {
    let (end, mut now) = (Duration::from_secs(2), Duration::ZERO);
    let (mut running, mut shares) = (Vec::new(), HashMap::new());
    while now < end {
        while running.len() < workers
            && let Some(task) = queue.pop()
        {
            running.push((now + task.1, task));
        }
        running.sort_by_key(|&(ends, _)| ends);
        let (ends, task @ Endless(owner, took)) = running.remove(0);
        now = ends;
        queue.push(owner, task, Arrival::Resumed);
        queue.charge(owner, took);
        *shares.entry(owner).or_default() += took.div_duration_f64(end) / workers as f64;
    }
    shares
}

#[track_caller]
fn assert_share(shares: &HashMap<Owner, f64>, of: impl Fn(&Owner) -> bool, expected: f64) {
    let theirs = shares.iter().filter(|(owner, _)| of(owner));
    let share: f64 = theirs.map(|(_, share)| share).sum();
    assert!((share / expected - 1.0).abs() < 0.05, "{share}");
}

#[test]
fn time_is_shared_between_callers_then_connections_then_calls() {
    for workers in [1, 2, 8] {
        let crowd = (0..100).map(|call| owner(1, 1, call));
        let others = [owner(1, 2, 100), owner(1, 2, 101), owner(2, 3, 102)];
        let owners = crowd.chain(others);
        let tasks = owners.flat_map(|owner| [Endless(owner, SLICE); 16]);
        let shares = shares(queue_of(tasks), workers);
        assert_share(&shares, |it| it.caller == 2, 0.5);
        assert_share(&shares, |it| it.connection == 1, 0.25);
        assert_share(&shares, |it| it.call == 100, 0.125);
    }
}

#[test]
fn it_is_time_that_is_shared_and_not_slices() {
    let lengths = [SLICE / 50, SLICE, SLICE * 3];
    let tasks = (0..3).flat_map(|n| [Endless(owner(n, n, n), lengths[n as usize]); 4]);
    let shares = shares(queue_of(tasks), 2);
    for caller in 0..3 {
        assert_share(&shares, |it| it.caller == caller, 1.0 / 3.0);
    }
}

#[test]
fn what_one_caller_cannot_use_goes_to_the_others() {
    let (narrow, wide) = (
        Endless(owner(1, 1, 1), SLICE),
        Endless(owner(2, 2, 2), SLICE),
    );
    assert_share(&shares(queue_of([wide; 8]), 4), |_| true, 1.0);
    let shares = shares(queue_of([wide; 8].into_iter().chain([narrow])), 4);
    assert_share(&shares, |_| true, 1.0);
    assert_share(&shares, |it| it.caller == 1, 0.25);
}

#[test]
fn a_call_with_one_task_gets_as_much_as_one_with_many() {
    let single = (0..4).map(|call| Endless(owner(0, 0, call), SLICE));
    let tasks = single.chain([Endless(owner(0, 0, 4), SLICE); 8]);
    assert_share(&shares(queue_of(tasks), 1), |it| it.call == 4, 0.2);
}

/// Runs one slice, and requeues it if it is whole.
fn run_next(queue: &mut FairQueue<Endless>) -> Owner {
    let task @ Endless(owner, took) = queue.pop().unwrap();
    if took == SLICE {
        queue.push(owner, task, Arrival::Resumed);
    }
    queue.charge(owner, took);
    owner
}

#[test]
fn a_short_call_passes_long_ones_and_cannot_starve_them() {
    for party in [|n| owner(n, n, n), |n| owner(0, n, n), |n| owner(0, 0, n)] {
        let mut queue = queue_of((1..=100).map(|n| Endless(party(n), SLICE)));
        (0..300).for_each(|_| _ = run_next(&mut queue));
        let mut served = Vec::new();
        for short in (1000..1200).map(party) {
            queue.push(short, Endless(short, SLICE / 2), Arrival::New);
            let next = std::iter::repeat_with(|| run_next(&mut queue));
            let before: Vec<_> = next.take_while(|&it| it != short).collect();
            assert!(before.len() <= 1, "{before:?}");
            served.extend(before);
        }
        assert!((1..=100).all(|n| served.contains(&party(n))));
    }
}

#[test]
fn the_oldest_task_of_a_call_runs_first_whenever_it_comes_back() {
    let (mut queue, call) = (FairQueue::new(), Owner::default());
    for (number, arrival) in [
        (4, Arrival::New),
        (1, Arrival::Resumed),
        (3, Arrival::Resumed),
    ] {
        queue.push(call, (call, number), arrival);
    }
    assert!(
        std::iter::from_fn(|| queue.pop())
            .map(|task| task.1)
            .eq([1, 3, 4])
    );
}

#[test]
fn every_task_is_popped_or_removed_exactly_once() {
    let mut rng = fastrand::Rng::with_seed(9);
    let (mut queue, mut waiting, mut running) = (FairQueue::new(), Vec::new(), Vec::new());
    for number in 0..20_000 {
        match rng.u8(..7) {
            0 | 1 => {
                let task = (owner(rng.u64(..3), rng.u64(..3), rng.u64(..3)), number);
                let arrival = rng.choice([Arrival::New, Arrival::Resumed]).unwrap();
                queue.push(task.0, task, arrival);
                waiting.push(task);
            }
            2 | 3 => match queue.pop() {
                Some(task) => {
                    let position = waiting.iter().position(|&it| it == task);
                    running.push(waiting.swap_remove(position.unwrap()).0);
                }
                None => assert_eq!(waiting, []),
            },
            4 if !waiting.is_empty() => {
                let task = waiting.swap_remove(rng.usize(..waiting.len()));
                assert_eq!(queue.remove(task.0, |&it| it == task), Some(task));
            }
            _ if !running.is_empty() => {
                let owner = running.swap_remove(rng.usize(..running.len()));
                queue.charge(owner, SLICE * rng.u32(..20) / 8);
            }
            _ => {}
        }
    }
}

impl<F: FnMut() -> Progress + Send + 'static> Task for F {
    fn step(&mut self) -> Progress {
        self()
    }
}

#[tokio::test]
async fn a_cancelled_task_is_dropped_without_waiting_for_its_turn() {
    let scheduler = Scheduler::new(1, super::on_blocking_pool, drop);
    let (open, gate) = mpsc::channel();
    let blocking = scheduler.submit(Owner::default(), move || {
        gate.recv().map(|()| Progress::Deliver).unwrap()
    });
    let memory = Arc::new(());
    let held = Arc::clone(&memory);
    drop(scheduler.submit(Owner::default(), move || unreachable!("{held:?}")));
    assert_eq!(Arc::strong_count(&memory), 1);
    open.send(()).unwrap();
    assert!(blocking.await.is_ok());
}

#[tokio::test]
async fn one_worker_serves_others_beside_an_endless_task_and_after_a_panic() {
    let scheduler = Scheduler::new(1, super::on_blocking_pool, drop);
    let _endless = scheduler.submit(owner(1, 1, 1), || Progress::Working);
    let panicking = scheduler.submit(owner(1, 1, 2), || panic!("told to"));
    assert!(panicking.await.is_err());
    assert!(
        scheduler
            .submit(owner(1, 1, 3), || Progress::Deliver)
            .await
            .is_ok()
    );
    assert_eq!(scheduler.busy_workers(), 1);
}

/// An endless task, whose helpers are endless too and report each step.
struct Helped(mpsc::SyncSender<()>);

impl Task for Helped {
    fn step(&mut self) -> Progress {
        Progress::Working
    }

    fn helper(&mut self) -> Option<Helper> {
        let steps = self.0.clone();
        Some(Box::new(move || {
            steps.try_send(()) != Err(mpsc::TrySendError::Disconnected(()))
        }))
    }
}

#[tokio::test]
async fn idle_workers_help_a_task_and_leave_it_for_any_other() {
    let (scheduler, (sender, steps)) = (
        Scheduler::new(3, super::on_blocking_pool, drop),
        mpsc::sync_channel(1),
    );
    let _helped = scheduler.submit(owner(1, 1, 1), Helped(sender));
    steps.recv().unwrap();
    // These end only if two workers run them at once.
    let barrier = Arc::new(std::sync::Barrier::new(2));
    let others = [2, 3].map(|call| {
        let barrier = Arc::clone(&barrier);
        scheduler.submit(owner(1, 1, call), move || {
            barrier.wait();
            Progress::Deliver
        })
    });
    for other in others {
        assert!(other.await.is_ok());
    }
    assert!(scheduler.busy_workers() <= 3);
}
