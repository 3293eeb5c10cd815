//! Seeded puzzles with any kinds of constraint. Most are made to fit a hidden grid, and some not.

use fastrand::Rng;
use sudokud::engine::{Outcome, Solver};
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, DigitSet, Puzzle, Rules};

use crate::support::boards;
use crate::support::brute_force::{self, Grid, Oracle, pairs};
use crate::support::fields::with_fields;
use crate::support::variants::at;

const JIGSAWS: [&str; 4] = [
    "AAAB CABB CCDB CDDD",
    "ABBBC ABDBC ADDCC ADEEC ADEEE",
    "AAABB AACBB DCCCB DDCEE DDEEE",
    "AABCCC AABCDD AABCDD EEBCDD EEBFFF EEBFFF",
];
/// A puzzle with these `kinds` of constraint. It is 9×9 only if windoku needs that.
pub fn with_kinds(kinds: &[Kind], rng: &mut Rng) -> Puzzle {
    let mut rules = match rng.usize(..10) {
        _ if kinds.contains(&Kind::Windoku) => Rules::new(9).unwrap(),
        _ if kinds
            .iter()
            .any(|it| matches!(it, Kind::Entropic | Kind::GlobalEntropy)) =>
        {
            Rules::new(6).unwrap()
        }
        0..=3 => {
            let labels = JIGSAWS[rng.usize(..JIGSAWS.len())];
            let size = labels.split(' ').count();
            Rules::new(size).unwrap().with_regions(labels).unwrap()
        }
        4 => Rules::new(6).unwrap().with_boxes(3, 2).unwrap(),
        choice => Rules::new([4, 4, 5, 6, 6][choice - 5]).unwrap(),
    };
    let grid = hidden_grid(&rules, kinds, rng);
    for &kind in kinds {
        let constraints = constraints(kind, &rules, &grid, rng);
        rules = rules.with_constraints(constraints).unwrap();
    }
    with_givens(rules, &grid, rng)
}

/// A puzzle with two to five kinds of constraint, of which at most one is a rule of the whole board.
pub fn mixture(rng: &mut Rng) -> Puzzle {
    let mut kinds = Kind::ALL.to_vec();
    rng.shuffle(&mut kinds);
    kinds.retain(|&it| it != Kind::Windoku || rng.u8(..4) == 0);
    let first = kinds[0];
    kinds.retain(|&it| it == first || !is_global(it));
    with_kinds(&kinds[..rng.usize(2..=5)], rng)
}

/// What the default mode must say of a puzzle with so many solutions.
pub fn outcome(puzzle: &Puzzle, solutions: usize) -> Outcome {
    match solutions {
        0 if Oracle::new(puzzle).is_broken_outright() => Outcome::Conflict,
        0 => Outcome::Unsolvable,
        1 => Outcome::Unique,
        _ => Outcome::Multiple,
    }
}

#[track_caller]
pub fn assert_covers(seen: &[Outcome], least: usize, what: impl std::fmt::Display) {
    for outcome in [
        Outcome::Unique,
        Outcome::Multiple,
        Outcome::Unsolvable,
        Outcome::Conflict,
    ] {
        let count = seen.iter().filter(|&&it| it == outcome).count();
        assert!(count >= least, "{what}: only {count} are {outcome}");
    }
}

/// A negative rule is met by drawing its marks. Each of the others restricts the grid.
fn restricts_grid(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        Diagonals
            | RisingDiagonal
            | FallingDiagonal
            | Windoku
            | DisjointGroups
            | AntiKnight
            | AntiKing
            | NonConsecutive
            | GlobalEntropy
            | GlobalMod
            | DutchFlatmates
            | AntiTaxicab
            | NoRankTies
    )
}

fn is_global(kind: Kind) -> bool {
    restricts_grid(kind)
        || matches!(
            kind,
            Kind::AllDotsGiven
                | Kind::AllWhiteDotsGiven
                | Kind::AllBlackDotsGiven
                | Kind::AllXvGiven
        )
}

/// A random grid. It obeys the rules of the whole board among `kinds`, if one was found that does.
/// The oracle would take too long to fill an empty board.
fn hidden_grid(rules: &Rules, kinds: &[Kind], rng: &mut Rng) -> Grid {
    let size = rules.size();
    let global = kinds.iter().filter(|&&it| restricts_grid(it));
    let global = global.map(|&it| Constraint::new(it, []));
    let strict = rules.clone().with_constraints(global).unwrap();
    let mut tries = [&strict, &strict, &strict, rules].into_iter().cycle();
    loop {
        let start = (0..size).fold(Puzzle::new(tries.next().unwrap().clone()), |it, _| {
            let marks = it.rules().digits() - DigitSet::only(rng.u8(1..=size as u8));
            it.with(at(rng.usize(..2 * size), size), marks)
        });
        if let Some(grid) = rng.choice(Vec::from_iter(Solver::new().enumerate_puzzle(start, 12, 0)))
        {
            return brute_force::digits(&grid);
        }
    }
}

fn constraints(kind: Kind, rules: &Rules, grid: &[u8], rng: &mut Rng) -> Vec<Constraint> {
    let size = rules.size();
    if is_global(kind) {
        let mark = |[a, b]: [usize; 2]| {
            let (one, other) = (grid[a].min(grid[b]), grid[a].max(grid[b]));
            let mark = |kind| Constraint::new(kind, [at(b, size), at(a, size)]);
            // Each mark is stated in one of two ways.
            let has_value = rng.bool();
            match (kind, one + other) {
                (Kind::AllXvGiven, sum @ (5 | 10)) if has_value => {
                    Some(mark(Kind::Sum).with_value(sum.into()))
                }
                (Kind::AllXvGiven, 5) => Some(mark(Kind::V)),
                (Kind::AllXvGiven, 10) => Some(mark(Kind::X)),
                (Kind::AllDotsGiven | Kind::AllWhiteDotsGiven, _) if other == one + 1 => {
                    Some(match has_value && one == 1 {
                        true => mark(Kind::Ratio).with_value(2),
                        false => mark(Kind::WhiteDot),
                    })
                }
                (Kind::AllDotsGiven | Kind::AllBlackDotsGiven, _) if other == 2 * one => {
                    Some(match has_value {
                        true => mark(Kind::Difference).with_value(one.into()),
                        false => mark(Kind::BlackDot),
                    })
                }
                _ => None,
            }
        };
        let mut all: Vec<_> = pairs(size, [0, 1]).into_iter().filter_map(mark).collect();
        if !all.is_empty() && rng.u8(..5) == 0 {
            all.swap_remove(rng.usize(..all.len()));
        }
        all.insert(rng.usize(..=all.len()), Constraint::new(kind, []));
        return all;
    }
    let fitting = |rng: &mut Rng| {
        let tries = if rng.u8(..10) == 0 { 0 } else { 40 };
        let fits = |it: &Constraint| {
            let rules = rules.clone().with_constraints([it.clone()]).unwrap();
            brute_force::obeys_last_constraint(&Puzzle::new(rules), grid)
        };
        let found = (0..tries)
            .map(|_| random_constraint(kind, grid, rng))
            .find(fits);
        found.unwrap_or_else(|| random_constraint(kind, grid, rng))
    };
    (0..rng.usize(1..=4)).map(|_| fitting(rng)).collect()
}

/// Its value and digits are mostly those that `grid` has there.
fn random_constraint(kind: Kind, grid: &[u8], rng: &mut Rng) -> Constraint {
    let size = grid.len().isqrt();
    let length = match kind {
        Kind::WhiteDot | Kind::BlackDot | Kind::Difference | Kind::Ratio => 2,
        Kind::X | Kind::V | Kind::GreaterThan => 2,
        Kind::Clone => 2 * rng.usize(1..=2),
        Kind::PillArrow => rng.usize(4..=7),
        Kind::Arrow | Kind::Between | Kind::Whisper | Kind::Sandwich => rng.usize(2..=4),
        Kind::RegionSumLine | Kind::Sum | Kind::Cage => rng.usize(1..=7),
        Kind::Skyscraper | Kind::HiddenSkyscraper | Kind::XSum | Kind::NumberedRoom => {
            rng.usize(1..=size)
        }
        Kind::Lunchbox | Kind::Nabner => rng.usize(2..=4),
        Kind::DoubleArrow | Kind::ValueIndexing => rng.usize(3..=6),
        Kind::SlowThermo
        | Kind::Modular
        | Kind::Entropic
        | Kind::Lockout
        | Kind::Zipper
        | Kind::EqualSums => rng.usize(2..=6),
        Kind::CountDistinct | Kind::SameDigits | Kind::PairTable | Kind::AllPairsTable => {
            rng.usize(2..=6)
        }
        _ => rng.usize(1..=5),
    };
    let mut cells = path(length, size, rng);
    let is_outside = [
        Kind::Sandwich,
        Kind::Skyscraper,
        Kind::HiddenSkyscraper,
        Kind::XSum,
        Kind::NumberedRoom,
        Kind::Lunchbox,
    ]
    .contains(&kind);
    let may_repeat = [
        Kind::CountDistinct,
        Kind::SameDigits,
        Kind::PairTable,
        Kind::AllPairsTable,
        Kind::Regex,
        Kind::Automaton,
    ]
    .contains(&kind);
    if matches!(kind, Kind::FullRank | Kind::FullRankWithTies) {
        let (line, step) = (rng.usize(..size), [1, size][rng.usize(..2)]);
        cells = (0..size)
            .map(|it| line * (size / step) + it * step)
            .collect();
        if rng.bool() {
            cells.reverse();
        }
    } else if is_outside && rng.u8(..4) > 0 {
        let (line, is_row) = (rng.usize(..size), rng.bool());
        let cell = |it| {
            if is_row {
                line * size + it
            } else {
                it * size + line
            }
        };
        cells = (usize::from(rng.u8(..5) == 0)..size).map(cell).collect();
    } else if matches!(kind, Kind::Whisper | Kind::Modular | Kind::Entropic) && rng.u8(..4) == 0 {
        cells.push(cells[0]);
    } else if (kind == Kind::Clone || may_repeat) && rng.u8(..4) == 0 {
        cells[length - 1] = cells[0];
    }
    let mut held: Vec<u8> = cells.iter().map(|&it| grid[it]).collect();
    let sum = |digits: &[u8]| digits.iter().map(|&it| u32::from(it)).sum::<u32>();
    let (error, highest) = (u32::from(rng.u8(..3) == 0), size as u8);
    let constraint = Constraint::new(kind, cells.iter().map(|&it| at(it, size)));
    match kind {
        Kind::Cage | Kind::Sum | Kind::LittleKiller => constraint.with_value(sum(&held) + error),
        Kind::Whisper | Kind::Difference | Kind::Ratio => constraint.with_value(rng.u32(1..=3)),
        Kind::PillArrow => constraint.with_value(if rng.u8(..8) == 0 { 3 } else { 2 }),
        Kind::Sandwich => {
            let inner = held.split(|&it| it == 1 || it == highest).nth(1);
            constraint.with_value(sum(inner.unwrap_or_default()) + error)
        }
        Kind::Quadruple | Kind::ContainAtLeast => {
            rng.shuffle(&mut held);
            held.truncate(rng.usize(1..=held.len()));
            constraint.with_digits(
                held.into_iter()
                    .chain((error == 1).then(|| rng.u8(1..=highest))),
            )
        }
        Kind::Table => {
            let others = (0..held.len() * rng.usize(1..12)).map(|_| rng.u8(1..=highest));
            constraint.with_digits(others.chain(held.into_iter().filter(|_| error == 0)))
        }
        _ => with_fields(constraint, &held, highest, rng),
    }
}

/// Different cells, each of which mostly touches the one before.
fn path(length: usize, size: usize, rng: &mut Rng) -> Vec<usize> {
    let mut cells = vec![rng.usize(..size * size)];
    while cells.len() < length {
        let (last, next) = (cells[cells.len() - 1], rng.usize(..size * size));
        let touches =
            (last / size).abs_diff(next / size) <= 1 && (last % size).abs_diff(next % size) <= 1;
        if !cells.contains(&next) && (touches || rng.u8(..40) == 0) {
            cells.push(next);
        }
    }
    cells
}

/// Some digits of `grid`, enough to keep the oracle quick. Some puzzles get pencil marks or a typo.
fn with_givens(rules: Rules, grid: &[u8], rng: &mut Rng) -> Puzzle {
    let size = rules.size();
    let share = match size {
        4 => rng.usize(0..50),
        5 => rng.usize(10..50),
        6 => rng.usize(22..55),
        _ => rng.usize(34..60),
    };
    let (has_marks, mut puzzle) = (rng.u8(..3) == 0, Puzzle::new(rules));
    for (cell, &digit) in grid.iter().enumerate() {
        if rng.usize(..100) < share {
            let is_marked = has_marks && (size < 9 || rng.u8(..8) == 0);
            let count = if is_marked { rng.usize(..3) } else { 0 };
            let others = (0..count).map(|_| rng.u8(1..=size as u8));
            puzzle = puzzle.with(at(cell, size), others.chain([digit]).collect());
        }
    }
    if rng.u8(..3) == 0 {
        let typo = DigitSet::only(rng.u8(1..=size as u8));
        puzzle = puzzle.with(at(rng.usize(..grid.len()), size), typo);
    }
    puzzle
}

/// Classic boards of every outcome.
pub fn classic(seed: u64, count: usize) -> Vec<Puzzle> {
    Vec::from_iter(boards::mixed(seed, count).into_iter().map(Puzzle::from))
}
