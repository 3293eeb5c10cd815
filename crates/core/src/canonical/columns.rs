//! The orders of the columns that make one more row smallest and leave the rows above unchanged.
//!
//! A column is *free* while it is blank in every row of the form so far, and a stack is free while
//! its three columns are. Free columns may change places within their stack, and free stacks with
//! each other, with no effect on those rows. A blank is the smallest value, so the free columns
//! are the first of their stack and the free stacks are the first stacks.
//!
//! The next row is smallest when the free columns of each stack are sorted by their values in it,
//! and then the free stacks by theirs. Equal values leave a choice. Blanks stay free, which puts
//! the choice off. Any other equal values are [`NEW`] digits, whose order decides their labels,
//! and so each of their orders has to be tried.

use std::array::from_fn;

/// The value of a digit that has no label yet. A blank is 0, and any other digit is its label.
///
/// Labels are given in order of appearance. So where two rows first differ, a new digit would get
/// the same label in either, and one above all others: rows compare as their values do.
pub(super) const NEW: u8 = 10;

/// Something for each column, by stack.
pub(super) type Stacks = [[u8; 3]; 3];

pub(super) const IN_ORDER: Stacks = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];

/// The values of a row, four bits each with the first highest, so that keys compare as rows do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u64);

impl Key {
    pub(super) const ABOVE_ALL: Self = Self(u64::MAX);

    pub(super) fn values(self) -> Stacks {
        from_fn(|stack| from_fn(|i| (self.0 >> (32 - 12 * stack - 4 * i)) as u8 & 15))
    }
}

/// How many stacks are free, and how many columns of each stack.
#[derive(Clone, Copy)]
pub(super) struct Free {
    stacks: u8,
    columns: [u8; 3],
}

impl Free {
    pub(super) const ALL: Self = Self {
        stacks: 3,
        columns: [3; 3],
    };

    /// The smallest row that `values` can be made into.
    #[inline(always)]
    pub(super) fn smallest(self, values: Stacks) -> Key {
        let stack = |i: usize| join(sort_first(self.columns[i], values[i].map(u64::from)), 4);
        let stacks = [stack(0), stack(1), stack(2)];
        Key(join(sort_first(self.stacks, stacks), 12))
    }

    /// `columns`, which hold `values`, in an order that gives the smallest row.
    #[inline(always)]
    pub(super) fn sort(self, columns: Stacks, values: Stacks) -> Stacks {
        // Each number has values above and columns below, so the columns move with the values.
        let stack = |i: usize| {
            let cells = from_fn(|j| u64::from(values[i][j]) << 24 | u64::from(columns[i][j]));
            join(sort_first(self.columns[i], cells), 8)
        };
        sort_first(self.stacks, [stack(0), stack(1), stack(2)])
            .map(|stack| [(stack >> 16) as u8, (stack >> 8) as u8, stack as u8])
    }

    /// Replaces `choices` with every way to reorder the new digits of the sorted `row` that
    /// leaves its values as they are. A choice names, for each place, the place to take it from.
    pub(super) fn list_choices(self, row: Stacks, choices: &mut Vec<Stacks>) {
        let stacks = row.map(|stack| join(stack.map(u64::from), 4));
        let within = |i: usize| orders_of_equals(self.columns[i], row[i].map(u64::from));
        let (first, second, third) = (within(0), within(1), within(2));
        choices.clear();
        for stacks in orders_of_equals(self.stacks, stacks) {
            for a in first {
                for b in second {
                    for c in third {
                        let orders = [a, b, c];
                        choices.push(from_fn(|i| orders[i].map(|j| 3 * stacks[i] + j)));
                    }
                }
            }
        }
    }

    /// What is still free below the sorted `row`.
    pub(super) fn after(self, row: Stacks) -> Self {
        let columns = from_fn(|i| self.columns[i].min(leading(row[i].map(|value| value == 0))));
        Self {
            stacks: leading(columns.map(|count| count == 3)),
            columns,
        }
    }
}

#[inline(always)]
fn join([a, b, c]: [u64; 3], shift: u32) -> u64 {
    (a << shift | b) << shift | c
}

fn leading([a, b, c]: [bool; 3]) -> u8 {
    u8::from(a) + u8::from(a & b) + u8::from(a & b & c)
}

/// Sorts the first `count` items.
#[inline(always)]
fn sort_first(count: u8, [mut a, mut b, mut c]: [u64; 3]) -> [u64; 3] {
    if count >= 2 {
        (a, b) = (a.min(b), a.max(b));
    }
    if count == 3 {
        (b, c) = (b.min(c), b.max(c));
        (a, b) = (a.min(b), a.max(b));
    }
    [a, b, c]
}

/// The orders that only exchange equal items, other than blanks, among the first `count`, which
/// are sorted.
fn orders_of_equals(count: u8, [a, b, c]: [u64; 3]) -> &'static [[u8; 3]] {
    #[rustfmt::skip]
    const ORDERS: [&[[u8; 3]]; 4] = [
        &[[0, 1, 2]],
        &[[0, 1, 2], [1, 0, 2]],
        &[[0, 1, 2], [0, 2, 1]],
        &[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]],
    ];
    let first_two = (count >= 2) & (a == b) & (b != 0);
    let last_two = (count == 3) & (b == c) & (b != 0);
    ORDERS[usize::from(first_two) + 2 * usize::from(last_two)]
}
