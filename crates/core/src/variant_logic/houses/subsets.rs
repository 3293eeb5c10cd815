//! Naked and hidden pairs, triples and quads.

use crate::puzzle::MAX_SIZE;
use crate::variant_logic::grid::{Effect, Grid};
use crate::variant_logic::model::GroupIndex;
use crate::variant_logic::sets::{chosen, count, find_tight};

/// So many cells of a group hold as many digits.
#[derive(Clone, Copy)]
pub(crate) struct Subset {
    pub(crate) group: GroupIndex,
    /// Indices into the group.
    pub(crate) places: u32,
    pub(crate) digits: u32,
    /// The digits have no other place. Otherwise the cells have no other digit.
    pub(crate) is_hidden: bool,
}

impl Subset {
    pub(crate) fn effect(self, grid: &Grid) -> Option<Effect> {
        let group = &grid.model.groups[self.group];
        let cells = chosen(group, self.places);
        if self.is_hidden {
            let mut others = chosen(group, !self.places & grid.model.all_digits());
            others
                .all(|it| grid.digits(it) & self.digits == 0)
                .then_some(())?;
            return grid.removal(cells.map(|it| (it, !self.digits)));
        }
        cells
            .clone()
            .all(|it| grid.digits(it) & !self.digits == 0)
            .then_some(())?;
        grid.removal_near(cells, self.digits)
    }

    pub(crate) fn find(
        grid: &Grid,
        group: GroupIndex,
        size: usize,
        is_hidden: bool,
        ticks: &mut usize,
    ) -> Option<Self> {
        let cells = &grid.model.groups[group];
        let mut sets = [0; MAX_SIZE];
        if is_hidden {
            sets = grid.places(group);
        } else {
            sets.iter_mut()
                .zip(cells)
                .for_each(|(set, &it)| *set = grid.marks(it));
        }
        *ticks += 2 * cells.len();
        find_tight(&sets[..cells.len()], size, ticks, &mut |taken, union| {
            let (places, digits) = if is_hidden {
                (union, taken)
            } else {
                (taken, union)
            };
            let subset = Self {
                group,
                places,
                digits,
                is_hidden,
            };
            (count(union) == size && subset.effect(grid).is_some()).then_some(subset)
        })
    }
}
