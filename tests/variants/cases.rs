//! Seeded puzzles with any kinds of constraint. Most are made to fit a hidden grid, and some not.

use fastrand::Rng;
use sudokud::engine::{Outcome, Solver};
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, DigitSet, Puzzle, Rules, Shape};

use crate::support::boards;
use crate::support::brute_force::{self, Board, Grid, Oracle};
use crate::support::fields::with_fields;

const JIGSAWS: [&str; 4] = [
    "AAAB CABB CCDB CDDD",
    "ABBBC ABDBC ADDCC ADEEC ADEEE",
    "AAABB AACBB DCCCB DDCEE DDEEE",
    "AABCCC AABCDD AABCDD EEBCDD EEBFFF EEBFFF",
];
/// A puzzle with these `kinds` of constraint. It is 9×9 only if windoku needs that.
pub fn with_kinds(kinds: &[Kind], rng: &mut Rng) -> Puzzle {
    let rules = match rng.usize(..10) {
        _ if kinds.contains(&Kind::Doppelganger) => shaped(5, [4, 4], true, 12),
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
    on_board(rules, kinds, rng)
}

/// A puzzle on the board of `rules`, with those of the `kinds` that it can have.
pub fn on_board(mut rules: Rules, kinds: &[Kind], rng: &mut Rng) -> Puzzle {
    let grid = hidden_grid(&rules, kinds, rng);
    for &kind in kinds {
        for constraint in constraints(kind, &rules, &grid, rng) {
            match rules.clone().with_constraints([constraint]) {
                Ok(more) => rules = more,
                Err(invalid) => assert!(!rules.is_square(), "{invalid}"),
            }
        }
    }
    with_givens(rules, &grid, rng)
}

fn shaped(size: usize, [rows, columns]: [usize; 2], from_zero: bool, extra_cells: usize) -> Rules {
    let shape = Shape {
        rows,
        columns,
        from_zero,
        no_houses: false,
        extra_cells,
    };
    Rules::new(size).unwrap().with_shape(shape).unwrap()
}

/// A small board that is not square: in its digits, its rows, its houses, its extra cells or its grids.
pub fn other_board(rng: &mut Rng) -> Rules {
    let (from_zero, extra) = (rng.bool(), rng.usize(..6).saturating_sub(3));
    let four = || shaped(4, [4, 4], from_zero, extra);
    let grids = |corners: &[(u8, u8)]| {
        let corners = corners
            .iter()
            .map(|it| sudokud::puzzle::Position::new(it.0, it.1).unwrap());
        four().with_grids(&Vec::from_iter(corners)).unwrap()
    };
    match rng.usize(..12) {
        0 => shaped(4, [4, 4], true, extra),
        1 => shaped(6, [6, 6], true, extra),
        2 => shaped(4, [4, 4], from_zero, 3),
        3 => shaped(6, [4, 6], from_zero, extra),
        4 => shaped(5, [5, 3], from_zero, extra),
        5 => shaped(6, [4, 4], from_zero, extra),
        6 => shaped(6, [3, 4], from_zero, extra)
            .with_regions("AAAB CABB CCCB")
            .unwrap(),
        7 => {
            let shape = Shape {
                rows: 2,
                columns: 5,
                from_zero,
                no_houses: true,
                extra_cells: extra,
            };
            Rules::new(4).unwrap().with_shape(shape).unwrap()
        }
        8 => grids(&[(1, 1), (3, 3)]),
        9 => grids(&[(1, 4), (4, 1)]),
        10 => grids(&[(1, 1), (3, 2)]),
        _ => grids(&[(1, 1), (1, 3), (3, 1)]),
    }
}

/// The one constraint of a kind that restricts the whole grid.
fn whole(kind: Kind, rules: &Rules) -> Constraint {
    let extra = rules.positions().skip(rules.board_cell_count());
    Constraint::new(kind, extra.filter(|_| kind == Kind::Doppelganger))
}

/// A puzzle with two to five kinds of constraint, of which at most one is a rule of the whole board.
pub fn mixture(rng: &mut Rng) -> Puzzle {
    with_kinds(&some_kinds(rng), rng)
}

/// Likewise, on a board that is not square.
pub fn shaped_mixture(rng: &mut Rng) -> Puzzle {
    on_board(other_board(rng), &some_kinds(rng), rng)
}

fn some_kinds(rng: &mut Rng) -> Vec<Kind> {
    let mut kinds = Kind::ALL.to_vec();
    rng.shuffle(&mut kinds);
    kinds.retain(|&it| it != Kind::Windoku || rng.u8(..4) == 0);
    kinds.retain(|&it| it != Kind::Doppelganger);
    let first = kinds[0];
    kinds.retain(|&it| it == first || !is_global(it));
    kinds[..rng.usize(2..=5)].to_vec()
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
            | Doppelganger
            | SameDigitsInHouses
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
    let stricter = |it: Rules, &kind| {
        it.clone()
            .with_constraints([whole(kind, rules)])
            .unwrap_or(it)
    };
    let strict = global.fold(rules.clone(), stricter);
    let mut tries = [&strict, &strict, &strict, rules].into_iter().cycle();
    loop {
        let start = (0..size).fold(Puzzle::new(tries.next().unwrap().clone()), |it, _| {
            let marks = it.rules().digits() - DigitSet::only(any_digit(rules, rng));
            it.with(rules.position(rng.usize(..2 * size)), marks)
        });
        if let Some(grid) = rng.choice(Vec::from_iter(Solver::new().enumerate_puzzle(start, 12, 0)))
        {
            return brute_force::digits(&grid);
        }
    }
}

pub fn any_digit(rules: &Rules, rng: &mut Rng) -> u8 {
    rng.u8(1..=rules.size() as u8) - u8::from(rules.digits().contains(0))
}

fn constraints(kind: Kind, rules: &Rules, grid: &[u8], rng: &mut Rng) -> Vec<Constraint> {
    if is_global(kind) {
        let mark = |[a, b]: [usize; 2]| {
            let (one, other) = (grid[a].min(grid[b]), grid[a].max(grid[b]));
            let mark = |kind| Constraint::new(kind, [b, a].map(|it| rules.position(it)));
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
        let mut all: Vec<_> = Board::of(rules)
            .pairs([0, 1])
            .into_iter()
            .filter_map(mark)
            .collect();
        if !all.is_empty() && rng.u8(..5) == 0 {
            all.swap_remove(rng.usize(..all.len()));
        }
        all.insert(rng.usize(..=all.len()), whole(kind, rules));
        return all;
    }
    let fitting = |rng: &mut Rng| {
        let tries = if rng.u8(..10) == 0 { 0 } else { 40 };
        let fits = |it: &Constraint| {
            let rules = rules.clone().with_constraints([it.clone()]);
            rules.is_ok_and(|it| brute_force::obeys_last_constraint(&Puzzle::new(it), grid))
        };
        let found = (0..tries)
            .map(|_| random_constraint(kind, rules, grid, rng))
            .find(fits);
        found.unwrap_or_else(|| random_constraint(kind, rules, grid, rng))
    };
    (0..rng.usize(1..=4)).map(|_| fitting(rng)).collect()
}

/// Its value and digits are mostly those that `grid` has there.
fn random_constraint(kind: Kind, rules: &Rules, grid: &[u8], rng: &mut Rng) -> Constraint {
    let (size, board) = (rules.size(), Board::of(rules));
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
    let mut cells = path(length, &board, rng);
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
        Kind::ValueIndexing,
        Kind::CountDistinct,
        Kind::SameDigits,
        Kind::PairTable,
        Kind::AllPairsTable,
        Kind::Regex,
        Kind::Automaton,
    ]
    .contains(&kind);
    let line = rng
        .choice([board.grids.concat(), board.columns].concat())
        .unwrap();
    if matches!(kind, Kind::FullRank | Kind::FullRankWithTies) {
        cells = line;
        if rng.bool() {
            cells.reverse();
        }
    } else if is_outside && rng.u8(..4) > 0 {
        cells = line[usize::from(rng.u8(..5) == 0)..].to_vec();
    } else if matches!(kind, Kind::Whisper | Kind::Modular | Kind::Entropic) && rng.u8(..4) == 0 {
        cells.push(cells[0]);
    } else if (kind == Kind::Clone || may_repeat) && rng.u8(..4) == 0 {
        cells[length - 1] = cells[0];
    }
    let mut held: Vec<u8> = cells.iter().map(|&it| grid[it]).collect();
    let sum = |digits: &[u8]| digits.iter().map(|&it| u32::from(it)).sum::<u32>();
    let (error, lowest, highest) = (
        u32::from(rng.u8(..3) == 0),
        board.lowest as u8,
        board.highest as u8,
    );
    let constraint = Constraint::new(kind, cells.iter().map(|&it| rules.position(it)));
    match kind {
        Kind::Cage | Kind::Sum | Kind::LittleKiller => constraint.with_value(sum(&held) + error),
        Kind::Whisper | Kind::Difference | Kind::Ratio => constraint.with_value(rng.u32(1..=3)),
        Kind::PillArrow => constraint.with_value(if rng.u8(..8) == 0 { 3 } else { 2 }),
        Kind::Sandwich => {
            let inner = held.split(|&it| it == lowest || it == highest).nth(1);
            constraint.with_value(sum(inner.unwrap_or_default()) + error)
        }
        Kind::Quadruple | Kind::ContainAtLeast => {
            rng.shuffle(&mut held);
            held.truncate(rng.usize(1..=held.len()));
            constraint.with_digits(
                held.into_iter()
                    .chain((error == 1).then(|| rng.u8(lowest..=highest))),
            )
        }
        Kind::Table => {
            let others = (0..held.len() * rng.usize(1..12)).map(|_| rng.u8(lowest..=highest));
            constraint.with_digits(others.chain(held.into_iter().filter(|_| error == 0)))
        }
        _ => with_fields(constraint, &held, highest, rng),
    }
}

/// Different cells, each of which mostly touches the one before.
fn path(length: usize, board: &Board, rng: &mut Rng) -> Vec<usize> {
    let mut cells = vec![rng.usize(..board.places.len())];
    while cells.len() < length {
        let (last, next) = (cells[cells.len() - 1], rng.usize(..board.places.len()));
        let touches = board.distances([last, next])[1] <= 1;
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
        _ if !rules.is_square() => rng.usize(35..80),
        4 => rng.usize(0..50),
        5 => rng.usize(10..50),
        6 => rng.usize(22..55),
        _ => rng.usize(34..60),
    };
    let (has_marks, mut puzzle) = (rng.u8(..3) == 0, Puzzle::new(rules.clone()));
    for (cell, &digit) in grid.iter().enumerate() {
        if rng.usize(..100) < share {
            let is_marked = has_marks && (size < 9 || rng.u8(..8) == 0);
            let count = if is_marked { rng.usize(..3) } else { 0 };
            let others = (0..count).map(|_| any_digit(&rules, rng));
            puzzle = puzzle.with(rules.position(cell), others.chain([digit]).collect());
        }
    }
    if rng.u8(..3) == 0 {
        let typo = DigitSet::only(any_digit(&rules, rng));
        puzzle = puzzle.with(rules.position(rng.usize(..grid.len())), typo);
    }
    puzzle
}

/// Classic boards of every outcome.
pub fn classic(seed: u64, count: usize) -> Vec<Puzzle> {
    Vec::from_iter(boards::mixed(seed, count).into_iter().map(Puzzle::from))
}
