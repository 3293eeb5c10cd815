//! Singles: a cell or a digit with one choice left.
//!
//! ```text
//! 7 . . | . . . | . . .    Rows 1 and 2 have their 7s, and two cells of row 3
//! . . . | . 7 . | . . .    are filled. So in the right-hand box only the cell
//! . . . | . . . | 1 * 4    marked * can hold a 7: a hidden single.
//! ```

use crate::board::Cell;
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self};
use crate::logic::technique::{Technique, Tenths};
use crate::logic::units::{Kind, Unit, box_of};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Single {
    technique: Technique,
    unit: Unit,
    pub(in crate::logic) candidate: Candidate,
}

/// The last empty cell of a unit, or else a digit with one place.
#[inline]
pub(in crate::logic) fn hidden(grid: &Grid) -> Option<Single> {
    if let Some(unit) = grid.first_nearly_full_unit() {
        let cell = unit.cell(grid.empty_places(unit).first());
        return Some(Single {
            technique: Technique::FullHouse,
            unit,
            candidate: Candidate::new(cell, grid.digits(cell).first_digit()),
        });
    }
    let (unit, digit) = grid.first_digit_with_one_place()?;
    Some(Single::hidden(grid, unit, digit))
}

#[inline]
pub(in crate::logic) fn naked(grid: &Grid) -> Option<Single> {
    Some(Single::naked(grid, grid.first_cell_with_one_digit()?))
}

/// Every hidden single, and then every naked one.
pub(in crate::logic) fn all(grid: &Grid) -> impl Iterator<Item = Single> {
    let places = Unit::all().flat_map(|unit| Digit::all().map(move |digit| (unit, digit)));
    let hidden = places.filter(|&(unit, digit)| grid.places(unit, digit).len() == 1);
    let hidden = hidden.map(|(unit, digit)| Single::hidden(grid, unit, digit));
    hidden.chain(
        grid.cells_by_count()[0]
            .iter()
            .map(|cell| Single::naked(grid, cell)),
    )
}

impl Single {
    #[inline]
    fn hidden(grid: &Grid, unit: Unit, digit: Digit) -> Self {
        Self {
            technique: Technique::HiddenSingle,
            unit,
            candidate: Candidate::new(unit.cell(grid.places(unit, digit).first()), digit),
        }
    }

    #[inline]
    fn naked(grid: &Grid, cell: Cell) -> Self {
        Self {
            technique: Technique::NakedSingle,
            unit: box_of(cell),
            candidate: Candidate::new(cell, grid.digits(cell).first_digit()),
        }
    }
}

impl Finding for Single {
    fn technique(&self) -> Technique {
        self.technique
    }

    #[inline]
    fn rating(&self) -> Tenths {
        match (self.technique, self.unit.kind()) {
            (Technique::HiddenSingle, Kind::Row | Kind::Column) => 15,
            (technique, _) => technique.lowest_rating(),
        }
    }

    fn effect(&self, _: &Grid) -> Effect {
        Effect::Place(self.candidate)
    }

    fn basis(&self, _: &Grid) -> Candidates {
        let Candidate { cell, digit } = self.candidate;
        match self.technique {
            Technique::HiddenSingle => Candidates::new(self.unit.cells(), digit.mask()),
            _ => Candidates::new(Cells::only(cell), Mask::ALL),
        }
    }

    fn describe(&self, _: &Grid) -> Description {
        let (unit, Candidate { cell, digit }) = (self.unit, self.candidate);
        let (nudge, explanation) = match self.technique {
            Technique::FullHouse => (
                say::full_house_nudge(unit),
                say::full_house(cell, unit, digit),
            ),
            Technique::HiddenSingle => (
                say::hidden_single_nudge(unit),
                say::hidden_single(unit, cell, digit),
            ),
            _ => (
                say::naked_single_nudge(unit),
                say::naked_single(cell, digit),
            ),
        };
        Description {
            pattern: Candidates::from_iter([self.candidate]),
            area: unit.cells(),
            nudge,
            explanation,
            ..Description::default()
        }
    }
}
