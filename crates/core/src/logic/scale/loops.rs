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
use crate::logic::units::{Unit, homes};

/// Shows each loop to `visit`, with its two digits and its cells in order. A loop may be shown
/// once for each of its bivalue cells, in each direction.
pub(super) fn for_each(grid: &Grid, mut visit: impl FnMut(Mask, &[Cell])) {
    let (mut path, bivalue) = (Vec::new(), grid.bivalue_cells());
    for start in bivalue.iter() {
        let pair = grid.digits(start);
        let progress = Progress {
            unused: grid.cells_with_all(pair),
            ..Progress::default()
        };
        let mut search = LoopSearch {
            grid,
            pair,
            bivalue,
            path: &mut path,
            visit: &mut visit,
        };
        search.enter(start, None, progress);
    }
}

struct LoopSearch<'a, V> {
    grid: &'a Grid,
    pair: Mask,
    bivalue: Cells,
    path: &'a mut Vec<Cell>,
    visit: &'a mut V,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// The cells off the path that have both digits.
    unused: Cells,
    /// The other digits met so far.
    extras: Mask,
    cells_with_extras: usize,
    /// A bit for each unit of the even cells of the path, and of the odd ones. No unit may have
    /// two of either, which bounds a path at 18 cells.
    units: [u32; 2],
}

impl Progress {
    fn allows_extras(&self) -> bool {
        self.extras.len() == 1 || self.cells_with_extras < 2
    }

    /// Whether each unit with one cell of the path has a cell that could be its second.
    fn can_close(&self, bivalue: Cells) -> bool {
        let choices = if self.allows_extras() {
            self.unused
        } else {
            self.unused & bivalue
        };
        let mut waiting = self.units[0] ^ self.units[1];
        while waiting != 0
            && !(Unit::at(waiting.trailing_zeros() as usize).cells() & choices).is_empty()
        {
            waiting &= waiting - 1;
        }
        waiting == 0
    }
}

impl<V: FnMut(Mask, &[Cell])> LoopSearch<'_, V> {
    /// Extends the path by `cell`, which was reached through the home number `arrived_by`.
    fn enter(&mut self, cell: Cell, arrived_by: Option<usize>, mut progress: Progress) {
        let units = homes(cell)
            .iter()
            .fold(0, |bits, it| bits | 1 << it.unit.index());
        let parity = self.path.len() % 2;
        if progress.units[parity] & units != 0 {
            return;
        }
        progress.units[parity] |= units;
        progress.unused -= Cells::only(cell);
        progress.cells_with_extras += usize::from(self.grid.digits(cell) != self.pair);
        if !progress.can_close(self.bivalue) {
            return;
        }
        self.path.push(cell);
        let onwards = homes(cell)
            .iter()
            .enumerate()
            .filter(|&(number, _)| arrived_by != Some(number));
        if progress.units[0] == progress.units[1] {
            // Every unit has its two, so no other cell can follow.
            if onwards
                .clone()
                .any(|(_, home)| home.unit.cells().contains(self.path[0]))
            {
                (self.visit)(self.pair, self.path);
            }
        } else {
            for (number, home) in onwards {
                for next in (progress.unused & home.unit.cells()).iter() {
                    // The scale keeps these extras for the next cells too, entered or not.
                    let own = self.grid.digits(next) - self.pair;
                    progress.extras |= own;
                    if own.is_empty() || progress.allows_extras() {
                        self.enter(next, Some(number), progress);
                    }
                }
            }
        }
        self.path.pop();
    }
}
