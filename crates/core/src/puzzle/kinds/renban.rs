//! A renban line: consecutive digits in any order.

use crate::puzzle::combinations::narrow_to_sets;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::all_digits;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition =
    Definition::new("renban", "renban line", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.distinct(it.cells);
    out.filtered(it.cells, Box::new(Renban { size: it.size }));
}

struct Renban {
    size: usize,
}

impl Renban {
    fn runs(&self, len: usize) -> impl Iterator<Item = u32> {
        (0..(self.size + 1).saturating_sub(len)).map(move |start| all_digits(len) << start)
    }
}

impl Filter for Renban {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        narrow_to_sets(candidates, self.runs(candidates.len()))
    }

    fn digit_sets(&self, cells: usize) -> Option<Vec<u32>> {
        Some(self.runs(cells).collect())
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let (lowest, highest) = (digits.iter().min()?, digits.iter().max()?);
        let missing = (*lowest..*highest).find(|digit| !digits.contains(digit))?;
        Some(format!("has {lowest} and {highest}, but no {missing}"))
    }
}
