//! A hill-climber that hunts for the slowest classic board of each call.
//!
//! It starts from the slowest boards of the corpora, changes a few givens at random, and keeps each
//! change that makes a board slower. What is slow in one call is often slow in another, so in a second
//! pass each call also starts from what the others have found. Time is the thread's CPU time, in process.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sudokud::analysis::{Attempt, Until};
use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Solver};
use sudokud::generate::Symmetry;
use sudokud::puzzle::DigitSet;

use crate::measure::thread_cpu_seconds;
use crate::support::boards::permuted;
use crate::{Args, corpus};

/// The boards that climb side by side, and those of each file that they are chosen from.
const CLIMBERS: usize = 24;
const SEEDS_PER_FILE: usize = 300;
/// A board that seems slower is timed this often, so that it is the board and not the machine.
const REPEATS: usize = 3;

/// The boards of each climb that the other calls are given.
const KEPT: usize = 3;
const PASSES: u32 = 2;

type Call = fn(Solver, &Board);

/// Each with its share of the time.
const CALLS: [(&str, u32, Call); 10] = [
    ("`Solve`", 4, |it, board| {
        _ = black_box(it.solve(board, Options::default()))
    }),
    ("`Solve`, any solution", 1, |it, board| {
        _ = black_box(it.solve(board, Options::new(Mode::Any)))
    }),
    ("`Solve`, counting to 1,000", 1, |it, board| {
        _ = black_box(it.solve(board, Options::new(Mode::Count).with_count_limit(1_000)))
    }),
    ("`EnumerateSolutions`, 1,000", 2, |it, board| {
        _ = black_box(it.enumerate(board.clone(), 1_000, 0).count())
    }),
    ("`Explain`", 6, |it, board| {
        _ = black_box(it.explain(board, 0))
    }),
    ("`CheckAttempts`, on the empty board", 2, |it, board| {
        _ = black_box(it.check(Attempt::new(Board::EMPTY, board.clone()), 0))
    }),
    ("`Minimize`", 1, |it, board| {
        _ = black_box(it.minimize(board, Symmetry::None, 0))
    }),
    ("`Canonicalize`", 1, |_, board| {
        _ = black_box(sudokud::canonical::canonicalize(board))
    }),
    ("`Rate`", 1, |it, board| _ = black_box(it.rate(board, 0))),
    ("`Hint`", 1, |it, board| {
        _ = black_box(it.hint(
            &Attempt::new(board.clone(), Board::EMPTY),
            Until::NextPlacement,
            0,
        ))
    }),
];

pub fn run(args: &Args) {
    let mut rng = Rng::with_seed(args.seed);
    let files = corpus::names(args).into_iter();
    let lines = files.flat_map(|name| corpus::read(args, &name).into_iter().take(SEEDS_PER_FILE));
    let mut seeds = Vec::from_iter(lines.map(|it| corpus::board(&it)));
    rng.shuffle(&mut seeds);
    let calls = Vec::from_iter(CALLS.into_iter().filter(|it| args.wants(it.0)));
    let shares = PASSES * calls.iter().map(|it| it.1).sum::<u32>();
    let share = Duration::from_secs(args.seconds) / shares.max(1);
    let (mut tried, mut found) = (vec![0; calls.len()], Vec::new());
    for _ in 0..PASSES {
        for (&(_, shares, call), tried) in calls.iter().zip(&mut tried) {
            let seeds = found.iter().chain(&seeds);
            let (count, slowest) = climb(seeds, share * shares, call, &mut rng);
            *tried += count;
            found.extend(slowest);
        }
    }
    println!("| Call | Boards tried | Slowest, ms | That board |\n|---|--:|--:|---|");
    for ((name, _, call), tried) in calls.into_iter().zip(tried) {
        let timed = found.iter().map(|it| (best_time(call, it), it));
        let (seconds, board) = timed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!("| {name} | {tried} | {:.1} | `{board}` |", seconds * 1e3);
    }
}

fn time(call: Call, board: &Board) -> f64 {
    thread_cpu_seconds(|| call(Solver::new(), board))
}

fn best_time(call: Call, board: &Board) -> f64 {
    (0..REPEATS)
        .map(|_| time(call, board))
        .fold(f64::INFINITY, f64::min)
}

/// The number of boards tried, and the slowest few.
fn climb<'a>(
    seeds: impl Iterator<Item = &'a Board>,
    duration: Duration,
    call: Call,
    rng: &mut Rng,
) -> (usize, Vec<Board>) {
    let started = Instant::now();
    let slowest_first =
        |climbers: &mut Vec<(f64, Board)>| climbers.sort_by(|a, b| b.0.total_cmp(&a.0));
    let seeds = seeds.take_while(|_| started.elapsed() < duration / 2);
    let mut climbers = Vec::from_iter(seeds.map(|it| (time(call, it), it.clone())));
    let mut tried = climbers.len();
    slowest_first(&mut climbers);
    climbers.truncate(CLIMBERS);
    while started.elapsed() < duration {
        // The slower climb more often. A climber may also stray to a board that is a little quicker.
        let index = rng.usize(..climbers.len()).min(rng.usize(..climbers.len()));
        let to_beat = climbers[index].0 * if index == 0 { 1.0 } else { 0.97 };
        let board = changed(&climbers[index].1, rng);
        tried += 1;
        if time(call, &board) > to_beat
            && let seconds = best_time(call, &board)
            && seconds > to_beat
        {
            climbers[index] = (seconds, board);
            slowest_first(&mut climbers);
        }
    }
    let slowest = climbers.into_iter().take(KEPT).map(|it| it.1);
    (tried, slowest.collect())
}

fn changed(board: &Board, rng: &mut Rng) -> Board {
    if rng.u8(..16) == 0 {
        return permuted(board, rng);
    }
    (0..rng.usize(1..=3)).fold(board.clone(), |board, _| {
        let given = rng
            .choice(Vec::from_iter(board.givens()))
            .filter(|_| rng.u8(..3) > 0);
        let digits = if given.is_some() && rng.bool() {
            Board::ALL_DIGITS
        } else {
            DigitSet::only(rng.u8(1..=9))
        };
        board.with(
            given
                .or_else(|| Board::positions().nth(rng.usize(..81)))
                .unwrap(),
            digits,
        )
    })
}
