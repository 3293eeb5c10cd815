//! Places on a board of any size.

use std::fmt;

use crate::board::Cell;

/// The fewest rows that a board can have.
pub const MIN_SIZE: usize = 4;
/// The most rows that a board can have.
pub const MAX_SIZE: usize = 25;

/// A cell's place in row-major order, from 0, on a board whose size is known.
pub(crate) type CellIndex = u16;

/// A place on a board of any size. Ordered row by row, and displayed as `r1c1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    row: u8,
    column: u8,
}

impl Position {
    /// The place at `row` and `column`, if both are from 1 to 25.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        let is_line = |number| (1..=MAX_SIZE).contains(&usize::from(number));
        (is_line(row) && is_line(column)).then_some(Self { row, column })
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

    /// The place with this row-major `index` on a board of this `size`.
    #[doc(hidden)]
    #[inline]
    pub const fn at(index: usize, size: usize) -> Self {
        Self {
            row: (index / size) as u8 + 1,
            column: (index % size) as u8 + 1,
        }
    }

    /// Its place in row-major order, from 0, on a board of this `size` that it is on.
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
