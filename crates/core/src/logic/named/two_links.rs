//! Skyscraper and two-string kite: two lines, each with two places for a digit.
//!
//! ```text
//! . 7 . | . * .      . 7 . | . 7 .    One end of each line sees one of the other,
//! * . . | 7 . .      7 . . | . . .    so those are not both 7. Then one of the far
//! ------+------      ------+------    ends is, and a cell that sees both far ends,
//! . 7 . | 7 . .      7 . . | . * .    marked *, is not.
//! Skyscraper         Kite
//! ```

use crate::board::Cell;
use crate::language::{Argument, and, sentences};
use crate::logic::candidates::{Candidate, Candidates};
use crate::logic::cells::Cells;
use crate::logic::finding::{Described, Description};
use crate::logic::grid::Grid;
use crate::logic::mask::Digit;
use crate::logic::say::{self, see_and_cannot_be};
use crate::logic::step::Link;
use crate::logic::technique::Technique;
use crate::logic::units::{Kind, Unit};

/// Two parallel lines, joined by a crossing line.
pub(in crate::logic) fn skyscraper(grid: &Grid) -> Option<Described> {
    let mut kinds = Kind::LINES.into_iter();
    kinds.find_map(|kind| find(grid, Technique::Skyscraper, [kind, kind], kind.across()))
}

/// A row and a column, joined by a box.
pub(in crate::logic) fn kite(grid: &Grid) -> Option<Described> {
    find(
        grid,
        Technique::TwoStringKite,
        [Kind::Row, Kind::Column],
        Kind::Box,
    )
}

fn find(grid: &Grid, technique: Technique, kinds: [Kind; 2], joint: Kind) -> Option<Described> {
    Digit::all().find_map(|digit| {
        let [firsts, seconds] = kinds.map(|kind| {
            let pairs = kind
                .units()
                .filter_map(move |it| Some((it, grid.only_two(it, digit)?)));
            pairs
                .flat_map(|(line, [a, b])| [(line, [a, b]), (line, [b, a])])
                .collect::<Vec<_>>()
        });
        firsts.iter().find_map(|&(first, [a, b])| {
            seconds.iter().find_map(|&(second, [c, d])| {
                let cells = Cells::from_iter([a, b, c, d]);
                let is_joined = |x, y| joint.unit_of(x) == joint.unit_of(y);
                if !is_joined(b, c) || is_joined(a, d) || cells.len() < 4 {
                    return None;
                }
                let targets =
                    (Cells::from_iter([a, d]).common_peers() & grid.cells_with(digit)) - cells;
                let units = [first, joint.unit_of(b), second];
                (!targets.is_empty())
                    .then(|| describe(technique, digit, units, [a, b, c, d], targets))
            })
        })
    })
}

fn describe(
    technique: Technique,
    digit: Digit,
    units: [Unit; 3],
    cells: [Cell; 4],
    targets: Cells,
) -> Described {
    let ([first, joint, second], [a, b, c, d]) = (units, cells);
    let chain = cells.map(|cell| Candidate::new(cell, digit));
    Described {
        technique,
        removals: Candidates::new(targets, digit.mask()),
        basis: Candidates::new(first.cells() | second.cells(), digit.mask()),
        description: Description {
            pattern: chain.into_iter().collect(),
            area: first.cells() | second.cells(),
            links: Link::alternating(&chain),
            nudge: say::look_in(technique, and([first, second]).phrase()),
            explanation: sentences([
                say::two_links(digit, first, joint, second, a, b, c, d),
                see_and_cannot_be(targets, "both", digit.mask()),
            ]),
        },
    }
}
