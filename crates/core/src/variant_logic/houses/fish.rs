//! Fish: so many houses have a digit only within as many others, which then have it nowhere else.
//! Between lines those are X-wings and the larger fish, and between regions and lines they are
//! double pointing and double claiming.

use crate::puzzle::CellIndex;
use crate::variant_logic::grid::{Effect, Grid};
use crate::variant_logic::model::{GroupIndex, Model};
use crate::variant_logic::sets::{count, find_tight, ones};

#[derive(Clone, Copy)]
pub(crate) struct Fish {
    pub(crate) digit: usize,
    /// An index into the model's.
    crossing: usize,
    /// The bases and the covers, as indices into their families.
    members: [u32; 2],
}

impl Fish {
    /// The bases, and the covers.
    pub(crate) fn houses(self, model: &Model) -> [Vec<GroupIndex>; 2] {
        [0, 1].map(|side| {
            let family = &model.families[model.crossings[self.crossing][side]];
            ones(self.members[side])
                .map(|it| family.houses[it])
                .collect()
        })
    }

    pub(crate) fn effect(self, grid: &Grid) -> Option<Effect> {
        let [bases, covers] = self.houses(grid.model).map(|houses| {
            let cells = houses
                .iter()
                .flat_map(|&it| &grid.model.groups[it])
                .copied();
            Vec::<CellIndex>::from_iter(cells.filter(|&it| grid.digits(it) >> self.digit & 1 == 1))
        });
        bases.iter().all(|it| covers.contains(it)).then_some(())?;
        let rest = covers.iter().filter(|it| !bases.contains(it));
        grid.removal(rest.map(|&it| (it, 1 << self.digit)))
    }

    pub(crate) fn find(
        grid: &Grid,
        crossing: usize,
        digit: usize,
        size: usize,
        ticks: &mut usize,
    ) -> Option<Self> {
        let model = grid.model;
        let [bases, covers] = model.crossings[crossing].map(|it| &model.families[it].houses);
        let (mut sets, mut shared) = ([0; 32], [0u32; 32]);
        for (at, &base) in bases.iter().enumerate() {
            for cell in grid.having(&model.groups[base], digit) {
                let cover = model
                    .groups_with(cell)
                    .find_map(|it| covers.iter().position(|&cover| cover == it))?;
                sets[at] |= u32::from(model.is_house(base)) << cover;
                shared[cover] |= 1 << at;
                *ticks += 2;
            }
        }
        *ticks += bases.len() * model.size / 4;
        find_tight(&sets[..bases.len()], size, ticks, &mut |taken, union| {
            let has_rest = ones(union).any(|it| shared[it] & !taken != 0);
            let members = [taken, union];
            (count(union) == size && has_rest).then_some(Self {
                digit,
                crossing,
                members,
            })
        })
    }
}
