//! W-wing: two cells with the same two digits, joined by the only two places of one of those.
//!
//! ```text
//! xy . . | . *  .    The bottom row has x in only two places, and each sees one of
//! *  . . | . xy .    the xy cells. So those are not both x: one is y. A cell that
//! -------+-------    sees both, marked *, is not y.
//! x  . . | . x  .
//! ```

use crate::board::Cell;
use crate::language::{or, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::{Cells, sees};
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say::{self, see_and_cannot_be};
use crate::logic::step::Link;
use crate::logic::technique::Technique;
use crate::logic::units::{Unit, box_of};

pub(in crate::logic) fn find(grid: &Grid) -> Option<Described> {
    let bivalue = grid.bivalue_cells();
    bivalue.iter().find_map(|a| {
        let pair = grid.digits(a);
        let mut twins = (bivalue - Cells::peers(a))
            .iter()
            .filter(|&d| d > a && grid.digits(d) == pair);
        twins.find_map(|d| pair.digits().find_map(|x| join(grid, [a, d], x)))
    })
}

fn join(grid: &Grid, [a, d]: [Cell; 2], x: Digit) -> Option<Described> {
    let y = grid.other_digit(a, x);
    let targets = Cells::peers(a) & Cells::peers(d) & grid.cells_with(y);
    if targets.is_empty() {
        return None;
    }
    let (unit, [b, c]) = Unit::all().find_map(|unit| {
        let [b, c] = grid.only_two(unit, x)?;
        let ends = [[b, c], [c, b]]
            .into_iter()
            .find(|&[b, c]| sees(a, b) && sees(c, d))?;
        Some((unit, ends))
    })?;
    let chain = [(a, y), (a, x), (b, x), (c, x), (d, x), (d, y)]
        .map(|(cell, digit)| Candidate::new(cell, digit));
    Some(Described {
        technique: Technique::WWing,
        removals: Candidates::new(targets, y.mask()),
        basis: Candidates::new(Cells::from_iter([a, d]), Mask::ALL)
            | Candidates::new(unit.cells(), x.mask()),
        description: Description {
            pattern: chain.into_iter().collect(),
            area: unit.cells(),
            links: Link::alternating(&chain),
            nudge: say::w_wing_nudge(box_of(a), box_of(d)),
            explanation: sentences([
                say::w_wing(a, b, c, d, or(grid.digits(a).digits()), unit, x, y),
                see_and_cannot_be(targets, "both", y.mask()),
            ]),
        },
    })
}
