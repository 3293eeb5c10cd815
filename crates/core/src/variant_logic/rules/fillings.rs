//! The ways to fill the cells of any rule, by a small search. Cells that see each other differ.
//!
//! The sets here have no flags, and there are at most [`MAX_CELLS`].

use crate::variant_logic::model::{Model, RuleIndex};
use crate::variant_logic::sets::{count, is_single, ones};

pub(crate) const MAX_CELLS: usize = 32;
/// The work after which a search stops, and claims nothing more.
const MAX_TICKS: usize = 12_000;

/// Narrows the sets of a rule, or says that it cannot be met.
pub(crate) type Narrow = fn(&Model, RuleIndex, &mut [u32], &mut usize) -> Option<u32>;

pub(crate) struct Fillings<'a> {
    model: &'a Model,
    rule: RuleIndex,
    narrow: Narrow,
    sees: [u32; MAX_CELLS],
    len: usize,
    /// What each cell holds in the fillings so far. Other digits are tried first.
    found: [u32; MAX_CELLS],
    pub(crate) ticks: usize,
}

/// Why a search ended before it had tried everything.
enum Stop {
    Enough,
    TooLong,
}

impl<'a> Fillings<'a> {
    pub(crate) fn new(model: &'a Model, rule: RuleIndex, narrow: Narrow) -> Self {
        let (cells, mut sees) = (&model.rule_cells[rule], [0; MAX_CELLS]);
        for (sees, &cell) in sees.iter_mut().zip(cells) {
            *sees = (0..)
                .zip(cells)
                .map(|(at, &it)| u32::from(model.sees(cell, it)) << at)
                .sum();
        }
        let (len, found) = (cells.len(), [0; MAX_CELLS]);
        Self {
            model,
            rule,
            narrow,
            sees,
            len,
            found,
            ticks: len * len / 4,
        }
    }

    /// Removes the digits that no filling has. False if there is none.
    pub(crate) fn keep_possible(&mut self, sets: &mut [u32]) -> bool {
        if (self.narrow)(self.model, self.rule, sets, &mut self.ticks).is_none() {
            return false;
        }
        for at in 0..self.len {
            for digit in ones(sets[at]) {
                if self.found[at] >> digit & 1 == 1 {
                    continue;
                }
                let mut tried = Self::padded(sets);
                tried[at] = 1 << digit;
                match self.search(tried, 0, &mut |_| false) {
                    Ok(()) => sets[at] &= !(1 << digit),
                    Err(Stop::Enough) => {}
                    Err(Stop::TooLong) => return !sets.contains(&0),
                }
            }
        }
        !sets.contains(&0)
    }

    /// Shows `each` filling while it returns true. Returns whether that was all of them.
    pub(crate) fn for_each(&mut self, sets: &[u32], mut each: impl FnMut(&[u32]) -> bool) -> bool {
        self.search(Self::padded(sets), 0, &mut each).is_ok()
    }

    fn padded(sets: &[u32]) -> [u32; MAX_CELLS] {
        let mut padded = [0; MAX_CELLS];
        padded[..sets.len()].copy_from_slice(sets);
        padded
    }

    /// The digits of the `settled` cells have left the cells that see them.
    fn search(
        &mut self,
        mut all: [u32; MAX_CELLS],
        mut settled: u32,
        each: &mut dyn FnMut(&[u32]) -> bool,
    ) -> Result<(), Stop> {
        let sets = &mut all[..self.len];
        let next_single = |sets: &[u32], settled: u32| {
            (0..sets.len()).find(|&it| settled >> it & 1 == 0 && is_single(sets[it]))
        };
        loop {
            while let Some(at) = next_single(sets, settled) {
                settled |= 1 << at;
                ones(self.sees[at]).for_each(|it| sets[it] &= !sets[at]);
            }
            self.ticks += 2 + self.len;
            if self.ticks > MAX_TICKS {
                return Err(Stop::TooLong);
            } else if (self.narrow)(self.model, self.rule, sets, &mut self.ticks).is_none() {
                return Ok(());
            } else if next_single(sets, settled).is_none() {
                break;
            }
        }
        let open = (0..self.len).filter(|&it| settled >> it & 1 == 0);
        let Some(at) = open.min_by_key(|&it| count(sets[it])) else {
            self.found
                .iter_mut()
                .zip(&*sets)
                .for_each(|(all, it)| *all |= it);
            return each(sets).then_some(()).ok_or(Stop::Enough);
        };
        let (options, found) = (sets[at], self.found[at]);
        for digit in ones(options & !found).chain(ones(options & found)) {
            all[at] = 1 << digit;
            self.search(all, settled, each)?;
        }
        Ok(())
    }
}
