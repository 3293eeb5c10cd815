//! The candidates of every cell, as rules read and narrow them.

use super::cell_sets::{self, CellSet, MAX_WORDS, SetTable, in_word};
use crate::puzzle::{CellIndex, MAX_CELL_COUNT, bits};

/// A power of two that holds the cells of any board, so that an index needs a mask and no check.
const SLOTS: usize = MAX_CELL_COUNT.next_power_of_two();

pub(super) struct Grid {
    sets: Box<[u32; SLOTS]>,
    cells: usize,
    /// The cells whose digit has not yet been taken from their peers.
    pub(super) open: CellSet,
    /// Those of `open` that the board needs.
    words: usize,
    /// The first `changes` are the cells that were narrowed. One may appear for each digit it loses.
    changed: Vec<CellIndex>,
    changes: usize,
}

impl Grid {
    pub(super) fn new(cells: usize, size: usize) -> Self {
        Self {
            sets: Box::new([0; SLOTS]),
            cells,
            words: cells.div_ceil(64),
            open: CellSet::default(),
            changed: vec![0; cells * (size + 1) + 1],
            changes: 0,
        }
    }

    /// What [`Grid::new`] allocates.
    pub(super) fn bytes(cells: usize, size: usize) -> usize {
        size_of::<[u32; SLOTS]>() + cells * (size + 1) * size_of::<CellIndex>()
    }

    pub(super) fn sets(&self) -> &[u32] {
        &self.sets[..self.cells]
    }

    /// Starts afresh from `sets`, with every cell open and none changed.
    pub(super) fn load(&mut self, sets: &[u32]) {
        let all: CellSet = std::array::from_fn(|it| cell_sets::below(sets.len(), it));
        self.restore(sets, &all[..self.words]);
    }

    /// Starts afresh from `sets`, with the filled cells not open.
    #[inline]
    pub(super) fn resume(&mut self, sets: impl Iterator<Item = u32>) {
        self.sets
            .iter_mut()
            .zip(sets)
            .for_each(|(own, set)| *own = set);
        for (word, sets) in self.open.iter_mut().zip(self.sets[..self.cells].chunks(64)) {
            let is_open = |set: &u32| u64::from(set & set.wrapping_sub(1) != 0);
            *word = sets
                .iter()
                .rev()
                .fold(0, |word, set| 2 * word + is_open(set));
        }
        self.changes = 0;
    }

    #[inline]
    pub(super) fn open(&self) -> &[u64] {
        &self.open[..self.words]
    }

    #[inline]
    pub(super) fn restore(&mut self, sets: &[u32], open: &[u64]) {
        self.sets[..sets.len()].copy_from_slice(sets);
        self.open[..open.len()].copy_from_slice(open);
        self.changes = 0;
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

    /// Shows each change to `seen`, and keeps only those that leave one candidate or none.
    #[inline]
    pub(super) fn retain_single_changes(&mut self, mut seen: impl FnMut(usize)) {
        for index in 0..std::mem::take(&mut self.changes) {
            let cell = usize::from(self.changed[index]);
            let set = self.get(cell);
            self.changed[self.changes] = cell as CellIndex;
            self.changes += usize::from(set & set.wrapping_sub(1) == 0);
            seen(cell);
        }
    }

    /// Draws the conclusions from each of the `required` digits being in one of `cells`: it leaves
    /// every cell that sees all its places, and fills its only place. False if it has none.
    #[inline]
    pub(super) fn require(&mut self, peers: &SetTable, cells: &[CellIndex], required: u32) -> bool {
        match peers.words {
            _ if required == 0 => true,
            1 => self.require_in_words::<1>(peers, cells, required),
            2 => self.require_in_words::<2>(peers, cells, required),
            3..=10 => self.require_in_words::<10>(peers, cells, required),
            _ => self.require_in_words::<MAX_WORDS>(peers, cells, required),
        }
    }

    fn require_in_words<const WORDS: usize>(
        &mut self,
        peers: &SetTable,
        cells: &[CellIndex],
        required: u32,
    ) -> bool {
        let words = if WORDS <= 2 {
            WORDS
        } else {
            peers.words.min(WORDS)
        };
        let mut seeing_every: [u64; WORDS] = std::array::from_fn(|it| self.open[it]);
        let (mut union, mut shared) = (0, 0);
        for &cell in cells {
            let set = self.get(cell);
            (union, shared) = (union | set, shared | (union & set));
            let peers = &peers.of(cell.into())[..words];
            (0..words).for_each(|it| seeing_every[it] &= peers[it]);
        }
        if required & !shared != 0 {
            for &cell in cells {
                let only_here = self.get(cell) & required & !shared;
                if only_here & only_here.wrapping_sub(1) != 0 {
                    return false;
                }
                self.keep(cell, if only_here == 0 { u32::MAX } else { only_here });
            }
        }
        for (index, &word) in seeing_every[..words].iter().enumerate() {
            in_word(index, word).for_each(|cell| self.keep(cell, !required));
        }
        let everywhere = cells
            .iter()
            .fold(u32::MAX, |all, &cell| all & self.get(cell));
        for digit in bits(required & shared & !everywhere) {
            let mut seeing_all: [u64; WORDS] =
                std::array::from_fn(|it| self.open[it] & !seeing_every[it]);
            for &cell in cells {
                let ignored = u64::from(self.get(cell) & digit != 0).wrapping_sub(1);
                let peers = &peers.of(cell.into())[..words];
                (0..words).for_each(|it| seeing_all[it] &= peers[it] | ignored);
            }
            for (index, &word) in seeing_all[..words].iter().enumerate() {
                in_word(index, word).for_each(|cell| self.keep(cell, !digit));
            }
        }
        required & !union == 0
    }
}
