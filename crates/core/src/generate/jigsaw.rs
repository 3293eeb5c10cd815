//! Inventing a jigsaw's regions, together with a grid that solves them.
//!
//! Many layouts have no solution, and proving which can take long. So it starts from the boxes and a
//! grid, and makes only changes that keep the one a solution of the other: two regions trade cells
//! with the same digit, or two digits change places along a closed chain of cells.

use super::neighbours::{neighbours, reachable};
use super::random::Random;
use super::trials::Trials;
use crate::analysis::GaveUp;
use crate::pause::pause;
use crate::puzzle::{FullGrid, Puzzle, Rules, symbol};

/// The rounds for each cell. Past the minimum, they go on only while some region is a rectangle.
const MIN_ROUNDS: usize = 7;
const MAX_ROUNDS: usize = 30;
/// A round tries so many trades, and then one exchange of digits.
const TRADES_PER_ROUND: usize = 8;

/// `rules` with new regions, and a solution of those. `None` if too many regions stayed rectangles,
/// as boxes and whole rows are.
pub(super) async fn reshape(
    trials: &mut Trials<'_>,
    rules: &Rules,
    grid: &FullGrid,
    random: &mut Random,
) -> Result<Option<(Rules, FullGrid)>, GaveUp> {
    let mut jigsaw = Jigsaw {
        size: rules.size(),
        regions: rules.region_numbers().iter().map(|&it| it as u8).collect(),
        digits: grid.digits().collect(),
    };
    for round in 0..MAX_ROUNDS * rules.cell_count() {
        if round >= MIN_ROUNDS * rules.cell_count() && jigsaw.rectangles() == 0 {
            break;
        }
        trials.charge(rules)?;
        (0..TRADES_PER_ROUND).for_each(|_| jigsaw.trade_cells(random));
        let before = jigsaw.digits.clone();
        jigsaw.exchange_digits(random);
        if !rules.constraints().is_empty() && !jigsaw.obeys(rules) {
            jigsaw.digits = before;
        }
        pause().await;
    }
    Ok((jigsaw.rectangles() <= jigsaw.size / 2).then(|| {
        (
            jigsaw.rules(rules),
            FullGrid::from_digits(rules, jigsaw.digits),
        )
    }))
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

    /// How many regions fill all the crossings of their rows and columns.
    fn rectangles(&self) -> usize {
        let mut lines = vec![[0u32; 2]; self.size];
        for (cell, &region) in self.regions.iter().enumerate() {
            let [rows, columns] = &mut lines[usize::from(region)];
            *rows |= 1 << (cell / self.size);
            *columns |= 1 << (cell % self.size);
        }
        let crossings = |lines: &[u32; 2]| (lines[0].count_ones() * lines[1].count_ones()) as usize;
        lines.iter().filter(|it| crossings(it) == self.size).count()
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
        let grid = FullGrid::from_digits(rules, self.digits.iter().copied());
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
