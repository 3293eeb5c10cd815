//! Places on a board of any size.

use std::fmt;

use crate::board::Cell;

/// The fewest digits that a board can have.
pub const MIN_SIZE: usize = 4;
/// The most digits that a board can have.
pub const MAX_SIZE: usize = 25;
/// The most cells that a board can have, in all its grids and beside them.
pub const MAX_CELL_COUNT: usize = 2_048;

/// A cell's place among the cells of its board in row-major order, from 0.
pub(crate) type CellIndex = u16;

/// A place on a board of any size. Ordered row by row, and displayed as `r1c1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    row: u8,
    column: u8,
}

impl Position {
    pub(super) const FIRST: Self = Self { row: 1, column: 1 };

    /// The place at `row` and `column`, unless either is 0.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row > 0 && column > 0).then_some(Self { row, column })
    }

    /// As [`Position::new`], from the numbers of a message or a file.
    #[doc(hidden)]
    pub fn of_numbers(row: u32, column: u32) -> Option<Self> {
        Self::new(row.try_into().ok()?, column.try_into().ok()?)
    }

    /// The place so many rows `down` and columns to the `right`, if there is one.
    #[inline]
    pub fn moved(self, down: isize, right: isize) -> Option<Self> {
        let line = |from: u8, step| usize::from(from).checked_add_signed(step)?.try_into().ok();
        Self::new(line(self.row, down)?, line(self.column, right)?)
    }

    /// The row, from 1.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column, from 1.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The place with this row-major `index` in rows of this `size`.
    #[doc(hidden)]
    #[inline]
    pub const fn at(index: usize, size: usize) -> Self {
        Self {
            row: (index / size) as u8 + 1,
            column: (index % size) as u8 + 1,
        }
    }

    /// Its place in row-major order, from 0, in rows of this `size`. For a board of any shape, use
    /// [`Rules::index`](super::Rules::index).
    #[inline]
    pub const fn index(self, size: usize) -> usize {
        (self.row as usize - 1) * size + self.column as usize - 1
    }

    /// Whether a board of `size` × `size` cells has this place.
    #[inline]
    pub const fn is_on_board(self, size: usize) -> bool {
        self.row as usize <= size && self.column as usize <= size
    }

    /// The same place on a classic board, if it is on one.
    pub(super) fn to_cell(self) -> Option<Cell> {
        Cell::new(self.row, self.column)
    }
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row(),
            column: cell.column(),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
