//! Places on the board: cells, and the rows, columns and boxes that they form.

use std::fmt;

/// The number of cells on a board.
pub const CELLS: usize = 81;

/// One of the 81 places on a board. Ordered row by row, and displayed as `r1c1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    /// The cell at `row` and `column`, if both are from 1 to 9.
    pub(crate) fn new(row: u8, column: u8) -> Option<Self> {
        let on_board = (1..=9).contains(&row) && (1..=9).contains(&column);
        on_board.then(|| Self((row - 1) * 9 + column - 1))
    }

    /// Every cell, in row-major order.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..CELLS).map(Self::at)
    }

    /// The row, from 1.
    pub(crate) const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column, from 1.
    pub(crate) const fn column(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The position in row-major order, from 0.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn at(index: usize) -> Self {
        assert!(index < CELLS);
        Self(index as u8)
    }

    /// One value for each cell, in row-major order.
    pub(crate) fn table<T>(mut value: impl FnMut(Self) -> T) -> [T; CELLS] {
        std::array::from_fn(|index| value(Self::at(index)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The cells of the nine rows, then the nine columns, then the nine boxes in row-major order.
pub(crate) static UNITS: [[Cell; 9]; 27] = {
    let mut units = [[Cell(0); 9]; 27];
    let mut unit = 0;
    while unit < 27 {
        let n = unit % 9;
        let mut i = 0;
        while i < 9 {
            let in_box = n / 3 * 27 + n % 3 * 3 + i / 3 * 9 + i % 3;
            units[unit][i] = Cell::at([n * 9 + i, i * 9 + n, in_box][unit / 9]);
            i += 1;
        }
        unit += 1;
    }
    units
};
