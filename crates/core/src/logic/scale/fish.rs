//! X-wing, swordfish and jellyfish: n lines whose places for a digit lie on n crossing lines.
//!
//! ```text
//! . 7 . | . . . | . 7 .    These two rows have places for 7 only in two columns.
//!   x   |       |   x      They supply the 7s of both, so the rest of those
//! . 7 . | . . . | . 7 .    columns, marked x, cannot be 7.
//! ```

use crate::language::{Count, Phrase};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, cannot_be};
use crate::logic::subsets::Subsets;
use crate::logic::technique::Technique;
use crate::logic::units::Kind;

#[derive(Clone, Copy)]
pub(in crate::logic) struct Fish {
    /// The kind of the base lines.
    kind: Kind,
    bases: Mask,
    covers: Mask,
    digit: Digit,
}

/// Those of `size` that remove something, in the scale's order.
#[inline]
pub(in crate::logic) fn all(grid: &Grid, size: usize) -> Vec<Fish> {
    let mut found = Vec::new();
    for kind in Kind::LINES {
        for digit in Digit::all().filter(|&digit| grid.times_placed(digit) + 2 * size <= 9) {
            let places = std::array::from_fn(|line| grid.places(kind.unit(line), digit));
            Subsets::new(&places, size).find_map(size, |bases, covers| {
                let spread = |line| grid.places(kind.across().unit(line), digit);
                if covers.iter().any(|line| !spread(line).is_within(bases)) {
                    found.push(Fish {
                        kind,
                        bases,
                        covers,
                        digit,
                    });
                }
                None::<()>
            });
        }
    }
    found.sort_by_key(|fish| (fish.kind == Kind::Row, fish.bases, fish.digit));
    found
}

pub(in crate::logic) fn find<const SIZE: usize>(grid: &Grid) -> Option<Fish> {
    all(grid, SIZE).first().copied()
}

impl Fish {
    /// The cells of the base lines, and those of the covering lines.
    fn cells(&self) -> (Cells, Cells) {
        (
            self.kind.cells(self.bases),
            self.kind.across().cells(self.covers),
        )
    }

    pub(in crate::logic) fn removals(&self, grid: &Grid) -> Candidates {
        let (bases, covers) = self.cells();
        grid.candidates(covers - bases, self.digit.mask())
    }

    /// The candidates that must be gone for the pattern to hold.
    pub(in crate::logic) fn premises(&self) -> Candidates {
        let (bases, covers) = self.cells();
        Candidates::new(bases - covers, self.digit.mask())
    }

    /// The pattern and its `result`, as a clause of a chain.
    pub(in crate::logic) fn summary(&self, result: Phrase) -> Phrase {
        let bases = say::units(self.kind, self.bases);
        say::inner_fish(self.digit, bases, self.technique(), result)
    }
}

impl Finding for Fish {
    fn technique(&self) -> Technique {
        match self.bases.len() {
            2 => Technique::XWing,
            3 => Technique::Swordfish,
            _ => Technique::Jellyfish,
        }
    }

    fn effect(&self, grid: &Grid) -> Effect {
        Effect::Remove(self.removals(grid))
    }

    fn basis(&self, _: &Grid) -> Candidates {
        self.premises()
    }

    fn describe(&self, grid: &Grid) -> Description {
        let Self { digit, kind, .. } = *self;
        let (bases, covers) = (
            say::units(kind, self.bases),
            say::units(kind.across(), self.covers),
        );
        let (area, count) = (self.cells().0, Count(self.bases.len()));
        let result = cannot_be(&self.removals(grid));
        Description {
            pattern: grid.candidates(area, digit.mask()),
            area,
            nudge: say::look_in(self.technique(), bases.clone()),
            explanation: say::fish(digit, kind, count, bases, covers, result),
            ..Description::default()
        }
    }
}
