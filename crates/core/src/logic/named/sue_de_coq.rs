//! Sue de Coq: cells of a line and a box with as many digits as cells, none of which can repeat.
//!
//! ```text
//! abcd abcd . | ab . * |    The two cells in both units, one more of the row and one more of
//! cd   .    . |        |    the box have four digits. The last two share none, so each digit
//! .    *    . |        |    is used once. The row loses a and b, and the box c and d.
//! ```

use crate::language::{Count, and, or, sentences};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Mask;
use crate::logic::say::{self, cannot_be};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit, box_of};

/// Beside those that the two units share.
const MAX_CELLS_IN_UNIT: usize = 4;

#[derive(Clone, Copy, Default)]
struct Part {
    cells: Cells,
    size: usize,
    digits: Mask,
}

struct Pattern {
    units: [Unit; 2],
    shared: Part,
    /// The further cells of the line, and of the box.
    wings: [Part; 2],
    size: usize,
}

/// The one with the fewest cells.
pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let mut best: Option<Pattern> = None;
    let mut wings = [Vec::new(), Vec::new()];
    for line in Kind::LINES.into_iter().flat_map(Kind::units) {
        for block in [0, 3, 6].map(|place| box_of(line.cell(place))) {
            let segment = line.cells() & block.cells() & grid.empty_cells();
            let pairs = segment.iter().map(|it| segment - Cells::only(it));
            for cells in pairs.chain([segment]).filter(|it| it.has_several()) {
                let (size, digits) = (cells.len(), grid.digits_of(cells));
                if digits.len() < size + 2 {
                    continue;
                }
                for (unit, wings) in [line, block].into_iter().zip(&mut wings) {
                    wings.clear();
                    let choices = (unit.cells() & grid.empty_cells()) - cells;
                    add_wings(grid, digits, Part::default(), choices, wings);
                }
                let shared = Part {
                    cells,
                    size,
                    digits,
                };
                pair_wings(grid, [line, block], shared, &wings, &mut best);
            }
        }
    }
    best.map(|it| it.describe(grid))
}

/// Adds each way to extend `part` that has more cells than digits outside `shared`, and leaves
/// the other wing two of those.
fn add_wings(grid: &Grid, shared: Mask, part: Part, mut choices: Cells, wings: &mut Vec<Part>) {
    for cell in choices.iter() {
        choices -= Cells::only(cell);
        let more = Part {
            cells: part.cells | Cells::only(cell),
            size: part.size + 1,
            digits: part.digits | grid.digits(cell),
        };
        let outside = (more.digits - shared).len();
        if (shared - more.digits).is_empty() || outside >= MAX_CELLS_IN_UNIT {
            continue;
        }
        if outside < more.size {
            wings.push(more);
        }
        if more.size < MAX_CELLS_IN_UNIT {
            add_wings(grid, shared, more, choices, wings);
        }
    }
}

fn pair_wings(
    grid: &Grid,
    units: [Unit; 2],
    shared: Part,
    [of_line, of_box]: &[Vec<Part>; 2],
    best: &mut Option<Pattern>,
) {
    for &a in of_line {
        for &b in of_box.iter().filter(|b| (a.digits & b.digits).is_empty()) {
            let size = shared.size + a.size + b.size;
            let pattern = Pattern {
                units,
                shared,
                wings: [a, b],
                size,
            };
            if pattern.digits().len() == size
                && best.as_ref().is_none_or(|it| size < it.size)
                && !pattern.removals(grid).is_empty()
            {
                *best = Some(pattern);
            }
        }
    }
}

impl Pattern {
    fn digits(&self) -> Mask {
        self.shared.digits | self.wings[0].digits | self.wings[1].digits
    }

    fn cells(&self) -> Cells {
        self.shared.cells | self.wings[0].cells | self.wings[1].cells
    }

    /// The digits that the pattern holds within the line, for 0, or the box.
    fn digits_in(&self, side: usize) -> Mask {
        self.digits() - self.wings[1 - side].digits
    }

    fn removals(&self, grid: &Grid) -> Candidates {
        let from = |side: usize| {
            grid.candidates(
                self.units[side].cells() - self.cells(),
                self.digits_in(side),
            )
        };
        from(0) | from(1)
    }

    fn describe(&self, grid: &Grid) -> Described {
        let (cells, removals, [line, block]) = (self.cells(), self.removals(grid), self.units);
        let [in_line, in_box] = [0, 1].map(|side| {
            let (own, digits) = (
                self.shared.cells | self.wings[side].cells,
                self.digits_in(side),
            );
            say::sue_de_coq_side(or(digits.digits()), and(own.iter()), self.units[side])
        });
        let start = say::sue_de_coq(
            and(cells.iter()),
            Count(self.size),
            and(self.digits().digits()),
        );
        Described {
            technique: Technique::SueDeCoq,
            removals,
            basis: Candidates::new(cells, Mask::ALL),
            description: Description {
                pattern: grid.candidates(cells, Mask::ALL),
                area: line.cells() | block.cells(),
                nudge: say::sue_de_coq_nudge(line, block),
                explanation: sentences([
                    start,
                    in_line,
                    in_box,
                    say::sue_de_coq_end(cannot_be(&removals)),
                ]),
                ..Description::default()
            },
        }
    }
}
