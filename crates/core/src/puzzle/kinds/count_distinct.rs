//! A cell that counts the different digits in some cells.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bit, digit_of, highest_digit};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition =
    Definition::new("count_distinct", "count of digits", Cells::Any(2), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(it.cells, Box::new(CountDistinct(it.range)));
}

struct CountDistinct(DigitRange);

impl Filter for CountDistinct {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (count, others) = candidates.split_first_mut()?;
        let filled = others
            .iter()
            .filter(|it| it.is_power_of_two())
            .fold(0, |union, cell| union | cell);
        // Cells that have no candidate in common need a digit each.
        let (mut taken, mut least) = (filled, filled.count_ones() as usize);
        let (mut union, mut may_add) = (0, 0);
        for &cell in &*others {
            if cell & taken == 0 {
                (taken, least) = (taken | cell, least + 1);
            }
            (union, may_add) = (union | cell, may_add + usize::from(cell & !filled != 0));
        }
        let all_new = filled.count_ones() as usize + may_add;
        *count &= (all_digits(all_new.min(union.count_ones() as usize)) & !all_digits(least - 1))
            << self.0.shift();
        (*count != 0).then_some(())?;
        for cell in others {
            if usize::from(self.0.digit(highest_digit(*count))) == least {
                *cell &= taken;
            }
            if usize::from(self.0.digit(digit_of(*count))) == all_new && *cell & !filled != 0 {
                *cell &= !filled;
            }
        }
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let (count, others) = (range.digit(ranks[0]), &ranks[1..]);
        let found = others
            .iter()
            .fold(0, |union, &it| union | bit(it))
            .count_ones();
        (found != count.into()).then(|| format!("says {count}, and there are {found}"))
    }
}
