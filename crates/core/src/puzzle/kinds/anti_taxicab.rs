//! Anti-taxicab: two cells that both hold d are never d steps apart, along rows and columns.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::digit_of;
use crate::puzzle::geometry::Geometry;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition =
    Definition::new("anti_taxicab", "anti-taxicab rule", Cells::None, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(&it.all_cells(), Box::new(AntiTaxicab(it.geometry.clone())));
}

struct AntiTaxicab(Geometry);

impl AntiTaxicab {
    /// The other cells that are so many `steps` from `cell`.
    fn around(&self, cell: usize, steps: u8) -> impl Iterator<Item = usize> {
        let steps = isize::from(steps);
        let turns = move |it: isize| {
            [
                (it, steps - it),
                (steps - it, -it),
                (-it, it - steps),
                (it - steps, it),
            ]
        };
        let others = (0..steps).flat_map(turns);
        others.filter_map(move |(down, right)| self.0.step(cell, down, right).map(usize::from))
    }
}

impl Filter for AntiTaxicab {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        for cell in 0..candidates.len() {
            let digit = candidates[cell];
            if digit.is_power_of_two() {
                self.around(cell, self.0.digits.digit(digit_of(digit)))
                    .for_each(|other| candidates[other] &= !digit);
            }
        }
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        digits.iter().enumerate().find_map(|(cell, &digit)| {
            let other = self.around(cell, digit).find(|&it| digits[it] == digit)?;
            let [here, there] = [cell, other].map(|it| self.0.position(it));
            Some(format!("is broken by {digit} at {here} and {there}"))
        })
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + 2 * self.0.cell_count
    }

    fn cost(&self, cells: usize) -> usize {
        8 * cells * self.0.digits.count()
    }
}
