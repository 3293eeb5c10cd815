//! Sets of small numbers in a word, and sets of cells in several.

use std::iter;

use crate::puzzle::CellIndex;

/// The index of each bit of `set`, from the lowest.
#[inline]
pub(crate) fn ones(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut set = set.into();
    iter::from_fn(move || {
        let index = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

#[inline]
pub(crate) fn count(set: u32) -> usize {
    set.count_ones() as usize
}

/// Whether it has exactly one bit. With no instruction to count bits, this is the quicker test.
#[inline]
pub(crate) fn is_single(set: u32) -> bool {
    set != 0 && set & (set - 1) == 0
}

/// The `cells` at the indices in `places`.
pub(crate) fn chosen(cells: &[CellIndex], places: u32) -> impl Iterator<Item = CellIndex> + Clone {
    ones(places).map(|place| cells[place])
}

/// The first answer of `each` for any `size` of the `sets` whose union has no more than `size`
/// bits. It is given their indices and that union. Empty sets are passed over.
pub(crate) fn find_tight<T>(
    sets: &[u32],
    size: usize,
    ticks: &mut usize,
    each: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    fn extend<T>(
        sets: &[u32],
        mut usable: u32,
        [taken, union]: [u32; 2],
        [size, missing]: [usize; 2],
        ticks: &mut usize,
        each: &mut impl FnMut(u32, u32) -> Option<T>,
    ) -> Option<T> {
        if missing == 0 {
            return each(taken, union);
        }
        *ticks += 1 + count(usable) / 4;
        ones(usable).find_map(|index| {
            usable &= usable - 1;
            let so_far = [taken | 1 << index, union | sets[index]];
            (count(so_far[1]) <= size)
                .then(|| extend(sets, usable, so_far, [size, missing - 1], ticks, each))?
        })
    }
    let is_usable = |&index: &usize| (1..=size).contains(&count(sets[index]));
    let usable = (0..sets.len()).filter(is_usable).map(|it| 1 << it).sum();
    extend(sets, usable, [0, 0], [size, size], ticks, each)
}

/// Sets of cells, each in so many words.
#[derive(Clone)]
pub(crate) struct CellSets {
    words: usize,
    bits: Vec<u64>,
}

impl CellSets {
    pub(crate) fn new(sets: usize, cells: usize) -> Self {
        let words = cells.div_ceil(64);
        let bits = vec![0; sets * words];
        Self { words, bits }
    }

    pub(crate) fn bytes(sets: usize, cells: usize) -> usize {
        8 * sets * cells.div_ceil(64)
    }

    #[inline]
    pub(crate) fn words(&self, set: usize) -> &[u64] {
        &self.bits[set * self.words..][..self.words]
    }

    #[inline]
    pub(crate) fn insert(&mut self, set: usize, cell: CellIndex) {
        self.bits[set * self.words + usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline]
    pub(crate) fn contains(&self, set: usize, cell: CellIndex) -> bool {
        self.bits[set * self.words + usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }
}

/// The cells of a set that is given word by word.
#[inline]
pub(crate) fn cells_of(words: impl Iterator<Item = u64>) -> impl Iterator<Item = CellIndex> {
    let words = words.enumerate();
    words.flat_map(|(index, word)| ones(word).map(move |bit| (64 * index + bit) as CellIndex))
}
