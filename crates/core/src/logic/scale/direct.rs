//! Direct steps: a pattern that uncovers a hidden single. They need no pencil marks, since they
//! place the single and keep none of the pattern's removals.
//!
//! ```text
//! 7 7 . | x x .    The left box has its 7 in the top row. That takes the places
//! . . . | . . .    marked x from the right box, which has one place left for its
//! . . . | . * .    7: the cell marked *.
//! ```

use super::locked::{self, Locked};
use super::sets::{self, Set};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit};
use crate::logic::words::{a, and, number, or};

pub(in crate::logic) struct Direct {
    cause: Cause,
    /// Where the digit is left with one place.
    unit: Unit,
    candidate: Candidate,
}

enum Cause {
    Locked(Locked),
    HiddenSet(Set),
}

/// The scale also has direct claiming, at 1.9, but it can never be the easiest step. Say a row has
/// its digit in one box, and so leaves a second row one place, in a second box. Then the third box
/// has the digit in the third row only, so a hidden single or direct pointing comes first.
pub(in crate::logic) fn after_pointing(grid: &Grid) -> Option<Direct> {
    locked::find_map(grid, |locked| {
        let Locked { base, cover, digit } = locked;
        if !locked.is_pointing() {
            return Some(None);
        }
        let boxes = [0, 3, 6].map(|place| Kind::Box.unit_of(cover.cell(place)));
        let found = boxes.into_iter().filter(|&it| it != base).find_map(|unit| {
            let cells = grid.cells_with(digit) & unit.cells();
            let left = cells - cover.cells();
            (cells.has_several() && !left.is_empty() && !left.has_several()).then(|| Direct {
                cause: Cause::Locked(locked),
                unit,
                candidate: Candidate::new(left.first(), digit),
            })
        });
        found.map(Some)
    })?
}

pub(in crate::logic) fn after_hidden_set<const SIZE: usize>(grid: &Grid) -> Option<Direct> {
    // With fewer than six, a triple would leave a naked single, and that is an earlier step.
    let min_empty = if SIZE == 2 { 3 } else { 6 };
    sets::find_map_hidden(grid, SIZE, min_empty, |set| {
        (Mask::ALL - set.digits).digits().find_map(|digit| {
            let places = grid.places(set.unit, digit);
            let left = places - set.places;
            (places.len() >= 2 && left.len() == 1).then(|| Direct {
                cause: Cause::HiddenSet(set),
                unit: set.unit,
                candidate: Candidate::new(set.unit.cell(left.first()), digit),
            })
        })
    })
}

impl Finding for Direct {
    fn technique(&self) -> Technique {
        match &self.cause {
            Cause::Locked(_) => Technique::DirectPointing,
            Cause::HiddenSet(set) if set.digits.len() == 2 => Technique::DirectHiddenPair,
            Cause::HiddenSet(_) => Technique::DirectHiddenTriple,
        }
    }

    fn effect(&self, _: &Grid) -> Effect {
        Effect::Place(self.candidate)
    }

    fn describe(&self, grid: &Grid) -> Description {
        let (unit, Candidate { cell, digit }) = (self.unit, self.candidate);
        let (pattern, area, nudge, reason) = match &self.cause {
            Cause::Locked(locked @ Locked { base, cover, .. }) => (
                Candidates::new(locked.cells(grid), digit.mask()),
                base.cells() | unit.cells(),
                format!(
                    "Look for a digit whose places in {base} all lie in one {}, and see what \
                     that leaves in {unit}.",
                    cover.kind().name()
                ),
                format!(
                    "The {digit} of {base} must be at {}, so no other cell of {cover} can hold it.",
                    or(locked.cells(grid).iter())
                ),
            ),
            Cause::HiddenSet(set) => (
                grid.candidates(set.cells(), set.digits),
                unit.cells(),
                format!(
                    "Look in {unit} for {0} digits that fit in only {0} cells, and see what that \
                     leaves for the others.",
                    number(set.digits.len())
                ),
                format!(
                    "In {unit}, the digits {} fit only in {}, so they fill those cells.",
                    and(set.digits.digits()),
                    and(set.cells().iter())
                ),
            ),
        };
        Description {
            pattern: pattern | Candidates::new(Cells::only(cell), digit.mask()),
            area,
            nudge,
            explanation: format!(
                "{reason} Then in {unit}, only {cell} can hold {}.",
                a(digit)
            ),
            ..Description::default()
        }
    }
}
