//! Small puzzles never need derived rules, the lanes or the learner. Here those are called in all the time.

use std::pin::pin;

use fastrand::Rng;

use super::answer::{Carried, list, solve};
use super::meter::{Counters, Meter};
use super::pace::Pace;
use crate::engine::{Answer, Backend, Mode, Options, Outcome, Solver, Stats};
use crate::pause::{finish, poll_once};
use crate::puzzle::{
    Constraint, ConstraintKind as Kind, DigitSet, FullGrid, Position, Puzzle, Rules,
};

const LIMIT: u64 = 30;
const PLAIN: Pace = Pace {
    plain_conflicts: u64::MAX,
    plain_solutions: u64::MAX,
    dead_ends: u32::MAX,
    ..Pace::USUAL
};
const EAGER: Pace = Pace {
    slice: 20,
    plain_conflicts: 0,
    plain_solutions: 0,
    has_lanes: false,
    first_turn: 1,
    learner_cost: 0,
    shares: [10_000; 2],
    lanes_shares: [10_000; 2],
    lanes_patience: 0,
    part_ticks: 2_000,
    part_slice: 500,
    dead_ends: 0,
};
/// The learner's turns mostly end with no verdict.
const INTERRUPTED: Pace = Pace {
    shares: [100; 2],
    dead_ends: 2,
    ..EAGER
};
/// The backtracker hands over after its first dead end or solution, with branches left.
const LANES_AND_LEARNER: Pace = Pace {
    plain_conflicts: 1,
    plain_solutions: 1,
    has_lanes: true,
    lanes_shares: [300; 2],
    ..INTERRUPTED
};
const LANES: Pace = Pace {
    has_lanes: true,
    lanes_shares: [0; 2],
    first_turn: 30,
    dead_ends: 4,
    ..EAGER
};

/// Rules and a grid that obeys them.
fn frame(rng: &mut Rng) -> (Rules, FullGrid) {
    loop {
        let size = rng.choice([6, 6, 6, 8, 9, 9, 12, 16]).unwrap();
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
        rng.usize(0..2 * size.min(9)) + 4 * (size - 6),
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
                || Meter::new(pace, Solver::new().backend(), work_limit, counters.clone()),
                Vec::new(),
            );
            let counting = Options::new(Mode::Count).with_count_limit(3 * LIMIT);
            let count = finish(solve(
                &puzzle,
                counting,
                &mut Carried::default(),
                &mut meter(),
            ));
            let first = finish(solve(
                &puzzle,
                Options::default(),
                &mut Carried::default(),
                &mut meter(),
            ));
            let end = finish(list(&puzzle, LIMIT, &mut meter(), |it| listed.push(it)));
            let is_decided = [&count, &first, &end]
                .iter()
                .all(|it| it.outcome != Outcome::GaveUp);
            assert!(first.other_solution.is_none() || first.other_solution != first.solution);
            is_decided.then_some((count, first.solution, listed, end))
        };
        let Some(expected) = ask(PLAIN, 100) else {
            continue;
        };
        for pace in [EAGER, INTERRUPTED, LANES, LANES_AND_LEARNER] {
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
    assert!(counters.stats().sweeps > 10_000);
}

/// With `between` each two steps, which is given a chance to help.
fn answer_and_work(
    puzzle: &Puzzle,
    options: Options,
    backend: Backend,
    mut between: impl FnMut(&Counters),
) -> (Answer, Stats) {
    let counters = Counters::default();
    let answer = {
        let mut meter = Meter::new(LANES_AND_LEARNER, backend, 300, counters.clone());
        let mut carried = Carried::default();
        let mut work = pin!(solve(puzzle, options, &mut carried, &mut meter));
        let step = || {
            between(&counters);
            poll_once(work.as_mut())
        };
        std::iter::repeat_with(step).flatten().next().unwrap()
    };
    (answer, counters.stats())
}

#[test]
fn neither_helpers_nor_the_backend_change_an_answer_or_its_work() {
    let (mut rng, mut helped, fastest) = (Rng::with_seed(9), 0, Solver::new().backend());
    for round in 0..60 {
        let puzzle = puzzle(&mut rng);
        let puzzle = if round % 2 == 0 {
            puzzle.emptied()
        } else {
            puzzle
        };
        let options = Options::new([Mode::Count, Mode::CheckUnique, Mode::Any][round % 3])
            .with_count_limit(500);
        let alone = answer_and_work(&puzzle, options, fastest, |_| {});
        assert_eq!(
            answer_and_work(&puzzle, options, Backend::Portable, |_| {}),
            alone
        );
        let in_turns = answer_and_work(&puzzle, options, fastest, |counters| {
            if let Some(mut helper) = counters.offer().helper() {
                helped += (0..rng.usize(..4)).take_while(|_| helper()).count();
            }
        });
        assert_eq!(in_turns, alone);
        std::thread::scope(|scope| {
            let (sender, offers) = std::sync::mpsc::sync_channel::<crate::engine::Helper>(0);
            scope.spawn(move || offers.into_iter().for_each(|mut helper| while helper() {}));
            let on_a_thread = answer_and_work(&puzzle, options, fastest, |counters| {
                _ = counters
                    .offer()
                    .helper()
                    .map(|it| sender.try_send(it).is_ok());
            });
            assert_eq!(on_a_thread, alone);
        });
    }
    assert!(helped > 1_000, "{helped}");
}

#[test]
fn opposite_corners_whose_sums_disagree_take_little_work() {
    let rules = Rules::new(9)
        .unwrap()
        .with_constraints([Constraint::new(Kind::AntiKing, [])])
        .unwrap();
    let grid = Solver::new()
        .solve_puzzle(&Puzzle::new(rules), Options::new(Mode::Any))
        .solution
        .unwrap();
    for (is_mirrored, height, width) in [(false, 5, 4), (true, 4, 4), (false, 4, 6)] {
        let index =
            |row: usize, column: usize| 9 * row + if is_mirrored { 8 - column } else { column };
        let top = (0..height).map(|row| Vec::from_iter((0..width).map(|it| index(row, it))));
        let bottom =
            (width..9).map(|column| Vec::from_iter((height..9).map(|it| index(it, column))));
        for (typo, expected) in [(0, Outcome::Multiple), (1, Outcome::Unsolvable)] {
            let cages = top
                .clone()
                .chain(bottom.clone())
                .enumerate()
                .map(|(number, cells)| {
                    let total: u32 = cells.iter().map(|&it| u32::from(grid.digit_at(it))).sum();
                    Constraint::new(Kind::Cage, cells.iter().map(|&it| Position::at(it, 9)))
                        .with_value(total + typo * u32::from(number == 1))
                });
            let puzzle = Puzzle::new(Rules::new(9).unwrap().with_constraints(cages).unwrap());
            let options = Options::new(Mode::Count).with_work_limit(5_000);
            let answer = Solver::new().solve_puzzle(&puzzle, options);
            assert_eq!(answer.outcome, expected, "{height} {width}");
        }
    }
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
