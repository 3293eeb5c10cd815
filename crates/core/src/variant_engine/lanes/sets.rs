//! The step for cells that hold one of a few sets of digits, each digit once: a cage or a renban.

use super::cells::{Cells, MAX_DIGITS, Survey, if_single, is_zero, or_any, without_lowest};
use crate::engine::{LaneSet, Shorts};
use crate::lists::Lists;

/// Other cells that see several members. A digit that must be among the members leaves those that
/// see all its places.
pub(super) struct Pointing {
    /// In turn: some members, and the cells that see all but those.
    pub(super) lists: Lists<u8>,
}

impl Pointing {
    #[inline(always)]
    pub(super) fn apply<V: Shorts>(&self, required: V, cells: &mut Cells<V>) {
        for index in 0..self.lists.len() / 2 {
            let mut allowed = !required;
            for &unseen in &self.lists[2 * index] {
                allowed = allowed | cells.get(unseen);
            }
            for &cell in &self.lists[2 * index + 1] {
                cells.keep(cell, allowed);
            }
        }
    }
}

/// Returns the digits that must be among the `members`. Only the `busy` lanes are worked out.
#[inline(always)]
pub(super) fn one_of<V: Shorts>(
    members: &[u8],
    sets: &[u16],
    busy: LaneSet,
    cells: &mut Cells<V>,
) -> V {
    // With a constant length, all that is kept for each member is in registers.
    match members.len() {
        2 => narrow(&members[..2], sets, busy, cells),
        3 => narrow(&members[..3], sets, busy, cells),
        4 => narrow(&members[..4], sets, busy, cells),
        5 => narrow(&members[..5], sets, busy, cells),
        len => narrow(&members[..len.min(MAX_DIGITS)], sets, busy, cells),
    }
}

#[inline(always)]
fn narrow<V: Shorts>(members: &[u8], sets: &[u16], busy: LaneSet, cells: &mut Cells<V>) -> V {
    let (zero, survey) = (cells.zero, Survey::of(members, cells));
    let (mut possible, mut required) = ([zero; MAX_DIGITS], !zero);
    let mut singles = [zero; MAX_DIGITS];
    for &set in sets {
        let set = zero.splat(set);
        let mut faults = (set & !survey.union) | (survey.filled & !set);
        if faults.zero_lanes() & busy == 0 {
            continue;
        }
        let (mut taken, mut least) = (zero, !zero);
        for (&cell, single) in members.iter().zip(&mut singles) {
            let left = cells.get(cell) & set;
            let alone = left & !survey.shared;
            let left = left & or_any(alone);
            *single = if_single(left);
            faults = faults | (taken & *single) | without_lowest(alone);
            (taken, least) = (taken | *single, least.min(left));
        }
        let fits = is_zero(faults | is_zero(least));
        let free = set & !taken;
        for (possible, &single) in possible[..members.len()].iter_mut().zip(&singles) {
            *possible = *possible | (fits & ((free & is_zero(single)) | single));
        }
        required = required & (set | !fits);
    }
    for (&cell, &possible) in members.iter().zip(&possible) {
        let alone = cells.get(cell) & required & !survey.shared;
        cells.keep(cell, possible & or_any(alone));
    }
    required
}
