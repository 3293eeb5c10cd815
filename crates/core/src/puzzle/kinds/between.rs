//! A between line: the inner digits lie strictly between those at its ends.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, digit_of, highest_digit};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition =
    Definition::new("between", "between line", Cells::AtLeast(2), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    if it.cells.len() > 2 {
        out.filtered(it.cells, Box::new(Between));
    }
}

struct Between;

/// What is left for the low end, the inner cells and the high end, in that order of size.
fn rising(low: u32, inner: &[u32], high: u32) -> [u32; 3] {
    let above = |digit: u8| !all_digits(digit.into());
    let below = |digit: u8| all_digits(usize::from(digit) - 1);
    let middle = above(digit_of(low)) & below(highest_digit(high));
    let mut ends = [low, high];
    for cell in inner.iter().map(|cell| cell & middle) {
        if cell == 0 {
            return [0; 3];
        }
        ends = [
            ends[0] & below(highest_digit(cell)),
            ends[1] & above(digit_of(cell)),
        ];
    }
    [ends[0], middle, ends[1]]
}

impl Filter for Between {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let [first, inner @ .., last] = candidates else {
            return Some(0);
        };
        let (up, down) = (rising(*first, inner, *last), rising(*last, inner, *first));
        (*first, *last) = (up[0] | down[2], up[2] | down[0]);
        inner.iter_mut().for_each(|cell| *cell &= up[1] | down[1]);
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let [first, inner @ .., last] = digits else {
            return None;
        };
        let outside = inner
            .iter()
            .find(|&digit| digit <= first.min(last) || digit >= first.max(last))?;
        Some(format!(
            "has {outside}, which is not between {first} and {last}"
        ))
    }
}
