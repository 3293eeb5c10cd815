//! Inventing a jigsaw's regions, together with a grid that solves them.
//!
//! Many layouts have no solution, and proving which can take long. So it starts from the boxes and a
//! grid, and makes only changes that keep the one a solution of the other: two regions trade cells
//! with the same digit, or two digits change places along a closed chain of cells.

use super::random::Random;
use crate::pause::pause;
use crate::puzzle::{FullGrid, Puzzle, Rules, symbol};

/// The changes that are tried, for each cell.
const ROUNDS: usize = 60;
/// One change in so many is of digits.
const TRADES_PER_CHAIN: usize = 8;

/// The cells that share a side with `cell`.
pub(super) fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let sides = [
        (row > 0, -(size as isize)),
        (column > 0, -1),
        (column + 1 < size, 1),
        (row + 1 < size, size as isize),
    ];
    (sides.into_iter())
        .filter_map(move |(exists, step)| cell.checked_add_signed(step).filter(|_| exists))
}

/// `rules` with new regions, and a solution of those. `None` if the regions could not be changed.
pub(super) async fn reshape(
    rules: &Rules,
    grid: &FullGrid,
    random: &mut Random,
) -> Option<(Rules, FullGrid)> {
    let mut jigsaw = Jigsaw {
        size: rules.size(),
        regions: rules.region_numbers().to_vec(),
        digits: grid.digits().collect(),
    };
    for _ in 0..ROUNDS * rules.cell_count() / TRADES_PER_CHAIN {
        (0..TRADES_PER_CHAIN).for_each(|_| jigsaw.trade_cells(random));
        let before = jigsaw.digits.clone();
        jigsaw.exchange_digits(random);
        if !rules.constraints().is_empty() && !jigsaw.obeys(rules) {
            jigsaw.digits = before;
        }
        pause().await;
    }
    let reshaped = jigsaw.rules(rules);
    (reshaped.region_numbers() != rules.region_numbers())
        .then(|| (reshaped, FullGrid::from_digits(jigsaw.digits)))
}

/// Each cell's region and digit.
struct Jigsaw {
    size: usize,
    regions: Vec<u8>,
    digits: Vec<u8>,
}

impl Jigsaw {
    /// Moves a random cell to a neighbour's region, which gives up its own cell with that digit.
    fn trade_cells(&mut self, random: &mut Random) {
        let cell = random.below(self.digits.len());
        let Some(neighbour) = neighbours(cell, self.size).nth(random.below(4)) else {
            return;
        };
        let (digit, region) = (self.digits[cell], self.regions[neighbour]);
        let is_partner = |&it: &usize| self.digits[it] == digit && self.regions[it] == region;
        if region != self.regions[cell]
            && let Some(partner) = (0..self.digits.len()).find(is_partner)
        {
            self.regions.swap(cell, partner);
            if !(self.is_connected(partner) && self.is_connected(cell)) {
                self.regions.swap(cell, partner);
            }
        }
    }

    /// Whether all of the region of `start` can be reached from it.
    fn is_connected(&self, start: usize) -> bool {
        let in_region = |cell| {
            neighbours(cell, self.size).filter(|&it| self.regions[it] == self.regions[start])
        };
        reachable(start, in_region).len() == self.size
    }

    /// Exchanges two digits in a random cell, and in every cell that this forces to follow.
    fn exchange_digits(&mut self, random: &mut Random) {
        let (start, size) = (random.below(self.digits.len()), self.size);
        let pair = [self.digits[start], random.below(size) as u8 + 1];
        let holders =
            Vec::from_iter((0..self.digits.len()).filter(|&it| pair.contains(&self.digits[it])));
        let houses = |cell: usize| [cell / size, cell % size, self.regions[cell].into()];
        let sees = |one, other| {
            houses(one)
                .into_iter()
                .zip(houses(other))
                .any(|(a, b)| a == b)
        };
        for cell in reachable(start, |cell| {
            holders.iter().copied().filter(move |&it| sees(cell, it))
        }) {
            self.digits[cell] = pair[0] + pair[1] - self.digits[cell];
        }
    }

    fn obeys(&self, rules: &Rules) -> bool {
        let grid = FullGrid::from_digits(self.digits.iter().copied());
        Puzzle::new(self.rules(rules))
            .filled_with(&grid)
            .violation()
            .is_none()
    }

    /// The regions are labelled with the symbols of the digits.
    fn rules(&self, rules: &Rules) -> Rules {
        let labels: String = self
            .regions
            .iter()
            .map(|&it| char::from(symbol(it + 1)))
            .collect();
        (rules.clone().with_regions(&labels)).expect("a trade keeps the sizes of the regions")
    }
}

fn reachable<I: Iterator<Item = usize>>(start: usize, next: impl Fn(usize) -> I) -> Vec<usize> {
    let (mut found, mut done) = (vec![start], 0);
    while let Some(&cell) = found.get(done) {
        for other in next(cell) {
            if !found.contains(&other) {
                found.push(other);
            }
        }
        done += 1;
    }
    found
}
