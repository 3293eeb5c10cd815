//! Areas that are made of whole houses.

use crate::puzzle::{CellIndex, HouseKind, MAX_SIZE};

/// Houses whose digits are known, and that do not overlap: the rows of a grid, its columns or its regions.
pub(super) type Family = (HouseKind, Vec<Vec<CellIndex>>);

/// The digits of a `house`, if its cells have no more among their candidates than they need.
pub(super) fn digits_in(whole: &[u32], house: &[CellIndex]) -> Option<u32> {
    let union = house
        .iter()
        .fold(0, |union, &it| union | whole[usize::from(it)]);
    (union.count_ones() as usize == house.len()).then_some(union)
}

/// Sets of houses of one kind, as bits: every run of up to half of them, or else `all` sets.
pub(super) fn house_sets(count: usize, all: bool) -> Vec<u32> {
    // Only the pieces of a jigsaw on several grids can be more.
    let size = count.min(MAX_SIZE);
    if all {
        return (1..1u32 << size)
            .filter(|it| it.count_ones() as usize <= size / 2)
            .chain([(1 << size) - 1])
            .collect();
    }
    let runs = |len: usize| (0..=size - len).map(move |first| ((1 << len) - 1) << first);
    (1..=size).flat_map(runs).collect()
}

/// The cells of the `chosen` ones among `houses`.
pub(super) fn area(houses: &[Vec<CellIndex>], chosen: u32, cells: &mut Vec<CellIndex>) {
    cells.clear();
    for (_, house) in (0..u32::BITS)
        .zip(houses)
        .filter(|it| chosen >> it.0 & 1 == 1)
    {
        cells.extend_from_slice(house);
    }
}
