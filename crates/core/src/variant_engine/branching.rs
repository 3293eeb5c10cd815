//! Where to guess: wherever all the alternatives together look quickest to rule out.
//!
//! Each candidate has a *cost*, which is low if guessing it has lately failed at once or narrowed
//! much. That is after failure-directed search, by Vilím, Laborie and Shaw. A cell's recent
//! conflicts discount the costs of its candidates. The alternatives are the digits of a cell, or the
//! places of a digit in a house.

use bytemuck::cast;
use wide::f32x4;

use super::cell_sets::{contains, members};
use super::grid::Grid;
use super::model::Model;
use super::rule::Rule;
use crate::puzzle::{MAX_SIZE, bits};

/// The cost of a candidate that has not been tried, and the part of a cost that each try replaces.
const FIRST_COST: f32 = 0.3;
const LEARNING_RATE: f32 = 0.15;
/// What even a guess that fails costs.
const LEAST_COST: f32 = 0.03;
/// A guess that narrows so many cells costs a quarter of one that narrows none.
const QUARTERING_CHANGES: f32 = 60.0;
/// Each conflict counts for so much more than the one before.
const GROWTH: f32 = 1.0003;
/// The part of a conflict that counts for the cell of its branch too.
const BRANCH_SHARE: f32 = 0.3;
const RESCALE_AT: f32 = 1e12;
/// What a cell in no house starts with.
const LEAST_CONFLICTS: f32 = 1e-3;
/// A cost of 1 as a whole number: in the cell with the most conflicts, and at most.
const WHOLE_COST: f32 = 300.0;
const MAX_WHOLE_COST: f32 = 3_800.0;

/// By four bits of a set of digits: the lanes of those that are in it.
static LANES_OF: [[u32; 4]; 16] = {
    let mut lanes = [[0; 4]; 16];
    let mut index = 0;
    while index < 64 {
        lanes[index / 4][index % 4] = ((index as u32 / 4) >> (index % 4) & 1).wrapping_neg();
        index += 1;
    }
    lanes
};

/// All is empty until the first guess, which most puzzles never need.
#[derive(Clone, Default)]
pub(super) struct Branching {
    /// For each cell, and within it each digit, padded to whole vectors.
    costs: Vec<f32x4>,
    cells: Vec<Record>,
    /// What a conflict adds. It grows, so that old conflicts fade.
    increment: f32,
    /// Scratch space: as `costs`, for each house that holds every digit, and one for none.
    house_costs: Vec<f32x4>,
    /// The cells and houses for which a record has no room, as where grids overlap.
    further_houses: Vec<(usize, usize)>,
}

#[derive(Clone)]
struct Record {
    conflicts: f32,
    /// One over the root of `conflicts`.
    discount: f32,
    houses: [u16; 3],
}

impl Branching {
    /// What it holds from the first guess on.
    pub(super) fn bytes(model: &Model) -> usize {
        let houses = model.branching_houses();
        let further = (houses * model.size).saturating_sub(3 * model.size.pow(2));
        let costs = (model.cell_count() + houses + 1) * model.size.div_ceil(4);
        costs * size_of::<f32x4>() + model.cell_count() * size_of::<Record>() + 32 * further
    }

    fn new(model: &Model) -> Self {
        let (houses, vectors) = (model.branching_houses(), model.size.div_ceil(4));
        let record = |_| Record {
            conflicts: 0.0,
            discount: 0.0,
            houses: [houses as u16; 3],
        };
        let (mut cells, mut further_houses) = (
            Vec::from_iter((0..model.cell_count()).map(record)),
            Vec::new(),
        );
        for (house, members) in model.houses().take(houses).enumerate() {
            for cell in members.iter().map(|&it| usize::from(it)) {
                match cells[cell]
                    .houses
                    .iter_mut()
                    .find(|it| usize::from(**it) == houses)
                {
                    Some(free) => *free = house as u16,
                    None => further_houses.push((cell, house)),
                }
            }
        }
        // Else a cell that is in no rule would have no finite discount.
        cells
            .iter_mut()
            .filter(|it| usize::from(it.houses[0]) == houses)
            .for_each(|it| it.conflicts = LEAST_CONFLICTS);
        Self {
            costs: vec![f32x4::splat(FIRST_COST); model.cell_count() * vectors],
            cells,
            increment: 1.0,
            house_costs: vec![f32x4::ZERO; (houses + 1) * vectors],
            further_houses,
        }
    }

    /// At first a cell counts for more, the more short rules it is in.
    pub(super) fn weigh_rules(&mut self, model: &Model) {
        if self.cells.is_empty() {
            *self = Self::new(model);
        }
        for (rule, cells) in model.rules.iter().zip(model.cells_of.iter()) {
            let weight = match rule {
                Rule::Band { .. } | Rule::Pointing(_) => continue,
                Rule::House | Rule::Group | Rule::SameDigits => 1.0,
                _ => 16.0 / cells.len() as f32,
            };
            for &cell in cells {
                self.cells[usize::from(cell)].conflicts += weight * self.increment;
            }
        }
        self.cells.iter_mut().for_each(|it| it.add(0.0));
    }

    /// An open cell and the digit to try there, unless the grid is full.
    #[inline]
    pub(super) fn choose(&mut self, model: &Model, grid: &Grid) -> Option<(usize, u32)> {
        if grid.open().iter().all(|&it| it == 0) {
            return None;
        }
        if self.cells.is_empty() {
            self.weigh_rules(model);
        }
        let vectors = model.size.div_ceil(4).min(MAX_SIZE.div_ceil(4));
        self.house_costs.fill(f32x4::ZERO);
        // The bits of positive floats are in their order, and an index goes below them.
        let ranked = |cost: f32, index: usize| {
            u64::from(cost.to_bits().wrapping_sub(1)) << 32 | index as u64
        };
        let mut best_cell = u64::MAX;
        for cell in members(grid.open()) {
            let (record, set, mut total) = (&self.cells[cell], grid.get(cell), f32x4::ZERO);
            for (index, &costs) in self.costs[cell * vectors..][..vectors].iter().enumerate() {
                let lanes: f32x4 = cast(LANES_OF[set as usize >> (4 * index) & 15]);
                let costs = (costs & lanes) * record.discount;
                total += costs;
                for house in record.houses {
                    self.house_costs[usize::from(house) * vectors + index] += costs;
                }
            }
            // In a fixed order, so that every machine rounds alike.
            let [a, b, c, d] = total.to_array();
            best_cell = best_cell.min(ranked((a + c) + (b + d), cell));
        }
        for &(cell, house) in self
            .further_houses
            .iter()
            .filter(|it| contains(&grid.open, it.0))
        {
            for index in 0..vectors {
                let lanes: f32x4 = cast(LANES_OF[grid.get(cell) as usize >> (4 * index) & 15]);
                self.house_costs[house * vectors + index] +=
                    (self.costs[cell * vectors + index] & lanes) * self.cells[cell].discount;
            }
        }
        // A digit that is placed costs 0, which ranks last.
        let house_costs: &[f32] =
            bytemuck::cast_slice(&self.house_costs[..self.house_costs.len() - vectors]);
        let ranks = house_costs
            .iter()
            .enumerate()
            .map(|(index, &cost)| ranked(cost, index));
        let best_digit = ranks.min().unwrap_or(u64::MAX);
        if best_cell >> 32 <= best_digit >> 32 {
            let cell = best_cell as u32 as usize;
            return Some((cell, bits(grid.get(cell)).next()?));
        }
        let index = best_digit as u32 as usize;
        let (house, digit) = (index / (4 * vectors), index % (4 * vectors));
        let cells = model.cells_of[house].iter().map(|&it| usize::from(it));
        let costs: &[f32] = bytemuck::cast_slice(&self.costs);
        let places = cells.filter(|&it| grid.get(it) >> digit & 1 == 1);
        Some((
            places.min_by_key(|it| costs[it * 4 * vectors + digit].to_bits())?,
            1 << digit,
        ))
    }

    /// Leaving only `digits` in `cell` made so many `changes`, or else failed.
    #[inline]
    pub(super) fn observe(&mut self, cell: usize, digits: u32, changes: Option<u32>) {
        let cost = match changes {
            None => 0.0,
            Some(changes) if digits.is_power_of_two() => {
                let fall = 1.0 + changes as f32 / QUARTERING_CHANGES;
                (fall * fall).recip()
            }
            Some(_) => return,
        };
        let stride = 4 * self.costs.len() / self.cells.len();
        let costs: &mut [f32] = bytemuck::cast_slice_mut(&mut self.costs);
        for digit in bits(digits) {
            let known = &mut costs[cell * stride + digit.trailing_zeros() as usize];
            *known += LEARNING_RATE * (cost + LEAST_COST - *known);
        }
    }

    /// Writes the discounted costs of some `cells` as whole numbers, of which any 16 have a sum that fits.
    pub(super) fn write_costs(&self, cells: impl Iterator<Item = usize>, whole: &mut [[u16; 16]]) {
        let least = self.cells.iter().map(|it| it.discount.to_bits()).min();
        let scale = WHOLE_COST / f32::from_bits(least.unwrap_or(0));
        let vectors = self.costs.len() / self.cells.len();
        for cell in cells {
            let scale = (scale * self.cells[cell].discount).min(MAX_WHOLE_COST);
            let (whole, costs) = (
                whole[cell].as_chunks_mut::<4>().0,
                &self.costs[cell * vectors..][..vectors],
            );
            for (whole, &costs) in whole.iter_mut().zip(costs) {
                *whole = (costs * scale)
                    .fast_trunc_int()
                    .to_array()
                    .map(|it| it as u16);
            }
        }
    }

    /// A conflict showed in `cells`, under a `branch` that left only some digits in a cell.
    #[inline]
    pub(super) fn fail(
        &mut self,
        cells: impl ExactSizeIterator<Item = usize>,
        branch: Option<(usize, u32)>,
    ) {
        let share = (2.0 / cells.len() as f32).min(1.0);
        self.blame(cells, share);
        if let Some((cell, digits)) = branch {
            self.observe(cell, digits, None);
            self.blame([cell], BRANCH_SHARE);
        }
        self.fade();
    }

    /// Shares a conflict among `cells`.
    #[inline]
    fn blame(&mut self, cells: impl IntoIterator<Item = usize>, share: f32) {
        for cell in cells {
            if let Some(record) = self.cells.get_mut(cell) {
                record.add(self.increment * share);
            }
        }
    }

    #[inline]
    fn fade(&mut self) {
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            self.increment /= RESCALE_AT;
            for record in &mut self.cells {
                record.conflicts /= RESCALE_AT;
                record.add(RESCALE_AT.recip());
            }
        }
    }
}

impl Record {
    #[inline]
    fn add(&mut self, conflicts: f32) {
        self.conflicts += conflicts;
        self.discount = self.conflicts.sqrt().recip();
    }
}
