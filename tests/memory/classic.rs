//! Every operation on classic boards.

use std::time::{Duration, Instant};

use sudokud::analysis::{Attempt, Level, Until};
use sudokud::board::Board;
use sudokud::engine::{Mode, Options, Solver};
use sudokud::generate::{Recipe, Symmetry};
use sudokud::job::*;
use sudokud::puzzle::{DigitSet, Puzzle};

use crate::support::boards::{self, EASY, HARD, IMPOSSIBLE, parse};
use crate::{check_steps, run};

const STEPS: usize = 3_000;

/// Of every outcome, with pencil marks, and some that need the slow search.
fn mixed() -> Vec<Board> {
    [
        boards::mixed(1, 600),
        slow(24),
        boards::variants(HARD, 2, 40),
    ]
    .concat()
}

/// Random pencil marks, and sparse boards that only the slow search can refute.
fn slow(count: usize) -> Vec<Board> {
    let mut rng = fastrand::Rng::with_seed(3);
    let marks = |_| {
        Board::from_candidates(std::array::from_fn(|_| {
            let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
            rng.shuffle(&mut digits);
            digits[..4].iter().copied().collect::<DigitSet>()
        }))
    };
    [
        Vec::from_iter((0..count).map(marks)),
        boards::variants(IMPOSSIBLE, 4, count),
    ]
    .concat()
}

fn puzzles(boards: &[Board]) -> Vec<Puzzle> {
    boards.iter().map(Into::into).collect()
}

#[test]
fn solving_counting_and_listing() {
    let unique = Options::new(Mode::CheckUnique);
    run::<ClassicJob>("packed", &mixed(), unique, STEPS);
    run::<SolveJob>("solve", &puzzles(&mixed()), unique, STEPS);
    let limit = Some(Duration::MAX);
    let timed = || Timed::<SolveJob>::with_limit(Solver::new(), limit, Instant::now);
    check_steps("timed", timed, &puzzles(&mixed()), unique, STEPS);

    let empty = vec![Puzzle::from(Board::EMPTY); 300];
    let count = Options::new(Mode::Count).with_count_limit(u64::MAX);
    run::<SolveJob>("count", &empty, count, 300);
    let all = EnumerateOptions {
        limit: u64::MAX,
        work_limit: 0,
    };
    run::<EnumerateJob>("list", &empty, all, 1_000);
}

#[test]
fn explaining_grading_minimizing_and_canonical_forms() {
    run::<ExplainJob>("explain", &puzzles(&mixed()), 0.into(), STEPS);
    run::<ExplainJob>(
        "explain one",
        &puzzles(&[parse(IMPOSSIBLE)]),
        0.into(),
        STEPS,
    );
    let attempt = |it: &Board| Attempt::new(parse(EASY), it.clone()).into();
    let attempts = Vec::from_iter(mixed().iter().map(attempt));
    run::<CheckJob>("check", &attempts, 0, STEPS);
    let options = MinimizeOptions {
        symmetry: Symmetry::None,
        work_limit: 0,
    };
    let unique = puzzles(&boards::variants(EASY, 5, 300));
    run::<MinimizeJob>("minimize", &unique, options, STEPS);
    run::<CanonicalizeJob>("canonicalize", &mixed()[..300], (), STEPS);
}

#[test]
fn rating_and_hints() {
    run::<RateJob>(
        "rate",
        &Vec::from_iter(mixed().into_iter().map(Into::into)),
        0,
        STEPS,
    );
    let peak = run::<RateJob>("rate one", &[parse(HARD).into()], 0, STEPS);
    assert!(peak.held > 300_000, "it has reached nested chains");
    for (name, board) in [("easy hint", EASY), ("hard hint", HARD)] {
        let options = HintOptions {
            until: Until::End,
            ..HintOptions::default()
        };
        let attempt = Attempt::new(parse(board), Board::EMPTY);
        run::<HintJob>(name, &[attempt.into()], options, 3 * STEPS);
    }
}

#[test]
fn generating() {
    for level in [None, Some(Level::Easy), Some(Level::Hard)] {
        let mut recipe = Recipe::new("memory");
        recipe.level = level;
        let plan = Plan::new(recipe, 0).unwrap();
        run::<GenerateJob>("generate", &Vec::from_iter(0..600), plan, 1_000);
    }
}
