//! A time limit for each item of a job, by a clock that is the same on every machine.

use std::cell::Cell;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use sudokud::analysis::Attempt;
use sudokud::board::Board;
use sudokud::engine::{Limit, Mode, Options, Outcome, Solver};
use sudokud::generate::Symmetry;
use sudokud::job::{
    CheckJob, EnumerateJob, EnumerateOptions, Job, MinimizeJob, MinimizeOptions, SolveJob, Timed,
};
use sudokud::puzzle::Puzzle;

use crate::support::boards::{self, EASY, HARD};
use crate::support::variants::puzzle;

/// In milliseconds, each of which is one call of `advance` or of a helper.
const LIMIT: u64 = 400;
const ENDLESS: Options = Options::new(Mode::Count).with_count_limit(u64::MAX);

/// It moves on by a millisecond each time that it is read.
fn clock() -> Instant {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    thread_local!(static READINGS: Cell<u64> = const { Cell::new(0) });
    *START + Duration::from_millis(READINGS.replace(READINGS.get() + 1))
}

fn timed<J: Job<Item: Clone>>(limit: u64) -> Timed<J> {
    Timed::with_limit(Solver::new(), Some(Duration::from_millis(limit)), clock)
}

/// The replies, and the calls of `advance` that they took.
fn run<J: Job>(mut job: J, items: &[J::Item], options: J::Options) -> (Vec<J::Reply>, u64)
where
    J::Item: Clone,
{
    (items.iter()).for_each(|it| job.push(it.clone(), options.clone()));
    let (mut replies, mut calls, mut guesses) = (Vec::new(), 0, 0);
    while !job.is_empty() {
        job.advance(16);
        calls += 1;
        replies.extend(std::iter::from_fn(|| job.pop()));
        assert!(job.stats().guesses >= guesses);
        guesses = job.stats().guesses;
    }
    (replies, calls)
}

#[test]
fn an_item_alone_gets_the_limit_and_no_more() {
    for slow in [Board::EMPTY.into(), puzzle(6, "", [])] {
        let (answers, calls) = run(timed::<SolveJob>(LIMIT), &[slow], ENDLESS);
        assert_eq!(
            (answers[0].limit_reached, calls),
            (Some(Limit::Time), LIMIT + 1)
        );
        assert!(answers[0].solution_count > 100);
    }
}

#[test]
fn slow_boards_cost_the_others_nothing_and_each_gets_the_whole_limit() {
    let slow = [Board::EMPTY.into(), puzzle(6, "", [])];
    let quick = [EASY, HARD].map(|it| Puzzle::from(boards::parse(it)));
    let small = puzzle(4, "", []);
    let items = [
        &quick[1], &slow[0], &small, &slow[1], &quick[0], &slow[0], &quick[1],
    ]
    .map(Clone::clone);
    let (answers, calls) = run(timed::<SolveJob>(LIMIT), &items, ENDLESS);
    let mut calls_alone = 0;
    for (item, answer) in items.iter().zip(answers) {
        let (alone, calls) = run(
            timed::<SolveJob>(LIMIT),
            std::slice::from_ref(item),
            ENDLESS,
        );
        assert_eq!(answer, alone[0]);
        assert_eq!(answer.outcome == Outcome::GaveUp, slow.contains(item));
        calls_alone += calls;
    }
    assert!(
        calls <= calls_alone + 3 * LIMIT / 8,
        "{calls} against {calls_alone}"
    );
}

#[test]
fn quick_boards_share_the_lanes_as_they_do_with_no_limit() {
    let items = Vec::from_iter(boards::variants(EASY, 1, 200).into_iter().map(Puzzle::from));
    assert_eq!(
        run(timed::<SolveJob>(LIMIT), &items, Options::default()),
        run(SolveJob::new(Solver::new()), &items, Options::default())
    );
}

/// The `items` take longer than the limit together, and none does alone.
fn assert_not_charged_for_each_other<J>(items: &[J::Item], options: J::Options)
where
    J: Job<Item: Clone, Reply: PartialEq + std::fmt::Debug>,
{
    let untimed = |items| run(J::new(Solver::new()), items, options.clone());
    let limit = items.chunks(1).map(|it| untimed(it).1).max().unwrap();
    let (replies, calls) = untimed(items);
    assert!(calls > limit, "{calls}");
    assert_eq!(run(timed::<J>(limit), items, options).0, replies);
}

#[test]
fn the_members_of_a_group_are_not_charged_for_each_other() {
    let hard = boards::variants(HARD, 2, 60);
    let attempt = |it: &Board| Attempt::new(it.clone(), Board::EMPTY).into();
    assert_not_charged_for_each_other::<CheckJob>(&Vec::from_iter(hard.iter().map(attempt)), 0);
    let options = MinimizeOptions {
        symmetry: Symmetry::None,
        work_limit: 0,
    };
    assert_not_charged_for_each_other::<MinimizeJob>(
        &Vec::from_iter(hard.iter().map(Puzzle::from)),
        options,
    );
}

#[test]
fn the_time_of_helpers_counts() {
    let mut job = timed::<SolveJob>(LIMIT);
    job.push(Board::EMPTY.into(), ENDLESS);
    let (mut helper, mut own, mut helped) = (job.helper(), 0, 0);
    while job.pop().is_none() {
        if let Some(helper) = &mut helper {
            helper();
            helped += 1;
        }
        job.advance(256);
        own += 1;
        helper = helper.or_else(|| job.helper());
    }
    assert!(helped > LIMIT / 4, "{helped}");
    assert!(
        (LIMIT..=LIMIT + 2).contains(&(own + helped)),
        "{own} {helped}"
    );
}

#[test]
fn a_listing_has_one_limit_for_all_its_pages_and_ends_with_its_first_solutions() {
    let items = [Board::EMPTY.into(), puzzle(6, "", [])];
    let options = EnumerateOptions {
        limit: u64::MAX,
        work_limit: 0,
    };
    let (pages, calls) = run(timed::<EnumerateJob>(LIMIT), &items, options);
    assert_eq!(calls, 2 * (LIMIT + 1));
    for (item, pages) in items
        .into_iter()
        .zip(pages.split_inclusive(|it| it.end.is_some()))
    {
        let listed = Vec::from_iter(pages.iter().flat_map(|it| it.solutions.clone()));
        let end = pages.last().unwrap().end.as_ref().unwrap();
        assert_eq!(
            (end.limit_reached, end.solution_count),
            (Some(Limit::Time), listed.len() as u64)
        );
        assert!(listed.len() > 100);
        assert!(
            Solver::new()
                .enumerate_puzzle(item, end.solution_count, 0)
                .eq(listed)
        );
    }
}

#[test]
fn timing_it_out_ends_every_item() {
    let mut job = timed::<SolveJob>(LIMIT);
    job.time_out();
    let (answers, calls) = run(job, &vec![Board::EMPTY.into(); 300], ENDLESS);
    assert_eq!(answers.len(), 300);
    assert!(
        calls < 5
            && answers
                .iter()
                .all(|it| it.limit_reached == Some(Limit::Time))
    );
}
