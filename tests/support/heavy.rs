//! Puzzles at the limits on constraints. The benchmarks use them too.

use fastrand::Rng;
use sudokud::puzzle::{Constraint, ConstraintKind as Kind, Position, Puzzle, Rules};

use super::fields::with_fields;
use super::variants::{at, patterned, text};

/// The rules of the whole board that relate every two neighbours.
pub const NEGATIVE_RULES: [Kind; 5] = [
    Kind::NonConsecutive,
    Kind::AllDotsGiven,
    Kind::AllWhiteDotsGiven,
    Kind::AllBlackDotsGiven,
    Kind::AllXvGiven,
];

/// Makes constraints that are all true of one grid, so that a search has much to do.
pub struct Setter {
    rules: Rules,
    grid: Vec<u8>,
    filled: String,
    rng: Rng,
}

impl Setter {
    pub fn new(size: usize, seed: u64) -> Self {
        let rules = Rules::new(size).unwrap();
        let (height, width) = rules.boxes().unwrap();
        let grid = patterned(height, width);
        Self {
            rules,
            filled: text(&grid),
            grid,
            rng: Rng::with_seed(seed),
        }
    }

    /// A board with no givens, and as many of `constraints` as the limits allow.
    pub fn puzzle(&self, constraints: impl IntoIterator<Item = Constraint>) -> Puzzle {
        let mut counts = [0; 4];
        let fitting = constraints.into_iter().take_while(|it| {
            let more = it.counts();
            counts = [0, 1, 2, 3].map(|index| counts[index] + more[index]);
            Rules::check_counts(counts).is_ok()
        });
        let mut fitting = Vec::from_iter(fitting);
        // The size of machines has a limit too.
        loop {
            match self.rules.clone().with_constraints(fitting.clone()) {
                Ok(rules) => return Puzzle::new(rules),
                Err(_) => fitting.truncate(fitting.len() * 7 / 8),
            }
        }
    }

    /// With 100 whispers of 50 cells.
    pub fn whispers(&mut self) -> Puzzle {
        let lines = Vec::from_iter((0..100).map(|_| {
            let mut cells = vec![self.cell()];
            while cells.len() < 50 {
                let (last, next) = (cells[cells.len() - 1], self.cell());
                cells.extend((self.grid[last].abs_diff(self.grid[next]) >= 2).then_some(next));
            }
            self.constraint(Kind::Whisper, &cells)
        }));
        self.puzzle(lines)
    }

    /// Full of one `kind`: so many `different` ones of up to `len` cells, again and again. `None`
    /// if the kind is not for this board.
    pub fn full_of(&mut self, kind: Kind, len: usize, different: usize) -> Option<Puzzle> {
        if kind.is_global() {
            let rules = self
                .rules
                .clone()
                .with_constraints([Constraint::new(kind, [])]);
            return rules.ok().map(Puzzle::new);
        }
        if kind == Kind::Doppelganger
            || kind == Kind::Entropic && !self.rules.size().is_multiple_of(3)
        {
            return None;
        }
        let (mut made, mut cells) = (Vec::new(), 0);
        while made.len() < different && cells < Rules::MAX_CELLS {
            made.push(self.grow(kind, len));
            cells += made[made.len() - 1].counts()[1];
        }
        Some(self.puzzle(made.into_iter().cycle()))
    }

    /// A few random cells that obey the kind, and then any more that still do.
    fn grow(&mut self, kind: Kind, len: usize) -> Constraint {
        let size = self.rules.size();
        if matches!(kind, Kind::FullRank | Kind::FullRankWithTies) {
            let row = self.rng.usize(..size);
            return self.constraint(kind, &Vec::from_iter(row * size..(row + 1) * size));
        }
        if kind == Kind::Sandwich {
            let (line, is_row) = (self.rng.usize(..size), self.rng.bool());
            let cell = |it| {
                if is_row {
                    line * size + it
                } else {
                    it * size + line
                }
            };
            return self.constraint(kind, &Vec::from_iter((0..size).map(cell)));
        }
        let (mut cells, mut count) = (Vec::new(), 2);
        for tries in 0.. {
            count += usize::from(tries % 200 == 199 && count < 4);
            cells = Vec::from_iter((0..count).map(|_| self.cell()));
            if self.holds(kind, &cells) {
                break;
            }
            count = if tries % 600 == 599 { 2 } else { count };
        }
        for _ in 0..4 * len {
            let known = cells.len();
            if known < len {
                cells.push(self.cell());
                cells.truncate(known + usize::from(self.holds(kind, &cells)));
            }
        }
        self.constraint(kind, &cells)
    }

    fn cell(&mut self) -> usize {
        self.rng.usize(..self.grid.len())
    }

    fn holds(&self, kind: Kind, cells: &[usize]) -> bool {
        let rules = (self.rules.clone()).with_constraints([self.constraint(kind, cells)]);
        rules.is_ok_and(|it| {
            Puzzle::from_text(it, &self.filled, "")
                .unwrap()
                .violation()
                .is_none()
        })
    }

    /// With the value and the digits that its cells have in the grid.
    fn constraint(&self, kind: Kind, cells: &[usize]) -> Constraint {
        let size = self.rules.size();
        let digits = Vec::from_iter(cells.iter().map(|&it| self.grid[it]));
        let sum = |digits: &[u8]| digits.iter().map(|&it| u32::from(it)).sum();
        let places = cells.iter().map(|&it| -> Position { at(it, size) });
        let constraint = Constraint::new(kind, places);
        match kind {
            Kind::Cage | Kind::Sum | Kind::LittleKiller => constraint.with_value(sum(&digits)),
            Kind::Whisper | Kind::Difference | Kind::Ratio | Kind::PillArrow => {
                constraint.with_value(2)
            }
            Kind::Sandwich => {
                let mut parts = digits.split(|&it| it == 1 || usize::from(it) == size);
                constraint.with_value(parts.nth(1).map_or(0, sum))
            }
            Kind::Quadruple | Kind::ContainAtLeast => constraint.with_digits(digits),
            Kind::Table => {
                let shifted = |by: u8| digits.iter().map(move |it| (it + by - 1) % size as u8 + 1);
                constraint.with_digits((0..6).flat_map(shifted))
            }
            // The same cells get the same fields.
            _ => {
                let seed = cells
                    .iter()
                    .fold(0u64, |seed, &it| seed.rotate_left(9) ^ it as u64);
                with_fields(constraint, &digits, size as u8, &mut Rng::with_seed(seed))
            }
        }
    }
}
