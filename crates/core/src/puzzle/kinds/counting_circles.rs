//! Counting circles: each digit in a circle is in as many circles as it says.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{bits, digit_of};
use crate::puzzle::filters::{Count, Counts};
use crate::puzzle::houses::HouseKind;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "counting_circles",
    "set of counting circles",
    Cells::AtLeast(1),
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    // For rows, columns and regions: each cell's first house, or else a number of its own.
    let count = it.geometry.cell_count;
    let (mut numbers, mut next) = ([(); 3].map(|()| Vec::from_iter(0..count)), count);
    it.houses.for_each(false, |house, cells| {
        let numbers = &mut numbers[(house.kind as usize).min(HouseKind::Box as usize)];
        for cell in cells.iter().map(|&it| usize::from(it)) {
            numbers[cell] = if numbers[cell] < count {
                next
            } else {
                numbers[cell]
            };
        }
        next += 1;
    });
    let partition = |numbers: &Vec<usize>| {
        let mut seen = Vec::new();
        let house = |&cell: &u16| {
            let number = numbers[usize::from(cell)];
            let place = seen.iter().position(|&it| it == number).unwrap_or_else(|| {
                seen.push(number);
                seen.len() - 1
            });
            1u64.checked_shl(place as u32)
        };
        it.cells.iter().map(house).collect()
    };
    let filter = CountingCircles {
        range: it.range,
        partitions: numbers.iter().filter_map(partition).collect(),
    };
    out.filtered(it.cells, Box::new(filter));
}

struct CountingCircles {
    range: DigitRange,
    /// Ways to sort the cells into houses, of which none has a digit twice: each cell's, as a bit.
    partitions: Vec<Vec<u64>>,
}

/// The most digits in doubt for which every choice is tried.
const MAX_OPEN: u32 = 9;

/// The `houses` with a circle that may hold `digit`, and those with several.
fn survey(digit: u32, candidates: &[u32], houses: &[u64]) -> (u64, u64) {
    let places = candidates.iter().zip(houses).filter(|it| it.0 & digit != 0);
    places.fold((0, 0), |(any, several), (_, house)| {
        (any | house, several | (any & house))
    })
}

impl Filter for CountingCircles {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let times = |rank: u32| u32::from(self.range.digit(digit_of(rank)));
        let (mut used, mut open) = (0, 0);
        for digit in bits(candidates.iter().fold(0, |union, cell| union | cell)) {
            let has_room = |houses: &Vec<u64>| {
                survey(digit, candidates, houses).0.count_ones() >= times(digit)
            };
            let is_possible = times(digit) > 0 && self.partitions.iter().all(has_room);
            match (candidates.contains(&digit), is_possible) {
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
                let sum = bits(set).map(times).sum::<u32>() as usize;
                if sum == candidates.len() && candidates.iter().all(|cell| cell & set != 0) {
                    (allowed, required) = (allowed | set, required & set);
                }
            }
        }
        candidates.iter_mut().for_each(|cell| *cell &= allowed);
        (!candidates.contains(&0)).then_some(())?;
        // If a digit needs every house that can have it, a house with one such circle has it there.
        for digit in bits(required) {
            for houses in &self.partitions {
                let (any, several) = survey(digit, candidates, houses);
                if any.count_ones() == times(digit) {
                    let cells = candidates.iter_mut().zip(houses);
                    let alone = cells.filter(|it| *it.0 & digit != 0 && it.1 & several == 0);
                    alone.for_each(|it| *it.0 = digit);
                }
            }
        }
        let counts = bits(required).map(|it| Count::exactly(times(it) as usize, it));
        Counts(counts.collect()).narrow(candidates)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let count = |rank| ranks.iter().filter(|&&it| it == rank).count();
        let &wrong = ranks
            .iter()
            .find(|&&it| count(it) != usize::from(range.digit(it)))?;
        Some(format!(
            "holds {} in {} of its cells",
            range.digit(wrong),
            count(wrong)
        ))
    }

    fn cost(&self, cells: usize) -> usize {
        2_000 + 200 * cells
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self
                .partitions
                .iter()
                .map(|it| size_of_val(&**it))
                .sum::<usize>()
    }
}
