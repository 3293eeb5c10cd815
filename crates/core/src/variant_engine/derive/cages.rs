//! Taking the stated sums from an area whose sum is known.

use crate::puzzle::CellIndex;
use crate::variant_engine::cell_sets::{cell_set, contains};
use crate::variant_engine::model::Model;

/// Cells to add, cells to subtract, and the result.
pub(super) type Equation = (Vec<CellIndex>, Vec<CellIndex>, i32);

/// The stated sums that do not overlap, earlier ones first.
pub(super) struct Cages {
    /// For each cell, the index of its sum.
    of_cell: Vec<Option<u16>>,
    /// For each sum, how many of its cells are in the area.
    inside: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Overlap {
    /// The part of a cage that is in the area is added.
    Innies,
    /// The cage counts as in the area, and the rest of it is subtracted.
    Outies,
    /// Whichever part is smaller.
    Fewest,
}

impl Cages {
    pub(super) fn new(model: &Model) -> Self {
        let mut of_cell = vec![None; model.cell_count()];
        for (index, cells) in (0..).zip(model.sums.iter()) {
            if cells.iter().all(|&it| of_cell[usize::from(it)].is_none()) {
                cells
                    .iter()
                    .for_each(|&it| of_cell[usize::from(it)] = Some(index));
            }
        }
        let inside = vec![0; model.sums.len()];
        Self { of_cell, inside }
    }

    fn of(&self, cell: CellIndex) -> Option<usize> {
        self.of_cell[usize::from(cell)].map(usize::from)
    }

    /// Fills `equation` for an `area` with this `sum`. False if no cage is taken from it.
    pub(super) fn subtract(
        &mut self,
        model: &Model,
        (area, sum): (&[CellIndex], i32),
        overlap: Overlap,
        equation: &mut Equation,
    ) -> bool {
        let (plus, minus, total) = equation;
        plus.clear();
        minus.clear();
        *total = sum;
        for &cell in area {
            if let Some(cage) = self.of(cell) {
                self.inside[cage] += 1;
            }
        }
        let mut in_area = None;
        for &cell in area {
            let Some(cage) = self.of(cell) else {
                plus.push(cell);
                continue;
            };
            let (cells, inside) = (&model.sums[cage], self.inside[cage]);
            let is_taken = match overlap {
                _ if inside == 0 => continue,
                Overlap::Innies => inside == cells.len(),
                Overlap::Outies => true,
                Overlap::Fewest => 2 * inside > cells.len(),
            };
            if !is_taken {
                plus.push(cell);
                continue;
            }
            *total -= model.totals[cage];
            self.inside[cage] = 0;
            if inside < cells.len() {
                let in_area = in_area.get_or_insert_with(|| cell_set(area));
                minus.extend(cells.iter().filter(|&&it| !contains(in_area, it.into())));
            }
        }
        for &cell in &*plus {
            if let Some(cage) = self.of(cell) {
                self.inside[cage] = 0;
            }
        }
        plus.len() < area.len()
    }
}
