//! A puzzle that is being translated from another program's rules.

use sudokud_core::puzzle::ConstraintKind as Kind;
use sudokud_core::puzzle::{Constraint, DigitSet, Position, Puzzle, Rules};

use crate::error::{Cause, Reading};

pub(super) struct Draft {
    /// The size and regions.
    pub(super) rules: Rules,
    sets: Vec<u32>,
    constraints: Vec<Constraint>,
    /// Of the constraints: how many there are, and their cells, digits and other numbers.
    counts: [usize; 4],
}

impl Draft {
    pub(super) fn new(size: usize) -> Result<Self, Cause> {
        Ok(Self::of(Rules::new(size)?))
    }

    /// With the board and regions of `rules`, which have no constraint.
    pub(super) fn of(rules: Rules) -> Self {
        Self {
            sets: vec![rules.digits().bits(); rules.cell_count()],
            rules,
            constraints: Vec::new(),
            counts: [0; 4],
        }
    }

    pub(super) fn finish(self) -> Reading {
        let rules = self.rules.with_constraints(self.constraints)?;
        Ok(Puzzle::from_sets(rules, self.sets))
    }

    /// All that it demands as one constraint, unless it demands nothing.
    pub(super) fn into_constraint(mut self) -> Option<Constraint> {
        for (cell, set) in self
            .rules
            .positions()
            .zip(self.sets)
            .filter(|it| it.1 != self.rules.digits().bits())
        {
            // A cell with no digit left takes two givens that cannot both hold.
            let sets = if set == 0 {
                vec![0b01, 0b10]
            } else {
                vec![set]
            };
            let given = |set| {
                Constraint::new(Kind::OneOf, [cell]).with_digits(DigitSet::from_bits(set).iter())
            };
            self.constraints.extend(sets.into_iter().map(given));
        }
        match self.constraints.len() {
            0 | 1 => self.constraints.pop(),
            _ => Some(Constraint::new(Kind::And, []).with_constraints(self.constraints)),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.rules.size()
    }

    /// The cell at `row` and `column`, from 1, if it is on the board.
    pub(super) fn cell(&self, row: usize, column: usize) -> Option<Position> {
        let (height, width) = self.rules.extent();
        Position::new(row.try_into().ok()?, column.try_into().ok()?)
            .filter(|_| row <= height && column <= width)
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
        u8::try_from(number)
            .ok()
            .filter(|&it| self.rules.digits().contains(it))
    }

    /// Rules out all but `digits`, which came from [`Self::digit`].
    pub(super) fn restrict(&mut self, cell: Position, digits: &[u8]) {
        if let Some(index) = self.rules.index(cell) {
            self.sets[index] &= DigitSet::from_iter(digits.iter().copied()).bits();
        }
    }

    pub(super) fn set_regions(&mut self, labels: &str) -> Result<(), Cause> {
        self.rules = self.rules.clone().with_regions(labels)?;
        Ok(())
    }

    /// Makes the boxes the rows, so that they demand nothing.
    pub(super) fn remove_boxes(&mut self) -> Result<(), Cause> {
        self.rules = self.rules.clone().with_boxes(1, self.rules.extent().1)?;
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
        self.count(constraint.counts())?;
        self.constraints.push(constraint);
        Ok(())
    }

    /// Adds one line with a table or a machine. It joins the last constraint that has the same, so
    /// that this is stated only once.
    pub(super) fn push_line(&mut self, mut line: Constraint) -> Result<(), Cause> {
        let breaks = line
            .machine
            .as_mut()
            .map_or(Vec::new(), |it| std::mem::take(&mut it.breaks));
        let is_alike = |it: &Constraint| {
            (it.kind, &it.digits, moves(it)) == (line.kind, &line.digits, moves(&line))
        };
        let (known, cells) = (
            self.constraints.iter().rposition(is_alike),
            std::mem::take(&mut line.cells),
        );
        self.count([0, cells.len(), 0, 1 + breaks.len()])?;
        let index = known.unwrap_or(self.constraints.len());
        if known.is_none() {
            self.push(line)?;
        }
        let whole = &mut self.constraints[index];
        if let Some(machine) = &mut whole.machine {
            machine
                .breaks
                .extend(breaks.into_iter().map(|it| it + whole.cells.len() as u32));
        }
        whole.lengths.push(cells.len() as u32);
        whole.cells.extend(cells);
        Ok(())
    }

    fn count(&mut self, more: [usize; 4]) -> Result<(), Cause> {
        self.counts
            .iter_mut()
            .zip(more)
            .for_each(|(count, more)| *count += more);
        Ok(Rules::check_counts(self.counts)?)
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

/// Any machine of `constraint`, but for its breaks.
fn moves(constraint: &Constraint) -> Option<[&Vec<u32>; 3]> {
    let machine = constraint.machine.as_ref()?;
    Some([&machine.starts, &machine.accepting, &machine.transitions])
}
