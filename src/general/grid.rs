//! The candidates of every cell, as rules read and narrow them.

use super::cell_sets::{self, CellSet, SetTable, in_word};
use crate::puzzle::{CellIndex, bits};

/// A power of two above the cells of any board, so that an index needs a mask and no check.
const SLOTS: usize = 1024;

pub(super) struct Grid {
    sets: Box<[u32; SLOTS]>,
    cells: usize,
    /// The cells whose digit has not yet been taken from their peers.
    pub(super) open: CellSet,
    /// The first `changes` are the cells that were narrowed. Each can be, once for each digit.
    changed: Vec<CellIndex>,
    changes: usize,
}

impl Grid {
    pub(super) fn new(size: usize) -> Self {
        Self {
            sets: Box::new([0; SLOTS]),
            cells: size * size,
            open: CellSet::default(),
            changed: vec![0; size * size * (size + 1) + 1],
            changes: 0,
        }
    }

    pub(super) fn sets(&self) -> &[u32] {
        &self.sets[..self.cells]
    }

    /// Starts afresh from `sets`, with every cell open and none changed.
    pub(super) fn load(&mut self, sets: &[u32]) {
        let mut open = CellSet::default();
        cell_sets::fill(&mut open, self.cells);
        self.restore(sets, open);
    }

    #[inline]
    pub(super) fn restore(&mut self, sets: &[u32], open: CellSet) {
        self.sets[..sets.len()].copy_from_slice(sets);
        (self.open, self.changes) = (open, 0);
    }

    #[inline]
    pub(super) fn get(&self, cell: impl Into<usize>) -> u32 {
        self.sets[cell.into() % SLOTS]
    }

    /// Sets a cell's candidates, with no note of the change.
    #[inline]
    pub(super) fn put(&mut self, cell: impl Into<usize>, set: u32) {
        self.sets[cell.into() % SLOTS] = set;
    }

    /// Leaves only `allowed` in the cell. It may be left empty, which shows when the change is taken.
    #[inline]
    pub(super) fn keep(&mut self, cell: impl Into<usize>, allowed: u32) {
        let cell = cell.into() % SLOTS;
        let before = self.sets[cell];
        self.sets[cell] = before & allowed;
        self.changed[self.changes] = cell as CellIndex;
        self.changes += usize::from(before & !allowed != 0);
    }

    #[inline]
    pub(super) fn mark_changed(&mut self, cell: usize) {
        self.changed[self.changes] = cell as CellIndex;
        self.changes += 1;
    }

    #[inline]
    pub(super) fn take_change(&mut self) -> Option<usize> {
        self.changes = self.changes.checked_sub(1)?;
        Some(self.changed[self.changes].into())
    }

    /// Draws the conclusions from each of the `required` digits being in one of `cells`: it leaves
    /// every cell that sees all its places, and fills its only place. False if it has none.
    pub(super) fn require(&mut self, peers: &SetTable, cells: &[CellIndex], required: u32) -> bool {
        for digit in bits(required) {
            let (mut places, mut last) = (0, 0);
            for &cell in cells {
                let is_place = self.get(cell) & digit != 0;
                places += u32::from(is_place);
                last = if is_place { cell } else { last };
            }
            match places {
                0 => return false,
                1 => self.keep(last, digit),
                _ => {
                    for index in 0..peers.words {
                        let mut seeing_all = self.open[index];
                        for &cell in cells {
                            let is_place = self.get(cell) & digit != 0;
                            seeing_all &=
                                peers.of(cell.into())[index] | u64::from(is_place).wrapping_sub(1);
                        }
                        in_word(index, seeing_all).for_each(|cell| self.keep(cell, !digit));
                    }
                }
            }
        }
        true
    }
}
