//! Where to guess: in the cell with the most recent conflicts for each candidate.

use super::cell_sets::in_word;
use super::grid::Grid;
use super::model::Model;
use super::rule::Rule;
use super::tune;

pub(super) struct Branching {
    /// For each cell. Empty until the first guess, which most puzzles never need.
    weights: Vec<f32>,
    /// What a conflict adds. It grows, so that old conflicts fade.
    increment: f32,
    growth: f32,
    inverse: [f32; 32],
    pub(super) mode: usize,
}

impl Branching {
    pub(super) fn new() -> Self {
        Self {
            weights: Vec::new(),
            increment: tune(3, 10) as f32 / 10.0,
            growth: 1.0 + 1.0 / tune(4, 1000) as f32,
            inverse: [0.0; 32],
            mode: tune(5, 3),
        }
    }

    /// At first a cell counts for more, the more short rules it is in.
    pub(super) fn weigh_rules(&mut self, model: &Model) {
        self.inverse = std::array::from_fn(|it| (it as f32).powf(-(tune(6, 10) as f32) / 10.0));
        self.weights.resize(model.cell_count(), 0.0);
        for (rule, cells) in model.rules.iter().zip(model.cells_of.iter()) {
            let weight = match rule {
                Rule::House | Rule::Group | Rule::SameDigits => 1.0,
                _ => tune(7, 16) as f32 / cells.len() as f32,
            };
            cells
                .iter()
                .for_each(|&it| self.weights[usize::from(it)] += weight * self.increment);
        }
    }

    /// The open cell to guess in, unless the grid is full.
    #[inline]
    pub(super) fn choose(&mut self, model: &Model, grid: &Grid) -> Option<usize> {
        if grid.open == [0; _] {
            return None;
        }
        if self.weights.is_empty() {
            self.weigh_rules(model);
        }
        // The bits of positive floats are in their order. The cell goes below them.
        let mut best = 0u64;
        for index in 0..model.peers.words {
            for cell in in_word(index, grid.open[index]) {
                let score =
                    self.weights[cell] * self.inverse[grid.get(cell).count_ones() as usize % 32];
                best = best.max(u64::from(score.to_bits()) << 16 | u64::from(!(cell as u16)));
            }
        }
        Some(usize::from(!(best as u16)))
    }

    /// Shares one conflict among `cells`.
    #[inline]
    pub(super) fn blame(&mut self, cells: impl IntoIterator<Item = usize>, share: f32) {
        for cell in cells {
            if let Some(weight) = self.weights.get_mut(cell) {
                *weight += self.increment * share;
            }
        }
    }

    #[inline]
    pub(super) fn fade(&mut self) {
        const RESCALE_AT: f32 = 1e12;
        self.increment *= self.growth;
        if self.increment > RESCALE_AT {
            self.increment /= RESCALE_AT;
            self.weights
                .iter_mut()
                .for_each(|it| *it = (*it / RESCALE_AT).max(1e-12));
        }
    }
}
