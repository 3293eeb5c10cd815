//! Naked and hidden sets: n cells of a unit that must hold n digits between them.
//!
//! ```text
//! 12  12  1234 | 345 345 ...    Naked: the first two cells take 1 and 2, so the
//!                               third loses both.
//! 125 126 34   | 345 346 ...    Hidden: 1 and 2 fit only in the first two cells,
//!                               which lose 5 and 6.
//! ```

use crate::language::{Count, Phrase, and};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::say::{self, cannot_be};
use crate::logic::subsets::Subsets;
use crate::logic::technique::Technique;
use crate::logic::units::Unit;

#[derive(Clone, Copy)]
pub(in crate::logic) struct Set {
    is_hidden: bool,
    pub(super) unit: Unit,
    pub(super) places: Mask,
    pub(super) digits: Mask,
}

/// The first naked set of `size` that removes something, and of which `visit` makes something.
#[inline]
pub(in crate::logic) fn find_map_naked<T>(
    grid: &Grid,
    size: usize,
    mut visit: impl FnMut(Set) -> Option<T>,
) -> Option<T> {
    let mut units = Unit::all().filter(|&unit| grid.empty_places(unit).len() >= 2 * size);
    units.find_map(|unit| {
        Subsets::new(&grid.digits_by_place(unit), size).find_map(size, |places, digits| {
            let mut spread = digits.digits().map(|digit| grid.places(unit, digit));
            let set = Set {
                is_hidden: false,
                unit,
                places,
                digits,
            };
            spread.any(|it| !it.is_within(places)).then(|| visit(set))?
        })
    })
}

/// As [`find_map_naked`] for hidden sets, in units with `min_empty` empty cells or more.
#[inline]
pub(in crate::logic) fn find_map_hidden<T>(
    grid: &Grid,
    size: usize,
    min_empty: usize,
    mut visit: impl FnMut(Set) -> Option<T>,
) -> Option<T> {
    let mut units = Unit::all().filter(|&unit| grid.empty_places(unit).len() >= min_empty);
    units.find_map(|unit| {
        Subsets::new(grid.places_by_digit(unit), size).find_map(size, |digits, places| {
            let mut contents = places.iter().map(|place| grid.digits(unit.cell(place)));
            let set = Set {
                is_hidden: true,
                unit,
                places,
                digits,
            };
            contents
                .any(|it| !it.is_within(digits))
                .then(|| visit(set))?
        })
    })
}

pub(in crate::logic) fn naked<const SIZE: usize>(grid: &Grid) -> Option<Set> {
    find_map_naked(grid, SIZE, Some)
}

pub(in crate::logic) fn hidden<const SIZE: usize>(grid: &Grid) -> Option<Set> {
    find_map_hidden(grid, SIZE, 2 * SIZE + 1, Some)
}

impl Set {
    pub(super) fn cells(&self) -> Cells {
        self.unit.cells_at(self.places)
    }

    /// Other digits in the set's cells, and the set's digits in other cells.
    fn outsiders(&self) -> [(Cells, Mask); 2] {
        let cells = self.cells();
        [
            (cells, Mask::ALL - self.digits),
            (self.unit.cells() - cells, self.digits),
        ]
    }

    pub(in crate::logic) fn removals(&self, grid: &Grid) -> Candidates {
        let (cells, digits) = self.outsiders()[usize::from(!self.is_hidden)];
        grid.candidates(cells, digits)
    }

    /// The candidates that must be gone for the pattern to hold.
    pub(in crate::logic) fn premises(&self) -> Candidates {
        let (cells, digits) = self.outsiders()[usize::from(self.is_hidden)];
        Candidates::new(cells, digits)
    }

    /// The pattern and its `result`, as a clause of a chain.
    pub(in crate::logic) fn summary(&self, result: Phrase) -> Phrase {
        let (cells, digits) = (and(self.cells().iter()), and(self.digits.digits()));
        say::inner_set(cells, self.technique(), digits, result)
    }
}

impl Finding for Set {
    fn technique(&self) -> Technique {
        match (self.is_hidden, self.digits.len()) {
            (false, 2) => Technique::NakedPair,
            (false, 3) => Technique::NakedTriple,
            (false, _) => Technique::NakedQuad,
            (true, 2) => Technique::HiddenPair,
            (true, 3) => Technique::HiddenTriple,
            (true, _) => Technique::HiddenQuad,
        }
    }

    fn effect(&self, grid: &Grid) -> Effect {
        Effect::Remove(self.removals(grid))
    }

    fn basis(&self, _: &Grid) -> Candidates {
        self.premises()
    }

    fn describe(&self, grid: &Grid) -> Description {
        let (unit, count) = (self.unit, Count(self.digits.len()));
        let (cells, digits) = (and(self.cells().iter()), and(self.digits.digits()));
        let result = cannot_be(&self.removals(grid));
        let (nudge, explanation) = match self.is_hidden {
            true => (
                say::hidden_set_nudge(unit, count),
                say::hidden_set(unit, digits, cells, count, result),
            ),
            false => (
                say::naked_set_nudge(unit, count),
                say::naked_set(unit, digits, cells, count, result),
            ),
        };
        Description {
            pattern: grid.candidates(self.cells(), self.digits),
            area: unit.cells(),
            nudge,
            explanation,
            ..Description::default()
        }
    }
}
