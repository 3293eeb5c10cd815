//! Finding the loops behind unique rectangles and unique loops.
//!
//! ```text
//! ab .  . | ab  . .    Each row, column and box that the loop touches holds two of
//! ab .  . | abc . .    its cells. If all held only a and b, the two digits could be
//! .  .  . | .   . .    swapped, and the puzzle would have two solutions.
//! ```

use crate::board::Cell;
use crate::logic::cells::Cells;
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::units::{Home, homes};

/// Shows each loop to `visit`, with its two digits and its cells in order. A loop may be shown
/// once for each of its bivalue cells, in each direction.
pub(super) fn for_each(grid: &Grid, mut visit: impl FnMut(Mask, &[Cell])) {
    let mut path = Vec::new();
    for start in grid.bivalue_cells().iter() {
        let pair = grid.digits(start);
        let holders = pair.digits().map(|digit| grid.cells_with(digit));
        let mut search = Search {
            grid,
            pair,
            holders: holders.fold(Cells::ALL, |all, cells| all & cells),
            path: &mut path,
            visit: &mut visit,
        };
        search.enter(start, None, Progress::default());
    }
}

struct Search<'a, V> {
    grid: &'a Grid,
    pair: Mask,
    /// The cells with both digits.
    holders: Cells,
    path: &'a mut Vec<Cell>,
    visit: &'a mut V,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// The other digits met so far.
    extras: Mask,
    cells_with_extras: usize,
    /// A bit for each unit of the even cells of the path, and of the odd ones. No unit may have
    /// two of either, which bounds a path at 18 cells.
    units: [u32; 2],
}

impl<V: FnMut(Mask, &[Cell])> Search<'_, V> {
    /// Extends the path by `cell`, which was reached through the home number `arrived_by`.
    fn enter(&mut self, cell: Cell, arrived_by: Option<usize>, mut progress: Progress) {
        let units = homes(cell)
            .iter()
            .fold(0, |bits, it| bits | 1 << it.unit.index());
        let parity = self.path.len() % 2;
        let has_partner = |home: &Home| (self.holders & home.unit.cells()).has_several();
        if progress.units[parity] & units != 0 || !homes(cell).iter().all(has_partner) {
            return;
        }
        progress.units[parity] |= units;
        progress.cells_with_extras += usize::from(self.grid.digits(cell) != self.pair);
        self.path.push(cell);

        for (number, home) in homes(cell).iter().enumerate() {
            if arrived_by == Some(number) {
                continue;
            }
            for next in (self.holders & home.unit.cells()).iter() {
                if !self.path.contains(&next) {
                    // The scale keeps these extras for the next cells too, entered or not.
                    let own = self.grid.digits(next) - self.pair;
                    progress.extras |= own;
                    if own.is_empty()
                        || progress.extras.len() == 1
                        || progress.cells_with_extras < 2
                    {
                        self.enter(next, Some(number), progress);
                    }
                } else if next == self.path[0]
                    && self.path.len() >= 4
                    && progress.units[0] == progress.units[1]
                {
                    (self.visit)(self.pair, self.path);
                }
            }
        }
        self.path.pop();
    }
}
