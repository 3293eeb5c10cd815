//! Counting circles: each digit in a circle is the number of circles that hold it.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::{bits, digit_of};
use crate::puzzle::filters::{Count, Counts};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "counting_circles",
    "set of counting circles",
    Cells::AtLeast(1),
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let houses = |&cell: &CellIndex| {
        let cell = usize::from(cell);
        [cell / it.size, cell % it.size, it.regions[cell].into()].map(|it| 1 << it)
    };
    out.filtered(
        it.cells,
        Box::new(CountingCircles(it.cells.iter().map(houses).collect())),
    );
}

/// The row, column and region of each cell, as bits.
struct CountingCircles(Vec<[u32; 3]>);

impl CountingCircles {
    /// For each kind of house: those with a circle that may hold `digit`, and those with several.
    fn houses(&self, digit: u32, candidates: &[u32]) -> [[u32; 2]; 3] {
        let mut found = [[0; 2]; 3];
        for (_, houses) in candidates
            .iter()
            .zip(&self.0)
            .filter(|it| it.0 & digit != 0)
        {
            for ([any, several], house) in found.iter_mut().zip(houses) {
                (*any, *several) = (*any | house, *several | (*any & house));
            }
        }
        found
    }
}

/// The most digits in doubt for which every choice is tried.
const MAX_OPEN: u32 = 9;

impl Filter for CountingCircles {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (mut used, mut open) = (0, 0);
        for digit in bits(candidates.iter().fold(0, |union, cell| union | cell)) {
            // A house has a digit only once.
            let has_room = self
                .houses(digit, candidates)
                .iter()
                .all(|it| it[0].count_ones() >= digit_of(digit).into());
            match (candidates.contains(&digit), has_room) {
                (true, true) => used |= digit,
                (true, false) => return None,
                (false, true) => open |= digit,
                (false, false) => {}
            }
        }
        // The digits that are used sum to the number of circles.
        let (mut allowed, mut required) = (used | open, used);
        if open.count_ones() <= MAX_OPEN {
            (allowed, required) = (0, u32::MAX);
            let choices = std::iter::successors(Some(open), |it| Some(it.checked_sub(1)? & open));
            for set in choices.map(|it| it | used) {
                let sum: usize = bits(set).map(|it| usize::from(digit_of(it))).sum();
                if sum == candidates.len() && candidates.iter().all(|cell| cell & set != 0) {
                    (allowed, required) = (allowed | set, required & set);
                }
            }
        }
        candidates.iter_mut().for_each(|cell| *cell &= allowed);
        (!candidates.contains(&0)).then_some(())?;
        // If a digit needs every house that can have it, a house with one such circle has it there.
        for digit in bits(required) {
            for (kind, [any, several]) in self.houses(digit, candidates).into_iter().enumerate() {
                let alone = if any.count_ones() == digit_of(digit).into() {
                    any & !several
                } else {
                    0
                };
                let cells = candidates.iter_mut().zip(&self.0);
                cells
                    .filter(|it| *it.0 & digit != 0 && it.1[kind] & alone != 0)
                    .for_each(|it| *it.0 = digit);
            }
        }
        let counts = bits(required).map(|it| Count::exactly(digit_of(it).into(), it));
        Counts(counts.collect()).narrow(candidates)
    }

    fn fault(&self, digits: &[u8]) -> Option<String> {
        let count = |digit| digits.iter().filter(|&it| it == digit).count();
        let wrong = digits.iter().find(|&it| count(it) != usize::from(*it))?;
        Some(format!("holds {wrong} in {} of its cells", count(wrong)))
    }

    fn cost(&self, cells: usize) -> usize {
        2_000 + 200 * cells
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.0)
    }
}
