//! A position: the pencil marks of the empty cells.
//!
//! The marks are kept three ways, by cell, by unit and by digit, so that each technique reads the
//! view that suits it. Placing a digit takes it from the cell's peers. Nothing else is automatic:
//! a cell with one candidate stays empty until a step fills it.

use super::candidates::{Candidate, Candidates};
use super::cells::Cells;
use super::mask::{Digit, Mask};
use super::units::{Kind, Unit, homes};
use crate::board::{Board, CELLS, Cell, Digits};

/// The arrays of masks are padded for [`Mask::first_single`].
#[derive(Clone)]
pub(crate) struct Grid {
    by_cell: [Mask; 88],
    /// The places of each digit in each unit, at `unit * 9 + digit`.
    by_unit: [Mask; 248],
    by_digit: Candidates,
    /// The empty places of each unit.
    empty_places: [Mask; 32],
    empty_cells: Cells,
    /// How many cells each digit fills.
    filled: [u8; 9],
}

impl Grid {
    /// Each open cell keeps those of its candidates that no peer's digit rules out.
    pub(crate) fn new(board: &Board) -> Self {
        Self::filled_with(board.digits(), board)
    }

    /// As [`Self::new`], but a cell is open unless it has one of `digits`, which `board` has too.
    pub(crate) fn filled_with(digits: &[u8; CELLS], board: &Board) -> Self {
        let mut grid = Self {
            by_cell: [Mask::NONE; _],
            by_unit: [Mask::NONE; _],
            by_digit: Candidates::NONE,
            empty_places: [Mask::NONE; _],
            empty_cells: Cells::NONE,
            filled: [0; 9],
        };
        let mut used = [Mask::NONE; 27];
        for (cell, &value) in Cell::all().zip(digits) {
            let digit = Mask(Digits::only(value).bits());
            for home in homes(cell) {
                used[home.unit.index()] |= digit;
            }
            grid.empty_cells.0 |= Cells::only(cell).0 * u128::from(value == 0);
        }
        for cell in (Cells::ALL - grid.empty_cells).iter() {
            grid.filled[usize::from(digits[cell.index()] - 1)] += 1;
        }
        for cell in grid.empty_cells.iter() {
            let mut digits = Mask(board.marks_at(cell).bits());
            for home in homes(cell) {
                digits -= used[home.unit.index()];
                grid.empty_places[home.unit.index()] |= home.place;
            }
            grid.by_cell[cell.index()] = digits;
            // All nine digits at once, since a loop of unknown length costs more.
            let has: [u16; 9] = std::array::from_fn(|it| if digits.contains(it) { !0 } else { 0 });
            for home in homes(cell) {
                let places: &mut [Mask; 9] = &mut grid.by_unit.as_chunks_mut().0[home.unit.index()];
                for (places, has) in places.iter_mut().zip(has) {
                    places.0 |= has & home.place.0;
                }
            }
        }
        for digit in Digit::all() {
            let rows = Kind::Row
                .units()
                .map(|row| u128::from(grid.places(row, digit).0) << (9 * row.number()));
            grid.by_digit.0[digit.index()] = rows.map(Cells).collect();
        }
        grid
    }

    /// The candidates of an empty cell, and none for a filled one.
    pub(crate) fn pencil_marks(&self, cell: Cell) -> Digits {
        self.digits(cell).digits().map(Digit::value).collect()
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty_cells.is_empty()
    }

    pub(super) fn empty_cells(&self) -> Cells {
        self.empty_cells
    }

    #[inline]
    pub(super) fn empty_places(&self, unit: Unit) -> Mask {
        self.empty_places[unit.index()]
    }

    pub(super) fn times_placed(&self, digit: Digit) -> usize {
        self.filled[digit.index()].into()
    }

    #[inline]
    pub(super) fn digits(&self, cell: Cell) -> Mask {
        self.by_cell[cell.index()]
    }

    /// The candidates of any of `cells`.
    #[inline]
    pub(super) fn digits_of(&self, cells: Cells) -> Mask {
        cells.iter().map(|cell| self.digits(cell)).collect()
    }

    /// The candidates of each place.
    #[inline]
    pub(super) fn digits_by_place(&self, unit: Unit) -> [Mask; 9] {
        std::array::from_fn(|place| self.digits(unit.cell(place)))
    }

    #[inline]
    pub(super) fn places(&self, unit: Unit, digit: Digit) -> Mask {
        self.by_unit[unit.index() * 9 + digit.index()]
    }

    /// The places of each digit.
    #[inline]
    pub(super) fn places_by_digit(&self, unit: Unit) -> &[Mask; 9] {
        &self.by_unit.as_chunks().0[unit.index()]
    }

    #[inline]
    pub(super) fn cells_with(&self, digit: Digit) -> Cells {
        self.by_digit.0[digit.index()]
    }

    /// The cells that have all of `digits`.
    pub(super) fn cells_with_all(&self, digits: Mask) -> Cells {
        digits
            .digits()
            .fold(Cells::ALL, |all, it| all & self.cells_with(it))
    }

    /// The candidate of a bivalue cell that is not `digit`.
    pub(super) fn other_digit(&self, cell: Cell, digit: Digit) -> Digit {
        (self.digits(cell) - digit.mask()).first_digit()
    }

    /// The two cells of a digit that has exactly two places in `unit`.
    pub(super) fn only_two(&self, unit: Unit, digit: Digit) -> Option<[Cell; 2]> {
        let places = self.places(unit, digit);
        let first = (places.len() == 2).then(|| places.first())?;
        Some([first, (places - Mask::only(first)).first()].map(|place| unit.cell(place)))
    }

    /// The cells with exactly one candidate, exactly two, and exactly three.
    #[inline]
    pub(super) fn cells_by_count(&self) -> [Cells; 3] {
        let mut at_least = [Cells::NONE; 4];
        for cells in self.by_digit.0 {
            for count in (1..4).rev() {
                at_least[count] |= at_least[count - 1] & cells;
            }
            at_least[0] |= cells;
        }
        std::array::from_fn(|count| at_least[count] - at_least[count + 1])
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub(super) fn bivalue_cells(&self) -> Cells {
        self.cells_by_count()[1]
    }

    pub(super) fn all_candidates(&self) -> Candidates {
        self.by_digit
    }

    /// Those of `digits` that are still candidates in `cells`.
    #[inline]
    pub(super) fn candidates(&self, cells: Cells, digits: Mask) -> Candidates {
        let mut found = Candidates::NONE;
        for digit in digits.iter() {
            found.0[digit] = self.by_digit.0[digit] & cells;
        }
        found
    }

    /// The first unit with one empty cell.
    #[inline]
    pub(super) fn first_nearly_full_unit(&self) -> Option<Unit> {
        Mask::first_single(&self.empty_places).map(Unit::at)
    }

    /// The first unit with a digit that has one place, and its lowest such digit.
    #[inline]
    pub(super) fn first_digit_with_one_place(&self) -> Option<(Unit, Digit)> {
        Mask::first_single(&self.by_unit).map(|index| (Unit::at(index / 9), Digit::at(index % 9)))
    }

    #[inline]
    pub(super) fn first_cell_with_one_digit(&self) -> Option<Cell> {
        Mask::first_single(&self.by_cell).map(Cell::at)
    }

    #[inline]
    pub(super) fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] -= digit.mask();
        self.by_digit.0[digit.index()] -= Cells::only(cell);
        for home in homes(cell) {
            self.by_unit[home.unit.index() * 9 + digit.index()] -= home.place;
        }
    }

    pub(super) fn remove_all(&mut self, candidates: &Candidates) {
        for (digit, cells) in Digit::all().zip(candidates.0) {
            for cell in cells.iter() {
                self.remove(Candidate::new(cell, digit));
            }
        }
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.digits(cell).digits() {
            self.remove(Candidate::new(cell, other));
        }
        for peer in (self.cells_with(digit) & Cells::peers(cell)).iter() {
            self.remove(Candidate::new(peer, digit));
        }
        for home in homes(cell) {
            self.empty_places[home.unit.index()] -= home.place;
        }
        self.empty_cells -= Cells::only(cell);
        self.filled[digit.index()] += 1;
    }
}
