//! Narrowing the cells of a sum.
//!
//! Up to three open cells are narrowed exactly. More are narrowed by the combinations of digits that
//! they can hold if they all differ, and else by bounds. The bounds for cells that differ are an
//! idea from Interactive Sudoku Solver, by sigh.

use super::cell_sets::{SetTable, contains};
use super::grid::Grid;
use crate::puzzle::{
    COMBINATION_DIGITS, CellIndex, MAX_SIZE, all_digits, bits, combinations, digit_of,
    fit_combination, highest_digit,
};

/// The next cells of a sum, which all differ and have one sign.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) len: usize,
    pub(super) sign: i32,
}

/// What a sum is narrowed in. No open cell has the digit of a filled peer.
pub(super) struct Summing<'a> {
    pub(super) grid: &'a mut Grid,
    pub(super) peers: &'a SetTable,
    pub(super) size: usize,
}

#[derive(Clone, Copy, Default)]
struct Term {
    cell: CellIndex,
    sign: i32,
}

/// Each narrows the grid, and returns false if the sum cannot be met.
impl Summing<'_> {
    /// For at most [`MAX_SIZE`] cells that all differ.
    #[inline]
    pub(super) fn cage(&mut self, cells: &[CellIndex], mut total: i32) -> bool {
        let (mut open, mut count) = ([0; 32], 0);
        for &cell in cells {
            let set = self.grid.get(cell);
            let is_filled = set & (set - 1) == 0;
            total -= i32::from(digit_of(set)) * i32::from(is_filled);
            open[count % 32] = cell;
            count += usize::from(!is_filled);
        }
        match open[..count] {
            [] => total == 0,
            [cell] => self.one(Term { cell, sign: 1 }, total),
            [first, second] => {
                let terms = [first, second].map(|cell| Term { cell, sign: 1 });
                let sets = pair(
                    [first, second].map(|it| self.grid.get(it)),
                    terms,
                    true,
                    total,
                );
                self.grid.keep(first, sets[0]);
                self.grid.keep(second, sets[1]);
                let required = if sets[0].count_ones() == 2 {
                    sets[0] & sets[1]
                } else {
                    0
                };
                required == 0 || self.grid.require(self.peers, &[first, second], required)
            }
            _ if self.size <= COMBINATION_DIGITS => self.by_combinations(&open[..count], total),
            [a, b, c] => self.three([a, b, c].map(|cell| Term { cell, sign: 1 }), total),
            _ => self.by_bounds::<false>(
                &open[..count],
                &[Part {
                    len: count,
                    sign: 1,
                }],
                total,
            ),
        }
    }

    /// For `cells` that are cut into `parts`.
    pub(super) fn signed(&mut self, cells: &[CellIndex], parts: &[Part], total: i32) -> bool {
        let (mut open, mut count, mut rest) = ([Term::default(); 4], 0, total);
        let (mut open_parts, mut last_open) = (0, (cells, 0, 0));
        for (part, sign) in split(cells, parts) {
            let (count_before, mut filled) = (count, 0);
            for &cell in part {
                let set = self.grid.get(cell);
                let is_filled = set & (set - 1) == 0;
                filled += i32::from(digit_of(set)) * i32::from(is_filled);
                open[count.min(3)] = Term { cell, sign };
                count += usize::from(!is_filled);
            }
            rest -= sign * filled;
            if count > count_before {
                (open_parts, last_open) = (open_parts + 1, (part, sign, filled));
            }
        }
        match (count, open, last_open) {
            (0, ..) => rest == 0,
            (1, [only, ..], _) => self.one(only, rest),
            (_, _, (part, sign, filled)) if open_parts == 1 => {
                self.cage(part, sign * rest + filled)
            }
            (2, [first, second, ..], _) => {
                let sets = [first, second].map(|it| self.grid.get(it.cell));
                let sets = pair(sets, [first, second], self.differ(first, second), rest);
                self.grid.keep(first.cell, sets[0]);
                self.grid.keep(second.cell, sets[1]);
                true
            }
            (3, [a, b, c, _], _) => self.three([a, b, c], rest),
            _ => self.by_bounds::<false>(cells, parts, total),
        }
    }

    fn differ(&self, first: Term, second: Term) -> bool {
        contains(self.peers.of(first.cell.into()), second.cell.into())
    }

    fn one(&mut self, term: Term, total: i32) -> bool {
        self.grid.keep(term.cell, shifted(1, term.sign * total - 1));
        true
    }

    fn three(&mut self, terms: [Term; 3], total: i32) -> bool {
        let [first, second, third] = terms;
        let sets = terms.map(|it| self.grid.get(it.cell));
        let clashes = [second, third].map(|it| if self.differ(first, it) { u32::MAX } else { 0 });
        let (others_differ, mut possible) = (self.differ(second, third), [0; 3]);
        for digit in bits(sets[0]) {
            let others = [
                sets[1] & !(digit & clashes[0]),
                sets[2] & !(digit & clashes[1]),
            ];
            let rest = total - first.sign * i32::from(digit_of(digit));
            let others = pair(others, [second, third], others_differ, rest);
            possible[0] |= if others[0] != 0 { digit } else { 0 };
            possible[1] |= others[0];
            possible[2] |= others[1];
        }
        for (term, possible) in terms.into_iter().zip(possible) {
            self.grid.keep(term.cell, possible);
        }
        true
    }

    fn by_combinations(&mut self, cells: &[CellIndex], total: i32) -> bool {
        let (mut sets, mut possible) = ([0; MAX_SIZE], [0; MAX_SIZE]);
        let (sets, mut union, mut shared) = (&mut sets[..cells.len()], 0, 0);
        for (set, &cell) in sets.iter_mut().zip(cells) {
            *set = self.grid.get(cell);
            shared |= union & *set;
            union |= *set;
        }
        let mut required = u32::MAX;
        for combination in combinations(union, cells.len(), total.into()) {
            if fit_combination(combination, sets, shared, &mut possible) {
                required &= combination;
            }
        }
        if required == u32::MAX {
            return false;
        }
        for (&cell, possible) in cells.iter().zip(possible) {
            self.grid.keep(cell, possible);
        }
        self.grid.require(self.peers, cells, required)
    }

    /// With `WEIGHTED`, the sign of a part may be any weight but 0.
    pub(super) fn by_bounds<const WEIGHTED: bool>(
        &mut self,
        cells: &[CellIndex],
        parts: &[Part],
        total: i32,
    ) -> bool {
        let scale = |sign: i32| if WEIGHTED { sign.abs() } else { 1 };
        let (mut least, mut most) = (0, 0);
        for (part, sign) in split(cells, parts) {
            let Some(bounds) = self.bounds(part) else {
                return false;
            };
            least += scale(sign) * if sign > 0 { bounds.least } else { -bounds.most };
            most += scale(sign) * if sign > 0 { bounds.most } else { -bounds.least };
        }
        let slack = [total - least, most - total];
        if slack[0].min(slack[1]) < 0 {
            return false;
        }
        if !WEIGHTED && slack[0].min(slack[1]) >= self.size as i32 - 1 {
            return true;
        }
        for (part, sign) in split(cells, parts) {
            let Some(bounds) = self.bounds(part) else {
                return false;
            };
            let [up, down] = if sign > 0 {
                slack
            } else {
                [slack[1], slack[0]]
            }
            .map(|it| it / scale(sign));
            // In ascending order, each digit is within the slack of its place in either extreme.
            let (mut raised, mut lowered) = (bounds.lowest, bounds.highest);
            (0..up.min(self.size as i32)).for_each(|_| raised |= raised << 1);
            (0..down.min(self.size as i32)).for_each(|_| lowered |= lowered >> 1);
            for &cell in part {
                let set = self.grid.get(cell);
                let top = i32::from(digit_of(set)) + up + bounds.least - bounds.plain_least;
                let bottom = i32::from(highest_digit(set)) - down - bounds.plain_most + bounds.most;
                let range =
                    all_digits(top.min(31) as usize) & !all_digits(bottom.max(1) as usize - 1);
                self.grid.keep(cell, raised & lowered & range);
            }
        }
        true
    }

    /// `None` if the cells cannot all differ.
    #[inline]
    fn bounds(&self, part: &[CellIndex]) -> Option<Bounds> {
        let mut bounds = Bounds::default();
        // The highest digits are found from the top, in a mirror image.
        let (mut lowest, mut mirrored) = (0u64, 0u64);
        for &cell in part {
            let set = self.grid.get(cell);
            let (low, high) = (i32::from(digit_of(set)), i32::from(highest_digit(set)));
            // Adding a bit carries it to the first free place at or above its own.
            let raised = (lowest + (1 << low)) & !lowest;
            let lowered = (mirrored + (1 << (32 - high))) & !mirrored;
            (lowest, mirrored) = (lowest | raised, mirrored | lowered);
            bounds.least += raised.trailing_zeros() as i32;
            bounds.most += 32 - lowered.trailing_zeros() as i32;
            bounds.plain_least += low;
            bounds.plain_most += high;
        }
        (bounds.lowest, bounds.highest) = ((lowest >> 1) as u32, (mirrored as u32).reverse_bits());
        (lowest >> (self.size + 1) == 0 && mirrored >> 32 == 0).then_some(bounds)
    }
}

/// Of cells that all differ.
#[derive(Default)]
struct Bounds {
    /// The lowest different digits that they could have, and the highest; and the sum of each.
    lowest: u32,
    highest: u32,
    least: i32,
    most: i32,
    /// The sums if digits could repeat.
    plain_least: i32,
    plain_most: i32,
}

#[inline]
fn split<'a>(
    mut cells: &'a [CellIndex],
    parts: &[Part],
) -> impl Iterator<Item = (&'a [CellIndex], i32)> {
    parts.iter().map(move |part| {
        let front;
        (front, cells) = cells.split_at(part.len);
        (front, part.sign)
    })
}

/// Every digit of `set` plus `step`, where that leaves a digit.
#[inline]
fn shifted(set: u32, step: i32) -> u32 {
    if step.unsigned_abs() >= 32 {
        0
    } else {
        (u64::from(set) << 32 >> (32 - step).min(63)) as u32
    }
}

/// The digits of two cells that have a partner in the other.
#[inline]
fn pair(sets: [u32; 2], terms: [Term; 2], must_differ: bool, total: i32) -> [u32; 2] {
    let total = terms[0].sign * total;
    if terms[0].sign != terms[1].sign {
        let first = if must_differ && total == 0 {
            0
        } else {
            sets[0] & shifted(sets[1], total)
        };
        return [first, shifted(first, -total)];
    }
    // Reversing the bits turns each digit d into 33 - d.
    let complement = |set: u32| shifted(set.reverse_bits(), total - 33);
    let half = if must_differ && total % 2 == 0 {
        shifted(1, total / 2 - 1)
    } else {
        0
    };
    [
        sets[0] & complement(sets[1]) & !half,
        sets[1] & complement(sets[0]) & !half,
    ]
}
