//! The oracle for other sizes and rules: each rule as a test of digits, and a search that only tries
//! them all. It takes a puzzle's plain data from the library, and none of its logic.

mod board;
mod rarer;

pub use board::Board;

use sudokud::puzzle::{Constraint, ConstraintKind as Kind, FullGrid, Position, Puzzle};

/// The digits of a grid in row-major order.
pub type Grid = Vec<u8>;

type Predicate = dyn Fn(&[u32]) -> bool;

/// A test of the digits of some cells.
pub struct Test {
    pub cells: Vec<usize>,
    pub passes: Box<Predicate>,
}

pub struct Oracle {
    allowed: Vec<Vec<u8>>,
    /// For each cell, the tests whose last open cell it is. The first also has those with none.
    tests: Vec<Vec<Test>>,
}

pub fn digits(grid: &FullGrid) -> Grid {
    grid.digits().collect()
}

/// The first `limit` solutions in row-major order.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    Oracle::new(puzzle).solutions(limit)
}

pub fn solves(puzzle: &Puzzle, grid: &[u8]) -> bool {
    let oracle = Oracle::new(puzzle);
    grid.len() == oracle.allowed.len()
        && (0..grid.len()).all(|cell| oracle.allowed[cell].contains(&grid[cell]))
        && (0..grid.len()).all(|cell| oracle.fits(cell, grid))
}

pub fn obeys_last_constraint(puzzle: &Puzzle, grid: &[u8]) -> bool {
    let mut oracle = Oracle::with_no_rules(puzzle);
    let last = puzzle.rules().constraints().last().unwrap();
    oracle.add_constraint(puzzle, last, &Board::of(puzzle.rules()));
    (0..grid.len()).all(|cell| oracle.fits(cell, grid))
}

/// What the constraint at `index` demands, apart from the houses.
pub fn tests_of(puzzle: &Puzzle, index: usize) -> Vec<Test> {
    let (rules, mut oracle) = (puzzle.rules(), Oracle::with_no_rules(puzzle));
    oracle.add_constraint(puzzle, &rules.constraints()[index], &Board::of(rules));
    oracle.tests.into_iter().flatten().collect()
}

impl Oracle {
    fn with_no_rules(puzzle: &Puzzle) -> Self {
        let allowed = |cell| puzzle.candidates(cell).iter().collect();
        Self {
            allowed: puzzle.rules().positions().map(allowed).collect(),
            tests: puzzle.rules().positions().map(|_| Vec::new()).collect(),
        }
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        Self::with_only(puzzle, |_| true)
    }

    /// With the constraints whose index `is_kept`. A dot or an X that is not kept demands nothing, but
    /// is still drawn: a negative rule does not apply to its cells.
    pub fn with_only(puzzle: &Puzzle, is_kept: impl Fn(usize) -> bool) -> Self {
        let (rules, board) = (puzzle.rules(), Board::of(puzzle.rules()));
        let mut oracle = Self::with_no_rules(puzzle);
        board.houses().iter().for_each(|it| oracle.differ(it));
        for index in (0..rules.constraints().len()).filter(|&it| is_kept(it)) {
            oracle.add_constraint(puzzle, &rules.constraints()[index], &board);
        }
        oracle
    }

    pub fn solutions(&self, limit: usize) -> Vec<Grid> {
        let mut found = Vec::new();
        let lowest = self.allowed.iter().map(|it| it.first().copied());
        if let Some(mut grid) = lowest.collect::<Option<Grid>>() {
            self.fill(0, &mut grid, &mut found, limit);
        }
        found
    }

    /// Whether some cells that each allow one digit fail a test as they stand.
    pub fn is_broken_outright(&self) -> bool {
        self.tests.iter().flatten().any(|test| {
            let single = |&cell: &usize| match self.allowed[cell][..] {
                [digit] => Some(u32::from(digit)),
                _ => None,
            };
            let digits: Option<Vec<u32>> = test.cells.iter().map(single).collect();
            digits.is_some_and(|it| !(test.passes)(&it))
        })
    }

    fn fill(&self, cell: usize, grid: &mut Grid, found: &mut Vec<Grid>, limit: usize) {
        let Some(allowed) = self.allowed.get(cell) else {
            return found.push(grid.clone());
        };
        for &digit in allowed {
            grid[cell] = digit;
            if found.len() < limit && self.fits(cell, grid) {
                self.fill(cell + 1, grid, found, limit);
            }
        }
    }

    fn fits(&self, cell: usize, grid: &[u8]) -> bool {
        self.tests[cell].iter().all(|test| match test.cells[..] {
            [a, b] => (test.passes)(&[grid[a].into(), grid[b].into()]),
            _ => (test.passes)(&Vec::from_iter(
                test.cells.iter().map(|&it| grid[it].into()),
            )),
        })
    }

    fn add(&mut self, cells: &[usize], passes: impl Fn(&[u32]) -> bool + 'static) {
        let open = cells.iter().filter(|&&it| self.allowed[it].len() != 1);
        let (last, cells, passes) = (*open.max().unwrap_or(&0), cells.to_vec(), Box::new(passes));
        self.tests[last].push(Test { cells, passes });
    }

    fn relate(&mut self, pairs: &[[usize; 2]], holds: impl Fn(u32, u32) -> bool + Copy + 'static) {
        for pair in pairs {
            self.add(pair, move |v| holds(v[0], v[1]));
        }
    }

    fn differ(&mut self, cells: &[usize]) {
        for (index, &a) in cells.iter().enumerate() {
            for &b in &cells[..index] {
                self.add(&[a, b], |v| v[0] != v[1]);
            }
        }
    }

    fn add_constraint(&mut self, puzzle: &Puzzle, constraint: &Constraint, board: &Board) {
        let (lowest, highest) = (board.lowest, board.highest);
        let (cells, value) = (board.indices(&constraint.cells), constraint.value);
        let listed: Vec<u32> = constraint.digits.iter().map(|&it| it.into()).collect();
        let steps: Vec<[usize; 2]> = cells.windows(2).map(|it| [it[0], it[1]]).collect();
        let unmarked = |is_mark: fn(Kind, u32) -> bool| {
            let mut pairs = board.pairs([0, 1]);
            for it in puzzle.rules().constraints() {
                let mut marked = board.indices(&it.cells);
                marked.sort();
                pairs.retain(|pair| !(is_mark(it.kind, it.value) && marked == pair));
            }
            pairs
        };
        let sum = |v: &[u32]| v.iter().sum::<u32>();
        let is_double = |a: u32, b: u32| a == 2 * b || b == 2 * a;
        let is_dot = |kind, _| {
            [
                Kind::WhiteDot,
                Kind::BlackDot,
                Kind::Difference,
                Kind::Ratio,
            ]
            .contains(&kind)
        };
        let from_first = Vec::from_iter(cells.iter().skip(1).map(|&it| [cells[0], it]));
        if matches!(
            constraint.kind,
            Kind::AllDifferent | Kind::Cage | Kind::CageWithoutSum | Kind::Renban
        ) {
            self.differ(&cells);
        }
        match constraint.kind {
            Kind::AllDifferent | Kind::CageWithoutSum => {}
            Kind::Diagonals | Kind::RisingDiagonal | Kind::FallingDiagonal => {
                for grid in &board.grids {
                    let rows = || grid.iter().enumerate();
                    if constraint.kind != Kind::RisingDiagonal {
                        self.differ(&Vec::from_iter(rows().map(|(at, row)| row[at])));
                    }
                    if constraint.kind != Kind::FallingDiagonal {
                        self.differ(&Vec::from_iter(
                            rows().map(|(at, row)| row[row.len() - 1 - at]),
                        ));
                    }
                }
            }
            Kind::Windoku => {
                for grid in &board.grids {
                    for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
                        self.differ(&Vec::from_iter(
                            (0..9).map(|it| grid[top + it / 3][left + it % 3]),
                        ));
                    }
                }
            }
            Kind::DisjointGroups => {
                for regions in &board.regions {
                    for place in 0..puzzle.size() {
                        self.differ(&Vec::from_iter(
                            regions.iter().filter_map(|it| it.get(place).copied()),
                        ));
                    }
                }
            }
            Kind::AntiKnight => self.relate(&board.pairs([1, 2]), |a, b| a != b),
            Kind::AntiKing => self.relate(&board.pairs([1, 1]), |a, b| a != b),
            Kind::NonConsecutive => self.relate(&board.pairs([0, 1]), |a, b| a.abs_diff(b) != 1),
            Kind::AllDotsGiven => self.relate(&unmarked(is_dot), move |a, b| {
                a.abs_diff(b) != 1 && !is_double(a, b)
            }),
            Kind::AllWhiteDotsGiven => self.relate(&unmarked(is_dot), |a, b| a.abs_diff(b) != 1),
            Kind::AllBlackDotsGiven => self.relate(&unmarked(is_dot), move |a, b| !is_double(a, b)),
            Kind::AllXvGiven => self.relate(
                &unmarked(|kind, value| {
                    matches!((kind, value), (Kind::X | Kind::V, _) | (Kind::Sum, 5 | 10))
                }),
                |a, b| a + b != 5 && a + b != 10,
            ),
            Kind::Cage | Kind::Sum | Kind::LittleKiller => {
                self.add(&cells, move |v| sum(v) == value)
            }
            Kind::X => self.relate(&steps, |a, b| a + b == 10),
            Kind::V => self.relate(&steps, |a, b| a + b == 5),
            Kind::Minimum => self.relate(&from_first, |a, b| a < b),
            Kind::Maximum | Kind::GreaterThan => self.relate(&from_first, |a, b| a > b),
            Kind::Difference => self.relate(&steps, move |a, b| a + value == b || b + value == a),
            Kind::Ratio => self.relate(&steps, move |a, b| a * value == b || b * value == a),
            Kind::SameValues => self.relate(&steps, |a, b| a == b),
            Kind::Clone => {
                let half = cells.len() / 2;
                let pairs = Vec::from_iter((0..half).map(|it| [cells[it], cells[half + it]]));
                self.relate(&pairs, |a, b| a == b);
            }
            Kind::PillArrow => self.add(&cells, move |v| {
                let (pill, shaft) = v.split_at(value as usize);
                let spelt: String = pill.iter().map(u32::to_string).collect();
                pill[1..].iter().all(|&it| it <= 9) && spelt.parse() == Ok(sum(shaft))
            }),
            Kind::Thermo => self.relate(&steps, |a, b| a < b),
            Kind::Arrow => self.add(&cells, move |v| v[0] == sum(&v[1..])),
            Kind::WhiteDot => self.relate(&steps, |a, b| a.abs_diff(b) == 1),
            Kind::BlackDot => self.relate(&steps, is_double),
            Kind::Whisper => self.relate(&steps, move |a, b| a.abs_diff(b) >= value),
            Kind::Renban => self.add(&cells, |v| {
                v.iter().max().unwrap() - v.iter().min().unwrap() == v.len() as u32 - 1
            }),
            Kind::Palindrome => {
                let mirrored = cells.iter().zip(cells.iter().rev());
                self.relate(&Vec::from_iter(mirrored.map(|(&a, &b)| [a, b])), |a, b| {
                    a == b
                });
            }
            Kind::Between => self.add(&cells, |v| {
                let (a, b) = (v[0], v[v.len() - 1]);
                (v[1..v.len() - 1].iter()).all(|&it| a.min(b) < it && it < a.max(b))
            }),
            Kind::RegionSumLine => {
                let regions = board.regions.concat();
                let region = |cell: &usize| regions.iter().position(|it| it.contains(cell));
                let runs: Vec<_> = cells.chunk_by(|a, b| region(a) == region(b)).collect();
                for (index, first) in runs.iter().enumerate() {
                    for second in &runs[..index] {
                        let split = first.len();
                        let both = [*first, second].concat();
                        self.add(&both, move |v| sum(&v[..split]) == sum(&v[split..]));
                    }
                }
            }
            Kind::Sandwich => self.add(&cells, move |v| {
                let place = |digit| v.iter().position(|&it| it == digit);
                let ends = place(lowest).zip(place(highest));
                ends.is_some_and(|(a, b)| sum(&v[a.min(b) + 1..a.max(b)]) == value)
            }),
            Kind::Quadruple | Kind::ContainAtLeast => self.add(&cells, move |v| {
                let count = |list: &[u32], digit| list.iter().filter(|&&it| it == digit).count();
                listed.iter().all(|&it| count(v, it) >= count(&listed, it))
            }),
            Kind::Odd | Kind::Even => {
                let rest = u32::from(constraint.kind == Kind::Odd);
                for cell in cells {
                    self.add(&[cell], move |v| v[0] % 2 == rest);
                }
            }
            Kind::Table => self.add(&cells, move |v| listed.chunks(v.len()).any(|it| it == v)),
            Kind::And => constraint
                .constraints
                .iter()
                .for_each(|it| self.add_constraint(puzzle, it, board)),
            Kind::Or => self.add_choice(puzzle, &constraint.constraints, board),
            _ => self.add_rarer(constraint, board),
        }
    }
}

pub fn indices(cells: &[Position], size: usize) -> Vec<usize> {
    let index = |it: &Position| usize::from(it.row() - 1) * size + usize::from(it.column() - 1);
    cells.iter().map(index).collect()
}
