//! The candidates of every lane, as one step reads and narrows them.

use crate::engine::{Row, Shorts};

/// Any `u8` is an index, so none is checked.
pub(super) const MAX_CELLS: usize = 256;
pub(super) const MAX_DIGITS: usize = 16;

/// For each cell, its candidates in each lane.
pub(super) type Rows = [Row; MAX_CELLS];

pub(super) struct Cells<'a, V> {
    rows: &'a mut Rows,
    pub(super) zero: V,
    /// How often cells were written, and in each lane minus how often that changed nothing.
    writes: u16,
    unchanged: V,
    /// Zero in the lanes in which a cell was emptied.
    least: V,
    /// Not zero in the lanes in which the rule cannot hold.
    faults: V,
}

impl<'a, V: Shorts> Cells<'a, V> {
    #[inline(always)]
    pub(super) fn new(rows: &'a mut Rows, zero: V) -> Self {
        Self {
            rows,
            zero,
            writes: 0,
            unchanged: zero,
            least: !zero,
            faults: zero,
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: u8) -> V {
        self.zero.load(&self.rows[usize::from(cell)])
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, cell: u8, allowed: V) {
        let before = self.get(cell);
        let after = before & allowed;
        self.rows[usize::from(cell)] = after.to_row();
        self.writes = self.writes.wrapping_add(1);
        self.unchanged = self.unchanged + after.equals(before);
        self.least = self.least.min(after);
    }

    /// Ends the lanes in which `faults` is not zero.
    #[inline(always)]
    pub(super) fn fail(&mut self, faults: V) {
        self.faults = self.faults | faults;
    }

    /// In each lane: how often a cell was narrowed, and anything but zero if it has no solution.
    #[inline(always)]
    pub(super) fn finish(self) -> [V; 2] {
        [
            self.zero.splat(self.writes) + self.unchanged,
            self.faults | is_zero(self.least),
        ]
    }
}

/// All ones where `set` is empty.
#[inline(always)]
pub(super) fn is_zero<V: Shorts>(set: V) -> V {
    set.equals(set.splat(0))
}

#[inline(always)]
pub(super) fn without_lowest<V: Shorts>(set: V) -> V {
    set & (set + set.splat(u16::MAX))
}

/// `set` where it has only one digit, and else nothing.
#[inline(always)]
pub(super) fn if_single<V: Shorts>(set: V) -> V {
    set & is_zero(without_lowest(set))
}

/// `set`, or every digit where it is empty.
#[inline(always)]
pub(super) fn or_any<V: Shorts>(set: V) -> V {
    set | is_zero(set)
}

/// The digits that some cells can hold, those that two or more can, and those that are filled in.
#[derive(Clone, Copy)]
pub(super) struct Survey<V> {
    pub(super) union: V,
    pub(super) shared: V,
    pub(super) filled: V,
}

impl<V: Shorts> Survey<V> {
    #[inline(always)]
    pub(super) fn of(members: &[u8], cells: &Cells<V>) -> Self {
        let [mut union, mut shared, mut filled] = [cells.zero; 3];
        for &cell in members {
            let set = cells.get(cell);
            shared = shared | (union & set);
            union = union | set;
            filled = filled | if_single(set);
        }
        Self {
            union,
            shared,
            filled,
        }
    }
}
