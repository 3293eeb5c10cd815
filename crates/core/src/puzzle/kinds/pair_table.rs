//! A line for custom rules: each cell and the next hold one of the listed pairs.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::bit;
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::{CellIndex, MAX_SIZE};
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    has_digits: true,
    has_lengths: true,
    check,
    ..Definition::new("pair_table", "line of pairs", Cells::Any(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let pairs = it
        .groups()
        .flat_map(|line| line.windows(2))
        .map(|it| [it[0], it[1]]);
    require_pairs(it, pairs, out);
}

pub(super) fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let cause = || {
        InvalidPuzzle::new(
            "digits",
            format!("{} digits are not a whole number of pairs", it.ranks.len()),
        )
    };
    it.ranks
        .len()
        .is_multiple_of(2)
        .then_some(())
        .ok_or_else(cause)
}

/// Each of the `pairs` of cells holds one of the pairs of digits that `it` lists.
pub(super) fn require_pairs(
    it: &Instance,
    pairs: impl Iterator<Item = [CellIndex; 2]>,
    out: &mut dyn Requirements,
) {
    let mut partners = [0; MAX_SIZE];
    it.ranks
        .chunks(2)
        .for_each(|pair| partners[usize::from(pair[0]) - 1] |= bit(pair[1]));
    let (same, different): (Vec<_>, Vec<_>) = pairs.partition(|it| it[0] == it[1]);
    let own_partners = (0..)
        .zip(partners)
        .map(|(index, set)| set & 1 << index)
        .sum();
    same.iter()
        .for_each(|pair| out.within(pair[0], own_partners));
    out.tabled(&different, &partners);
}
