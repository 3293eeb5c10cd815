//! Pointing and claiming: a digit's places in one unit all lie in a second unit.
//!
//! ```text
//! 7 7 . | x x x | x x x    The box has places for 7 only in the top row, so the
//! . . . |       |          rest of that row, marked x, cannot be 7. That is
//! . . . |       |          pointing. From a line to a box it is claiming.
//! ```

use crate::board::Cell;
use crate::language::{Phrase, or};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Description, Effect, Finding};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, cannot_be};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit};

/// The places of `digit` in `base`, two or more, are all in `cover`.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Locked {
    pub(super) base: Unit,
    pub(super) cover: Unit,
    pub(super) digit: Digit,
}

/// The first that removes something, and of which `visit` makes something.
pub(in crate::logic) fn find_map<T>(
    grid: &Grid,
    mut visit: impl FnMut(Locked) -> Option<T>,
) -> Option<T> {
    let found = [
        locked_digits(grid, Kind::Column),
        locked_digits(grid, Kind::Row),
    ];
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

/// For each *segment*, the three cells that a line of `kind` shares with a box, at `line * 3 + third`:
/// the digits that point, and those that claim.
#[inline(always)]
fn locked_digits(grid: &Grid, kind: Kind) -> [[Mask; 27]; 2] {
    let (line_stride, stride) = if kind == Kind::Row { (9, 1) } else { (1, 9) };
    let mut found = [[Mask::NONE; 27]; 2];
    for band in 0..3 {
        // The digits that the three cells of a segment have once or more, and twice or more.
        let (mut once, mut twice) = ([[Mask::NONE; 3]; 3], [[Mask::NONE; 3]; 3]);
        for line in 0..3 {
            for third in 0..3 {
                let start = (band * 3 + line) * line_stride + third * 3 * stride;
                let digits = |step: usize| grid.digits(Cell::at(start + step * stride));
                let (a, b, c) = (digits(0), digits(1), digits(2));
                (once[line][third], twice[line][third]) = (a | b | c, a & b | (a | b) & c);
            }
        }
        for line in 0..3 {
            for third in 0..3 {
                let in_line = once[line][(third + 1) % 3] | once[line][(third + 2) % 3];
                let in_box = once[(line + 1) % 3][third] | once[(line + 2) % 3][third];
                let index = band * 9 + line * 3 + third;
                found[0][index] = (twice[line][third] & in_line) - in_box;
                found[1][index] = (twice[line][third] & in_box) - in_line;
            }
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

    /// The pattern and its `result`, as a clause of a chain.
    pub(in crate::logic) fn summary(&self, result: Phrase) -> Phrase {
        say::inner_locked(self.digit, self.base, self.cover, result)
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

    fn basis(&self, _: &Grid) -> Candidates {
        self.premises()
    }

    fn describe(&self, grid: &Grid) -> Description {
        let Self { base, cover, digit } = *self;
        let (cells, result) = (self.cells(grid), cannot_be(&self.removals(grid)));
        Description {
            pattern: Candidates::new(cells, digit.mask()),
            area: base.cells(),
            nudge: say::locked_nudge(base, cover.kind()),
            explanation: say::locked(digit, base, or(cells.iter()), cover, result),
            ..Description::default()
        }
    }
}
