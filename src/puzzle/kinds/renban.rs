//! A renban line: consecutive digits in any order.

use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::digit_set::all_digits;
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

impl Filter for Renban {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let union = candidates.iter().fold(0, |union, cell| union | cell);
        let (mut possible, mut required) = (0, u32::MAX);
        for start in 0..=self.size.checked_sub(candidates.len())? {
            let run = all_digits(candidates.len()) << start;
            if run & !union == 0 && candidates.iter().all(|cell| cell & run != 0) {
                possible |= run;
                required &= run;
            }
        }
        candidates.iter_mut().for_each(|cell| *cell &= possible);
        (possible != 0).then_some(required)
    }

    fn fault(&self, digits: &[u8]) -> Option<String> {
        let (lowest, highest) = (digits.iter().min()?, digits.iter().max()?);
        let missing = (*lowest..*highest).find(|digit| !digits.contains(digit))?;
        Some(format!("has {lowest} and {highest}, but no {missing}"))
    }
}
