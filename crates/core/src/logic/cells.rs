//! Sets of cells, as bit boards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::mask::set_operators;
use crate::board::{CELLS, Cell};

/// Bit `n` stands for the cell with index `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(pub(super) u128);

set_operators!(Cells);

/// A table, because shifting 128 bits takes several instructions.
static ONLY: [Cells; CELLS] = {
    let mut only = [Cells::NONE; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        only[cell].0 = 1 << cell;
        cell += 1;
    }
    only
};

static PEERS: [Cells; CELLS] = {
    let mut peers = [Cells::NONE; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (a, b) = (pair / CELLS, pair % CELLS);
        let share_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || share_box) {
            peers[a].0 |= 1 << b;
        }
        pair += 1;
    }
    peers
};

impl Cells {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << CELLS) - 1);

    #[inline]
    pub(super) fn only(cell: Cell) -> Self {
        ONLY[cell.index()]
    }

    /// In row-major order.
    pub(super) fn before(cell: Cell) -> Self {
        Self(Self::only(cell).0 - 1)
    }

    /// The other cells of its row, column and box: those that it "sees".
    #[inline]
    pub(super) fn peers(cell: Cell) -> Self {
        PEERS[cell.index()]
    }

    /// The cells that see all of these.
    #[inline]
    pub(super) fn common_peers(self) -> Self {
        self.iter().map(Self::peers).fold(Self::ALL, BitAnd::bitand)
    }

    /// The cells that see any of these.
    pub(super) fn all_peers(self) -> Self {
        self.iter().map(Self::peers).collect()
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two or more.
    pub(super) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(super) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(super) fn contains(self, cell: Cell) -> bool {
        !(self & Self::only(cell)).is_empty()
    }

    pub(super) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The first cell of a set that is not empty.
    #[inline]
    pub(super) const fn first(self) -> Cell {
        Cell::at(self.0.trailing_zeros() as usize)
    }

    /// In row-major order.
    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.first());
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }
}

impl FromIterator<Cell> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).collect()
    }
}

#[inline]
pub(super) fn sees(a: Cell, b: Cell) -> bool {
    Cells::peers(a).contains(b)
}
