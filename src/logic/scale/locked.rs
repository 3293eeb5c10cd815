//! Pointing and claiming: a digit's places in one unit all lie in a second unit.
//!
//! ```text
//! 7 7 . | x x x | x x x    The box has places for 7 only in the top row, so the
//! . . . |       |          rest of that row, marked x, cannot be 7. That is
//! . . . |       |          pointing. From a line to a box it is claiming.
//! ```

use crate::board::Cell;
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit};
use crate::logic::words::{cannot_be, or};

/// The places of `digit` in `base`, two or more, are all in `cover`.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Locked {
    pub(super) base: Unit,
    pub(super) cover: Unit,
    pub(super) digit: Digit,
}

/// The digits of the three cells that a line shares with a box.
#[derive(Clone, Copy, Default)]
struct Segment {
    once: Mask,
    twice: Mask,
}

/// The first that removes something, and of which `visit` makes something.
pub(in crate::logic) fn find_map<T>(
    grid: &Grid,
    mut visit: impl FnMut(Locked) -> Option<T>,
) -> Option<T> {
    let found = Kind::LINES.map(|kind| locked_digits(grid, kind));
    for is_claiming in [false, true] {
        for (kind, digits) in Kind::LINES.into_iter().zip(&found) {
            let digits = &digits[usize::from(is_claiming)];
            if digits.iter().copied().collect::<Mask>().is_empty() {
                continue;
            }
            for (number, part) in (0..27).map(|index| (index / 3, index % 3)) {
                // The line, and which of its three boxes.
                let (line, third) = match (is_claiming, kind) {
                    (true, _) => (number, part),
                    (false, Kind::Row) => (number / 3 * 3 + part, number % 3),
                    (false, _) => (number % 3 * 3 + part, number / 3),
                };
                for digit in digits[line * 3 + third].digits() {
                    let line = kind.unit(line);
                    let block = Kind::Box.unit_of(line.cell(third * 3));
                    let (base, cover) = if is_claiming {
                        (line, block)
                    } else {
                        (block, line)
                    };
                    if let Some(result) = visit(Locked { base, cover, digit }) {
                        return Some(result);
                    }
                }
            }
        }
    }
    None
}

/// For each segment of the lines of `kind`, at `line * 3 + third`: the digits that point, and
/// those that claim.
#[inline]
fn locked_digits(grid: &Grid, kind: Kind) -> [[Mask; 27]; 2] {
    let (line_stride, stride) = if kind == Kind::Row { (9, 1) } else { (1, 9) };
    let segments: [Segment; 27] = std::array::from_fn(|index| {
        let start = index / 3 * line_stride + index % 3 * 3 * stride;
        let [a, b, c] = [0, 1, 2].map(|step| grid.digits(Cell::at(start + step * stride)));
        Segment {
            once: a | b | c,
            twice: a & b | (a | b) & c,
        }
    });
    let mut found = [[Mask::NONE; 27]; 2];
    for (band, segments) in segments.as_chunks::<9>().0.iter().enumerate() {
        for (line, third) in (0..9).map(|index| (index / 3, index % 3)) {
            let once = |line: usize, third: usize| segments[line % 3 * 3 + third % 3].once;
            let in_line = once(line, third + 1) | once(line, third + 2);
            let in_box = once(line + 1, third) | once(line + 2, third);
            let index = line * 3 + third;
            found[0][band * 9 + index] = (segments[index].twice & in_line) - in_box;
            found[1][band * 9 + index] = (segments[index].twice & in_box) - in_line;
        }
    }
    found
}

pub(in crate::logic) fn find(grid: &Grid) -> Option<Locked> {
    find_map(grid, Some)
}

impl Locked {
    pub(super) fn is_pointing(&self) -> bool {
        self.base.kind() == Kind::Box
    }

    pub(super) fn cells(&self, grid: &Grid) -> Cells {
        grid.cells_with(self.digit) & self.base.cells()
    }

    pub(in crate::logic) fn removals(&self, grid: &Grid) -> Candidates {
        grid.candidates(self.cover.cells() - self.base.cells(), self.digit.mask())
    }

    /// The candidates that must be gone for the pattern to hold.
    pub(in crate::logic) fn premises(&self) -> Candidates {
        Candidates::new(self.base.cells() - self.cover.cells(), self.digit.mask())
    }

    pub(in crate::logic) fn summary(&self) -> String {
        format!(
            "the {} of {} must be in {}",
            self.digit, self.base, self.cover
        )
    }
}

impl Finding for Locked {
    fn technique(&self) -> Technique {
        match self.is_pointing() {
            true => Technique::Pointing,
            false => Technique::Claiming,
        }
    }

    fn effect(&self, grid: &Grid) -> Effect {
        Effect::Remove(self.removals(grid))
    }

    fn describe(&self, grid: &Grid) -> Description {
        let Self { base, cover, digit } = *self;
        let cells = self.cells(grid);
        Description {
            pattern: Candidates::new(cells, digit.mask()),
            area: base.cells(),
            nudge: format!(
                "Look for a digit whose places in {base} all lie in one {}.",
                cover.kind().name()
            ),
            explanation: format!(
                "The {digit} of {base} must be at {}, so it is also the {digit} of {cover}. \
                 That means {}.",
                or(cells.iter()),
                cannot_be(&self.removals(grid)),
            ),
            ..Description::default()
        }
    }
}
