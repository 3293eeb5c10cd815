//! A quadruple: digits that must all occur among the cells.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{bit, bits, digit_of};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    has_digits: true,
    ..Definition::new("quadruple", "quadruple", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let mut filter = Quadruple {
        digits: 0,
        counts: [0; MAX_SIZE + 1],
        total: it.ranks.len(),
    };
    for &digit in it.ranks {
        filter.digits |= bit(digit);
        filter.counts[usize::from(digit)] += 1;
    }
    out.filtered(it.cells, Box::new(filter));
}

struct Quadruple {
    digits: u32,
    /// How often each digit is listed, and the sum of those.
    counts: [usize; MAX_SIZE + 1],
    total: usize,
}

impl Quadruple {
    fn count(&self, digit: u32) -> usize {
        self.counts[usize::from(digit_of(digit))]
    }
}

impl Filter for Quadruple {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (mut wanted, mut wanted_count) = (0, self.total);
        for digit in bits(self.digits) {
            let places = candidates.iter().filter(|&cell| cell & digit != 0).count();
            if places.checked_sub(self.count(digit))? == 0 {
                for cell in candidates.iter_mut().filter(|cell| **cell & digit != 0) {
                    *cell = digit;
                }
            }
            let placed = candidates.iter().filter(|&&cell| cell == digit).count();
            wanted_count -= placed.min(self.count(digit));
            if placed < self.count(digit) {
                wanted |= digit;
            }
        }
        // If only as many open cells can take the missing digits as there are of them, all must.
        let can_help = |cell: u32| !cell.is_power_of_two() && cell & wanted != 0;
        let helpers = candidates.iter().filter(|&&cell| can_help(cell)).count();
        if helpers.checked_sub(wanted_count)? == 0 {
            for cell in candidates.iter_mut().filter(|cell| can_help(**cell)) {
                *cell &= wanted;
            }
        }
        Some(self.digits)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        bits(self.digits).find_map(|wanted| {
            let (digit, needed) = (range.digit(digit_of(wanted)), self.count(wanted));
            match ranks.iter().filter(|&&it| bit(it) == wanted).count() {
                0 => Some(format!("has no {digit}")),
                found if found < needed => {
                    Some(format!("has {found} of the digit {digit}, not {needed}"))
                }
                _ => None,
            }
        })
    }

    fn cost(&self, cells: usize) -> usize {
        2 * cells * (1 + self.digits.count_ones() as usize)
    }
}
