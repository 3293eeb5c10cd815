//! The bulk driver on real workers, with batches of every awkward shape.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::stream::{self, StreamExt};

use super::spare_memory::{BYTES_PER_WORKER, SpareMemory};
use super::*;
use crate::board::Board;
use crate::engine::{Mode, Options, Solver};
use crate::job::{ClassicJob, ExplainJob, Job};
use crate::scheduler::{Owner, TaskPanicked};

/// Each entry is a number. Those that 7 divides are malformed, and the rest are the empty board,
/// counted to the batch's limit. A result is its index, its number and that count.
struct Numbers(std::ops::Range<u64>, Options);

impl Batch for Numbers {
    type Operation = ClassicJob;
    type Tag = u64;
    type Settled = ();
    type Output = Vec<(u64, u64, Option<u64>)>;

    const MAX_CHUNK: usize = 300;
    const MAX_OUTPUT_BYTES: usize = 70;

    fn len(&self) -> usize {
        self.0.clone().count()
    }

    /// As if each batch were cut from a message of a kilobyte.
    fn shared_bytes(&self) -> usize {
        1024
    }

    fn options(&self) -> &Options {
        &self.1
    }

    fn split_front(&mut self, count: usize) -> Self {
        self.0.start += count as u64;
        Self(self.0.start - count as u64..self.0.start, self.1)
    }

    fn read(&mut self, take: impl FnOnce(Board)) -> Entry<Self> {
        let number = self.0.next().unwrap();
        if number.is_multiple_of(7) {
            return (number, Some(()));
        }
        take(Board::EMPTY);
        (number, None)
    }

    fn write(&self, output: &mut Self::Output, index: u64, number: u64, result: Answered<Self>) {
        output.push((index, number, result.ok().map(|(_, it)| it.solution_count)));
    }

    fn output_bytes(output: &Self::Output) -> usize {
        output.len()
    }
}

fn counting(limit: u64) -> Options {
    Options::new(Mode::Count).with_count_limit(limit)
}

fn service(workers: usize) -> Service {
    Service::new(Solver::new(), workers, Arc::new(()))
}

#[tokio::test]
async fn every_entry_gets_its_own_result_in_order_and_an_input_error_comes_last() {
    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut batches, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..30 {
            let (start, limit) = (expected.len() as u64, rng.u64(1..5));
            let numbers = start..start + rng.choice([0, 1, 1, 2, 9, 400]).unwrap();
            expected.extend(
                numbers
                    .clone()
                    .map(|n| (n, n, (n % 7 != 0).then_some(limit))),
            );
            batches.push(Ok(Numbers(numbers, counting(limit))));
        }
        batches.extend([Err(TaskPanicked), Ok(Numbers(1..2, counting(1)))]);

        let workers = service(rng.usize(1..5)).workers(Owner::default());
        let mut deliveries: Vec<_> = Bulk::new(workers, stream::iter(batches)).collect().await;
        assert!(deliveries.pop().unwrap().is_err());
        let mut results = Vec::new();
        for Delivery { output, tally } in deliveries.into_iter().map(Result::unwrap) {
            assert!((1..=Numbers::MAX_OUTPUT_BYTES).contains(&output.len()));
            let replies = output
                .iter()
                .filter(|(_, _, count)| count.is_some())
                .count();
            assert_eq!(
                [tally.total(), tally.replies()],
                [output.len() as u64, replies as u64]
            );
            results.extend(output);
        }
        assert_eq!(results, expected, "seed {seed}");
    }
}

#[tokio::test]
async fn endless_input_is_read_a_bounded_way_ahead() {
    let (workers, read) = (3, AtomicUsize::new(0));
    let batches = stream::repeat_with(|| {
        read.fetch_add(10, Ordering::Relaxed);
        Ok::<_, TaskPanicked>(Numbers(0..10, counting(1)))
    });
    let mut bulk = Bulk::new(service(workers).workers(Owner::default()), batches);
    let mut answered = 0;
    while answered < 10_000 {
        answered += bulk.next().await.unwrap().unwrap().output.len();
        assert!(read.load(Ordering::Relaxed) - answered <= 2 * workers * Numbers::MAX_CHUNK + 10);
    }
}

#[tokio::test]
async fn a_run_of_empty_batches_loses_nothing_after_it() {
    for empties in 1020..1030 {
        let ranges = std::iter::repeat_n(0..0, empties).chain(std::iter::once(1..2));
        let batches = ranges.map(|it| Ok::<_, TaskPanicked>(Numbers(it, counting(1))));
        let bulk = Bulk::new(service(1).workers(Owner::default()), stream::iter(batches));
        assert_eq!(bulk.count().await, 1);
    }
}

#[test]
fn spare_memory_is_left_for_later_connections_and_callers() {
    let workers = 32;
    let spare = SpareMemory::new(workers * BYTES_PER_WORKER);
    let take_all = |caller, connection| {
        let owner = Owner {
            caller,
            connection,
            call: 0,
        };
        std::iter::from_fn(|| spare.take(owner, 1 << 20)).collect::<Vec<_>>()
    };
    let first = take_all(1, 1);
    let (second, crowd) = (
        take_all(1, 2),
        (3..100).map(|it| take_all(1, it)).collect::<Vec<_>>(),
    );
    assert!(first.len() >= 2 * workers && second.len() >= workers / 2);
    assert!(take_all(2, 100).len() >= workers);
    let count = first.len();
    drop((first, second, crowd));
    assert_eq!(take_all(3, 101).len(), count);
}

#[test]
fn the_work_of_an_unfinished_explanation_is_counted() {
    let mut job = ExplainJob::new(Solver::new());
    job.push(Board::EMPTY.into(), 0.into());
    (0..3).for_each(|_| job.advance(1));
    assert!(job.pop().is_none() && job.stats().guesses > 0);
}

#[test]
fn a_chunk_keeps_a_bounded_size_of_messages_alive() {
    let mut chunk = Chunk::new(0);
    while chunk.has_room() && chunk.len() < 1000 {
        chunk.push(Numbers(0..1, counting(1)));
    }
    assert_eq!(chunk.len(), 128);
}
