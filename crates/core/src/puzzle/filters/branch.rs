//! One alternative of a choice: what some constraints require, kept so that it can be tried by itself.

use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bit, bits, digit_of, highest_digit};
use crate::puzzle::position::{CellIndex, MAX_SIZE};
use crate::puzzle::requirements::{Filter, Relation, Requirements};

/// How often its parts are applied in turn. More would seldom narrow more.
const ROUNDS: usize = 2;

enum Part {
    Within(u32),
    Distinct,
    /// For each digit of the first cell, what the second may hold.
    Pair(Box<[u32; MAX_SIZE]>),
    /// The weights, and the total in ranks.
    Sum(Vec<i32>, i64),
    Filter(Box<dyn Filter>),
}

pub(in crate::puzzle) struct Branch {
    range: DigitRange,
    parts: Vec<(Vec<CellIndex>, Part)>,
}

impl Branch {
    pub(in crate::puzzle) fn new(range: DigitRange) -> Self {
        Self {
            range,
            parts: Vec::new(),
        }
    }

    fn add_sum(&mut self, cells: Vec<CellIndex>, weights: Vec<i32>, total: u32) {
        let total = self.range.rank_sum(total.into(), weights.iter().sum());
        self.parts.push((cells, Part::Sum(weights, total)));
    }

    /// The cells of each part, which may be given other numbers.
    pub(in crate::puzzle) fn cells(&mut self) -> impl Iterator<Item = &mut CellIndex> {
        self.parts.iter_mut().flat_map(|it| &mut it.0)
    }

    /// As [`Filter::narrow`]. False if it cannot hold.
    pub(in crate::puzzle) fn narrow(&self, candidates: &mut [u32], scratch: &mut Vec<u32>) -> bool {
        for _ in 0..ROUNDS {
            let mut has_changed = false;
            for (cells, part) in &self.parts {
                scratch.clear();
                scratch.extend(cells.iter().map(|&it| candidates[usize::from(it)]));
                if !part.narrow(scratch) {
                    return false;
                }
                for (&cell, set) in cells.iter().zip(&*scratch) {
                    let cell = &mut candidates[usize::from(cell)];
                    has_changed |= *cell & !set != 0;
                    *cell &= set;
                    if *cell == 0 {
                        return false;
                    }
                }
            }
            if !has_changed || self.parts.len() == 1 {
                break;
            }
        }
        true
    }

    pub(in crate::puzzle) fn holds(&self, digits: &[u8]) -> bool {
        self.parts.iter().all(|(cells, part)| {
            let digits = Vec::from_iter(cells.iter().map(|&it| digits[usize::from(it)]));
            let mut sets = Vec::from_iter(digits.iter().map(|&it| bit(it)));
            match part {
                Part::Filter(filter) => filter.fault(&digits, self.range).is_none(),
                _ => part.narrow(&mut sets) && !sets.contains(&0),
            }
        })
    }

    pub(in crate::puzzle) fn cost(&self) -> usize {
        let each = |(cells, part): &(Vec<_>, Part)| match part {
            Part::Within(_) => 10,
            Part::Filter(filter) => 20 + filter.cost(cells.len()),
            _ => 20 + 3 * self.range.count() * cells.len(),
        };
        self.parts.iter().map(each).sum()
    }

    pub(in crate::puzzle) fn bytes(&self) -> usize {
        let each = |(cells, part): &(Vec<_>, Part)| match part {
            Part::Filter(filter) => 2 * cells.len() + filter.bytes(),
            _ => 6 * cells.len() + size_of::<[u32; MAX_SIZE]>(),
        };
        self.parts.capacity() * size_of::<(Vec<CellIndex>, Part)>()
            + self.parts.iter().map(each).sum::<usize>()
    }
}

impl Part {
    /// False, or an emptied cell, means that it cannot hold.
    fn narrow(&self, sets: &mut [u32]) -> bool {
        match self {
            Self::Within(digits) => sets[0] &= digits,
            Self::Distinct => {
                let filled = sets.iter().filter(|it| it.is_power_of_two());
                let (count, taken) =
                    filled.fold((0, 0u32), |(count, taken), it| (count + 1, taken | it));
                sets.iter_mut()
                    .filter(|it| !it.is_power_of_two())
                    .for_each(|it| *it &= !taken);
                return count == taken.count_ones();
            }
            Self::Pair(partners) => {
                let of = |digit: u32| partners[usize::from(digit_of(digit)) - 1];
                sets[0] = bits(sets[0]).filter(|&it| of(it) & sets[1] != 0).sum();
                sets[1] &= bits(sets[0]).fold(0, |union, it| union | of(it));
            }
            Self::Sum(weights, total) => narrow_by_bounds(sets, weights, *total),
            Self::Filter(filter) => return filter.narrow(sets).is_some(),
        }
        true
    }
}

fn narrow_by_bounds(sets: &mut [u32], weights: &[i32], total: i64) {
    let bounds = |set: u32, weight: i32| {
        let [a, b] =
            [digit_of(set), highest_digit(set)].map(|it| i64::from(it) * i64::from(weight));
        (a.min(b), a.max(b))
    };
    let all = sets
        .iter()
        .zip(weights)
        .map(|(&set, &weight)| bounds(set, weight));
    let (least, most) = all.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    for (set, &weight) in sets.iter_mut().zip(weights) {
        let (low, high) = bounds(*set, weight);
        let others = least - low..=most - high;
        *set = bits(*set)
            .filter(|&it| others.contains(&(total - bounds(it, weight).0)))
            .sum();
    }
}

impl Requirements for Branch {
    fn within(&mut self, cell: CellIndex, digits: u32) {
        if all_digits(self.range.count()) & !digits != 0 {
            self.parts.push((vec![cell], Part::Within(digits)));
        }
    }

    fn distinct(&mut self, cells: &[CellIndex]) {
        self.parts.push((cells.into(), Part::Distinct));
    }

    fn related(&mut self, cells: [CellIndex; 2], relation: Relation) {
        self.tabled(&[cells], &relation.partners(self.range));
    }

    fn tabled(&mut self, pairs: &[[CellIndex; 2]], partners: &[u32; MAX_SIZE]) {
        self.parts.extend(
            pairs
                .iter()
                .map(|it| (it.into(), Part::Pair(Box::new(*partners)))),
        );
    }

    fn sum(&mut self, cells: &[CellIndex], total: u32) {
        self.add_sum(cells.into(), vec![1; cells.len()], total);
    }

    fn equal_sums(&mut self, first: &[CellIndex], second: &[CellIndex]) {
        let weights = [vec![1; first.len()], vec![-1; second.len()]].concat();
        self.add_sum([first, second].concat(), weights, 0);
    }

    fn weighted_sum(
        &mut self,
        cells: &[CellIndex],
        weights: &[i32],
        total: u32,
        _: &dyn Fn(&[u8], i64) -> String,
    ) {
        self.add_sum(cells.into(), weights.into(), total);
    }

    fn filtered(&mut self, cells: &[CellIndex], filter: Box<dyn Filter>) {
        self.parts.push((cells.into(), Part::Filter(filter)));
    }
}
