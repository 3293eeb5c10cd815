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
use crate::language::{Count, and, or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::say::{self};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit};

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

    fn basis(&self, _: &Grid) -> Candidates {
        let (pattern, taken) = match &self.cause {
            Cause::Locked(locked) => (locked.premises(), locked.cover.cells()),
            Cause::HiddenSet(set) => (set.premises(), set.cells()),
        };
        pattern | Candidates::new(self.unit.cells() - taken, self.candidate.digit.mask())
    }

    fn describe(&self, grid: &Grid) -> Description {
        let (unit, Candidate { cell, digit }) = (self.unit, self.candidate);
        let (pattern, area, nudge, reason) = match &self.cause {
            Cause::Locked(locked @ Locked { base, cover, .. }) => (
                Candidates::new(locked.cells(grid), digit.mask()),
                base.cells() | unit.cells(),
                say::direct_pointing_nudge(*base, cover.kind(), unit),
                say::direct_pointing(digit, *base, or(locked.cells(grid).iter()), *cover),
            ),
            Cause::HiddenSet(set) => (
                grid.candidates(set.cells(), set.digits),
                unit.cells(),
                say::direct_hidden_set_nudge(unit, Count(set.digits.len())),
                say::direct_hidden_set(unit, and(set.digits.digits()), and(set.cells().iter())),
            ),
        };
        Description {
            pattern: pattern | Candidates::new(Cells::only(cell), digit.mask()),
            area,
            nudge,
            explanation: sentences([reason, say::direct_single(unit, cell, digit)]),
            ..Description::default()
        }
    }
}
