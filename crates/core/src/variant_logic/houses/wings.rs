//! XY-wings and XYZ-wings: whatever the pivot holds, it or one of two wings has a certain digit.

use crate::puzzle::CellIndex;
use crate::variant_logic::grid::{Effect, Grid};
use crate::variant_logic::sets::{count, is_single};

#[derive(Clone, Copy)]
pub(crate) struct Wing {
    /// The pivot, then the wings.
    pub(crate) cells: [CellIndex; 3],
    pub(crate) marks: [u32; 3],
}

impl Wing {
    /// The digit that both wings have.
    pub(crate) fn shared(self) -> u32 {
        self.marks[1] & self.marks[2]
    }

    pub(crate) fn effect(self, grid: &Grid) -> Option<Effect> {
        (self.cells.map(|it| grid.marks(it)) == self.marks).then_some(())?;
        let holders = self
            .cells
            .into_iter()
            .filter(|&it| grid.marks(it) & self.shared() != 0);
        grid.removal_near(holders, self.shared())
    }

    /// One whose `pivot` has so many marks.
    pub(crate) fn find(
        grid: &Grid,
        pivot: CellIndex,
        pivot_marks: usize,
        ticks: &mut usize,
    ) -> Option<Self> {
        let own = grid.marks(pivot);
        (count(own) == pivot_marks).then_some(())?;
        let fits = |marks| count(marks) == 2 && count(marks & own) == pivot_marks - 1;
        let wings = Vec::from_iter(
            grid.model
                .peers_of(pivot)
                .filter(|&it| fits(grid.marks(it))),
        );
        *ticks += grid.model.size + wings.len().pow(2);
        let mut pairs = wings.iter().enumerate().flat_map(|(at, &one)| {
            wings[at + 1..]
                .iter()
                .map(move |&other| [pivot, one, other])
        });
        pairs.find_map(|cells| {
            let marks = cells.map(|it| grid.marks(it));
            let wing = Self { cells, marks };
            let is_wing = is_single(wing.shared()) && marks[1] | marks[2] == own | wing.shared();
            (is_wing && wing.effect(grid).is_some()).then_some(wing)
        })
    }
}
