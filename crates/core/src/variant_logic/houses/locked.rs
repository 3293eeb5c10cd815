//! Singles, and a digit whose places in a house all see some other cell.

use crate::puzzle::CellIndex;
use crate::variant_logic::grid::{Candidate, Effect, Grid};
use crate::variant_logic::model::GroupIndex;
use crate::variant_logic::sets::{chosen, is_single, ones};

pub(crate) fn naked_single(grid: &Grid, cell: CellIndex) -> Option<Effect> {
    let marks = grid.marks(cell);
    is_single(marks).then(|| Effect::Place(Candidate::new(cell, marks.trailing_zeros() as usize)))
}

pub(crate) fn hidden_single(grid: &Grid, house: GroupIndex, digit: usize) -> Option<Effect> {
    let mut places = grid.having(&grid.model.groups[house], digit);
    let only = places.next().filter(|_| places.next().is_none())?;
    Some(Effect::Place(Candidate::new(only, digit)))
}

/// A digit that has one place in `house`. With `is_last`, only if that is its last open cell.
pub(crate) fn find_hidden_single(grid: &Grid, house: GroupIndex, is_last: bool) -> Option<usize> {
    let [once, twice, filled] = grid.tally(house);
    ones(once & !twice)
        .next()
        .filter(|_| !is_last || is_single(grid.model.all_digits() & !filled))
}

/// Pointing and claiming if the places lie within a `cover`, and otherwise common peers.
#[derive(Clone, Copy)]
pub(crate) struct Locked {
    pub(crate) house: GroupIndex,
    pub(crate) digit: usize,
    pub(crate) cover: Option<GroupIndex>,
}

impl Locked {
    pub(crate) fn effect(self, grid: &Grid) -> Option<Effect> {
        let groups = &grid.model.groups;
        let mut places = grid.having(&groups[self.house], self.digit).peekable();
        places.peek()?;
        let Some(cover) = self.cover else {
            return grid.removal_near(places, 1 << self.digit);
        };
        places.all(|it| groups[cover].contains(&it)).then_some(())?;
        let rest = grid
            .having(&groups[cover], self.digit)
            .filter(|it| !groups[self.house].contains(it));
        grid.removal(rest.map(|it| (it, 1 << self.digit)))
    }

    pub(crate) fn find(
        grid: &Grid,
        house: GroupIndex,
        has_cover: bool,
        ticks: &mut usize,
    ) -> Option<Self> {
        let (model, places) = (grid.model, grid.places(house));
        *ticks += 8 * model.size;
        (0..model.size)
            .filter(|&it| places[it] != 0)
            .find_map(|digit| {
                let cells = chosen(&model.groups[house], places[digit]);
                model
                    .common_peers(cells.clone())
                    .find(|&it| grid.marks(it) >> digit & 1 == 1)?;
                let with = |cover| Self {
                    house,
                    digit,
                    cover,
                };
                match has_cover {
                    true => model
                        .groups_with_all(cells)
                        .map(|it| with(Some(it)))
                        .find(|it| it.effect(grid).is_some()),
                    false => Some(with(None)),
                }
            })
    }
}
