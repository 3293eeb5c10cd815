//! A sandwich: the digits between the 1 and the highest digit of a line have a given sum.

use crate::puzzle::combinations::{COMBINATION_DIGITS, combinations};
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bit, digit_of, highest_digit};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Any,
    ..Definition::new("sandwich", "sandwich", Cells::AtLeast(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let filter = Sandwich {
        range: it.range,
        total: it.value.into(),
        is_in_line: it.is_in_line(),
    };
    out.filtered(it.cells, Box::new(filter));
}

struct Sandwich {
    range: DigitRange,
    total: i64,
    /// Its cells are in one row or column, so no digit repeats. In any other sandwich the first lowest and
    /// the first highest digit count, and it is judged only once it is full.
    is_in_line: bool,
}

impl Sandwich {
    /// The digits that the cells between the two ends can have, if they can have the sum.
    fn filling(&self, cells: &[u32], inner_digits: u32) -> Option<u32> {
        let (mut union, mut least, mut most) = (0, 0, 0);
        let total = self.range.rank_sum(self.total, cells.len() as i32);
        for cell in cells.iter().map(|cell| cell & inner_digits) {
            if cell == 0 {
                return None;
            }
            union |= cell;
            least += i64::from(digit_of(cell));
            most += i64::from(highest_digit(cell));
        }
        if !(least..=most).contains(&total) {
            return None;
        }
        if self.range.count() > COMBINATION_DIGITS {
            return Some(union);
        }
        combinations(union, cells.len(), total)
            .filter(|set| cells.iter().all(|cell| cell & set != 0))
            .reduce(|union, set| union | set)
    }
}

impl Filter for Sandwich {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (low, high) = (bit(1), bit(self.range.count() as u8));
        if !self.is_in_line {
            return self
                .judge_if_full(candidates, self.range)
                .map(|_| low | high);
        }
        let inner_digits = all_digits(self.range.count()) & !(low | high);
        let mut possible = [0; MAX_SIZE];
        for first in 0..candidates.len() {
            if candidates[first] & (low | high) != 0 {
                for last in first + 1..candidates.len() {
                    let fits =
                        |a: u32, b: u32| candidates[first] & a != 0 && candidates[last] & b != 0;
                    let mut outside = candidates[last + 1..].iter();
                    if (fits(low, high) || fits(high, low))
                        && outside.all(|cell| cell & inner_digits != 0)
                        && let Some(filling) =
                            self.filling(&candidates[first + 1..last], inner_digits)
                    {
                        for (a, b) in [(low, high), (high, low)] {
                            if fits(a, b) {
                                possible[first] |= a;
                                possible[last] |= b;
                            }
                        }
                        // A filling with no choice of digits leaves none of them for the outside.
                        let has_choice = filling.count_ones() as usize > last - first - 1;
                        let rest = if has_choice {
                            inner_digits
                        } else {
                            inner_digits & !filling
                        };
                        for (index, cell) in possible[..candidates.len()].iter_mut().enumerate() {
                            if first < index && index < last {
                                *cell |= filling;
                            } else if index != first && index != last {
                                *cell |= rest;
                            }
                        }
                    }
                }
            }
            if candidates[first] & inner_digits == 0 {
                break;
            }
        }
        for (cell, possible) in candidates.iter_mut().zip(possible) {
            *cell &= possible;
        }
        Some(low | high)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let (lowest, highest, total) = (range.lowest(), range.highest(), self.total);
        let place = |digit: u8| digits.iter().position(|&it| it == digit);
        let (Some(low), Some(high)) = (place(lowest), place(highest)) else {
            return Some(format!("lacks its {lowest} or its {highest}"));
        };
        let inner = &digits[low.min(high) + 1..low.max(high)];
        let sum: i64 = inner.iter().map(|&digit| i64::from(digit)).sum();
        (sum != total)
            .then(|| format!("sums to {sum} between the {lowest} and the {highest}, not {total}"))
    }

    fn cost(&self, cells: usize) -> usize {
        // Above nine digits, a filling may have hundreds of combinations.
        if self.is_in_line && (10..=COMBINATION_DIGITS).contains(&self.range.count()) {
            cells * cells * cells * (self.range.count() - 9)
        } else if self.is_in_line {
            cells * cells * cells / 2
        } else {
            cells
        }
    }
}
