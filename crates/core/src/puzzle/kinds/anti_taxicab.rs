//! Anti-taxicab: two cells that both hold d are never d steps apart, along rows and columns.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::digit_of;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::Position;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition =
    Definition::new("anti_taxicab", "anti-taxicab rule", Cells::None, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(&it.all_cells(), Box::new(AntiTaxicab { size: it.size }));
}

struct AntiTaxicab {
    size: usize,
}

impl AntiTaxicab {
    /// The cells that are so many `steps` from `cell`.
    fn around(&self, cell: usize, steps: u8) -> impl Iterator<Item = usize> + use<> {
        let (size, steps) = (self.size, usize::from(steps));
        (0..size).flat_map(move |row| {
            let across = steps.checked_sub(row.abs_diff(cell / size));
            let columns = [
                across.and_then(|it| (cell % size).checked_sub(it)),
                across.map(|it| cell % size + it),
            ];
            columns
                .into_iter()
                .flatten()
                .filter(move |&it| it < size)
                .map(move |column| row * size + column)
        })
    }
}

impl Filter for AntiTaxicab {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        for cell in 0..candidates.len() {
            let digit = candidates[cell];
            if digit.is_power_of_two() {
                self.around(cell, digit_of(digit))
                    .for_each(|other| candidates[other] &= !digit);
            }
        }
        Some(0)
    }

    fn fault(&self, digits: &[u8]) -> Option<String> {
        digits.iter().enumerate().find_map(|(cell, &digit)| {
            let other = self.around(cell, digit).find(|&it| digits[it] == digit)?;
            let [here, there] = [cell, other].map(|it| Position::at(it, self.size));
            Some(format!("is broken by {digit} at {here} and {there}"))
        })
    }

    fn cost(&self, cells: usize) -> usize {
        4 * cells * self.size
    }
}
