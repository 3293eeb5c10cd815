//! How many cells hold a digit of each of some sets.

use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::bit;
use crate::puzzle::requirements::Filter;

/// From `least` to `most` cells hold one of the `digits`.
#[derive(Clone, Copy)]
pub(in crate::puzzle) struct Count {
    pub(in crate::puzzle) digits: u32,
    pub(in crate::puzzle) least: usize,
    pub(in crate::puzzle) most: usize,
}

impl Count {
    pub(in crate::puzzle) fn exactly(count: usize, digits: u32) -> Self {
        Self {
            digits,
            least: count,
            most: count,
        }
    }

    /// How many of the cells must hold one of its digits, and how many can.
    pub(in crate::puzzle) fn range(digits: u32, candidates: &[u32]) -> (usize, usize) {
        let each = |&cell: &u32| {
            (
                usize::from(cell & !digits == 0),
                usize::from(cell & digits != 0),
            )
        };
        candidates
            .iter()
            .map(each)
            .fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1))
    }

    /// `None` if it cannot hold.
    pub(in crate::puzzle) fn narrow(self, candidates: &mut [u32]) -> Option<()> {
        let (sure, possible) = Self::range(self.digits, candidates);
        let kept = match () {
            () if sure > self.most || possible < self.least || self.least > self.most => {
                return None;
            }
            () if sure == self.most => !self.digits,
            () if possible == self.least => self.digits,
            () => return Some(()),
        };
        let is_open = |cell: &&mut u32| **cell & self.digits != 0 && **cell & !self.digits != 0;
        candidates
            .iter_mut()
            .filter(is_open)
            .for_each(|cell| *cell &= kept);
        Some(())
    }
}

/// No digit is in two of its counts.
pub(in crate::puzzle) struct Counts(pub(in crate::puzzle) Vec<Count>);

impl Filter for Counts {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let mut required = 0;
        for count in &self.0 {
            count.narrow(candidates)?;
            if count.least > 0 && count.digits.is_power_of_two() {
                required |= count.digits;
            }
        }
        // If the counts that fall short need all the cells that are left, those can hold nothing else.
        let (mut lacking, mut wanted) = (0, 0);
        for count in &self.0 {
            let (sure, _) = Count::range(count.digits, candidates);
            lacking += count.least.saturating_sub(sure);
            wanted |= if sure < count.least { count.digits } else { 0 };
        }
        let is_free =
            |cell: u32| cell & wanted != 0 && self.0.iter().all(|it| cell & !it.digits != 0);
        let free = candidates.iter().filter(|&&it| is_free(it)).count();
        if free == lacking {
            candidates
                .iter_mut()
                .filter(|it| is_free(**it))
                .for_each(|cell| *cell &= wanted);
        }
        (free >= lacking).then_some(required)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        self.0.iter().find_map(|count| {
            let found = ranks
                .iter()
                .filter(|&&it| count.digits & bit(it) != 0)
                .count();
            let names = Vec::from_iter(
                range
                    .to_digits(count.digits)
                    .iter()
                    .map(|it| it.to_string()),
            );
            let (bound, wanted) = match found < count.least {
                true => ("least", count.least),
                false => ("most", count.most),
            };
            let is_broken = found < count.least || found > count.most;
            is_broken.then(|| {
                format!(
                    "holds {} in {found} of its cells, and takes at {bound} {wanted}",
                    names.join(" or ")
                )
            })
        })
    }

    fn cost(&self, cells: usize) -> usize {
        4 * cells * self.0.len()
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.0)
    }
}
