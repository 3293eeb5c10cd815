//! A puzzle that is being translated from another program's rules.

use sudokud_core::puzzle::ConstraintKind as Kind;
use sudokud_core::puzzle::{Constraint, Position, Puzzle, Rules, bit};

use crate::error::{Cause, Reading};

pub(super) struct Draft {
    /// The size and regions.
    pub(super) rules: Rules,
    sets: Vec<u32>,
    constraints: Vec<Constraint>,
    cell_count: usize,
    digit_count: usize,
}

impl Draft {
    pub(super) fn new(size: usize) -> Result<Self, Cause> {
        let rules = Rules::new(size)?;
        Ok(Self {
            sets: vec![rules.digits().bits(); rules.cell_count()],
            rules,
            constraints: Vec::new(),
            cell_count: 0,
            digit_count: 0,
        })
    }

    pub(super) fn finish(self) -> Reading {
        let rules = self.rules.with_constraints(self.constraints)?;
        Ok(Puzzle::from_sets(rules, self.sets))
    }

    pub(super) fn size(&self) -> usize {
        self.rules.size()
    }

    /// The cell at `row` and `column`, from 1, if it is on the board.
    pub(super) fn cell(&self, row: usize, column: usize) -> Option<Position> {
        let cell = Position::new(row.try_into().ok()?, column.try_into().ok()?)?;
        cell.is_on_board(self.size()).then_some(cell)
    }

    /// The cells from `start` to the edge of the board, in steps of so many rows and columns.
    pub(super) fn ray(&self, start: Option<Position>, down: isize, right: isize) -> Vec<Position> {
        let step = |cell: &Position| {
            let row = usize::from(cell.row()).checked_add_signed(down)?;
            self.cell(row, usize::from(cell.column()).checked_add_signed(right)?)
        };
        std::iter::successors(start, step).collect()
    }

    pub(super) fn digit(&self, number: u32) -> Option<u8> {
        (1..=self.size() as u32)
            .contains(&number)
            .then_some(number as u8)
    }

    /// Rules out all but `digits`, which came from [`Self::digit`].
    pub(super) fn restrict(&mut self, cell: Position, digits: &[u8]) {
        let index = cell.index(self.size());
        self.sets[index] &= digits.iter().fold(0, |set, &digit| set | bit(digit));
    }

    pub(super) fn set_regions(&mut self, labels: &str) -> Result<(), Cause> {
        self.rules = self.rules.clone().with_regions(labels)?;
        Ok(())
    }

    /// Makes the boxes the rows, so that they demand nothing.
    pub(super) fn remove_boxes(&mut self) -> Result<(), Cause> {
        self.rules = self.rules.clone().with_boxes(1, self.size())?;
        Ok(())
    }

    /// Whether the regions demand anything.
    pub(super) fn has_regions(&self) -> bool {
        self.has_boxes() || self.rules.regions().is_some()
    }

    /// Whether the regions are boxes of more than one row.
    pub(super) fn has_boxes(&self) -> bool {
        self.rules.boxes().is_some_and(|(height, _)| height > 1)
    }

    pub(super) fn push(&mut self, constraint: Constraint) -> Result<(), Cause> {
        self.cell_count += constraint.cells.len();
        self.digit_count += constraint.digits.len();
        self.constraints.push(constraint);
        Rules::check_counts(self.constraints.len(), self.cell_count, self.digit_count)?;
        Ok(())
    }

    pub(super) fn add(&mut self, kind: Kind, cells: &[Position]) -> Result<(), Cause> {
        self.add_valued(kind, cells, 0)
    }

    pub(super) fn add_valued(
        &mut self,
        kind: Kind,
        cells: &[Position],
        value: u32,
    ) -> Result<(), Cause> {
        self.push(Constraint::new(kind, cells.iter().copied()).with_value(value))
    }

    /// A sum of 0 stands for none.
    pub(super) fn add_cage(&mut self, cells: &[Position], sum: u32) -> Result<(), Cause> {
        match sum {
            0 => self.add(Kind::CageWithoutSum, cells),
            _ => self.add_valued(Kind::Cage, cells, sum),
        }
    }

    pub(super) fn add_diagonals(&mut self, rising: bool, falling: bool) -> Result<(), Cause> {
        let kind = match (rising, falling) {
            (false, false) => return Ok(()),
            (true, true) => Kind::Diagonals,
            (true, false) => Kind::RisingDiagonal,
            (false, true) => Kind::FallingDiagonal,
        };
        self.add(kind, &[])
    }

    /// The digits of `pill`, in reading order, spell the sum of `shaft` in decimal.
    pub(super) fn add_pill_arrow(
        &mut self,
        pill: &[Position],
        shaft: &[Position],
    ) -> Result<(), Cause> {
        let mut cells = [pill, shaft].concat();
        cells[..pill.len()].sort_unstable();
        self.add_valued(Kind::PillArrow, &cells, pill.len() as u32)
    }

    /// The cells that share a side with `cell`.
    pub(super) fn neighbours(&self, cell: Position) -> Vec<Position> {
        let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
        let places = [
            (row - 1, column),
            (row, column - 1),
            (row, column + 1),
            (row + 1, column),
        ];
        let on_board = |(row, column)| self.cell(row, column);
        places.into_iter().filter_map(on_board).collect()
    }
}
