//! The oracle for other sizes and rules: each rule as a test of digits, and a search that only tries
//! them all. It takes a puzzle's plain data from the library, and none of its logic.

mod rarer;

use sudokud::puzzle::{Constraint, ConstraintKind as Kind, FullGrid, Position, Puzzle};

/// The digits of a grid in row-major order.
pub type Grid = Vec<u8>;

type Predicate = dyn Fn(&[u32]) -> bool;

/// A test of the digits of some cells.
struct Test {
    cells: Vec<usize>,
    passes: Box<Predicate>,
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
    oracle.add_constraint(puzzle, last, &regions(puzzle));
    (0..grid.len()).all(|cell| oracle.fits(cell, grid))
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
        let (rules, n) = (puzzle.rules(), puzzle.size());
        let (mut oracle, regions) = (Self::with_no_rules(puzzle), regions(puzzle));
        for (line, region) in regions.iter().enumerate() {
            oracle.differ(&Vec::from_iter((0..n).map(|it| line * n + it)));
            oracle.differ(&Vec::from_iter((0..n).map(|it| it * n + line)));
            oracle.differ(region);
        }
        for index in (0..rules.constraints().len()).filter(|&it| is_kept(it)) {
            oracle.add_constraint(puzzle, &rules.constraints()[index], &regions);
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

    fn add_constraint(&mut self, puzzle: &Puzzle, constraint: &Constraint, regions: &[Vec<usize>]) {
        let n = puzzle.size();
        let (cells, value) = (indices(&constraint.cells, n), constraint.value);
        let listed: Vec<u32> = constraint.digits.iter().map(|&it| it.into()).collect();
        let steps: Vec<[usize; 2]> = cells.windows(2).map(|it| [it[0], it[1]]).collect();
        let unmarked = |is_mark: fn(Kind, u32) -> bool| {
            let mut pairs = pairs(n, [0, 1]);
            for it in puzzle.rules().constraints() {
                let mut marked = indices(&it.cells, n);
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
                if constraint.kind != Kind::RisingDiagonal {
                    self.differ(&Vec::from_iter((0..n).map(|it| it * n + it)));
                }
                if constraint.kind != Kind::FallingDiagonal {
                    self.differ(&Vec::from_iter((0..n).map(|it| it * n + n - 1 - it)));
                }
            }
            Kind::Windoku => {
                for corner in [10, 14, 46, 50] {
                    self.differ(&Vec::from_iter(
                        (0..9).map(|it| corner + it / 3 * 9 + it % 3),
                    ));
                }
            }
            Kind::DisjointGroups => {
                for place in 0..n {
                    self.differ(&Vec::from_iter(regions.iter().map(|it| it[place])));
                }
            }
            Kind::AntiKnight => self.relate(&pairs(n, [1, 2]), |a, b| a != b),
            Kind::AntiKing => self.relate(&pairs(n, [1, 1]), |a, b| a != b),
            Kind::NonConsecutive => self.relate(&pairs(n, [0, 1]), |a, b| a.abs_diff(b) != 1),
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
                pill[1..].iter().all(|&it| it <= 9) && spelt == sum(shaft).to_string()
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
                let ends = place(1).zip(place(n as u32));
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
                .for_each(|it| self.add_constraint(puzzle, it, regions)),
            Kind::Or => self.add_choice(puzzle, &constraint.constraints, regions),
            _ => self.add_rarer(constraint, n, regions),
        }
    }
}

pub fn indices(cells: &[Position], size: usize) -> Vec<usize> {
    let index = |it: &Position| usize::from(it.row() - 1) * size + usize::from(it.column() - 1);
    cells.iter().map(index).collect()
}

/// The cells of each region, in row-major order.
pub fn regions(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let (rules, n) = (puzzle.rules(), puzzle.size());
    let labels: Vec<usize> = match (rules.regions(), rules.boxes()) {
        (Some(labels), _) => labels.chars().map(|it| it as usize).collect(),
        (_, boxes) => {
            let (height, width) = boxes.unwrap();
            Vec::from_iter((0..n * n).map(|it| it / n / height * n + it % n / width))
        }
    };
    let mut cells = Vec::from_iter(0..n * n);
    cells.sort_by_key(|&it| labels[it]);
    cells.chunks(n).map(<[usize]>::to_vec).collect()
}

/// Every two cells whose rows and columns differ by these two distances, the smaller first.
pub fn pairs(n: usize, distances: [usize; 2]) -> Vec<[usize; 2]> {
    let all = (0..n * n).flat_map(|b| (0..b).map(move |a| [a, b]));
    all.filter(|&[a, b]| {
        let (down, across) = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
        [down.min(across), down.max(across)] == distances
    })
    .collect()
}
