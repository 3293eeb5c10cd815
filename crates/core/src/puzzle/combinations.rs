//! The sets of different digits that have a given count and sum.

use std::sync::LazyLock;

use super::digit_set::{bits, digit_of};
use super::position::MAX_SIZE;

/// The highest digit in any combination. One more would double the table.
pub(crate) const COMBINATION_DIGITS: usize = 16;
const TOTALS: usize = COMBINATION_DIGITS * (COMBINATION_DIGITS + 1) / 2 + 1;

/// For each count, and within it each total: the sets in ascending order.
static TABLE: LazyLock<Vec<Vec<u16>>> = LazyLock::new(|| {
    let mut table = vec![Vec::new(); (COMBINATION_DIGITS + 1) * TOTALS];
    for set in 0..=u16::MAX {
        let total: usize = bits(set.into()).map(|it| usize::from(digit_of(it))).sum();
        table[set.count_ones() as usize * TOTALS + total].push(set);
    }
    table
});

/// The sets of `count` digits from `allowed` that sum to `total`. `allowed` has no digit above
/// [`COMBINATION_DIGITS`].
#[inline]
pub(crate) fn combinations(allowed: u32, count: usize, total: i64) -> impl Iterator<Item = u32> {
    let sets = match usize::try_from(total) {
        Ok(total @ ..TOTALS) if count <= COMBINATION_DIGITS => &TABLE[count * TOTALS + total][..],
        _ => &[],
    };
    let sets = sets.iter().map(|&set| u32::from(set));
    sets.take_while(move |&set| set <= allowed)
        .filter(move |set| set & !allowed == 0)
}

/// Whether cells with these `candidates` may hold each digit of `combination` once. If so, adds to
/// `possible` what each can then hold: a digit with one place and a cell with one digit are settled.
/// `shared` are the digits that several of the cells have.
#[inline]
pub(crate) fn fit_combination(
    combination: u32,
    candidates: &[u32],
    shared: u32,
    possible: &mut [u32],
) -> bool {
    let option = |set: u32| {
        let alone = set & combination & !shared;
        (if alone != 0 { alone } else { set & combination }, alone)
    };
    let (mut taken, mut fits) = (0, true);
    for &set in candidates {
        let (option, alone) = option(set);
        let is_single = option & option.wrapping_sub(1) == 0;
        let single = if is_single { option } else { 0 };
        fits &= (option != 0) & (taken & single == 0) & (is_single | (alone == 0));
        taken |= single;
    }
    if fits {
        for (possible, &set) in possible.iter_mut().zip(candidates) {
            let (option, _) = option(set);
            *possible |= if option & (option - 1) == 0 {
                option
            } else {
                option & !taken
            };
        }
    }
    fits
}

/// As [`Filter::narrow`](super::Filter::narrow), for different cells that hold one of the `sets`.
#[inline]
pub(super) fn narrow_to_sets(
    candidates: &mut [u32],
    sets: impl Iterator<Item = u32>,
) -> Option<u32> {
    let [union, shared] = candidates.iter().fold([0; 2], |[union, shared], cell| {
        [union | cell, shared | (union & cell)]
    });
    let (mut possible, mut required) = ([0; MAX_SIZE], u32::MAX);
    for set in sets {
        if set & !union == 0 && fit_combination(set, candidates, shared, &mut possible) {
            required &= set;
        }
    }
    candidates
        .iter_mut()
        .zip(possible)
        .for_each(|(cell, possible)| *cell = possible);
    (required != u32::MAX).then_some(required)
}
