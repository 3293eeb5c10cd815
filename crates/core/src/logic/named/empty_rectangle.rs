//! Empty rectangle: a box whose places for a digit lie on one row and one column.
//!
//! ```text
//! . 7 . | . . .    The right column has 7 in only two places. If the upper is 7,
//! 7 . 7 | . 7 .    the box must have its 7 in the middle column. If not, the lower
//! ------+------    is 7. Either way the cell marked * sees a 7.
//! . * . | . 7 .
//! ```

use crate::board::Cell;
use crate::language::or;
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Digit;
use crate::logic::say::{self};
use crate::logic::step::{Link, LinkKind};
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit};

pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let mut lines = Kind::LINES.into_iter().flat_map(Kind::units);
    lines.find_map(|line| {
        Digit::all().find_map(|digit| {
            let [a, b] = grid.only_two(line, digit)?;
            [[a, b], [b, a]]
                .into_iter()
                .find_map(|ends| with_box(grid, digit, line, ends))
        })
    })
}

fn with_box(grid: &Grid, digit: Digit, line: Unit, [near, far]: [Cell; 2]) -> Option<Described> {
    let [towards, back] = [near, far].map(|cell| line.kind().across().unit_of(cell));
    let crosses = |block: Unit, line: Unit| !(block.cells() & line.cells()).is_empty();
    let mut blocks = Kind::Box
        .units()
        .filter(|&it| crosses(it, towards) && !crosses(it, back) && !crosses(it, line));
    blocks.find_map(|block| {
        let cells = grid.cells_with(digit) & block.cells();
        let rest = cells - towards.cells();
        if rest.is_empty() {
            return None;
        }
        let arm = line.kind().unit_of(rest.first());
        let target = grid.cells_with(digit) & arm.cells() & back.cells();
        if target.is_empty() || !rest.is_within(arm.cells()) || cells.is_within(arm.cells()) {
            return None;
        }
        let [near_end, far_end] = [near, far].map(|cell| Candidate::new(cell, digit));
        let mut links = vec![Link::new(far_end, LinkKind::Strong, near_end)];
        links.extend(
            (cells - rest)
                .iter()
                .map(|it| Link::new(near_end, LinkKind::Weak, Candidate::new(it, digit))),
        );
        Some(Described {
            technique: Technique::EmptyRectangle,
            removals: Candidates::new(target, digit.mask()),
            basis: Candidates::new(block.cells() | line.cells(), digit.mask()),
            description: Description {
                pattern: Candidates::new(cells | Cells::from_iter([near, far]), digit.mask()),
                area: block.cells() | line.cells(),
                links,
                nudge: say::empty_rectangle_nudge(block, line),
                explanation: say::empty_rectangle(
                    digit,
                    line,
                    far,
                    near,
                    block,
                    towards,
                    or(rest.iter()),
                    arm,
                    target.first(),
                ),
            },
        })
    })
}
