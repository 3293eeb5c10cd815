//! The open cells of a sum, and the ways to narrow them, from the simplest to the exact one.

use crate::puzzle::{CellIndex, fit_combination};
use crate::variant_logic::grid::FILLED;
use crate::variant_logic::model::{Model, RuleIndex};
use crate::variant_logic::sets::{count, ones};

/// A sum with more open cells says nothing yet.
const MAX_OPEN: usize = 25;
/// The most choices of digits that are tried in listing combinations, and in listing fillings.
const MAX_COMBINATION_TRIES: usize = 2_000;
const MAX_FILLING_TRIES: usize = 3_000;

/// The digits of the open cells, each as the index of its bit and times its weight, sum to `rest`.
#[derive(Clone)]
pub(crate) struct OpenSum {
    pub(crate) len: usize,
    /// Where each is among the rule's cells.
    pub(crate) places: [u16; MAX_OPEN],
    pub(crate) sets: [u32; MAX_OPEN],
    pub(crate) weights: [i32; MAX_OPEN],
    /// The others that each one sees.
    sees: [u32; MAX_OPEN],
    pub(crate) rest: i64,
}

#[inline]
fn lowest(set: u32) -> i64 {
    set.trailing_zeros().into()
}

#[inline]
fn highest(set: u32) -> i64 {
    31 - i64::from(set.leading_zeros())
}

/// The digits from `low` to `high`, which may be any numbers.
#[inline]
pub(crate) fn span(low: i64, high: i64) -> u32 {
    let below = |end: i64| (1u32 << end.clamp(0, 31)) - 1;
    below(high + 1) & !below(low)
}

impl OpenSum {
    /// `sets` are those of the rule's cells, as a grid has them. None is empty.
    #[inline]
    pub(crate) fn new(model: &Model, rule: RuleIndex, sets: &[u32]) -> Option<Self> {
        let (cells, (weights, total)): (&[CellIndex], _) =
            (&model.rule_cells[rule], model.sum(rule)?);
        let mut sum = Self {
            len: 0,
            places: [0; MAX_OPEN],
            sets: [0; MAX_OPEN],
            weights: [0; MAX_OPEN],
            sees: [0; MAX_OPEN],
            rest: total,
        };
        for (place, (&set, &weight)) in sets.iter().zip(weights).enumerate() {
            sum.rest -= i64::from(weight) * model.lowest;
            if set & FILLED != 0 {
                sum.rest -= i64::from(weight) * lowest(set);
            } else if weight != 0 {
                let at = sum.len;
                *sum.sets.get_mut(at)? = set;
                (sum.places[at], sum.weights[at], sum.len) = (place as u16, weight, at + 1);
                for earlier in 0..at {
                    let sees = u32::from(
                        model.sees(cells[place], cells[usize::from(sum.places[earlier])]),
                    );
                    sum.sees[at] |= sees << earlier;
                    sum.sees[earlier] |= sees << at;
                }
            }
        }
        Some(sum)
    }

    /// Writes its sets back among the rule's.
    #[inline]
    pub(crate) fn store(&self, sets: &mut [u32]) {
        (0..self.len).for_each(|at| sets[usize::from(self.places[at])] = self.sets[at]);
    }

    pub(crate) fn everyone(&self) -> u32 {
        (1 << self.len) - 1
    }

    /// Whether the open cells are different digits that are simply added.
    pub(crate) fn is_cage(&self) -> bool {
        let is_plain = |at: usize| {
            self.sees[at] | 1 << at == self.everyone() && self.weights[at] == self.weights[0]
        };
        self.weights[0].abs() == 1 && (0..self.len).all(is_plain)
    }

    /// The least, or the greatest, that the digits at `members` come to, each times the size of its
    /// weight. Cells that all see each other count as different digits.
    pub(crate) fn extreme(&self, mut members: u32, is_greatest: bool) -> i64 {
        let mut total = 0;
        while members != 0 {
            let weight = self.weights[members.trailing_zeros() as usize].abs();
            // The greatest digits are the least of the mirrored sets.
            let (mut group, mut union, mut starts, mut len) = (0, 0, [0; MAX_OPEN], 0);
            for at in ones(members) {
                if self.sees[at] & group == group && self.weights[at].abs() == weight {
                    let set = if is_greatest {
                        self.sets[at].reverse_bits()
                    } else {
                        self.sets[at]
                    };
                    (group, union) = (group | 1 << at, union | set);
                    starts[len] = lowest(set) as u8;
                    len += 1;
                }
            }
            starts[..len].sort_unstable();
            for &start in &starts[..len] {
                union &= u32::MAX.checked_shl(start.into()).unwrap_or(0);
                let digit = lowest(union);
                union &= union.wrapping_sub(1);
                total += i64::from(weight) * if is_greatest { 31 - digit } else { digit };
            }
            members &= !group;
        }
        total
    }

    /// The other cells whose weights have the sign of the one `at`, and those with the other sign.
    pub(crate) fn sides(&self, at: usize) -> [u32; 2] {
        let is_beside = |other: &usize| (self.weights[*other] > 0) == (self.weights[at] > 0);
        let beside: u32 = (0..self.len).filter(is_beside).map(|it| 1 << it).sum();
        [beside & !(1 << at), self.everyone() & !beside]
    }

    /// The least and the greatest digit that the others leave for the cell `at`.
    pub(crate) fn limits(&self, at: usize) -> [i64; 2] {
        let ([beside, opposite], weight) = (self.sides(at), i64::from(self.weights[at]));
        let share = |is_greatest: bool| {
            self.rest * weight.signum() + self.extreme(opposite, is_greatest)
                - self.extreme(beside, !is_greatest)
        };
        [
            -(-share(false)).div_euclid(weight.abs()),
            share(true).div_euclid(weight.abs()),
        ]
    }

    pub(crate) fn keep_within_limits(&mut self, ticks: &mut usize) {
        *ticks += 2 * self.len.pow(2);
        let before = self.clone();
        for at in 0..self.len {
            let [low, high] = before.limits(at);
            self.sets[at] &= span(low, high);
        }
    }

    /// If all cells but one are known to be odd or even, that one is known too.
    pub(crate) fn keep_parity(&mut self) {
        const EVEN: u32 = 0x5555_5555;
        let (mut rest, mut free) = (self.rest, None);
        for at in (0..self.len).filter(|&it| self.weights[it] % 2 != 0) {
            if self.sets[at] & EVEN == 0 {
                rest -= 1;
            } else if self.sets[at] & !EVEN != 0 && free.replace(at).is_some() {
                return;
            }
        }
        if let Some(at) = free {
            self.sets[at] &= if rest % 2 == 0 { EVEN } else { !EVEN };
        }
    }

    /// Shows `each` the sets of the cells' digits that make the sum, if it [is a
    /// cage](Self::is_cage). None if it is not, or if there are too many.
    pub(crate) fn for_each_combination(
        &self,
        ticks: &mut usize,
        mut each: impl FnMut(u32),
    ) -> Option<()> {
        fn extend(
            taken: u32,
            mut digits: u32,
            missing: i64,
            rest: i64,
            tries: &mut usize,
            each: &mut impl FnMut(u32),
        ) {
            if missing == 1 {
                if digits & span(rest, rest) != 0 {
                    each(taken | 1 << rest);
                }
                return;
            }
            let steps = missing * (missing - 1) / 2;
            while count(digits) as i64 >= missing && *tries < MAX_COMBINATION_TRIES {
                let digit = lowest(digits);
                if missing * digit + steps > rest || missing * highest(digits) - steps < rest {
                    return;
                }
                digits &= digits - 1;
                *tries += 1;
                extend(
                    taken | 1 << digit,
                    digits,
                    missing - 1,
                    rest - digit,
                    tries,
                    each,
                );
            }
        }
        self.is_cage().then_some(())?;
        let (union, mut tries) = (self.sets.iter().fold(0, |all, it| all | it), 0);
        extend(
            0,
            union,
            self.len as i64,
            self.rest * i64::from(self.weights[0]),
            &mut tries,
            &mut each,
        );
        *ticks += 2 + 2 * tries;
        (tries < MAX_COMBINATION_TRIES).then_some(())
    }

    /// Keeps the digits of the combinations, whichever cell has which. With `must_be_single` it does
    /// nothing if there are several.
    pub(crate) fn keep_combinations(&mut self, must_be_single: bool, ticks: &mut usize) {
        let (mut union, mut found) = (0, 0);
        let listed =
            self.for_each_combination(ticks, |it| (union, found) = (union | it, found + 1));
        if listed.is_some() && (found == 1 || !must_be_single) {
            self.sets.iter_mut().for_each(|it| *it &= union);
        }
    }

    /// As [`Self::for_each_combination`], but only those that seem to fit the cells. Returns what each
    /// cell can hold in them.
    pub(crate) fn fitting_combinations(
        &self,
        ticks: &mut usize,
        mut each: impl FnMut(u32),
    ) -> Option<[u32; MAX_OPEN]> {
        let sets = &self.sets[..self.len];
        let [_, shared] = sets
            .iter()
            .fold([0, 0], |[once, twice], it| [once | it, twice | once & it]);
        let (mut possible, mut tried) = ([0; MAX_OPEN], 0);
        let listed = self.for_each_combination(ticks, |it| {
            tried += 1;
            if fit_combination(it, sets, shared, &mut possible) {
                each(it);
            }
        });
        *ticks += tried * self.len / 2;
        listed.map(|()| possible)
    }

    /// Keeps the digits of the ways to fill the cells, and any for which the tries ran out.
    pub(crate) fn keep_fillings(&mut self, ticks: &mut usize) {
        if self.len > 3
            && let Some(possible) = self.fitting_combinations(ticks, |_| {})
        {
            self.sets = possible;
        }
        let mut search = Search {
            sum: self,
            sets: self.sets,
            reach: [[0; 2]; MAX_OPEN],
            digits: [0; MAX_OPEN],
            found: [0; MAX_OPEN],
            tries: 0,
        };
        let mut kept = self.sets;
        for at in 0..self.len {
            for digit in ones(kept[at]).map(|it| 1 << it) {
                let is_due = search.found[at] & digit == 0 && search.tries < MAX_FILLING_TRIES;
                if is_due && !kept[..self.len].contains(&0) && !search.has_filling(&kept, at, digit)
                {
                    kept[at] &= !digit;
                }
            }
        }
        *ticks += search.tries;
        self.sets = kept;
    }
}

/// Looks for one filling at a time, from the last cell to the first.
struct Search<'a> {
    sum: &'a OpenSum,
    sets: [u32; MAX_OPEN],
    /// The least and the most that the cells before each come to.
    reach: [[i64; 2]; MAX_OPEN],
    /// Of the cells that are filled so far.
    digits: [u32; MAX_OPEN],
    /// What each cell holds in the fillings so far. Other digits are tried first.
    found: [u32; MAX_OPEN],
    tries: usize,
}

impl Search<'_> {
    /// Whether a filling from `sets` has `digit` in the cell `at`, or the tries ran out.
    fn has_filling(&mut self, sets: &[u32; MAX_OPEN], at: usize, digit: u32) -> bool {
        let sum = self.sum;
        self.tries += 1 + sum.len / 2;
        let mut reach = [0, 0];
        for (other, &set) in sets[..sum.len].iter().enumerate() {
            let set = match other == at {
                true => digit,
                false => set & !(digit * (sum.sees[at] >> other & 1)),
            };
            if set == 0 {
                return false;
            }
            (self.sets[other], self.reach[other]) = (set, reach);
            let ends = [lowest(set), highest(set)].map(|it| it * i64::from(sum.weights[other]));
            reach = [
                reach[0] + ends[0].min(ends[1]),
                reach[1] + ends[0].max(ends[1]),
            ];
        }
        self.fill(sum.len - 1, sum.rest) || self.tries >= MAX_FILLING_TRIES
    }

    /// Whether the cells up to `at` can come to `rest`.
    fn fill(&mut self, at: usize, rest: i64) -> bool {
        let sum = self.sum;
        let (weight, [least, most]) = (i64::from(sum.weights[at]), self.reach[at]);
        let mut options =
            ones(sum.sees[at] >> at).fold(self.sets[at], |set, it| set & !self.digits[at + it]);
        options &= match weight {
            1 => span(rest - most, rest - least),
            -1 => span(least - rest, most - rest),
            _ => ones(options)
                .filter(|&it| (least..=most).contains(&(rest - weight * it as i64)))
                .map(|it| 1 << it)
                .sum(),
        };
        self.tries += 1;
        while options != 0 && self.tries < MAX_FILLING_TRIES {
            let new = options & !self.found[at];
            let digit = lowest(if new == 0 { options } else { new });
            options &= !(1 << digit);
            self.digits[at] = 1 << digit;
            if at == 0 || self.fill(at - 1, rest - weight * digit) {
                self.found[at] |= 1 << digit;
                return true;
            }
        }
        false
    }
}
