//! Sets of small numbers, as bits in words.

use std::iter;

use crate::puzzle::{CellIndex, MAX_CELL_COUNT};

/// The words in a set of the cells of the largest board.
pub(super) const MAX_WORDS: usize = MAX_CELL_COUNT.div_ceil(64);

/// A set of cells. The words beyond those that its board needs are zero.
pub(super) type CellSet = [u64; MAX_WORDS];

pub(super) fn cell_set(cells: &[CellIndex]) -> CellSet {
    let mut set = CellSet::default();
    cells.iter().for_each(|&it| insert(&mut set, it.into()));
    set
}

#[inline]
pub(super) fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}

#[inline]
pub(super) fn contains(set: &[u64], number: usize) -> bool {
    set[number / 64] >> (number % 64) & 1 == 1
}

/// The word with this `index` in the set of the numbers below `count`.
pub(super) fn below(count: usize, index: usize) -> u64 {
    ((1u128 << count.saturating_sub(64 * index).min(64)) - 1) as u64
}

/// The members of `word`, which is the word with this `index` in its set.
#[inline]
pub(super) fn in_word(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let number = (word != 0).then(|| 64 * index + word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(number)
    })
}

#[inline]
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    (set.iter().enumerate()).flat_map(|(index, &word)| in_word(index, word))
}

/// One set for each cell.
#[derive(Clone, Default)]
pub(super) struct SetTable {
    /// In each set.
    pub(super) words: usize,
    bits: Vec<u64>,
}

impl SetTable {
    /// Empty sets of numbers below `bound`.
    pub(super) fn new(cells: usize, bound: usize) -> Self {
        let words = bound.div_ceil(64);
        let bits = vec![0; cells * words];
        Self { words, bits }
    }

    /// What [`SetTable::new`] allocates.
    pub(super) fn bytes(cells: usize, bound: usize) -> usize {
        cells * bound.div_ceil(64) * size_of::<u64>()
    }

    #[inline]
    pub(super) fn of(&self, cell: usize) -> &[u64] {
        &self.bits[cell * self.words..][..self.words]
    }

    #[inline]
    pub(super) fn of_mut(&mut self, cell: usize) -> &mut [u64] {
        &mut self.bits[cell * self.words..][..self.words]
    }
}
