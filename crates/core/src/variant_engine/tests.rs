//! Small puzzles never need derived rules or the learner. Here those are called in all the time.

use std::pin::pin;

use fastrand::Rng;

use super::answer::{list, solve};
use super::meter::{Counters, Meter};
use super::pace::Pace;
use crate::engine::{Mode, Options, Outcome, Solver};
use crate::pause::poll_once;
use crate::puzzle::{
    Constraint, ConstraintKind as Kind, DigitSet, FullGrid, Position, Puzzle, Rules,
};

const LIMIT: u64 = 30;
const PLAIN: Pace = Pace {
    plain_conflicts: u64::MAX,
    dead_ends: u32::MAX,
    ..Pace::USUAL
};
const EAGER: Pace = Pace {
    slice: 20,
    plain_conflicts: 0,
    first_turn: 1,
    learner_cost: 0,
    share_with_clauses: 10_000,
    share_without: 10_000,
    dead_ends: 0,
};
/// The learner's turns mostly end with no verdict.
const INTERRUPTED: Pace = Pace {
    share_with_clauses: 100,
    share_without: 100,
    dead_ends: 2,
    ..EAGER
};

fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    std::iter::repeat_with(|| poll_once(work.as_mut()))
        .flatten()
        .next()
        .unwrap()
}

/// Rules and a grid that obeys them.
fn frame(rng: &mut Rng) -> (Rules, FullGrid) {
    loop {
        let size = rng.choice([6, 6, 8, 9]).unwrap();
        let mut rules = Rules::new(size).unwrap();
        if size == 6 && rng.bool() {
            rules = rules
                .with_regions("AABCCC AABCDD AABCDD EEBCDD EEBFFF EEBFFF")
                .unwrap();
        }
        let global = [Kind::Diagonals, Kind::AntiKing, Kind::DisjointGroups].get(rng.usize(..12));
        rules = rules
            .with_constraints(global.map(|&it| Constraint::new(it, [])))
            .unwrap();
        let start = rules
            .positions()
            .step_by(size + 2)
            .fold(Puzzle::new(rules.clone()), |it, cell| {
                it.with(cell, DigitSet::only(rng.u8(1..=size as u8)))
            });
        if let Some(grid) = Solver::new()
            .solve_puzzle(&start, Options::new(Mode::Any))
            .solution
        {
            return (rules, grid);
        }
    }
}

/// Two kinds of constraint on runs of cells, which `grid` obeys; some of its digits; and perhaps a typo.
fn puzzle(rng: &mut Rng) -> Puzzle {
    let (mut rules, grid) = frame(rng);
    let size = rules.size();
    let local = Vec::from_iter(Kind::ALL.iter().copied().filter(|it| !it.is_global()));
    let kinds = [
        rng.choice(local).unwrap(),
        rng.choice([Kind::Cage, Kind::Sum, Kind::Renban, Kind::Thermo])
            .unwrap(),
    ];
    let mut is_caged = vec![false; size * size];
    for _ in 0..rng.usize(..6 * size) {
        let kind = rng.choice(kinds).unwrap();
        let (step, len) = if kind == Kind::Sum {
            (size + 1, size)
        } else {
            (rng.choice([1, size]).unwrap(), rng.usize(2..=4))
        };
        let indices = (rng.usize(..size * size)..size * size)
            .step_by(step)
            .take(len);
        if kind == Kind::Cage
            && indices.clone().fold(false, |any, it| {
                any | std::mem::replace(&mut is_caged[it], true)
            })
        {
            continue;
        }
        let digits = Vec::from_iter(indices.clone().map(|it| grid.digit_at(it)));
        let bare = Constraint::new(kind, indices.map(|it| Position::at(it, size)));
        let constraint = match kind {
            Kind::Cage | Kind::Sum | Kind::LittleKiller => {
                bare.with_value(digits.iter().map(|&it| u32::from(it)).sum())
            }
            Kind::Whisper | Kind::Sandwich | Kind::Difference | Kind::Ratio | Kind::PillArrow => {
                bare.with_value(rng.u32(1..4))
            }
            Kind::Quadruple | Kind::ContainAtLeast => bare.with_digits(digits.into_iter().skip(1)),
            Kind::Modular | Kind::Lockout | Kind::Skyscraper | Kind::SameDigits => {
                bare.with_value(rng.u32(1..4))
            }
            Kind::HiddenSkyscraper | Kind::NumberedRoom | Kind::XSum | Kind::Lunchbox => {
                bare.with_value(rng.u32(1..9))
            }
            Kind::SumLine | Kind::SumLoop | Kind::RellikCage => bare.with_value(rng.u32(6..12)),
            Kind::Regex => bare.with_pattern(".?[1-4]+[^1]*"),
            Kind::Table => bare.with_digits(digits.iter().rev().chain(&digits).copied()),
            _ => bare,
        };
        let fits = |it: &Rules| {
            Puzzle::new(it.clone())
                .filled_with(&grid)
                .violation()
                .is_none()
        };
        rules = rules
            .clone()
            .with_constraints([constraint])
            .ok()
            .filter(fits)
            .unwrap_or(rules);
    }
    let (share, mut puzzle) = (
        rng.usize(0..2 * size) + 4 * (size - 6),
        Puzzle::new(rules.clone()),
    );
    for cell in rules.positions() {
        match rng.usize(..200) {
            0 => puzzle = puzzle.with(cell, DigitSet::only(rng.u8(1..=size as u8))),
            roll if roll < 2 * share => puzzle = puzzle.with(cell, grid.only(cell)),
            _ => {}
        }
    }
    puzzle
}

#[test]
fn however_soon_the_stronger_methods_come_no_solution_is_lost_repeated_or_reordered() {
    let (mut rng, counters, mut counts) = (Rng::with_seed(7), Counters::default(), Vec::new());
    for _ in 0..150 {
        let puzzle = puzzle(&mut rng);
        let ask = |pace, work_limit| {
            let (meter, mut listed) = (
                || Meter::new(pace, work_limit, counters.clone()),
                Vec::new(),
            );
            let counting = Options::new(Mode::Count).with_count_limit(3 * LIMIT);
            let count = finish(solve(&puzzle, counting, &mut None, &mut meter()));
            let first = finish(solve(&puzzle, Options::default(), &mut None, &mut meter()));
            let end = finish(list(&puzzle, LIMIT, &mut meter(), |it| listed.push(it)));
            let is_decided = [&count, &first, &end]
                .iter()
                .all(|it| it.outcome != Outcome::GaveUp);
            is_decided.then_some((count, first.solution, listed, end))
        };
        let Some(expected) = ask(PLAIN, 100) else {
            continue;
        };
        for pace in [EAGER, INTERRUPTED] {
            assert_eq!(ask(pace, 0).as_ref(), Some(&expected), "{puzzle:?}");
        }
        counts.push(expected.0.solution_count);
    }
    for range in [0..1, 1..2, 2..3 * LIMIT] {
        assert!(
            counts.iter().filter(|it| range.contains(it)).count() >= 5,
            "{range:?}"
        );
    }
    assert!(counters.stats().rescue_nodes > 1_000);
}

#[test]
fn plain_contradictions_on_large_boards_take_little_work() {
    for size in [16, 25] {
        let cells =
            |step: usize, count: usize| (0..count).map(move |it| Position::at(it * step, size));
        let twice = |kind, step| {
            [70, 71]
                .map(|total| Constraint::new(kind, cells(step, 7)).with_value(total))
                .to_vec()
        };
        let too_many_odd = vec![Constraint::new(Kind::Odd, cells(1, size.div_ceil(2) + 1))];
        for constraints in [
            twice(Kind::Cage, 1),
            twice(Kind::Sum, size + 2),
            too_many_odd,
        ] {
            let puzzle = Puzzle::new(
                Rules::new(size)
                    .unwrap()
                    .with_constraints(constraints)
                    .unwrap(),
            );
            let answer =
                Solver::new().solve_puzzle(&puzzle, Options::default().with_work_limit(5_000));
            assert_eq!(answer.outcome, Outcome::Unsolvable, "{puzzle:?}");
        }
    }
}

#[test]
fn an_answer_does_not_depend_on_the_puzzles_before_it() {
    let (mut rng, options) = (
        Rng::with_seed(8),
        Options::new(Mode::Any).with_work_limit(300),
    );
    for _ in 0..60 {
        let puzzle = puzzle(&mut rng).emptied();
        let alone = Solver::new().solve_puzzle(&puzzle, options);
        assert!(
            Solver::new()
                .solve_puzzles(vec![puzzle; 2], options)
                .all(|it| it == alone)
        );
    }
}
